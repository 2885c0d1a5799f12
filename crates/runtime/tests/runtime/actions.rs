//! The order of rules, and implicit actions.

use crate::play::Play;

#[test]
fn phases_run_in_order() {
    let mut play = Play::new(
        r#"
room hall
  thing lamp
after take: add "after"
report take
  add "report"
  continue
instead take
  add "instead"
  continue
before take: add "before"
every turn: add "turn"
"#,
    );
    assert_eq!(play.act("take lamp"), "before instead report\n\nYou take the lamp. after turn");
}

#[test]
fn narrower_rules_come_first() {
    let mut play = Play::new(
        r#"
kind tool is thing
room hall
  before take: add "room"
  thing saw is tool
  thing cup
before take: add "plain"
before take any tool: add "kind"
before take saw: add "thing"
before take saw when saw in hall: add "thing-when"
before take cup: add "other"
before take by any: add "anyone"
before take: refuse "No."
"#,
    );
    assert_eq!(play.act("take saw"), "thing-when thing kind room plain anyone\n\nNo.");
    assert_eq!(play.actions(), ["take (refused)"]);
}

const PANTRY: &str = r#"
room hall
  north to yard through gate
  thing table is fixed
  thing pebble
  thing cake is edible, fixed
  thing hat is wearable
  thing crown is wearable
    instead take: "The guard coughs."
  thing mask is wearable
    before take
      move pebble to player
      refuse "A pebble falls into your hand."
  thing jar is container, openable
    capacity 1
    thing bean
  thing safe is container, openable, locked
  player
    thing iron_key
room yard
thing gate is door, openable, lockable, locked
  key iron_key
"#;

#[test]
fn implicit_actions_come_before_their_goal() {
    let mut play = Play::new(PANTRY);
    assert!(
        play.act("go north")
            .starts_with("(first unlocking the gate with the iron key)\n(first opening the gate)\n\nYard")
    );
    assert_eq!(play.actions(), ["unlock (implicit)", "open (implicit)", "go"]);
}

#[test]
fn a_failed_check_takes_implicit_actions_back() {
    let mut play = Play::new(PANTRY);
    assert_eq!(play.act("put_in pebble jar"), "There is no more room in the jar.");
    assert_eq!((play.actions(), play.holder("pebble")), (vec!["put_in (refused)".into()], "hall".into()));
}

#[test]
fn a_failed_need_takes_earlier_ones_back() {
    let mut play = Play::new(PANTRY);
    assert_eq!(play.act("put_in pebble safe"), "(first trying to open the safe)\nThe safe is locked.");
    assert_eq!(play.actions(), ["open (implicit) (refused)", "put_in (refused)"]);
    assert_eq!(play.holder("pebble"), "hall");
}

#[test]
fn a_failing_check_is_a_better_reason_than_a_failing_need() {
    assert_eq!(Play::new(PANTRY).act("wear table"), "You can't wear the table.");
}

#[test]
fn the_effects_of_a_refused_implicit_action_stand() {
    let mut play = Play::new(PANTRY);
    assert_eq!(play.act("wear mask"), "(first trying to take the mask)\nA pebble falls into your hand.");
    assert_eq!(play.holder("pebble"), "player");
}

#[test]
fn an_instead_rule_cannot_be_slipped_past_by_an_implicit_action() {
    let mut play = Play::new(PANTRY);
    assert!(play.act("wear crown").ends_with("The guard coughs."));
    assert_eq!(play.holder("crown"), "hall");
}

#[test]
fn a_redirected_action_leaves_only_its_target() {
    let mut play = Play::new(PANTRY);
    play.act("use hat");
    assert_eq!(play.actions(), ["take (implicit)", "wear"]);
}

#[test]
fn what_happens_out_of_sight_is_not_told() {
    let mut play = Play::new(
        r#"
room hall
room yard
  thing bob is person
  thing rake
  thing well is fixed
instead wait
  try take rake by bob
  try take well by bob
"#,
    );
    assert_eq!((play.act("wait"), play.holder("rake")), (String::new(), "bob".into()));
}

#[test]
fn nested_turn_rules_run_for_each_thing_at_hand() {
    let mut play = Play::new(
        r#"
kind clock is thing
  every turn: add "{The this} ticks."
room hall
  north to yard
  thing red_clock is clock
  thing blue_clock is clock
room yard
  every turn: add "Wind."
"#,
    );
    assert_eq!(play.act("wait"), "Time passes. The red clock ticks. The blue clock ticks.");
    assert_eq!(play.act("go north"), "Yard\nWind.");
}

#[test]
fn a_failing_check_outranks_whatever_stood_in_for_an_implicit_action() {
    let mut play = Play::new(
        r#"
room bank
  thing river is fixed
  thing cloak is fixed, wearable
  thing jar
instead take any fixed
  move jar to player
  say "You fill the jar."
"#,
    );
    assert_eq!((play.act("wear river"), play.holder("jar")), ("You can't wear the river.".into(), "bank".into()));
    assert!(play.act("wear cloak").ends_with("You fill the jar."));
    assert_eq!(play.holder("jar"), "player");
}
