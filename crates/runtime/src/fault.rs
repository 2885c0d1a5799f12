//! A story's code going wrong.

use prithee_story::Location;

/// The world is left as it was at the fault, for the caller to roll back.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct Fault {
    pub reason: String,
    pub at: Location,
}
