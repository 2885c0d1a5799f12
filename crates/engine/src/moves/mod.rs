//! What a player could do now, and the words that would do it.

mod candidates;
mod commands;
mod listing;
mod meaning;
mod menu;
mod playing;
mod wording;

pub use listing::Sieve;
pub use meaning::Move;
pub use prithee_story::Phrasebook;
