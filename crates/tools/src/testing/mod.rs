//! Tests of a story: RegTest scripts, golden transcripts, and how much of the story they reach.

mod check;
mod coverage;
mod input;
mod python;
mod record;
mod regtest;
mod runner;
mod session;
mod transcript;
mod wildcards;

pub use coverage::{Coverage, Tally, Unreached};
pub use input::{Input, ScriptError, Setup, setting};
pub use record::{Format, Recorder};
pub use regtest::{Script, Test};
pub use runner::{Failure, Runner};
pub use session::SavesInMemory;
pub use transcript::{Replay, Transcript};
