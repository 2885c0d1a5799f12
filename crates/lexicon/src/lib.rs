//! Builds a story's words: the merged vocabulary and grammar, and what each thing and state may be called.

mod modules;
mod states;
mod things;

use prithee_language::Language;
use prithee_story::{Lexicon, Problem, Program};

pub use things::define_names;

/// What [`Story::new`](prithee_story::Story::new) needs. The problems are patterns that are malformed or shadowed.
pub fn build(program: &Program, language: &Language, problems: &mut Vec<Problem>) -> Lexicon {
    let mut lexicon = Lexicon { vocabulary: language.vocabulary(), ..Lexicon::default() };
    // Senses are shown in the order of their layers, so the modules can go first, while the senses to search are few.
    modules::define(&mut lexicon, program, language, problems);
    things::define(&mut lexicon, program, language);
    lexicon
}
