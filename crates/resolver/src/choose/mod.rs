//! From readings to things: the steps of choosing, in order.

mod attempt;
mod binding;
mod everything;
mod fit;
mod list;
mod matching;
mod referents;
mod search;
mod selection;
mod slot;
mod topic;
mod trace;

pub(crate) use attempt::{Attempt, Fault, Lack};
pub(crate) use search::{Miss, Trouble};
