//! Finds the candidates for one noun phrase, by its words alone.

use std::ops::Range;

use prithee_model::{Orderable, SmolStr, ThingId};
use prithee_parser::{
    NamePart, NameWord, NounPhrase, Ordinal, Owner, Place, Problem, Pronoun, Quantity, Relation, Role, WordTypes,
};

use super::fit::{Fit, Match, Matches};
use super::search::{Miss, PhraseFailure, Search, prefer};
use crate::outcome::Things;
use crate::scene::Facts;

/// The things that a phrase may mean, and what it says about how many.
#[derive(Clone, Debug, Default)]
pub(super) struct Candidates {
    pub terms: Range<usize>,
    pub matches: Matches,
    pub quantity: Quantity,
    pub ordinal: Option<Ordinal>,
    pub is_other: bool,
    pub is_plural: bool,
    /// No words name them: they are whatever ALL covers.
    pub is_everything: bool,
    /// They were named together before, and are meant together now.
    pub is_list: bool,
    /// A pronoun that had no meaning yet was taken for whoever fits it.
    pub is_guess: bool,
    /// Holders that the phrase names.
    pub holders: Things,
    /// The word under which a choice among them is learned.
    pub noun: SmolStr,
}

impl Candidates {
    /// The things whose words fit best.
    pub fn best(&self) -> Things {
        // "Glasses" is the glasses before it is the plural of a glass.
        let rank = |found: &Match| (found.fit, found.fit.is_whole && !found.is_plural);
        let best = self.matches.iter().map(|(_, found)| rank(found)).max();
        self.matches.iter().filter(|(_, found)| Some(rank(found)) == best).map(|&(thing, _)| thing).collect()
    }
}

