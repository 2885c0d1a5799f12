//! What the steps of choosing share while they work on one reading.

use std::ops::Range;

use prithee_model::{ActionId, ThingId};
use prithee_parser::{Line, ParseError};

use crate::context::Resolver;
use crate::scene::{Facts, Suitability};
pub(crate) use crate::trace::PhraseFailure;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Miss {
    pub trouble: PhraseFailure,
    pub terms: Range<usize>,
}

impl From<ParseError> for Miss {
    fn from(error: ParseError) -> Self {
        Self { trouble: PhraseFailure::Parse(error.problem), terms: error.terms }
    }
}

/// The search for what fills one slot.
#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub resolver: &'a Resolver<'a>,
    pub line: &'a Line<'a>,
    pub actor: ThingId,
    /// The things that words may name.
    pub scope: &'a [ThingId],
    pub action: ActionId,
    /// None for the person addressed.
    pub slot: Option<usize>,
    /// The words of another slot follow this one's.
    pub is_before_slot: bool,
    /// The thing in each slot, where that is settled.
    pub settled: &'a [Option<ThingId>],
}

impl Search<'_> {
    pub fn suitability(&self, thing: ThingId) -> Suitability {
        match self.slot {
            Some(slot) => self.resolver.scene.suitability(self.action, self.actor, slot, &self.with(thing)),
            None => Suitability { is_expected: self.is_expected(thing), rank: 0 },
        }
    }

    pub fn is_expected(&self, thing: ThingId) -> bool {
        match self.slot {
            Some(slot) => self.resolver.scene.is_expected(self.action, self.actor, slot, &self.with(thing)),
            None => self.resolver.is(thing, Facts::PERSON),
        }
    }

    /// The settled slots, with this thing in the one being searched.
    pub fn with(&self, thing: ThingId) -> smallvec::SmallVec<[Option<ThingId>; 4]> {
        let fill = |(at, &own)| if Some(at) == self.slot { Some(thing) } else { own };
        self.settled.iter().enumerate().map(fill).collect()
    }

    /// The things settled in the other slots.
    pub fn others(&self) -> impl Iterator<Item = ThingId> {
        self.settled.iter().enumerate().filter(|&(at, _)| Some(at) != self.slot).filter_map(|(_, &thing)| thing)
    }
}

/// Keeps those that pass, unless none does.
pub(super) fn prefer<A: smallvec::Array>(items: &mut smallvec::SmallVec<A>, passes: impl Fn(&A::Item) -> bool) {
    if items.iter().any(&passes) {
        items.retain(|item| passes(item));
    }
}
