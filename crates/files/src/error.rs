//! Why a story cannot be loaded.

use std::path::PathBuf;

use prithee_compiler::Diagnostic;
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
