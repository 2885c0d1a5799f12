//! Works out from a compiled story what can affect how it ends. That decides which states are alike, and which moves
//! are worth trying first.
//!
//! It works backwards from the code that wins or loses. A value *counts* if such code depends on it, and the methods
//! whose names start with `need` mark a value as counting. Whatever sets a value that counts must count too, so the code
//! is read again until nothing more is found. The result is the [`Slice`]. Where the analysis cannot follow the code, it
//! records a [`Gap`](crate::Gap), and a search that meets one is reported as not exhaustive.

mod builtins;
mod cells;
mod context;
mod expressions;
mod fixed_point;
mod gaps;
mod heuristics;
mod history;
mod indirect;
mod move_patterns;
mod pass;
mod program;
mod shortcuts;
mod sizes;
mod slice;
mod statements;
mod typed;

pub use cells::{Cell, numbers_around};
pub use context::{RunsWhen, TypedKind};
pub use fixed_point::{Analysis, Depth};
pub use gaps::MOST_FRAGMENTS;
pub use heuristics::{Flag, Heuristics};
pub use move_patterns::MovePattern;
pub use pass::listed_range;
pub use program::is_about_play;
pub use sizes::spellings;
pub use slice::Slice;
pub use typed::TypedValueUses;
