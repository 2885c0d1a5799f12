//! What can go wrong for a caller.

pub use prithee_files::LoadError;
use prithee_parser::MAX_LINE_LENGTH;

/// A damaged, foreign or newer save. It displays the reason, in the story's language if there is one. Nothing changes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RestoreError(pub(crate) String);

/// A line that is too long to parse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a line may have up to {MAX_LINE_LENGTH} characters")]
#[non_exhaustive]
pub struct LineTooLong;

/// A name that the story lacks, a value of the wrong type, or a call that met a fault. Nothing changes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BridgeError(pub(crate) String);
