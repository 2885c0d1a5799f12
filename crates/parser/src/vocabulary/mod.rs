//! The vocabulary, which merges itself: each definition gives one type, and a word keeps them all.

mod entry;
mod names;
mod sense;
mod table;

pub use entry::Entry;
pub use names::{NamePart, NameWord, Names};
pub use sense::{Details, Layer, Meaning, Sense, Source, WordId, WordTypes};
pub use table::Vocabulary;
