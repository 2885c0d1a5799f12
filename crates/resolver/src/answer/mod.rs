//! Reads what the player types while a question is open.

mod free_text;
mod loose;
mod menu;
mod missing;
mod picking;
mod reply;
mod response;
mod retyped;
mod words;

pub use menu::{Manner, Menu, Picked};
pub use response::{Reply, Response};
