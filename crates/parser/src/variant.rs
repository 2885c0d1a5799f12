//! Copies of a line with some terms read otherwise. The tokens all stay, so positions still point into what was typed.

use std::ops::Range;

use crate::line::{Line, Mark, Term};
use crate::vocabulary::{WordId, WordTypes};

impl Line<'_> {
    pub fn without(&self, terms: Range<usize>) -> Self {
        self.spliced(terms, None)
    }

    /// With these terms read as one word of a pattern.
    pub fn with_word(&self, terms: Range<usize>, word: WordId) -> Self {
        let mut term = self.terms[terms.start].clone();
        (term.word, term.as_literal, term.as_name) = (Some(word), None, None);
        self.spliced(terms, Some(term))
    }

    /// With this term read as the end of a sentence.
    pub fn with_stop(&self, at: usize) -> Self {
        let mut stop = Term::default();
        (stop.token, stop.mark, stop.types) = (self.terms[at].token, Mark::Stop, WordTypes::PUNCTUATION);
        self.spliced(at..at + 1, Some(stop))
    }

    fn spliced(&self, terms: Range<usize>, with: Option<Term>) -> Self {
        let (mut line, fewer) = (self.clone(), terms.len() - usize::from(with.is_some()));
        line.terms.splice(terms.clone(), with);
        line.implied.retain(|(at, _)| !terms.contains(at));
        line.implied.iter_mut().filter(|(at, _)| *at >= terms.end).for_each(|(at, _)| *at -= fewer);
        line
    }
}
