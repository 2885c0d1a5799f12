//! How a command was resolved, step by step, for an author who asks.

use prithee_model::{ActionId, ThingId};
use prithee_parser::{Problem, Reading};

use crate::cost::Cost;
use crate::outcome::Correction;

/// Hears each finding, in order.
pub type Tracer<'a> = &'a dyn Fn(Finding);

/// One step in resolving a command. A reading is known by its position among the `Readings`.
#[derive(Clone, Debug)]
pub enum Finding {
    /// What the parser made of it, best first, each with the words in its slots.
    Readings(Vec<(Reading, Vec<String>)>),
    /// What follows is about this reading.
    Trying(usize),
    /// What some words could mean. `slot` is none for the person addressed.
    Candidates {
        actor: ThingId,
        action: ActionId,
        slot: Option<usize>,
        words: String,
        settled: Vec<Option<ThingId>>,
        fates: Vec<(ThingId, CandidateOutcome)>,
    },
    /// The reading came to nothing, because of these words.
    Missed(PhraseFailure, String),
    /// The reading's slots could be filled, at this cost.
    Bound(Cost),
    /// This reading is the best so far.
    Won(usize),
    /// None of those would do, so the line is read loosely, in this way.
    Loose { reading: Box<Reading>, words: Vec<String>, cost: Cost, corrections: Vec<Correction> },
}

/// What became of a candidate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CandidateOutcome {
    Chosen,
    /// It is an option in a question.
    Offered,
    Excepted,
    NotInAll,
    WorseFit {
        has_head: bool,
    },
    NotTheOther,
    TooFew,
    NotThatOrdinal,
    NotTheAnswer,
    InAnotherSlot,
    LessSense {
        than: ThingId,
    },
    /// The player has kept choosing another.
    NotTheHabit,
    /// Any would do.
    NotTheFirst,
}

/// Why a phrase came to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhraseFailure {
    Parse(Problem),
    /// Nothing in scope has these words.
    Absent,
    /// The pronoun has not stood for anything yet.
    NoReferent,
    /// The pronoun stands for something that is no longer here.
    Gone(ThingId),
    /// ALL covers nothing.
    Nothing,
    /// More were asked for than this.
    TooFew(usize),
    /// None were asked for, or fewer.
    CountTooLow,
    OneAtATime,
    /// This text slot of this action takes only some words, and not these.
    NoSuchValue(ActionId, usize),
    NotAPerson(ThingId),
    /// The command needs a person, and none is here.
    Nobody,
    Negated,
}
