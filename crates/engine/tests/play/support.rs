//! Starts games from source, and reads them back.

use std::sync::Arc;

use prithee_compiler::{Compiled, SourceFile, compile};
use prithee_engine::{Game, Turn};
use prithee_language::Pack;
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

pub fn saved_json(game: &Game) -> serde_json::Value {
    serde_json::from_str(&game.save()).unwrap()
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

/// A story, with a pack's files in a folder of the name that the story gives its language.
pub fn compile_with_pack(source: &str, folder: &str, files: impl IntoIterator<Item = (String, String)>) -> Compiled {
    let pack = files.into_iter().map(|(path, text)| SourceFile { name: format!("tale/{folder}/{path}"), text });
    compile(
        &[SourceFile { name: "tale/main.story".into(), text: source.into() }]
            .into_iter()
            .chain(pack)
            .collect::<Vec<_>>(),
    )
}

/// The path and text of each file of a pack that ships.
pub fn pack_files(name: &str) -> Vec<(String, String)> {
    Pack::built_in(name).unwrap().files().map(|(path, text)| (path.into(), text.into())).collect()
}

/// The plainest line that fits a pattern, with `fill` giving the words for each slot.
pub fn plainest_line(pattern: &str, fill: impl Fn(&str) -> String) -> String {
    let (mut words, mut rest) = (Vec::new(), pattern.trim());
    while let Some(first) = rest.chars().next() {
        let closer = "<>()[]".chars().skip_while(|&it| it != first).nth(1).unwrap_or(' ');
        let (element, after) = rest.trim_start_matches(['<', '(', '[']).split_once(closer).unwrap_or((rest, ""));
        match first {
            '<' => words.push(fill(element)),
            '[' => {}
            _ => words.extend(element.split('|').next().map(String::from)),
        }
        rest = after.trim_start();
    }
    words.join(" ")
}

/// Each pattern of each library action, played on each of these things in a copy of the game.
pub fn sweep(game: &Game, things: &[&str]) -> Vec<(String, Turn)> {
    let story = game.story().clone();
    let mut played = Vec::new();
    for action in &story.program.actions {
        for pattern in story.language.patterns(&action.key) {
            for at in 0..if pattern.contains('<') { things.len() } else { 1 } {
                let line =
                    plainest_line(pattern, |slot| match action.slots.iter().position(|it| it.name == slot).unwrap() {
                        _ if slot == "way" => story.language.direction_words("north")[0].to_string(),
                        _ if slot == "limit" => "7".into(),
                        position => things[(at + position) % things.len()].into(),
                    });
                let turn = game.fork().input(&line);
                played.push((line, turn));
            }
        }
    }
    played
}