impl Search<'_> {
    /// The candidates for a phrase. `head` is a term that it borrows from a later item of its list.
    pub fn candidates(&self, phrase: &NounPhrase, head: Option<usize>) -> Result<Candidates, Miss> {
        let (mut found, place, owner) = match self.by_name(phrase, head) {
            Some(named) => named,
            None if phrase.core.is_empty() => (self.unnamed(phrase)?, phrase.place.as_deref(), phrase.owner.as_ref()),
            None => return Err(Miss { trouble: PhraseFailure::Absent, terms: phrase.core.clone() }),
        };
        // "My pocket" is the thing called "your pocket", wherever the author put it.
        let is_yours = |&(thing, _): &(ThingId, Match)| {
            let first = self.resolver.scene.names(thing).first();
            first.is_some_and(|own| self.line.vocabulary.has_role(own.word, Role::Possessive(Pronoun::Actor)))
        };
        if owner == Some(&Owner::Pronoun(Pronoun::Speaker)) && found.matches.iter().any(is_yours) {
            found.matches.retain(|found| is_yours(found));
        } else if let Some(owner) = owner {
            let owners = match owner {
                Owner::Pronoun(pronoun) => self.owners(*pronoun, phrase.terms.start..phrase.core.start)?,
                Owner::Named(named) => self.candidates(named, None)?.best(),
            };
            self.keep_within(&mut found, owners, Relation::From);
        }
        if let Some(Place { relation, holder }) = place {
            let is_floor =
                || self.line.after(holder.terms.start - 1..holder.terms.end, &[Role::Here]) == Some(holder.terms.end);
            match self.candidates(holder, None) {
                Ok(holders) => self.keep_within(&mut found, holders.best(), *relation),
                Err(_) if is_floor() => found.matches.retain(|(thing, _)| self.resolver.is_loose(*thing)),
                Err(miss) => return Err(miss),
            }
        }
        if found.matches.is_empty() {
            let trouble = if found.is_everything { PhraseFailure::Nothing } else { PhraseFailure::Absent };
            return Err(Miss { trouble, terms: phrase.terms.clone() });
        }
        found.matches.order_by_key(|&(thing, _)| thing);
        Ok(found)
    }

    /// Takes as many of the phrase's words for a name as any thing allows. What is left over keeps its grammar.
    fn by_name<'p>(
        &self,
        phrase: &'p NounPhrase,
        head: Option<usize>,
    ) -> Option<(Candidates, Option<&'p Place>, Option<&'p Owner>)> {
        let mut ends = smallvec::SmallVec::<[_; 2]>::new();
        for phrase in std::iter::successors(Some(phrase), |phrase| phrase.place.as_ref().map(|place| &place.holder)) {
            ends.push((phrase.core.end, phrase.place.as_deref()));
        }

        // "One" may end a name, too.
        if phrase.place.is_none() && phrase.core.end < phrase.terms.end {
            ends.push((phrase.terms.end, None));
        }
        for &(end, place) in ends.iter().rev() {
            for start in (phrase.terms.start..=phrase.core.start).filter(|&at| at < end && !cuts_owner(phrase, at)) {
                let mut matches = self.matches(self.scope, (start..end).chain(head));
                if phrase.core.is_empty() {
                    // "La de madera" is the wooden one, but "la de la mesa" is not the table.
                    let is_material = start < phrase.core.end && self.line.is(phrase.core.end, &[Role::Of]);
                    // A number in digits, by itself, is the thing that has it in its name.
                    let is_label = start + 1 == end && self.line.word(start).bytes().all(|it| it.is_ascii_digit());
                    // "Mine" is the land mine, where there is one.
                    let is_noun = start + 1 == end && phrase.pronoun.is_none() && phrase.quantity == Quantity::Unstated;
                    // "Former self" is a name, though each word has a job in the grammar.
                    let is_noun = is_noun || start + 1 < end && phrase.pronoun.is_some() && phrase.ordinal.is_some();
                    let is_named =
                        |fit: Fit| fit.is_whole || is_label || if fit.has_head { is_noun } else { is_material };
                    matches.retain(|(_, it)| is_named(it.fit));
                }
                // "Two dolls" counts them, and does not name the two-headed one.
                if matches!(phrase.quantity, Quantity::Count(2..))
                    && start < phrase.core.start
                    && phrase.core.len() == 1
                {
                    matches.retain(|(_, found)| !found.is_plural);
                }
                if start > phrase.terms.start && matches!(phrase.quantity, Quantity::Count(_)) {
                    matches.retain(|(thing, _)| !self.continues_name(*thing, phrase.core.start));
                }
                if !matches.is_empty() {
                    let is_owned = (start..phrase.core.start).all(|at| !self.is_possessive(at));
                    let named = Candidates { matches, ..self.left_over(phrase, start, head) };
                    return Some((named, place, phrase.owner.as_ref().filter(|_| is_owned)));
                }
            }
        }
        None
    }

    /// Whether this term and an "of" before it are in the thing's name. "Two of hearts" counts no five of hearts.
    pub(super) fn continues_name(&self, thing: ThingId, at: usize) -> bool {
        let (names, terms) = (self.resolver.scene.names(thing), &self.line.terms);
        let follows = |of: &NameWord| {
            let is_next = |own: &NameWord| (own.name, own.position) == (of.name, of.position + 1);
            terms[at - 1].names(of.word) && names.iter().any(|own| is_next(own) && terms[at].names(own.word))
        };
        at > 0 && at < terms.len() && self.line.is(at - 1, &[Role::Of]) && names.iter().any(follows)
    }

    fn is_possessive(&self, at: usize) -> bool {
        self.line.terms[at].is_possessive
            || self.line.phrase(at..at + 1, |role| matches!(role, Role::Possessive(_)).then_some(())).is_some()
    }

    /// What a phrase says about how many, if a name takes in its terms from `start` on.
    fn left_over(&self, phrase: &NounPhrase, start: usize, head: Option<usize>) -> Candidates {
        let is_left = |is_it: fn(Role) -> bool| {
            (start..phrase.core.start)
                .all(|at| self.line.phrase(at..at + 1, |role| is_it(role).then_some(())).is_none())
        };
        let is_counted =
            is_left(|role| matches!(role, Role::All | Role::Rest | Role::Both | Role::Any | Role::Number(_)));
        let is_noun = |&at: &usize| self.line.terms[at].types.contains(WordTypes::NOUN);
        let noun = head.or_else(|| phrase.core.clone().rfind(is_noun)).or(phrase.core.clone().last());
        Candidates {
            terms: phrase.terms.clone(),
            quantity: if is_counted { phrase.quantity } else { Quantity::Unstated },
            ordinal: phrase.ordinal.filter(|_| is_left(|role| matches!(role, Role::Ordinal(_) | Role::Last))),
            is_other: phrase.is_other && is_left(|role| role == Role::Other),
            is_plural: phrase.is_plural,
            noun: noun.map(|at| self.line.word(at).clone()).unwrap_or_default(),
            ..Candidates::default()
        }
    }

    /// The candidates for a phrase with no noun or adjective: "it", "everything", "the other one".
    fn unnamed(&self, phrase: &NounPhrase) -> Result<Candidates, Miss> {
        let mut found = self.left_over(phrase, phrase.core.start, None);
        let is_placed = phrase.place.is_some() || phrase.owner.is_some();
        let is_counted = !matches!(phrase.quantity, Quantity::Unstated | Quantity::Indefinite);
        let is_one_of_a_sort =
            phrase.is_other || phrase.ordinal.is_some() || is_counted || phrase.core.end < phrase.terms.end;
        let is_widened = self.outnumbers_pronoun(phrase);
        let is_whole_scene = phrase.quantity == Quantity::All && !phrase.is_rest && !is_widened;
        let namesakes = if is_whole_scene || is_placed { Things::new() } else { self.namesakes() };
        let things = if let Some(pronoun) = phrase.pronoun.filter(|_| !is_widened) {
            let pronoun = self.likeliest(pronoun, phrase);
            let (things, is_list) = self.referents(pronoun, phrase.terms.clone())?;
            found.is_guess = matches!(pronoun, Pronoun::Masculine | Pronoun::Feminine)
                && !self.resolver.memory.pronouns.referents(pronoun).0.iter().any(|it| things.contains(it));
            found.is_list = is_list;
            things
        } else if let (Quantity::Both, false, (latest, true)) =
            (phrase.quantity, is_placed, self.resolver.memory.pronouns.referents(Pronoun::Latest))
            && latest.len() == 2
            && latest.iter().all(|thing| self.scope.contains(thing))
        {
            latest
        } else if is_one_of_a_sort && namesakes.len() > 1 {
            found.is_other |= phrase.is_rest;
            namesakes
        } else if is_placed || matches!(phrase.quantity, Quantity::All | Quantity::Both | Quantity::Any) {
            found.is_everything = true;
            self.scope.into()
        } else {
            return Err(Miss { trouble: PhraseFailure::Parse(Problem::Unfinished), terms: phrase.terms.clone() });
        };
        found.matches = things.into_iter().map(|thing| (thing, Match::default())).collect();
        Ok(found)
    }

    /// "Them all" and "both of them" cannot be just the one thing that was last acted on.
    fn outnumbers_pronoun(&self, phrase: &NounPhrase) -> bool {
        let (resolver, is_several) = (self.resolver, matches!(phrase.quantity, Quantity::All | Quantity::Both));
        is_several
            && phrase.pronoun == Some(Pronoun::Plural)
            && matches!(resolver.memory.pronouns.referents(Pronoun::Plural).0[..], [it] if !resolver.scene.noun(it).is_plural)
    }

    /// Everything in scope that shares a head noun with what was last acted on.
    fn namesakes(&self) -> Things {
        let scene = self.resolver.scene;
        let heads = |thing| scene.names(thing).iter().filter(|own| own.part == NamePart::Head).map(|own| own.word);
        let Some(latest) = self.resolver.memory.pronouns.referents(Pronoun::Latest).0.first().copied() else {
            return Things::new();
        };
        self.scope
            .iter()
            .copied()
            .filter(|&thing| heads(thing).any(|head| heads(latest).any(|own| own == head)))
            .collect()
    }

    fn keep_within(&self, found: &mut Candidates, mut holders: Things, relation: Relation) {
        let resolver = self.resolver;
        found.matches.retain(|(thing, _)| resolver.holders(*thing).any(|holder| holders.contains(&holder)));
        match relation {
            Relation::In => prefer(&mut holders, |&holder| resolver.is(holder, Facts::CONTAINER)),
            Relation::On => prefer(&mut holders, |&holder| resolver.is(holder, Facts::SUPPORTER)),
            Relation::From => {}
        }
        prefer(&mut found.matches, |&(thing, _)| resolver.holders(thing).any(|holder| holders.contains(&holder)));
        found.holders.extend(holders);
    }
}

/// Whether a name that started at this term would leave some of the owner's words unaccounted for.
fn cuts_owner(phrase: &NounPhrase, at: usize) -> bool {
    let Some(Owner::Named(owner)) = &phrase.owner else { return false };
    at < owner.terms.end
        && (owner.core.start < at || at == owner.core.start && matches!(owner.owner, Some(Owner::Named(_))))
        || cuts_owner(owner, at)
}
