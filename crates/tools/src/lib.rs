//! Tools that find an author's mistakes before a player does. They all run on the one compiler and engine.

mod code;
mod debug;
mod lint;
mod naming;
mod passages;
mod sources;
pub mod status;
pub mod testing;

pub use lint::{WARNINGS, check, lint, warnings};
