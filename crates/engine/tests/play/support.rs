//! Starts games from source, and reads them back.

use std::sync::Arc;

use prithee_compiler::{SourceFile, compile};
use prithee_engine::{Game, Turn};
use prithee_model::{Event, ThingId};
use prithee_story::Story;

pub fn story(source: &str) -> Arc<Story> {
    let compiled = compile(&[SourceFile { name: "test.story".into(), text: source.into() }]);
    let errors: Vec<_> = compiled.diagnostics.iter().map(|diagnostic| diagnostic.render(false)).collect();
    Arc::new(compiled.story.unwrap_or_else(|| panic!("{}", errors.join("\n"))))
}

pub fn start(story: &Arc<Story>) -> Game {
    Game::new(story.clone(), 1, story.program.settings).0
}

/// A thing's id in the source, without the number of its copy.
pub fn key(game: &Game, thing: ThingId) -> String {
    game.story().key(game.world(), thing).split(['#', '@']).next().unwrap().into()
}

/// Each action that was attempted, with its things.
pub fn actions(game: &Game, turn: &Turn) -> Vec<(String, Vec<String>)> {
    let action = |event: &Event| match event {
        Event::Action { action, things, .. } => Some((
            game.story().program.actions[action.index()].key.to_string(),
            things.iter().map(|&thing| key(game, thing)).collect(),
        )),
        _ => None,
    };
    turn.events.iter().filter_map(action).collect()
}

/// The protocol's names for the events about queries and repairs.
pub fn signals(turn: &Turn) -> Vec<&'static str> {
    let name = |event: &Event| match event {
        Event::Query(_) => Some("client.query"),
        Event::QueryResponse { .. } => Some("query.response"),
        Event::QueryInvalid(_) => Some("query.invalid"),
        Event::QueryInterrupted(_) => Some("query.interrupted"),
        Event::QueryCancelled(_) => Some("query.cancelled"),
        Event::QueryTimeout(_) => Some("query.timeout"),
        Event::Correction { .. } => Some("correction"),
        Event::Fault { .. } => Some("fault"),
        _ => None,
    };
    turn.events.iter().filter_map(name).collect()
}

/// A game of a story with one room, `hall`, which holds `things`. `top` follows at the top level.
pub fn hall(things: &str, top: &str) -> Game {
    let things: String = things.lines().map(|line| format!("  {line}\n")).collect();
    start(&story(&format!("story \"Hall\"\nroom hall\n{things}{top}\n")))
}

/// The reply to a line.
pub fn say(game: &mut Game, line: &str) -> String {
    game.input(line).text.to_string()
}

/// Runs a property on a fixed sequence of cases.
pub fn for_all<S: proptest::strategy::Strategy>(cases: u32, inputs: S, property: impl Fn(S::Value)) {
    use proptest::test_runner::{Config, TestRng, TestRunner};
    let config = Config { cases, failure_persistence: None, max_shrink_iters: 200, ..Config::default() };
    let rng = TestRng::deterministic_rng(config.rng_algorithm);
    let result = TestRunner::new_with_rng(config, rng).run(&inputs, |input| {
        property(input);
        Ok(())
    });
    if let Err(failure) = result {
        panic!("{failure}");
    }
}
