//! Saves: a whole game as JSON, by source names, so that it outlives edits to the story.

mod checksum;
mod format;
mod identity;
mod load;
mod store;

pub use checksum::checksum;
pub(crate) use format::LARGEST;
pub use identity::{Identity, KeeperNote, SaveHeader, Summary};
pub(crate) use load::load;
pub use store::SaveBody;

/// Why a save was not restored, in the story's language.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RestoreRefusal(pub(crate) String);
