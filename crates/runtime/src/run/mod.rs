//! The interpreter. `machine` holds its state, and each other file adds one group of methods to it.

mod action;
mod builtin;
mod condition;
mod exits;
mod expr;
mod keeping;
mod machine;
mod nouns;
mod operators;
mod prerequisites;
mod question;
mod rules;
mod speech;
mod statement;
mod topics;
mod turn;

pub use action::Attempt;
pub use machine::Runner;
pub use nouns::StateWord;
pub use question::Answer;
pub use turn::Status;
