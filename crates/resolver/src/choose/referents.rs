//! What a pronoun stands for in one command.

use std::ops::Range;

use prithee_model::{Gender, ThingId};
use prithee_parser::{NounPhrase, Pronoun, Role};

use super::search::{Miss, Search, Trouble};
use crate::memory::agrees;
use crate::outcome::Things;
use crate::scene::Facts;

impl Search<'_> {
    /// Of the pronouns that one word may be, as German "sie" is "her" and "them", the one that was last given a meaning.
    pub fn likeliest(&self, pronoun: Pronoun, phrase: &NounPhrase) -> Pronoun {
        let first = |pronoun| self.resolver.memory.pronouns.referents(pronoun).0.first().copied();
        let is_typed = |&own: &Pronoun| self.line.is(phrase.core.start - 1, &[Role::Pronoun(own)]);
        let mut senses = [pronoun, Pronoun::Feminine, Pronoun::Masculine, Pronoun::Neuter, Pronoun::Plural].into_iter();
        let is_latest = |own: &Pronoun| first(*own).is_some() && first(*own) == first(Pronoun::Latest);
        let has_one = |own: &Pronoun| first(*own).is_some();
        let varies = !matches!(pronoun, Pronoun::Speaker | Pronoun::Actor | Pronoun::Latest);
        let found =
            senses.clone().filter(is_typed).find(is_latest).or_else(|| senses.find(|it| is_typed(it) && has_one(it)));
        found.or(Some(Pronoun::Person).filter(is_typed)).filter(|_| varies).unwrap_or(pronoun)
    }

    /// What a pronoun may stand for here, and whether it means them all.
    pub fn referents(&self, pronoun: Pronoun, terms: Range<usize>) -> Result<(Things, bool), Miss> {
        let (resolver, pronouns) = (self.resolver, &self.resolver.memory.pronouns);
        let (meant, is_list) = match pronoun {
            Pronoun::Speaker => return Ok((Things::from_elem(resolver.scene.player(), 1), false)),
            Pronoun::Actor => return Ok((Things::from_elem(self.actor, 1), false)),
            _ => pronouns.referents(pronoun),
        };
        let mut meant: Things = meant.iter().copied().filter(|&thing| !resolver.is(thing, Facts::HIDDEN)).collect();
        // THEM will do for a thing that the author did not call plural, but not for a "he" or a "she".
        if let (Pronoun::Plural, &[only]) = (pronoun, &meant[..]) {
            let noun = resolver.scene.noun(only);
            meant.retain(|_| {
                !noun.is_person || noun.is_plural || matches!(noun.gender, Gender::Neuter | Gender::Common)
            });
        }
        let is_here = |thing: &ThingId| self.scope.contains(thing) || resolver.room_of(self.actor) == Some(*thing);
        let mut here: Things = meant.iter().copied().filter(is_here).collect();
        if pronoun == Pronoun::Person && here.is_empty() {
            here.extend(self.scope.iter().filter(|&&it| it != self.actor && resolver.is(it, Facts::PERSON)).copied());
        }
        if meant.is_empty() && self.is_personal(pronoun, terms.start) {
            here.extend(self.scope.iter().copied().filter(|&it| it != self.actor && self.could_be(pronoun, it)));
        }
        match pronouns.referents(Pronoun::Plural) {
            // An item of a list that has gone stays in it, so that it gets a word when its turn comes.
            _ if !here.is_empty() => Ok((if is_list { meant } else { here }, is_list)),
            (plural, is_list)
                if pronoun == Pronoun::Neuter && (!is_list || plural.len() == 1) && plural.iter().any(is_here) =>
            {
                Ok((plural.iter().copied().filter(is_here).collect(), false))
            }
            _ => Err(Miss { trouble: meant.first().map_or(Trouble::NoReferent, |&thing| Trouble::Gone(thing)), terms }),
        }
    }

    /// Whom a possessive may stand for: whoever is ordered, else as the pronoun would, else anyone here who agrees.
    pub fn owners(&self, pronoun: Pronoun, terms: Range<usize>) -> Result<Things, Miss> {
        let fits = |&it: &ThingId| self.could_be(pronoun, it);
        let meant = self.referents(pronoun, terms).map(|(things, _)| things);
        let mut owners = meant.clone().unwrap_or_default();
        owners.extend(Some(self.actor).filter(fits));
        if owners.is_empty() {
            owners.extend(self.scope.iter().copied().filter(fits));
        }
        if owners.is_empty() { meant } else { Ok(owners) }
    }

    /// Whether the word can only mean a person here, unlike German "den", or Spanish "lo" beside a book.
    fn is_personal(&self, pronoun: Pronoun, term: usize) -> bool {
        let resolver = self.resolver;
        matches!(pronoun, Pronoun::Masculine | Pronoun::Feminine)
            && !self.line.is(term, &[Role::Article])
            && self.scope.iter().all(|&it| resolver.is(it, Facts::PERSON) || !agrees(pronoun, it, resolver.scene))
    }

    /// Whether this is someone for whom the pronoun would do.
    fn could_be(&self, pronoun: Pronoun, thing: ThingId) -> bool {
        let scene = self.resolver.scene;
        thing != scene.player() && self.resolver.is(thing, Facts::PERSON) && agrees(pronoun, thing, scene)
    }
}
