//! The changes that can be made to a world.

use std::sync::Arc;

use prithee_model::{Ending, ThingId};
use serde::{Deserialize, Serialize};

use crate::cell::CellChange;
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

/// Moves a generator on, and gives a number below `bound`, or 0 if that is 0. It is SplitMix64.
pub fn draw_below(random: &mut u64, bound: u64) -> u64 {
    *random = random.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let mixed = (*random ^ *random >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    ((u128::from(mixed ^ mixed >> 31) * u128::from(bound)) >> 64) as u64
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
    /// The part of that which changes most often.
    Turn(u32),
    /// Adds a blank thing.
    Push(Option<TraitId>),
    /// Drops the last thing, which must be blank.
    Pop,
    #[serde(skip)]
    Naming(ThingId, Option<Arc<Naming>>),
    #[serde(skip)]
    Cell(Box<CellChange>),
}

impl Change {
    #[inline(always)]
    pub fn value_bytes(&self) -> usize {
        match self {
            Self::Property(.., Some(value)) | Self::Variable(_, Some(value)) => value.bytes(),
            Self::Cell(change) => change.edit.value_bytes(),
            _ => 0,
        }
    }

    /// What it holds outside itself.
    pub fn held_bytes(&self) -> usize {
        self.value_bytes() + if let Self::Cell(change) = self { change.address_bytes() } else { 0 }
    }
}
