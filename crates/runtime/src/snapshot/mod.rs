//! A world as a save holds it: by source names, and as a difference from the story's start. So it outlives edits.

mod apply;
mod data;
mod take;

pub use apply::{Damaged, apply};
pub use data::{SavedValue, Snapshot};
pub use take::snapshot;
