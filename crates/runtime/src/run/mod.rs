//! The interpreter. `machine` holds its state, and each other file adds one group of methods to it.

mod action;
mod arithmetic;
mod assignment;
mod builtins;
mod cells;
mod comparing;
mod condition;
mod creation;
mod exits;
mod expr;
mod keeping;
mod lines;
mod listing;
mod machine;
mod naming;
mod narrowing;
mod nouns;
mod operators;
mod prerequisites;
mod printing;
mod question;
mod rules;
mod selection;
mod senses;
mod speech;
mod statement;
mod topics;
mod turn;
mod viewpoint;

pub use action::{Attempt, Done};
pub use exits::Way;
pub use machine::Runner;
pub use nouns::{StateOrigin, StateWord};
pub use question::Answer;
pub use senses::Perception;
pub use turn::Status;
