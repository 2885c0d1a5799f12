//! What a search found, and how sure that is.

use crate::budget::LimitReached;
use crate::gap::Gap;

/// Stands among a script's lines where the open question runs out of time.
pub const TIMEOUT: &str = "{timer}";

/// Lines to type from the opening. They have been typed, and did what is said of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CheckedScript {
    pub lines: Vec<String>,
    /// Part of one line of the last reply.
    pub check: Option<String>,
    pub score: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(CheckedScript),
    /// Every one of this many states was searched, with all that the story can react to.
    Unwinnable {
        states: usize,
    },
    /// Nothing was left to try, but the story can react to more than was tried.
    Unproven {
        states: usize,
        gap: Gap,
    },
    /// With the way to the highest score that was reached.
    Unknown {
        limit: LimitReached,
        states: usize,
        best: Option<CheckedScript>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// The game goes on, but every state that can follow was searched, and none is a win.
    Proven,
    /// The move ends the story in defeat.
    Lost,
    /// The promising commands lead to no win, and the search of the rest was cut short.
    Suspected,
}

/// A script whose last move takes a game that could be won to one that cannot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeadEnd {
    pub script: CheckedScript,
    pub certainty: Certainty,
}

/// Where dead ends were looked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SearchCoverage {
    /// In every state.
    Exhaustive { states: usize, unwinnable: usize },
    /// In every state that was reached, though the story can react to more than was tried. That leaves some undecided.
    Incomplete { states: usize, undecided: usize, gap: Gap },
    /// Among this many moves off the walkthrough, of which some may have been left undecided.
    Sampled { moves: usize, undecided: usize },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeadEndReport {
    /// One for each sort of move, of those that change the same things in the same room.
    pub dead_ends: Vec<DeadEnd>,
    pub coverage: SearchCoverage,
}
