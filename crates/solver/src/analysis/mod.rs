//! Works out from a compiled story what can bear on how it ends, and so which states are alike and which moves promise.

mod builtins;
mod clues;
mod code;
mod context;
mod gaps;
mod history;
mod indirect;
mod leads;
mod reads;
mod round;
mod shortcuts;
mod sizes;
mod slice;
mod typed;
mod usage;
mod whole;

pub use clues::{Clues, Flag};
pub use code::is_about_play;
pub use context::{Input, Occasion};
pub use gaps::MOST_FRAGMENTS;
pub use leads::Lead;
pub use round::listed_range;
pub use sizes::spellings;
pub use slice::Slice;
pub use typed::Typed;
pub use usage::{Cell, numbers_around};
pub use whole::{Analysis, Depth};
