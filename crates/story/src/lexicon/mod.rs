//! A story's words: the merged vocabulary and grammar, and what each thing and state may be called.

mod modules;
mod table;
mod things;

use prithee_language::Language;

use crate::program::Program;
use crate::source::Problem;
pub(crate) use modules::{adjective_words, direction_words};
pub use table::Lexicon;
pub(crate) use things::define_names;

impl Lexicon {
    pub(crate) fn new(program: &Program, language: &Language, problems: &mut Vec<Problem>) -> Self {
        let mut lexicon = Self { vocabulary: language.vocabulary(), ..Self::default() };
        // Senses are shown in the order of their layers, so the modules can go first, while the senses to search are few.
        modules::define(&mut lexicon, program, language, problems);
        things::define(&mut lexicon, program, language);
        lexicon
    }
}
