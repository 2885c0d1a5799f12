//! Solves stories from source, and plays what was found.

use std::sync::Arc;
use std::time::Duration;

use prithee_compiler::{SourceFile, compile};
use prithee_engine::{Game, real_time};
use prithee_model::Ending;
use prithee_solver::{CheckedScript, DeadEndReport, Limits, Outcome, TIMEOUT, solve};

/// Far more than any test needs, so that none depends on the speed of the machine.
pub const AMPLE: Limits = Limits { time: Duration::from_secs(3_600), memory: 4 << 30 };

pub fn start(source: &str) -> Game {
    let compiled = compile(&[SourceFile { name: "test.story".into(), text: source.into() }]);
    let story = compiled.story.unwrap_or_else(|| panic!("{}", compiled.diagnostics[0]));
    let settings = story.program.settings;
    Game::new(Arc::new(story), 0, settings).0
}

pub fn outcome(source: &str, limits: Limits) -> Outcome {
    let mut found = None;
    solve(&start(source), limits, &|_| (), |outcome| found.replace(outcome.clone()).is_some());
    found.unwrap()
}

pub fn survey(source: &str) -> DeadEndReport {
    solve(&start(source), AMPLE, &|_| (), |_| true).expect("the story can be won")
}

/// The reply to a line, or to time's running out.
pub fn send(game: &mut Game, line: &str) -> String {
    (line == TIMEOUT)
        .then(|| real_time::await_event(game))
        .flatten()
        .unwrap_or_else(|| game.input(line))
        .text
        .to_string()
}

/// The game that a script leaves, once its check has been made.
pub fn play(source: &str, script: &CheckedScript) -> Game {
    let mut game = start(source);
    let replies: Vec<_> = script.lines.iter().map(|line| send(&mut game, line)).collect();
    assert!(replies.last().unwrap().contains(script.check.as_ref().unwrap()));
    game
}

/// A walkthrough that has been seen to win.
pub fn walkthrough(source: &str) -> Vec<String> {
    let found = outcome(source, AMPLE);
    let Outcome::Won(script) = found else { panic!("{found}") };
    assert_eq!(play(source, &script).world().progress().ending, Some(Ending::Won));
    script.lines
}

/// With fewer actions, a search of them all is quick.
pub fn story(rest: &str) -> String {
    let omitted = "dealings, devices, eating, handling, liquids, locks, shifting, tinkering, violence";
    format!("story \"T\"\n  omit {omitted}\nroom hall\n{rest}\n")
}

#[track_caller]
pub fn assert_unwinnable(source: &str) {
    let found = outcome(source, AMPLE);
    assert!(matches!(found, Outcome::Unwinnable { .. }), "{source}{found}");
}
