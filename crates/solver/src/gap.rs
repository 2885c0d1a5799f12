//! What a story can react to, and a search has not tried.

use std::fmt::{Display, Formatter, Result};

/// Why a search that ran out of things to try has still proven nothing. A place is a file and a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gap {
    /// The code at this place can tell apart more numbers than were typed.
    Number(String),
    /// Likewise for words.
    Words(String),
    /// The code at this place depends on earlier commands, or goes back to an earlier game.
    History(String),
    /// The timer at this place counts seconds, and a search tries only some of the moments at which it could go off.
    Time(String),
    /// The code at this place calls a built-in function that the analysis has not been told about.
    Builtin(String),
    /// The code broke down at this place, which it might not in a state that was taken for the same.
    Fault(String),
    /// No line was found for a move of this action.
    Wording(String),
    /// There are too many ways to fill the slots of this action.
    TooManyMoves(String),
    Chance,
    /// The states that only a thorough search tells apart could not all be listed.
    Limit,
}

impl Display for Gap {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match self {
            Self::Number(place) => write!(out, "{place} can react to numbers that were not tried"),
            Self::Words(place) => write!(out, "{place} can react to words that were not tried"),
            Self::History(place) => write!(out, "{place} depends on the commands that came before"),
            Self::Time(place) => write!(out, "{place} depends on how fast the player types"),
            Self::Builtin(place) => write!(out, "{place} calls a function that the solver cannot follow"),
            Self::Fault(place) => write!(out, "the story broke down at {place}"),
            Self::Wording(action) => write!(out, "no words were found for a use of `{action}` that does something new"),
            Self::TooManyMoves(action) => write!(out, "there are too many ways to use `{action}` to try them all"),
            Self::Chance => write!(out, "chance decides things, and only one seed was played"),
            Self::Limit => write!(out, "a limit was reached before lists and remembered things were tried everywhere"),
        }
    }
}
