//! A world as a save holds it: by source names, and as a difference from the story's start. So it outlives edits.

mod apply;
mod data;
mod dialogues;
mod edition;
mod format_1;
mod landmarks;
mod lasting;
mod made;
mod merging;
mod opening;
mod patch;
mod placing;
mod reading;
mod renaming;
mod rewind;
mod spans;
mod take;
mod translate;
mod value;

pub use apply::{Damaged, apply};
pub use data::Snapshot;
pub use lasting::Lasting;
pub use rewind::Rewind;
pub use take::{bare_snapshot, snapshot};
pub use translate::Translation;
pub use value::SavedValue;
