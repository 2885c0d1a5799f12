//! What each name in the source was found to mean, gathered while it is compiled.

use prithee_model::SmolStr;
use prithee_story::{Location, PackageId, Slot, TypeId};
use prithee_world::{PropertyId, RecordId};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::symbol::Symbol;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Target {
    Symbol(Symbol),
    Property(PropertyId),
    /// Where it is declared, and its type.
    Local(Location, TypeId),
    Field(RecordId, usize),
    Package(PackageId),
    /// The slots of one pattern share a place, so the name is needed too.
    Slot(Location, SmolStr),
    /// A named part or rule, with what `replace` knows its owner by.
    Part(SmolStr, SmolStr),
}

impl Target {
    pub fn of_slot(slot: &Slot) -> Self {
        Self::Slot(slot.at, slot.name.clone())
    }

    pub fn part(owner: &str, name: &str) -> Self {
        Self::Part(owner.into(), name.into())
    }
}

#[derive(Default)]
pub struct Uses {
    /// A name may be looked up several ways before it is settled. The last lookup stands.
    settled: FxHashMap<Location, Target>,
    /// Meanings that a name can have side by side, as a slot does in a rule on two actions.
    joint: FxHashSet<(Location, Target)>,
    /// The names that could stand at an editor's cursor, nearest first.
    pub offers: Vec<String>,
}

impl Uses {
    pub fn add(&mut self, at: Location, target: Target) {
        match target {
            Target::Slot(..) | Target::Part(..) | Target::Symbol(Symbol::Topic(_)) => {
                _ = self.joint.insert((at, target))
            }
            _ => _ = self.settled.insert(at, target),
        }
    }

    pub fn into_all(self) -> impl Iterator<Item = (Location, Target)> {
        self.settled.into_iter().chain(self.joint)
    }
}
