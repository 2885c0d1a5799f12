//! A world as a save holds it: by source names, and as a difference from the story's start. So it outlives edits.

mod apply;
mod data;
mod edition;
mod format_1;
mod landmarks;
mod opening;
mod placing;
mod rewind;
mod spans;
mod take;
mod translate;

pub use apply::{Damaged, apply};
pub use data::{SavedValue, Snapshot};
pub use rewind::Rewind;
pub use take::{bare_snapshot, snapshot};
pub use translate::Translation;
