//! Timers that count seconds. The engine has no clock, so each holds the time that it has left.

use prithee_world::{Value, VariableId, World};
use serde::{Deserialize, Serialize};

/// A timer that some `start` gives a number of seconds.
///
/// Its variable holds the turn on which it is due, as any timer's does, or else is so many milliseconds below
/// [`STOPPED`](Self::STOPPED). So `stop`, another `start`, saves and UNDO need not know which it is counting.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct RealTimer {
    pub due: VariableId,
    /// Its position among the turn rules. The rule tests whether its turn has come.
    pub rule: usize,
}

impl RealTimer {
    pub const STOPPED: i64 = -1;

    /// In milliseconds, if it is counting them.
    pub fn left(self, world: &World) -> Option<u64> {
        match world.variable(self.due)? {
            &Value::Number(held) if held < Self::STOPPED => Some(held.abs_diff(Self::STOPPED)),
            _ => None,
        }
    }

    /// With no time left, it is stopped.
    pub fn set_left(self, world: &mut World, left: u64) {
        world.set_variable(self.due, Some(Value::Number(Self::STOPPED.saturating_sub_unsigned(left))));
    }
}
