//! The words for a state or an adjective.

use prithee_language::Language;
use prithee_model::SmolStr;
use prithee_parser::Source;
use prithee_resolver::State;
use prithee_story::Lexicon;

pub(crate) fn define_state(lexicon: &mut Lexicon, language: &Language, phrases: &[SmolStr], source: &Source) -> State {
    let words = lexicon.vocabulary.define_adjectives(language, phrases, source);
    lexicon.state_words.extend(words.iter().map(|own| own.word));
    State::new(phrases, words)
}
