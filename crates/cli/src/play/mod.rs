//! The ways to play, and the files that play keeps.

mod aids;
mod editor;
mod folders;
mod layout;
mod map;
mod pipe;
pub mod piped;
mod speech;
mod styles;
pub mod terminal;
mod transcripts;

pub use aids::Aids;
pub use folders::Folders;
pub use speech::Speaker;
pub use transcripts::Transcripts;
