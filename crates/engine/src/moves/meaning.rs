//! Commands as meanings.

use prithee_model::{ActionId, ThingId};
use prithee_resolver::{Argument, Plan};
use smallvec::SmallVec;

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
