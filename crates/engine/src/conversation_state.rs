//! What a game holds of its conversation with the player.

use prithee_model::{Settings, ThingId};
use prithee_resolver::{Counters, Memory, Recent};
use serde::{Deserialize, Serialize};

use crate::queries::Queries;

/// The state of the conversation with the player, which is saved along with the world.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ConversationState {
    pub memory: Memory,
    pub queries: Queries,
    pub counters: Counters,
    pub settings: Settings,
    #[serde(flatten)]
    pub recent: Recent,
}

impl ConversationState {
    /// Renumbers its things, all of which must have a new number.
    pub fn map_things(&mut self, map: &mut dyn FnMut(ThingId) -> Option<ThingId>) {
        self.memory.map_things(map);
        self.recent.map_things(map);
        self.queries.pending.retain_mut(|pending| pending.map_things(map));
    }
}
