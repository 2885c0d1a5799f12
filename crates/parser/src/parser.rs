//! The entry point for parsing a line.

use crate::clause::{Clause, clause};
use crate::grammar::Grammar;
use crate::line::Line;
use crate::morphology::Morphology;
use crate::vocabulary::Vocabulary;

/// A line with no more terms than this is read whole.
const USUAL_STRETCH: usize = 24;
/// How many terms past a command's end may bear on where that is: enough for any grammar phrase.
const LOOK_AHEAD: usize = 10;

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
        Line::new(raw, 0, usize::MAX, self.vocabulary, self.language)
    }

    /// The stretch of a line that holds the command at this byte, so that a chain costs no more than its commands do.
    pub fn stretch<'l>(&self, raw: &'l str, from: usize) -> Line<'l>
    where
        'a: 'l,
    {
        let mut most = USUAL_STRETCH;
        loop {
            let line = Line::new(raw, from, most, self.vocabulary, self.language);
            if !line.is_cut || self.clause(&line, 0).next().is_some_and(|next| next + LOOK_AHEAD <= line.terms.len()) {
                return line;
            }
            most *= 4;
        }
    }

    /// Reads the command that starts at this term.
    pub fn clause(&self, line: &Line, from: usize) -> Clause {
        clause(line, self.grammar, from)
    }
}
