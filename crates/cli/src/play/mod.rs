//! The ways to play, and the files that play keeps.

mod author_tools;
mod editor;
mod layout;
mod map;
mod pipe;
pub mod piped;
mod speech;
mod store;
mod styles;
pub mod terminal;
mod transcripts;

pub use author_tools::AuthorTools;
pub use speech::Speaker;
pub use store::FileStore;
pub use transcripts::Transcripts;
