//! Copies of a line with some terms read otherwise. The tokens all stay, so positions still point into what was typed.

use std::ops::Range;

use prithee_model::Span;

use crate::line::{Line, Term, TermKind, classify};
use crate::morphology::Morphology;
use crate::token::Token;
use crate::vocabulary::{WordId, WordTypes};

impl Line<'_> {
    pub fn without(&self, terms: Range<usize>) -> Self {
        self.spliced(terms, &[])
    }

    /// With these terms read as one word of a pattern.
    pub fn with_word(&self, terms: Range<usize>, word: WordId) -> Self {
        let mut term = self.terms[terms.start].clone();
        (term.word, term.as_literal, term.as_name) = (Some(word), None, None);
        self.spliced(terms, &[term])
    }

    /// With this term read as the end of a sentence.
    pub fn with_stop(&self, at: usize) -> Self {
        let mut stop = Term::default();
        (stop.token, stop.kind, stop.types) = (self.terms[at].token, TermKind::Stop, WordTypes::PUNCTUATION);
        self.spliced(at..at + 1, &[stop])
    }

    /// With this term read as two words, the first of so many characters: "Küchen-messer".
    pub fn with_cut(&self, at: usize, letters: usize, language: &dyn Morphology) -> Option<Self> {
        let Token { bytes, span, .. } = &self.tokens[self.terms[at].token];
        let cut = bytes.start + self.raw[bytes.clone()].char_indices().nth(letters)?.0;
        let halves = [
            (bytes.start..cut, Span { length: letters, ..*span }),
            (cut..bytes.end, Span { position: span.position + letters, length: span.length - letters }),
        ];
        let mut line = self.clone();
        let terms = halves.map(|(bytes, span)| {
            let normalized = language.normalize(&self.raw[bytes.clone()]);
            let mut term = classify(&normalized, self.vocabulary, language);
            term.token = line.tokens.len();
            term.types = if term.types.is_empty() { WordTypes::UNKNOWN } else { term.types };
            line.tokens.push(Token { bytes, span, normalized });
            term
        });
        Some(line.spliced(at..at + 1, &terms))
    }

    fn spliced(&self, terms: Range<usize>, with: &[Term]) -> Self {
        let mut line = self.clone();
        line.terms.splice(terms.clone(), with.iter().cloned());
        line.implied.retain(|(at, _)| !terms.contains(at));
        let later = line.implied.iter_mut().filter(|(at, _)| *at >= terms.end);
        later.for_each(|(at, _)| *at = *at + with.len() - terms.len());
        line.find_phrases();
        line
    }
}
