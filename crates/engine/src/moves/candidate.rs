//! A move that may be worth listing.

use prithee_model::{ActionId, DirectionId, ThingId};
use prithee_resolver::Argument;
use prithee_world::{NamedId, Value};
use smallvec::{SmallVec, smallvec};

use super::meaning::{Move, topic_argument};
use crate::game::Game;

/// What is in a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Filler {
    Nothing,
    Thing(ThingId),
    Way(DirectionId),
    Topic(ThingId),
    Named(NamedId),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate {
    /// Whoever is told to do it.
    pub ordered: Option<ThingId>,
    pub action: ActionId,
    pub fillers: SmallVec<[Filler; 4]>,
    pub grounds: Grounds,
}

/// Why a move is considered, the strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Grounds {
    /// It tries a key, and is listed whether or not that fits.
    Guess,
    /// An `instead` rule is written for it.
    Instead,
    Rule,
    Offer,
}

impl Candidate {
    pub fn things(&self) -> impl Iterator<Item = ThingId> {
        self.fillers.iter().filter_map(|filler| if let Filler::Thing(thing) = filler { Some(*thing) } else { None })
    }
}

pub(super) fn filler_values(game: &Game, fillers: &[Filler]) -> SmallVec<[Value; 3]> {
    let value = |filler: &Filler| match *filler {
        Filler::Nothing => Value::Nothing,
        Filler::Thing(thing) => thing.into(),
        Filler::Way(way) => way.into(),
        Filler::Topic(topic) => topic_value(game, topic),
        Filler::Named(id) => Value::Named(id),
    };
    fillers.iter().map(value).collect()
}

pub(super) fn topic_value(game: &Game, topic: ThingId) -> Value {
    Value::subject(Some(topic), &game.story.name(&game.world, topic).text)
}

pub(super) fn move_of(game: &Game, candidate: &Candidate) -> Move {
    let argument = |filler: &Filler| match *filler {
        Filler::Nothing => Argument::Nothing,
        Filler::Thing(thing) => Argument::Things(smallvec![thing]),
        Filler::Way(way) => Argument::Direction(way),
        Filler::Topic(topic) => topic_argument(game, topic),
        Filler::Named(id) => Argument::Text(game.story.program.types.named_values[id.index()].words[0].to_string()),
    };
    let arguments = candidate.fillers.iter().map(argument).collect();
    Move { actor: candidate.ordered.unwrap_or(game.player()), action: candidate.action, arguments }
}
