//! Tests of a story: RegTest scripts, golden transcripts, and how much of the story they reach.

mod check;
mod coverage;
mod input;
mod python_regex;
mod record;
mod regtest;
mod runner;
mod test_game;
mod transcript;
mod wildcards;

pub use coverage::{Coverage, Tally, Unreached};
pub use input::{Input, ScriptError, Setup, setting};
pub use record::{Format, Recorder};
pub use regtest::{RegTestScript, Test};
pub use runner::{TestFailure, TestRunner};
pub use test_game::SavesInMemory;
pub use transcript::{Transcript, TranscriptRun};
