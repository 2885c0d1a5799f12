//! What a pronoun stands for in one command.

use std::ops::Range;

use prithee_model::{Gender, ThingId};
use prithee_parser::{NamePart, NounPhrase, Pronoun, Reading, Role, SlotKind};

use super::search::{Miss, PhraseFailure, Search, prefer};
use crate::memory::agrees;
use crate::outcome::{Plan, Things};
use crate::scene::Facts;

impl Search<'_> {
    /// Of the pronouns that one word may be, as German "sie" is "her" and "them", the one that was last given a meaning.
    pub fn likeliest(&self, pronoun: Pronoun, phrase: &NounPhrase) -> Pronoun {
        let first = |pronoun| self.resolver.memory.pronouns.referents(pronoun).0.first().copied();
        let is_typed = |&own: &Pronoun| self.line.is(phrase.core.start - 1, &[Role::Pronoun(own)]);
        let mut gendered = [Pronoun::MasculinePlural, Pronoun::FemininePlural].into_iter().filter(is_typed);
        if let Some(own) = gendered.find(|&own| first(own).is_some()) {
            return own;
        }
        let mut senses = [pronoun, Pronoun::Feminine, Pronoun::Masculine, Pronoun::Neuter, Pronoun::Plural].into_iter();
        let is_latest = |own: &Pronoun| {
            let is_meant = *own != Pronoun::Plural || self.resolver.memory.pronouns.has_plural();
            is_meant && first(*own).is_some() && first(*own) == first(Pronoun::Latest)
        };
        let has_one = |own: &Pronoun| first(*own).is_some();
        let varies = !matches!(pronoun, Pronoun::Speaker | Pronoun::Actor | Pronoun::Latest);
        let found =
            senses.clone().filter(is_typed).find(is_latest).or_else(|| senses.find(|it| is_typed(it) && has_one(it)));
        found.or(Some(Pronoun::Person).filter(is_typed)).filter(|_| varies).unwrap_or(pronoun)
    }

    /// Notes the gender of each other name that a thing was called by, as the next pronoun will follow that.
    pub fn note_names(&self, reading: &Reading, plan: &mut Plan) {
        for filled in &reading.slots {
            let Some(&[thing]) = plan.arguments.get(filled.slot).map(|argument| argument.things()) else { continue };
            let heads = self.resolver.scene.names(thing).iter().filter(|own| own.part == NamePart::Head);
            let is_typed = |word| self.line.terms[filled.terms.clone()].iter().any(|term| term.names(word));
            let typed = heads.filter(|own| own.pronoun.is_some()).find(|own| is_typed(own.word));
            plan.called.extend(typed.filter(|own| own.name > 0).and_then(|own| Some((thing, own.pronoun?))));
        }
    }

    /// The thing that "underneath" or "with it" leaves unsaid: the latest that fills no other slot and makes sense.
    fn implied(&self, terms: Range<usize>) -> Result<(Things, bool), Miss> {
        let pronouns = &self.resolver.memory.pronouns;
        let is_free = |thing: &ThingId| self.others().all(|other| other != *thing);
        let latest: Things = pronouns.referents(Pronoun::Latest).0.into_iter().filter(is_free).collect();
        let mut here: Things = latest.iter().copied().chain(pronouns.earlier().filter(is_free)).collect();
        here.retain(|thing| self.scope.contains(thing));
        prefer(&mut here, |&thing| self.is_expected(thing));
        prefer(&mut here, |thing| latest.contains(thing));
        if here.is_empty() { Err(Miss { trouble: PhraseFailure::NoReferent, terms }) } else { Ok((here, false)) }
    }

    /// What a pronoun may stand for here, and whether it means them all.
    pub fn referents(&self, pronoun: Pronoun, terms: Range<usize>) -> Result<(Things, bool), Miss> {
        let (resolver, pronouns) = (self.resolver, &self.resolver.memory.pronouns);
        let (meant, is_list) = match pronoun {
            Pronoun::Speaker => return Ok((Things::from_elem(resolver.scene.player(), 1), false)),
            Pronoun::Actor => return Ok((Things::from_elem(self.actor, 1), false)),
            Pronoun::Implied => return self.implied(terms),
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
        // The "le" of "dale la vuelta" is a thing. What is carried is so only where no person would do.
        if pronoun == Pronoun::Person && self.slot.is_some() {
            let suits_person = here.iter().any(|&it| self.is_expected(it));
            let is_likelier = |it: ThingId| !suits_person || meant.is_empty() && !resolver.is_within(it, self.actor);
            let mut latest = pronouns.referents(Pronoun::Latest).0;
            latest.retain(|it| is_here(it) && self.is_expected(*it) && is_likelier(*it));
            here = if latest.is_empty() { here } else { latest };
        }
        if here.is_empty() && self.is_personal(pronoun, terms.start) && meant.iter().all(|&it| self.is_left_behind(it))
        {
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
            _ => Err(Miss {
                trouble: meant.first().map_or(PhraseFailure::NoReferent, |&thing| PhraseFailure::Gone(thing)),
                terms,
            }),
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

    /// Whether someone has passed out of mind, so that HER is likelier for whoever is here. One who has just walked out
    /// has not, nor one whom this slot could hold though she is far away. And no risk is run on such a guess.
    fn is_left_behind(&self, person: ThingId) -> bool {
        let (resolver, action) = (self.resolver, self.resolver.scene.action(self.action));
        let is_for_sight =
            self.slot.is_some_and(|slot| action.slots[slot].kind == SlotKind::Thing && !action.slots[slot].is_known);
        is_for_sight
            && !action.is_risky
            && resolver.scene.last_seen(person).map(|(_, room)| room) != resolver.room_of(self.actor)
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
