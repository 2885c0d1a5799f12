//! What a direction or an adjective is called: the story's words for it, or else the pack's, or else its id.

use prithee_language::Language;
use prithee_model::SmolStr;

use crate::program::{Adjective, Direction};

impl Direction {
    /// The printed one first.
    pub fn words_in<'a>(&'a self, language: &'a Language) -> &'a [SmolStr] {
        or_key(&self.words, language.direction_words(&self.key), &self.key)
    }
}

impl Adjective {
    /// The printed one first.
    pub fn words_in<'a>(&'a self, language: &'a Language) -> &'a [SmolStr] {
        or_key(&self.words, language.adjective_words(&self.key), &self.key)
    }
}

fn or_key<'a>(own: &'a [SmolStr], packs: &'a [SmolStr], key: &'a SmolStr) -> &'a [SmolStr] {
    [own, packs].into_iter().find(|words| !words.is_empty()).unwrap_or(std::slice::from_ref(key))
}
