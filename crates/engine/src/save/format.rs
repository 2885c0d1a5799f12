//! The shape of a save. Every save that was ever released must still load: add fields only with defaults, and for any
//! other change raise the version and migrate in `load`.
//!
//! Format 2 added the header, the undo history, and what a snapshot says of its edition.

use prithee_model::{Message, SmolStr, ThingId};
use prithee_resolver::Memory;
use prithee_runtime::{Rewind, Snapshot};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::identity::{KeeperNote, Summary};
use crate::conversation_state::ConversationState;
use crate::queries::Pending;

pub(super) const VERSION: u64 = 2;
/// The most bytes that a save may have.
pub(crate) const LARGEST: usize = 32 << 20;
/// How many lines of undo history a save may have.
pub(super) const MOST_LINES: usize = 128;

/// What a save of any version starts with.
#[derive(Debug, Deserialize)]
struct VersionOnly {
    prithee_save: u64,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Envelope<'j> {
    /// The format's version.
    pub prithee_save: u64,
    pub title: String,
    pub ifid: Option<String>,
    pub cast: Option<(usize, SmolStr)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub home: Option<String>,
    pub summary: Option<Summary>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<KeeperNote>,
    /// Of `game`.
    pub checksum: String,
    #[serde(borrow)]
    pub game: &'j RawValue,
}

pub(super) fn read_envelope(save: &str) -> Result<Envelope<'_>, Message> {
    if save.len() > LARGEST {
        return Err(Message::new("restore_too_large").with("limit", LARGEST >> 20));
    }
    let save = save.trim_start_matches('\u{feff}').trim_start();
    let is_meant_as_one = save.starts_with('{') && save.contains("prithee_save");
    if let Ok(envelope @ Envelope { prithee_save: 1..=VERSION, .. }) = serde_json::from_str(save)
        && is_meant_as_one
    {
        return Ok(envelope);
    }
    Err(match serde_json::from_str(save) {
        Err(error) if error.is_eof() => Message::new("restore_truncated"),
        Err(_) | Ok(VersionOnly { prithee_save: 1..=VERSION }) if is_meant_as_one => Message::new("restore_altered"),
        Ok(VersionOnly { prithee_save: newer @ 1.. }) if is_meant_as_one => {
            Message::new("restore_newer").with("version", i64::try_from(newer).unwrap_or(i64::MAX))
        }
        _ => Message::new("restore_unknown"),
    })
}

/// `Line` is a [`SavedLine`], or the JSON of one.
#[derive(Debug, Serialize, Deserialize)]
#[serde(bound(deserialize = "Line: Deserialize<'de>"))]
pub(super) struct SavedGame<Line> {
    /// In hexadecimal, since JavaScript would round a number this large.
    pub seed: String,
    pub world: Snapshot,
    /// A thing in `dialogue` or `before` is a position in this list of source names.
    pub things: Vec<SmolStr>,
    pub dialogue: ConversationState,
    /// The lines that UNDO can take back, latest first.
    #[serde(default = "Vec::new")]
    pub history: Vec<Line>,
    /// The latest of those has asked a question that is still pending.
    #[serde(default)]
    pub is_within_line: bool,
    /// Format 1's history, which was only such a line.
    #[serde(default, skip_serializing)]
    pub before: Option<Format1Line>,
}

/// The game before a line.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct SavedLine {
    pub line: SmolStr,
    /// It has only asked a question.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_idle: bool,
    pub back: Rewind,
    /// A thing in `memory` or `pending` is a position in this list of source names.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub things: Vec<SmolStr>,
    pub memory: Memory,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pending: Vec<Pending>,
}

#[derive(Debug, Deserialize)]
pub(super) struct Format1Line {
    line: SmolStr,
    has_acted: bool,
    world: Snapshot,
    memory: Memory,
    pending: Vec<Pending>,
}

impl SavedGame<SavedLine> {
    pub fn migrate(&mut self) {
        if let Some(Format1Line { line, has_acted, world, memory, pending }) = self.before.take() {
            let (back, things) = (self.world.rewind_to(&world), self.things.clone());
            self.history = vec![SavedLine { line, is_idle: !has_acted, back, things, memory, pending }];
            self.is_within_line = true;
        }
    }
}

/// Gives each thing that it is shown the next position in a list of source names.
#[derive(Default)]
pub(super) struct Numbering(rustc_hash::FxHashMap<ThingId, ThingId>, Vec<ThingId>);

impl Numbering {
    pub fn position(&mut self, thing: ThingId) -> Option<ThingId> {
        let Self(positions, things) = self;
        Some(*positions.entry(thing).or_insert_with(|| {
            things.push(thing);
            ThingId::at(things.len() - 1)
        }))
    }

    pub fn keys(self, key: impl Fn(ThingId) -> SmolStr) -> Vec<SmolStr> {
        self.1.into_iter().map(key).collect()
    }
}
