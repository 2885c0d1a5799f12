//! The changes that can be made to a world.

use std::sync::Arc;

use prithee_model::{Ending, ThingId};
use serde::{Deserialize, Serialize};

use crate::id::{CounterId, PropertyId, RelationId, TraitId, VariableId};
use crate::record::{Naming, Sighting};
use crate::value::Value;

/// A counter, kept apart for each thing that `this` can mean where it stands.
pub type Counter = (CounterId, Option<ThingId>);

/// How far the game has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub turn: u32,
    /// The state of the random number generator. Any value is a good seed.
    pub random: u64,
    pub ending: Option<Ending>,
    pub ending_announced: bool,
}

/// Serializing is for the journal, which keeps whole whatever is skipped here.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Change {
    Holder(ThingId, Option<ThingId>),
    FlipTrait(ThingId, TraitId),
    Property(ThingId, PropertyId, Option<Value>),
    Variable(VariableId, Option<Value>),
    FlipRelation(RelationId, ThingId, ThingId),
    Counter(Counter, u32),
    Sighting(ThingId, Option<Sighting>),
    LastUsed(ThingId, Option<u32>),
    Progress(Progress),
    /// Adds a blank thing.
    Push(Option<TraitId>),
    /// Drops the last thing, which must be blank.
    Pop,
    #[serde(skip)]
    Naming(ThingId, Option<Arc<Naming>>),
}

impl Change {
    #[inline]
    pub fn value_bytes(&self) -> usize {
        match self {
            Self::Property(.., Some(value)) | Self::Variable(_, Some(value)) => value.bytes(),
            _ => 0,
        }
    }
}
