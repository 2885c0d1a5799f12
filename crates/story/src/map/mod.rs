//! Lays rooms out by their exits, for the author's map and the player's alike.

mod charting;
mod grid;
mod layout;
mod links;

pub use charting::Charting;
pub use grid::Grid;
pub use layout::arrange;
pub use links::{Cell, Chart, End, Link, Opening, heading_of, rise_of};
