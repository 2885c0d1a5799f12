//! Reads a command loosely, once it has failed to resolve as typed.
//!
//! The same parser and the same steps of choosing do the work. What is new is a few variants of the line, and a second
//! way to find a slot's candidates. Each liberty that either takes is a term of the binding's cost.

mod answer;
mod aside;
mod cache;
mod described;
mod modifiers;
mod naming;
mod phrase;
mod portion;
mod reading;
mod variant;

pub(crate) use aside::{Aside, aside_at};
pub(super) use cache::LooseCache;
pub use cache::other_words;
pub(crate) use naming::is_content;
pub(super) use phrase::Loosened;
pub(crate) use reading::Loose;

/// The most terms in a command that is read loosely. A set of them then fits the bits of a [`Terms`].
const MOST_TERMS: usize = 48;

/// A set of a line's terms, with a bit for each.
type Terms = u64;

fn terms_in(range: std::ops::Range<usize>) -> Terms {
    range.fold(0, |terms, at| terms | 1 << at)
}
