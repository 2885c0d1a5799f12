//! What a player could do now, and the words that would do it.

mod commands;
mod listing;
mod phrasebook;
mod playing;
mod wording;

pub use listing::Fillers;
pub use phrasebook::{Move, Phrasebook};
