//! Words that the story has printed about the surroundings, though no thing has them.

use prithee_model::SmolStr;
use prithee_parser::{Line, WordTypes, words_of};

use crate::context::Resolver;

impl Resolver<'_> {
    pub(crate) fn prose_words(&self) -> Vec<SmolStr> {
        words_of(self.parser.language, &self.scene.prose(self.scene.player()))
    }

    /// The word of the prose that a term is, or is the singular or plural of. Grammar words do not count.
    pub(crate) fn in_prose<'p>(&self, prose: &'p [SmolStr], line: &Line, term: usize) -> Option<&'p SmolStr> {
        let open_class = WordTypes::NAMING | WordTypes::VERB | WordTypes::PARTICLE | WordTypes::UNKNOWN;
        let is_plural_of = |plural: &str, singular: &str| {
            let mut found = false;
            self.parser.language.plurals(singular, &mut |own| found |= own == plural);
            found
        };
        let typed = line.word(term);
        let is_alike = |word: &&SmolStr| {
            word.get(..2) == typed.get(..2) && (is_plural_of(word, typed) || is_plural_of(typed, word))
        };
        let found = prose.iter().find(|&word| word == typed).or_else(|| prose.iter().find(is_alike));
        found.filter(|_| open_class.contains(line.terms[term].types))
    }
}
