//! The course of a line through a game. Each file adds methods to `Game`, and calls only on those listed before it:
//! `outcome`, `asking`, `act`, `system`, `storage`, `tooling`, `dialogue`, `chain`, `answer`, `input`, `real_time`,
//! `orders`. `conversation` hands them to the loop that the resolver runs.

mod act;
mod answer;
mod asking;
mod chain;
mod conversation;
mod dialogue;
mod input;
mod lines;
mod mention;
mod orders;
mod outcome;
mod real_time;
mod storage;
mod system;
mod time;
mod tooling;

pub use input::QueryError;
pub use orders::Order;
pub use storage::{DEFAULT_SLOT, HostOutcome, ListedSave};
