//! The language provider: everything that depends on a human language, loaded from a pack of data.

mod engine_messages;
mod image;
mod input;
mod language;
mod library_words;
mod output;
mod pack;
mod provider;
mod rewrite;
mod scenery;
mod tables;
mod thesaurus;

pub use engine_messages::ENGINE_MESSAGES;
pub use image::PackImage;
pub use language::Language;
pub use output::{Form, Writer};
pub use pack::{Pack, PackError, Wording};
pub use scenery::Scenery;

/// What must go with every copy of the English list of words.
pub const WORD_LIST_NOTICE: &str = include_str!("../SCOWL-COPYRIGHT");
/// What must go with every copy of the English adjectives, or of any part of the English table of other words.
pub const OTHER_WORDS_NOTICE: &str = include_str!("../WORDNET-COPYRIGHT");
