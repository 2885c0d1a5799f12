//! Turns readings into things, and asks a good question when it cannot.
//!
//! The resolver sees a world only through [`Scene`], and changes nothing: it says what to do, what to ask or what went
//! wrong, and a [`Conversation`] acts on that.

mod answer;
mod ask;
mod chain;
mod choose;
mod command;
mod context;
mod conversation;
mod cost;
mod describe;
mod memory;
mod mend;
mod outcome;
mod saved;
mod scene;
mod thesaurus;
mod trace;
mod understand;

pub use answer::{AnswerScope, Menu, Picked, Reply, Response};
pub use chain::Recent;
pub use choose::other_words;
pub use command::CommandChain;
pub use context::Resolver;
pub use conversation::Conversation;
pub use cost::{Cost, Liberty};
pub use memory::{Counters, Memory, Preferences, Pronouns};
pub use outcome::{Argument, Correction, Failure, Outcome, Plan, Question, Understanding};
pub use scene::{ActionInfo, Facts, Scene, SlotInfo, State, Suitability, Wording};
pub use thesaurus::{Accord, Closeness, FormKind, Piece, Thesaurus};
pub use trace::{CandidateOutcome, Finding, PhraseFailure, Tracer};
pub use understand::check_length;
