//! Works out from a compiled story what can bear on how it ends, and so which states are alike and which moves promise.

mod clues;
mod code;
mod gauge;
mod leads;
mod slice;
mod whole;

pub use clues::{Clues, Flag};
pub use gauge::Cell;
pub use leads::Lead;
pub use slice::Slice;
pub use whole::Analysis;
