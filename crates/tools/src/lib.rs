//! Tools that find an author's mistakes before a player does. They all run on the one compiler and engine.

mod debug_commands;
mod debugger;
mod explain;
mod lint;
mod map;
mod passages;
mod review;
mod show_values;
mod sources;
pub mod status;
pub mod stock;
pub mod testing;

pub use debugger::{DebugReply, Debugger};
pub use lint::{WARNINGS, package_warnings, warnings, with_lints};
pub use map::map;
pub use review::{Review, ReviewItem, Section};
