//! The compiler, tested through what it reports and through how the stories that it makes behave.

mod behaviour;
mod compatibility;
mod errors;
mod extending;
mod habits;
mod limits;
mod names;
mod packages;
mod play;
mod with_library;
