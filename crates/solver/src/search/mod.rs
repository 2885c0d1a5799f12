//! A best-first search over states. It follows progress and novelty, and in the end leaves nothing out.

mod expand;
mod frontier;
mod merit;
mod run;

pub use expand::{Successor, successors};
pub use run::{Aim, Search, SearchEnd, search_thoroughly};
