//! What a player could do now, and the words that would do it. Only `playing` changes a game.

mod candidate;
mod commands;
mod finding;
mod listing;
mod meaning;
mod menu;
mod names;
mod playing;
mod pools;
mod wording;

pub use commands::{commands, offered_moves};
pub use listing::{MoveFilter, all_moves, known_things, topics_of};
pub use meaning::{Move, topic_argument};
pub use menu::{labelled_scope, menu_for};
pub use playing::{interrupted, is_story_asking, play_move, rehearse, undo_rehearsal, waiting_questions};
pub use wording::{Phrasing, answer_for, line_to_examine, word_for};
