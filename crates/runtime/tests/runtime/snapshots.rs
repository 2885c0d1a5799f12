//! Saves: whole, across edits, and damaged.

use prithee_runtime::{Snapshot, apply, snapshot};
use serde_json::{Value, json};

use crate::play::Play;

const STORY: &str = r#"
kind moth is thing
var visits = [1]
relation knows
room hall
  north to yard
  thing box is container, openable
    thing ring is wearable
  thing flask
    "{steps}First.{or}Second.{or}Third.{end}"
    state level: "full", "empty"
room yard
instead wait
  move create moth to box
  rename flask to "old bottle", "jar"
  now flask.level = "empty"
  now visits += random(1, 6)
  now player knows flask
  award 3
"#;

fn played() -> Play {
    let mut play = Play::new(STORY);
    for command in ["open box", "wear ring", "examine flask", "take flask", "wait", "go north"] {
        play.act(command);
    }
    play
}

fn saved() -> Value {
    let play = played();
    serde_json::to_value(snapshot(&play.story, &play.world)).unwrap()
}

fn load(play: &mut Play, saved: Value) -> Result<Vec<String>, String> {
    let saved: Snapshot = serde_json::from_value(saved).map_err(|error| error.to_string())?;
    apply(&play.story, &mut play.world, &saved).map_err(|damaged| damaged.to_string())
}

#[test]
fn any_world_becomes_the_saved_one_and_can_go_back() {
    let mut play = Play::new(STORY);
    ["wait", "wait", "put_in flask box"].into_iter().for_each(|command| drop(play.act(command)));
    let (before, mark) = (play.world.fork(), play.world.mark());
    assert_eq!(load(&mut play, saved()), Ok(vec![]));
    assert!(play.world == played().world);
    play.world.rollback(mark);
    assert!(play.world == before);
}

#[test]
fn a_save_outlives_additions() {
    let additions =
        "\ntrait wet\nvar rain = 1\nkind fly is thing\nroom attic\n  \"{cycle}a{or}b{end}\"\n  thing trunk\n";
    let mut play = Play::new(&format!("{additions}{STORY}"));
    assert_eq!(load(&mut play, saved()), Ok(vec![]));
    assert_eq!(["player", "ring", "moth@1", "trunk"].map(|key| play.holder(key)), ["yard", "player", "box", "attic"]);
    assert_eq!(play.act("examine flask"), "Second.");
    assert!(play.act("inventory").contains("old bottle"));
}

#[test]
fn what_is_gone_or_has_changed_type_is_named() {
    let edited = "\nvar visits = 0\nroom hall\n  thing box is container, openable\n  thing flask\n    state level: \"full\", \"dry\"\n";
    let mut play = Play::new(edited);
    assert_eq!(load(&mut play, saved()).unwrap(), ["knows", "moth", "ring", "visits", "yard"]);
    assert_eq!(["player", "flask"].map(|key| play.holder(key)), ["hall", "player"]);
}

#[test]
fn a_damaged_save_changes_nothing() {
    for (path, damage) in [
        ("/things/player", json!({"holder": "ring"})),
        ("/things/flask", json!({"names": [""]})),
        ("/random", json!("dice")),
        ("/turn", json!(-1)),
    ] {
        let (mut play, mut saved) = (Play::new(STORY), saved());
        *saved.pointer_mut(path).unwrap() = damage;
        let before = play.world.fork();
        assert!(load(&mut play, saved).is_err(), "{path}");
        assert!(play.world == before, "{path}");
    }
}

#[test]
fn a_save_cannot_change_what_kind_a_thing_is() {
    let (mut play, mut saved) = (Play::new(STORY), saved());
    saved["things"]["flask"]["traits"] = json!({"room": true});
    assert_eq!(load(&mut play, saved).unwrap(), ["room"]);
}
