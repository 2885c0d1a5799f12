//! From readings to things: the steps of choosing, in order.

mod attempt;
mod binding;
mod cheapest;
mod everything;
mod fit;
mod list;
mod loose;
mod matching;
mod referents;
mod search;
mod selection;
mod slot;
mod topic;
mod trace;

pub(crate) use attempt::{Attempt, Fault, MissingSlot};
pub use loose::other_words;
pub(crate) use loose::{Aside, Loose, aside_at, is_content};
pub(crate) use search::{Miss, PhraseFailure};
