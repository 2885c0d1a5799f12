//! What a loose reading asks of a language.

use std::collections::BTreeSet;

use prithee_model::SmolStr;
use prithee_parser::{Morphology, Spelling, words_of};
use prithee_resolver::{Accord, Closeness, FormKind, Piece, Thesaurus};

use crate::input::accord;
use crate::language::Language;

/// The most words in a name that the table is asked about.
const LONGEST_NAME: usize = 3;

impl Language {
    /// The lines of the table of other words that any name within these texts could need.
    pub fn other_words_for<'t>(&self, texts: impl IntoIterator<Item = &'t str>) -> String {
        let mut lines = BTreeSet::new();
        for words in texts.into_iter().map(|text| words_of(self, text)) {
            for (end, last) in words.iter().enumerate() {
                let lasts = [last.clone()].into_iter().chain(self.singular(last));
                let starts = end.saturating_sub(LONGEST_NAME - 1)..=end;
                let names = lasts.flat_map(|last| starts.clone().map(move |start| (start, last.clone())));
                lines.extend(names.filter_map(|(start, last)| self.others.line(&(words[start..end].concat() + &last))));
            }
        }
        lines.into_iter().flat_map(|line| [line, "\n"]).collect()
    }

    fn contrasts(&self, word: &str) -> &[(usize, usize)] {
        self.grammar.describing.places(word, |stem| {
            let mut forms = vec![self.normalize(stem)];
            self.adjective_forms(stem, &mut |form| forms.push(self.normalize(form)));
            forms
        })
    }
}

impl Thesaurus for Language {
    fn other_words(&self, name: &str) -> Vec<(&str, Closeness)> {
        self.others.of(name)
    }

    fn singular(&self, word: &str) -> Option<SmolStr> {
        let names = &self.forms.names;
        let irregular = names.irregular_plurals.iter().filter(|&(one, several)| several == word && one != word);
        let has_it_as_plural = |stem: &SmolStr| {
            let mut found = false;
            self.plurals(stem, &mut |plural| found |= plural == word);
            found
        };
        let regular = || self.stems(word).filter(has_it_as_plural).min_by_key(|stem| !self.is_word(stem));
        irregular.map(|(one, _)| one.clone()).min().or_else(regular)
    }

    fn is_adjective(&self, word: &str) -> bool {
        /// "Bed" and "fish" are no adjectives.
        const SHORTEST_STEM: usize = 3;
        let has_ending =
            |ending: &SmolStr| word.len() >= ending.len() + SHORTEST_STEM && word.ends_with(ending.as_str());
        !self.contrasts(word).is_empty()
            || self.adjectives.contains(word)
            || self
                .forms
                .adjectives
                .stems
                .iter()
                .filter_map(|rule| rule.apply(word))
                .any(|it| self.adjectives.contains(&it))
            || self.grammar.describing.endings.iter().any(has_ending) && self.is_word(word)
    }

    fn accord(&self, a: &str, b: &str) -> Accord {
        accord(self.contrasts(a), self.contrasts(b))
    }

    fn rewordings(&self, words: &[&str], kind: FormKind) -> Vec<Vec<Piece<'_>>> {
        let is = |typed: &str, own: &str| typed == own || !own.is_ascii() && typed == self.normalize(own);
        self.grammar.rewordings.apply(words, kind, &is)
    }

    fn is_head_first(&self) -> bool {
        self.forms.names.head_first
    }
}
