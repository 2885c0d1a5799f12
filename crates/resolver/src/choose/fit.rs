//! How well some words fit a thing.

use prithee_model::ThingId;
use prithee_parser::{Line, NamePart, NameWord, Role, Term, WordTypes};
use smallvec::SmallVec;

use super::search::Search;
use crate::scene::Facts;

/// The better fit is the greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fit {
    /// Every word of one name was typed.
    pub is_whole: bool,
    pub has_head: bool,
    pub wording: Wording,
    /// The whole name was typed in its own order: "dog house", and not "house dog".
    pub is_in_order: bool,
}

/// What the typed words are to the thing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Wording {
    /// Some are only part of a state: "full" for "half-full".
    #[default]
    PartOfState,
    State,
    Names,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Match {
    pub fit: Fit,
    /// The head was typed in the plural.
    pub is_plural: bool,
    /// All the words are in one and the same name.
    pub is_one_name: bool,
}

pub(super) type Matches = SmallVec<[(ThingId, Match); 4]>;

/// A term that a thing must account for, unless it is idle.
#[derive(Clone, Copy)]
struct Wanted<'a> {
    at: usize,
    term: &'a Term,
    is_idle: bool,
    may_be_state: bool,
}

impl Search<'_> {
    /// Each thing among these that all of the terms fit.
    pub fn matches(&self, things: &[ThingId], terms: impl Iterator<Item = usize>) -> Matches {
        let (mut wanted, mut found) = (SmallVec::<[Wanted; 4]>::new(), Matches::new());
        terms.for_each(|at| wanted.push(self.wanted(at)));
        let Some(last) = wanted.iter().rfind(|word| !word.is_idle).or(wanted.last()) else { return found };
        let Term { word, as_name, .. } = *last.term;
        let may_fit = match word.or(as_name) {
            _ if last.may_be_state => things,
            Some(word) => &self.resolver.having_word(things, [word, as_name.unwrap_or(word)]),
            None => &[],
        };
        for &thing in may_fit {
            if let Some(fit) = self.fit(thing, &wanted) {
                found.push((thing, fit));
            }
        }
        found
    }

    fn wanted(&self, at: usize) -> Wanted<'_> {
        let (line, term) = (self.line, &self.line.terms[at]);
        let is_state =
            [term.word, term.as_name].into_iter().flatten().any(|word| self.resolver.scene.is_state_word(word));
        Wanted {
            at,
            term,
            is_idle: is_idle(line, at),
            may_be_state: is_state || line.is(at, &[Role::Carried, Role::Worn]),
        }
    }

    fn fit(&self, thing: ThingId, wanted: &[Wanted]) -> Option<Match> {
        let names = self.resolver.scene.names(thing);
        let mut found = Match { fit: Fit { wording: Wording::Names, ..Fit::default() }, ..Match::default() };
        let mut is_named = false;
        for word in wanted {
            match names.iter().filter(|own| word.term.names(own.word)).map(|own| own.part).min() {
                Some(part) => {
                    is_named |= part != NamePart::Link;
                    found.fit.has_head |= part <= NamePart::Plural;
                    found.is_plural |= part == NamePart::Plural;
                }
                None if word.is_idle => {}
                None => {
                    found.fit.wording = found.fit.wording.min(self.as_state(thing, word, wanted)?);
                    // "On" by itself names nothing.
                    is_named |= !word.term.types.contains(WordTypes::PREPOSITION);
                }
            }
        }
        for name in names.chunk_by(|a, b| a.name == b.name) {
            if is_all_typed(name, wanted) {
                let position =
                    |word: &Wanted| name.iter().find(|own| word.term.names(own.word)).map(|own| own.position);
                found.fit.is_whole = true;
                found.fit.is_in_order |= wanted.iter().filter(|word| !word.is_idle).filter_map(position).is_sorted();
            }
            found.is_one_name |=
                wanted.iter().all(|word| word.is_idle || name.iter().any(|own| word.term.names(own.word)));
        }
        is_named.then_some(found)
    }

    fn as_state(&self, thing: ThingId, word: &Wanted, wanted: &[Wanted]) -> Option<Wording> {
        if !word.may_be_state {
            return None;
        }
        let states = self.resolver.scene.states(thing);
        let phrases = states.iter().flat_map(|state| state.words.chunk_by(|a, b| a.name == b.name));
        let typed = phrases.filter(|phrase| phrase.iter().any(|own| word.term.names(own.word)));
        let by_words =
            typed.map(|phrase| if is_all_typed(phrase, wanted) { Wording::State } else { Wording::PartOfState }).max();
        let role = if self.resolver.is(thing, Facts::WORN) { Role::Worn } else { Role::Carried };
        by_words.or_else(|| {
            (self.line.is(word.at, &[role]) && self.resolver.is_within(thing, self.actor)).then_some(Wording::State)
        })
    }
}

/// Whether a term may be typed within any name.
fn is_idle(line: &Line, at: usize) -> bool {
    // "Locker number 7".
    let leads_number = || line.terms.get(at + 1).is_some_and(|next| next.types.contains(WordTypes::NUMBER));
    !line.terms[at].is_word()
        || line.is(at, &[Role::Article, Role::IndefiniteArticle, Role::Of])
        || line.terms[at].types.contains(WordTypes::FILLER) && line.is(at, &[Role::AnswerFiller]) && leads_number()
}

fn is_all_typed(name: &[NameWord], wanted: &[Wanted]) -> bool {
    let is_typed = |own: &&NameWord| wanted.iter().any(|word| word.term.names(own.word));
    let bits = |bits: u32, own: &NameWord| bits | 1 << own.position;
    let needed = name.iter().filter(|own| own.part != NamePart::Link).fold(0, bits);
    name.iter().filter(is_typed).fold(0, bits) & needed == needed
}
