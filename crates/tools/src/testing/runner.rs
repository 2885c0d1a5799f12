//! Plays tests.

use std::sync::Arc;

use prithee::Story;

use super::coverage::{Coverage, Tracker, coverage};
use super::input::Input;
use super::regtest::{RegTestScript, ScriptLine, Test};
use super::test_game::TestGame;
use super::transcript::{Transcript, TranscriptRun, entry};
use crate::sources::watched;

/// Something that went wrong in a test.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TestFailure {
    /// In the script, counted from 1. It is none for a breakdown in the opening.
    pub line: Option<usize>,
    pub reason: String,
    /// The latest input, or none in the opening.
    pub input: Option<Input>,
    /// What was shown for it.
    pub output: String,
}

/// Runs tests of one story, each from a fresh start, and keeps count of what they reach between them.
pub struct TestRunner {
    story: Story,
    tracker: Arc<Tracker>,
    /// Each story that the count is over, this one last.
    counted: Vec<(Story, Arc<Tracker>)>,
}

impl TestRunner {
    pub fn new(story: &Story) -> Self {
        Self::counting(story, None)
    }

    /// A runner that measures the coverage of a package's code, and not of the story's. It adds to what an earlier
    /// runner has counted.
    pub fn of_package(story: &Story, package: &str, earlier: Option<&Self>) -> Self {
        let mut runner = Self::counting(story, Some(package));
        runner.counted.splice(..0, earlier.into_iter().flat_map(|earlier| earlier.counted.clone()));
        runner
    }

    fn counting(story: &Story, package: Option<&str>) -> Self {
        let tracker = Arc::new(Tracker::new(story, package));
        Self { story: watched(story, tracker.clone()), counted: vec![(story.clone(), tracker.clone())], tracker }
    }

    /// Runs one of a script's tests. It has passed if this is empty.
    pub fn run(&self, script: &RegTestScript, test: &Test) -> Vec<TestFailure> {
        let mut game = TestGame::new(&self.story, &test.setup, &self.tracker);
        if let Err(reason) = game.check_for_fault() {
            return vec![TestFailure { line: None, reason, input: None, output: game.output }];
        }
        let (mut failures, mut latest) = (Vec::new(), None);
        // A script whose steps cannot be listed does not parse.
        for (line, step) in script.steps(test).unwrap_or_default() {
            let (reason, output, is_fatal) = match step {
                ScriptLine::Input(input) => {
                    latest = Some(input);
                    (game.send(input).err(), game.output.clone(), true)
                }
                ScriptLine::Check(check) => {
                    let output = if check.is_status { game.status() } else { game.exact.clone() };
                    let objection = match script.check_class {
                        Some(line) if check.is_inverted => {
                            Some(format!("cannot be judged without the Python that line {line} names"))
                        }
                        _ => check.objection(&output),
                    };
                    (objection.map(|why| format!("{why}: {}", check.written)), output, check.is_vital)
                }
                ScriptLine::Include(_) => continue,
            };
            let Some(reason) = reason else { continue };
            failures.push(TestFailure { line: Some(*line), reason, input: latest.cloned(), output });
            if is_fatal {
                break;
            }
        }
        failures
    }

    /// Plays a transcript's inputs. It fails only where they cannot be played.
    pub fn replay(&self, transcript: &Transcript) -> Result<TranscriptRun, TestFailure> {
        let failure = |line, input, reason, output: &str| TestFailure { line, reason, input, output: output.into() };
        let mut game = TestGame::new(&self.story, &transcript.setup, &self.tracker);
        game.check_for_fault().map_err(|reason| failure(None, None, reason, &game.output))?;
        let mut text = transcript.setup.to_string() + &entry(None, &game.output);
        for (line, input) in &transcript.inputs {
            game.send(input).map_err(|reason| failure(Some(*line), Some(input.clone()), reason, &game.output))?;
            text += &entry(Some(input), &game.output);
        }
        Ok(transcript.compare(text))
    }

    /// What the tests so far have reached.
    pub fn coverage(&self) -> Coverage {
        coverage(&self.counted)
    }
}
