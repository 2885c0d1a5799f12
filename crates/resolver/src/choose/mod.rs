//! From readings to things: the steps of choosing, in order.

mod binding;
mod cheapest;
mod everything;
mod fit;
mod list;
mod loose;
mod matching;
mod referents;
mod resolution;
mod search;
mod selection;
mod slot;
mod topic;
mod trace;

pub use loose::other_words;
pub(crate) use loose::{Aside, Loose, aside_at, is_content};
pub(crate) use resolution::{FailedReading, MissingSlot, Resolution};
pub(crate) use search::{Miss, PhraseFailure};
