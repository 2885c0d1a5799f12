//! Reads what the player types while a question is open.

mod consent;
mod free_text;
mod loose;
mod menu;
mod missing;
mod picking;
mod puzzled;
mod reply;
mod response;
mod retyped;
mod words;

pub use menu::{AnswerScope, Menu, Picked};
pub use response::{Reply, Response};
