//! What can go wrong for a caller.

use std::path::PathBuf;

use prithee_compiler::Diagnostic;
use prithee_parser::MAX_LINE_LENGTH;
use prithee_syntax::limits::SOURCE_BYTES;

/// Why there is no story.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// A file or folder could not be read, or a file is not text.
    #[error("cannot read {}: {reason}", path.display())]
    #[non_exhaustive]
    Unreadable {
        /// The file or folder.
        path: PathBuf,
        /// Why not.
        reason: std::io::Error,
    },
    /// This folder holds no `.story` file.
    #[error("there is no .story file in {}", .0.display())]
    Empty(PathBuf),
    /// This file takes the story past the limit on source.
    #[error("{} makes the story larger than the limit of {} MB", .0.display(), SOURCE_BYTES >> 20)]
    TooLarge(PathBuf),
    /// The source has errors. This holds them with any warnings, in the order of the source.
    #[error("{}", .0.iter().map(Diagnostic::to_string).collect::<Vec<_>>().join("\n\n"))]
    Invalid(Vec<Diagnostic>),
}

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
