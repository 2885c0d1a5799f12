//! The shape of a save. Every save that was ever released must still load: add fields only with defaults, and for any
//! other change raise the version and migrate the JSON in `load`.

use prithee_model::{SmolStr, ThingId};
use prithee_resolver::Memory;
use prithee_runtime::Snapshot;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::game::Dialogue;
use crate::queries::Pending;

pub(super) const VERSION: u64 = 1;
/// The most bytes that a save may have.
pub(crate) const LARGEST: usize = 32 << 20;

/// What a save of any version starts with.
#[derive(Debug, Deserialize)]
pub(super) struct Stamp {
    pub prithee_save: u64,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Envelope<'j> {
    /// The format's version.
    pub prithee_save: u64,
    pub title: String,
    pub ifid: Option<String>,
    /// Of `game`.
    pub checksum: String,
    #[serde(borrow)]
    pub game: &'j RawValue,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct SavedGame {
    /// In hexadecimal, since JavaScript would round a number this large.
    pub seed: String,
    pub world: Snapshot,
    /// A thing in `dialogue` or `before` is a position in this list of source names.
    pub things: Vec<SmolStr>,
    pub dialogue: Dialogue,
    /// The game before the line that a pending query belongs to, so that UNDO can still take that line back.
    pub before: Option<SavedCheckpoint>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct SavedCheckpoint {
    pub line: SmolStr,
    pub has_acted: bool,
    pub world: Snapshot,
    pub memory: Memory,
    pub pending: Vec<Pending>,
}

impl SavedGame {
    /// Renumbers its things. Gives the messages of the queries that can no longer be asked, and drops them.
    pub fn map_things(&mut self, map: &mut dyn FnMut(ThingId) -> Option<ThingId>) -> Vec<String> {
        let Dialogue { memory, queries, recent, .. } = &mut self.dialogue;
        memory.map_things(map);
        recent.map_things(map);
        if let Some(before) = &mut self.before {
            before.memory.map_things(map);
            before.pending.retain_mut(|pending| pending.map_things(map));
        }
        queries
            .pending
            .extract_if(.., |pending| !pending.map_things(map))
            .map(|pending| pending.query.message)
            .collect()
    }
}
