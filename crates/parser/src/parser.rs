//! The parser's front door.

use crate::clause::{Clause, clause};
use crate::grammar::Grammar;
use crate::line::Line;
use crate::morphology::Morphology;
use crate::vocabulary::Vocabulary;

/// The three things that parsing needs.
#[derive(Clone, Copy)]
pub struct Parser<'a> {
    pub vocabulary: &'a Vocabulary,
    pub grammar: &'a Grammar,
    pub language: &'a dyn Morphology,
}

impl<'a> Parser<'a> {
    /// Tokenizes and classifies a line. The caller keeps it within [`MAX_LINE_LENGTH`](crate::MAX_LINE_LENGTH).
    pub fn line<'l>(&self, raw: &'l str) -> Line<'l>
    where
        'a: 'l,
    {
        Line::new(raw, self.vocabulary, self.language)
    }

    /// Reads the command that starts at this term.
    pub fn clause(&self, line: &Line, from: usize) -> Clause {
        clause(line, self.grammar, from)
    }
}
