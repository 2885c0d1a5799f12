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
mod machine;
mod narrowing;
mod nouns;
mod operators;
mod prerequisites;
mod printing;
mod question;
mod rules;
mod selection;
mod speech;
mod statement;
mod topics;
mod turn;

pub use action::{Attempt, Done};
pub use machine::Runner;
pub use nouns::{StateOrigin, StateWord};
pub use question::Answer;
pub use turn::Status;
