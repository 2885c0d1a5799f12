//! Works out from a compiled story what can bear on how it ends, and so which states are alike and which moves promise.

mod clues;
mod code;
mod context;
mod gauge;
mod leads;
mod reads;
mod round;
mod shortcuts;
mod slice;
mod typed;
mod whole;

pub use clues::{Clues, Flag};
pub use code::is_about_play;
pub use context::Occasion;
pub use gauge::Cell;
pub use leads::Lead;
pub use round::listed_range;
pub use slice::Slice;
pub use typed::Typed;
pub use whole::{Analysis, Depth, MOST_FRAGMENTS};
