//! Reads what the player types while a question is open.

mod loose;
mod menu;
mod picking;
mod reply;
mod words;

pub use menu::{Menu, Picked};
pub use reply::{Reply, Response};
