//! What a command means, apart from its words.

use prithee_model::{ActionId, ThingId};
use prithee_resolver::{Argument, Plan};
use smallvec::SmallVec;

use crate::game::Game;

/// What a command means: someone does an action, with one thing in each slot, or a list in the first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub actor: ThingId,
    pub action: ActionId,
    pub arguments: SmallVec<[Argument; 2]>,
}

impl Move {
    pub fn things(&self) -> impl Iterator<Item = ThingId> {
        self.arguments.iter().flat_map(Argument::things).copied()
    }

    pub(super) fn plan(&self) -> Plan {
        Plan::new(self.action, self.actor, self.arguments.clone())
    }
}

/// What fills a topic slot with a topic or a thing.
pub fn topic_argument(game: &Game, thing: ThingId) -> Argument {
    Argument::Topic { thing: Some(thing), words: game.story.name(&game.world, thing).text.to_string() }
}
