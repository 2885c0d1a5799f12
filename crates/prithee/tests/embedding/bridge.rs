//! The tests that every language plays, and what only Rust has.

use std::collections::{BTreeMap, VecDeque};
use std::error::Error;
use std::sync::Mutex;

use prithee::{Event, Game, Story, Turn};
use serde_json::{Value, json};

const CHECKS: [&str; 5] = ["gives", "says", "error", "cues", "changed"];

fn story() -> Story {
    Story::from_source(include_str!("../../../../bindings/tests/bridge.story")).unwrap()
}

fn outcome(turn: Turn) -> Value {
    let (mut cues, mut changed) = (Vec::new(), Vec::new());
    for event in turn.events() {
        match event {
            Event::Cue { name, values, .. } => cues.push(json!([name, values])),
            Event::Changed { name, old, new, .. } => changed.push(json!([name, old, new])),
            _ => {}
        }
    }
    json!({ "gives": turn.value(), "says": turn.text(), "cues": cues, "changed": changed })
}

fn perform(game: &mut Game, story: &Story, step: &str, given: &Value) -> Result<Value, Box<dyn Error>> {
    let (words, word) = (given.as_str().unwrap_or_default(), |at: usize| given[at].as_str().unwrap());
    match step {
        "input" => return Ok(outcome(game.input(words))),
        "get" => return Ok(json!({ "gives": game.get(words)? })),
        "context" => return Ok(json!({ "gives": game.context(words) })),
        "set" => return Ok(outcome(game.set(word(0), given[1].clone())?)),
        "set_all" => return Ok(outcome(game.set_all(given.as_object().unwrap().clone())?)),
        "move" => return Ok(outcome(game.move_thing(word(0), given[1].as_str())?)),
        "call" => return Ok(outcome(game.call(word(0), given[1].clone())?)),
        "try" => return Ok(outcome(game.try_action(word(0), given[1].clone())?)),
        "try_by" => return Ok(outcome(game.try_action_by(word(0), word(1), given[2].clone())?)),
        "watch" => drop(game.watch(words)?),
        "supply" => {
            let values = Mutex::new(VecDeque::from(given[1].as_array().unwrap().clone()));
            game.supply(word(0), move |_| Ok(values.lock().unwrap().pop_front().unwrap()))?;
        }
        "fork" => *game = game.fork(),
        "reload" => {
            let save = std::mem::replace(game, Game::new(story, 0)).save();
            game.restore(&save)?;
        }
        "replay" => *game = Game::replay(story, game.recording().unwrap())?,
        _ => panic!("there is no step `{step}`"),
    }
    Ok(json!({}))
}

#[test]
fn the_tests_of_every_language_pass() {
    let tests: BTreeMap<String, Vec<Value>> =
        serde_json::from_str(include_str!("../../../../bindings/tests/bridge.json")).unwrap();
    let (story, mut faults) = (story(), Vec::new());
    for steps in tests.values() {
        let mut game = Game::new(&story, 0);
        game.record();
        for step in steps {
            let (name, given) = step.as_object().unwrap().iter().find(|it| !CHECKS.contains(&&**it.0)).unwrap();
            let before = game.save();
            let got = perform(&mut game, &story, name, given).unwrap_or_else(|it| json!({ "error": it.to_string() }));
            let has =
                |key: &str| got[key].as_str().unwrap_or_default().contains(step[key].as_str().unwrap_or_default());
            let lists = |key: &str| got.get(key).unwrap_or(&json!([])) == step.get(key).unwrap_or(&json!([]));
            let is_right = match step.get("error") {
                Some(_) => has("error") && game.save() == before,
                None => got.get("error").is_none() && step.get("gives").is_none_or(|it| *it == got["gives"]),
            };
            faults.extend(
                (!(is_right && has("says") && lists("cues") && lists("changed"))).then(|| format!("{step}\n{got}")),
            );
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn a_supplied_function_outlasts_a_restart_and_a_rewind_and_is_not_called_to_list_commands() {
    let story = Story::from_source("host function roll() = 1\nroom hall\n  instead jump: \"{roll()} feet.\"").unwrap();
    let calls = std::sync::Arc::new(Mutex::new(0));
    let counted = calls.clone();
    let roll = move |_: &[Value]| {
        *counted.lock().unwrap() += 1;
        Ok(6.into())
    };
    let mut game = Game::builder(&story).supply("roll", roll).unwrap().start();
    let start = game.snapshot();
    game.commands();
    game.input("wait. restart");
    game.input("yes");
    assert_eq!(game.input("jump").text(), "6 feet.");
    game.rewind(&start);
    assert_eq!(game.input("jump").text(), "6 feet.");
    assert_eq!(*calls.lock().unwrap(), 2);
}

#[test]
fn any_series_of_lines_and_writes_replays_to_the_same_game() {
    let story = story();
    for seed in 0..20 {
        let (mut dice, luck) = (fastrand::Rng::with_seed(seed), Mutex::new(fastrand::Rng::with_seed(seed)));
        let mut game = Game::new(&story, seed);
        game.supply("roll", move |_| Ok(luck.lock().unwrap().i64(1..100).into())).unwrap();
        game.input("jump");
        game.record();
        let moment = game.snapshot();
        for _ in 0..15 {
            let thing = ["lamp", "box", "bob", "player"][dice.usize(..4)];
            match dice.u8(..8) {
                0 => drop(game.set("gold", dice.i64(0..9))),
                1 => drop(game.move_thing(thing, Some(["yard", "hall", "box"][dice.usize(..3)]))),
                2 => drop(game.call("roll", [4])),
                3 => drop(game.try_action("take", [thing])),
                4 if dice.bool() => game.rewind(&moment),
                _ => drop(game.input(["jump", "undo", "pray", "yes", "n", "s", "sing"][dice.usize(..7)])),
            }
        }
        let replayed = Game::replay(&story, game.recording().unwrap()).unwrap();
        assert_eq!((replayed.things(), replayed.get("gold")), (game.things(), game.get("gold")), "{seed}");
        assert_eq!(replayed.query().is_some(), game.query().is_some(), "{seed}");
    }
}

#[test]
fn a_whole_number_that_a_float_may_have_rounded_is_refused() {
    let mut game = Game::new(&story(), 0);
    let reply = prithee::protocol::respond(&mut game, br#"{"assign": {"gold": 9007199254740993.0}}"#);
    assert!(reply.contains("must be written as an integer"), "{reply}");
    prithee::protocol::respond(&mut game, br#"{"assign": {"gold": 9007199254740993}}"#);
    assert_eq!(game.get("gold").unwrap(), 9_007_199_254_740_993_i64);
}
