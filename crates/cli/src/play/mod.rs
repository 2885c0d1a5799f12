//! The ways to play, and the files that play keeps.

mod aids;
mod autosave;
mod editor;
mod files;
mod layout;
mod pipe;
pub mod piped;
mod saves;
mod speech;
pub mod terminal;

pub use aids::Aids;
pub use files::Files;
pub use saves::Saves;
pub use speech::Speaker;
