//! Everything that one act of resolving reads.

use prithee_model::{Settings, ThingId};
use prithee_parser::{Line, Parser, Spelling, WordId};

use crate::command::CommandChain;
use crate::memory::Memory;
use crate::outcome::Things;
use crate::scene::{Facts, Scene, Wording};
use crate::thesaurus::Thesaurus;
use crate::trace::{Finding, Tracer};

/// A view of one game at one moment. It is cheap to make.
#[derive(Clone, Copy)]
pub struct Resolver<'a> {
    pub parser: Parser<'a>,
    pub spelling: &'a dyn Spelling,
    pub thesaurus: &'a dyn Thesaurus,
    pub wording: &'a dyn Wording,
    pub scene: &'a dyn Scene,
    pub memory: &'a Memory,
    pub settings: Settings,
    /// Only [`trace`](Self::trace) needs one.
    pub tracer: Option<Tracer<'a>>,
}

impl Resolver<'_> {
    #[inline]
    pub(crate) fn note(&self, finding: impl FnOnce() -> Finding) {
        if let Some(tracer) = self.tracer {
            tracer(finding());
        }
    }

    /// The stretch of its line that a command starts.
    pub(crate) fn line<'l>(&'l self, command: &'l CommandChain) -> Line<'l> {
        self.parser.stretch(&command.line, command.from)
    }

    /// Those of the things that have either word in a name.
    pub(crate) fn having_word(&self, things: &[ThingId], words: [WordId; 2]) -> Things {
        let [one, other] = words.map(|word| self.parser.vocabulary.sieve_of_things(word));
        self.scene.having_word(things, one | other, words)
    }

    /// Whether a place would tell the two apart.
    pub(crate) fn are_apart(&self, a: ThingId, b: ThingId) -> bool {
        let place = |thing| (self.scene.holder(thing).filter(|_| !self.is_loose(thing)), self.is(thing, Facts::WORN));
        place(a) != place(b)
    }

    /// What holds the thing, then what holds that, and so on.
    pub(crate) fn holders(&self, thing: ThingId) -> impl Iterator<Item = ThingId> {
        std::iter::successors(self.scene.holder(thing), |&holder| self.scene.holder(holder))
    }

    pub(crate) fn is_within(&self, thing: ThingId, holder: ThingId) -> bool {
        self.holders(thing).any(|own| own == holder)
    }

    pub(crate) fn is(&self, thing: ThingId, any_of: Facts) -> bool {
        self.scene.facts(thing).intersects(any_of)
    }

    pub(crate) fn room_of(&self, thing: ThingId) -> Option<ThingId> {
        self.holders(thing).last().filter(|&top| self.is(top, Facts::ROOM))
    }

    /// Whether it is in a room and in nothing else, or is a door or backdrop.
    pub(crate) fn is_loose(&self, thing: ThingId) -> bool {
        self.scene.holder(thing).is_none_or(|holder| self.is(holder, Facts::ROOM))
    }
}
