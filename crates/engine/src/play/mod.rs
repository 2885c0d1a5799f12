//! The course of a line through a game. `input` has the methods that a platform calls, and the other modules are
//! functions that take the game. From the outside in:
//!
//! - `input`, `host_commands`, `real_time` and `tooling` take something from a platform, and `reply` ends each.
//! - `answer` gives a line to the active query, if `classifying` finds that it is an answer.
//! - `chain` runs a line's commands one by one. `conversation` connects it to the loop that the resolver runs.
//! - `act` carries out one command, and `time` ends its turn.
//! - `requests` then does what the story's code asked for, by way of `asking` and `storage`.

pub(crate) mod act;
pub(crate) mod answer;
mod asking;
mod chain;
pub(crate) mod classifying;
mod conversation;
pub(crate) mod dialogue;
mod feedback;
mod hooks;
mod host_commands;
mod input;
mod looking;
mod mention;
pub mod real_time;
mod reply;
mod reply_layout;
pub(crate) mod requests;
mod save_list;
mod storage;
mod time;
mod tooling;

pub use host_commands::{HostCommand, read_value, run_host_command};
pub use input::QueryError;
pub use save_list::{ListedSave, describe_save};
pub use storage::{DEFAULT_SLOT, HostOutcome, is_choosing_save, is_listing_saves};
pub use tooling::intervene;
