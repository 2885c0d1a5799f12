//! Finding a win, or that there is none.

use std::time::Duration;

use prithee_solver::{LimitReached, Limits, Outcome};

use crate::maze::Maze;
use crate::support::{AMPLE, outcome, walkthrough};

fn lines(body: &str) -> String {
    walkthrough(&format!("story \"Test\"\n{body}")).join("; ")
}

#[test]
fn thirty_locked_rooms_and_a_hundred_irrelevant_things() {
    let lines = walkthrough(&Maze { seed: 1, rooms: 30, junk: 100, ..Maze::default() }.source());
    assert!(lines.iter().all(|line| !line.contains("pebble")), "{lines:?}");
}

#[test]
fn keys_in_boxes_dark_rooms_and_traps() {
    for seed in 0..2 {
        let lines = walkthrough(&Maze { seed, rooms: 7, junk: 20, boxes: true, darkness: true, traps: true }.source());
        assert!(lines.iter().all(|line| !line.contains("lever") && !line.starts_with("put")), "{lines:?}");
    }
}

#[test]
#[ignore = "writes stories for measuring by hand to the folder named by MAZES"]
fn write_mazes() {
    let (plain, folder) = (Maze { seed: 1, rooms: 30, junk: 100, ..Maze::default() }, std::env::var("MAZES").unwrap());
    let (boxes, big) = (Maze { boxes: true, darkness: true, ..plain }, Maze { rooms: 100, junk: 900, ..plain });
    for (name, maze) in [("plain", plain), ("boxes", boxes), ("traps", Maze { traps: true, ..boxes }), ("big", big)] {
        std::fs::write(format!("{folder}/{name}.story"), maze.source()).unwrap();
    }
}

#[test]
fn every_type_of_question_is_answered() {
    let found = lines(
        r#"room hall
  thing cup
  thing jug
  instead beseech: ask ready
action beseech
  grammar "beseech"
question ready: yes_no "Give up?"
  on no: ask road
question road: multiple_choice "Which way?"
  option "Low": lose "Mud."
  option "High": ask total
question total: numeric "How many?"
  range 1 to 99
  on answer: if answer * 2 = 84: ask password
question password: free_text "The word?"
  on answer: if lowercase(answer) = "swordfish": ask vessel
question vessel: disambiguation "Which?"
  among [cup, jug]
  on answer: if answer = jug: win "Yes."
"#,
    );
    assert_eq!(found, "beseech; no; 2; 42; swordfish; 2");
}

#[test]
fn a_code_is_guessed_wherever_the_story_keeps_it() {
    let found = lines(
        r#"room hall
  instead beseech: ask word
thing safe
  var code = 4711
action beseech
  grammar "beseech"
question word: free_text "The word?"
  on answer
    let secret = "xyzzy"
    if answer = secret: ask digits
question digits: numeric "The number?"
  on answer: if answer = safe.code: win "Yes."
"#,
    );
    assert_eq!(found, "beseech; xyzzy; 4711");
}

#[test]
fn namesakes_are_told_apart() {
    let story = "room hall
  thing shelf is supporter, fixed
    thing near \"ball\"
  thing far \"ball\"
    after rub: win \"Shiny.\"
";
    assert!(lines(story).starts_with("rub ball"));
}

#[test]
fn topics_orders_and_timers() {
    let story = "timer kettle: now tea is not hidden
room hall
  thing tea is hidden, drinkable
    instead drink: win \"Ah.\"
  thing stove is fixed
    instead push by cook: start kettle in 6
  thing cook is person
    topic weather
      \"Wet.\"
    topic wages
      now cook is obedient
before any by cook when cook is not obedient: refuse \"No.\"
";
    let found = lines(story);
    assert!(found.starts_with("ask cook about wages; cook, push stove;") && found.ends_with("drink tea"), "{found}");
}

#[test]
fn rules_that_count_things_of_no_particular_sort() {
    let story = "room hall
  north to vault when count(listed_in(scale)) = 3 and no x in player where true
  thing scale is supporter, fixed
  thing apple
  thing boot
  player
    thing comb
    thing dice
room vault
every turn when player in vault: win \"In.\"
";
    assert_eq!(lines(story).matches("on scale").count(), 3);
}

#[test]
fn a_command_that_no_clue_points_to_is_still_found() {
    let story = "room hall
  thing pebble
  thing crate is container, fixed
every turn
  for x in every thing where holder_of(x) is container: win \"Tidy.\"
";
    assert_eq!(lines(story), "put pebble in crate");
}

#[test]
fn a_story_with_no_win_is_proven_so_in_spite_of_counters_and_timers() {
    let story = "story \"No\"
var jumps = 0
var noise = 0
timer bell: now jumps += 1
room hall
  after jump: start bell in 2
  every turn
    now noise = noise * 2 + 1
    if noise > 3: \"Loud.\"
    now noise = noise mod 1000
    if jumps > 2 and player not in hall: win \"Never.\"
";
    let found = outcome(story, AMPLE);
    assert!(matches!(found, Outcome::Unwinnable { states: 10..=20 }), "{found}");
}

#[test]
fn a_count_is_followed_as_far_as_the_story_can_tell() {
    let found = lines("var n = 0\nroom hall\n  before jump\n    now n += 1\n    if n > 11: win \"High.\"\n");
    assert_eq!(found, ["jump"; 12].join("; "));
}

#[test]
fn the_count_of_turns_is_followed_likewise() {
    assert_eq!(lines("room hall\nevery turn when turn_count = 4: win \"Late.\"\n"), ["wait"; 5].join("; "));
}

#[test]
fn a_rule_that_runs_away_is_passed_over() {
    assert_eq!(lines("room hall\n  instead wait: try wait\n  instead jump: win \"Up.\"\n"), "jump");
}

#[test]
fn chance_is_played_by_the_seed() {
    assert!(lines("room hall\n  instead jump: if random(1, 20) = 7: win \"Lucky.\"\n").ends_with("jump"));
}

#[test]
fn an_endless_search_stops_at_its_limits_and_claims_nothing() {
    let story = "story \"On\"\nvar n = 1\nroom hall\nevery turn\n  now n += 2\n  if n mod 2 = 0: win \"Never.\"\n";
    for (limits, wanted) in [
        (Limits { time: Duration::ZERO, ..AMPLE }, LimitReached::Time),
        (Limits { memory: 0, ..AMPLE }, LimitReached::Memory),
    ] {
        let found = outcome(story, limits);
        assert!(matches!(found, Outcome::Unknown { limit, .. } if limit == wanted), "{found}");
        assert!(found.to_string().contains("not exhaustive"));
    }
}
