//! Checks values, prose and statements, and lowers them.

mod call;
mod deferred;
mod expression;
mod landmark;
mod name;
mod prose;
mod statement;
mod unit;

pub use expression::{binary, literal_type, number};
pub use statement::{STOPPED, when};
