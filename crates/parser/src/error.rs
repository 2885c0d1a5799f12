//! Why a line could not be read.

use std::ops::Range;

use serde::Serialize;

/// What was wrong with the words at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Problem {
    /// The vocabulary lacks the word.
    UnknownWord,
    /// The word is known, but no command starts with it.
    NoVerb,
    /// The word is known, but does not fit where it stands.
    Misplaced,
    /// The words stop before the command is whole.
    Unfinished,
    /// The line, or a list or phrase in it, is past a limit.
    TooLong,
}

/// A problem, and the terms at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    pub problem: Problem,
    pub terms: Range<usize>,
}

impl ParseError {
    pub(crate) fn at(problem: Problem, term: usize) -> Self {
        Self { problem, terms: term..term + 1 }
    }
}
