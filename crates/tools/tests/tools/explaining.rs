//! Explanations and the debug commands.

use prithee::{Game, Story};
use prithee_tools::Debugger;

const HOUSE: &str = r#"var mood = 1
room hall
  north to den
  thing red_ball
  thing blue_ball
  thing ball_gown
  thing box is container, openable, fixed
    thing gem
  player
    thing green_ball
room den
  "Snug."
  thing flask
    state level: "full", "empty"
before take red_ball when mood > 1: refuse "Not now."
after take: "Got it."
every turn when gem in player: "It glows."
instead sing
  while true: try jump quietly
on reach when item = ball_gown: "It rustles."
"#;

/// The reply to the last line, which is `/why` where it is an explanation that is wanted.
fn last(lines: &[&str]) -> String {
    let (mut debugger, story) = Debugger::attach(&Story::from_source(HOUSE).unwrap());
    let mut game = Game::new(&story, 0);
    let mut play = |line: &&str| match debugger.command(&mut game, line) {
        Some(aside) => aside.text,
        None => {
            debugger.played(game.input(line));
            game.last_turn().text()
        }
    };
    lines.iter().map(&mut play).collect::<Vec<_>>().pop().unwrap()
}

#[track_caller]
fn shows(lines: &[&str], parts: &[&str]) {
    let reply = last(lines);
    let mut rest = &reply[..];
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part:?}, or out of order, in:\n{reply}")).1;
    }
}

#[test]
fn each_candidate_is_given_its_reason() {
    let parts = [
        "Reading 1: take, item \"ball\"",
        "red_ball: as good as another",
        "ball_gown: lost, as the words are not the noun",
        "green_ball: lost, as it fails  expect",
        "[library/carrying.story:",
        "The player is asked",
    ];
    shows(&["take ball", "/why"], &parts);
    shows(&["take ball", "blue", "/why"], &["answers the open question", "red_ball: lost, as the player's answer"]);
    shows(&["take all but gown", "/why"], &["ball_gown: lost, as the line excepts it", "box: lost, as ALL"]);
    shows(&["x second ball", "/why"], &["red_ball: lost, as the line counts", "blue_ball: chosen"]);
    let habit = ["x ball", "red"].repeat(3);
    shows(&[&habit[..], &["x ball", "/why"]].concat(), &["blue_ball: lost, as the player has kept choosing"]);
}

#[test]
fn the_messages_of_a_reply_are_named_once() {
    assert!(last(&["take balls", "/why"]).ends_with("\nMessages: take_done"));
    assert!(last(&["take ball", "/why"]).ends_with("\nMessages: which_of_two"));
}

#[test]
fn a_line_that_fails_is_explained_too() {
    shows(&["take gem", "/why"], &["nothing in scope answers to \"gem\"", "gem is in box, in hall, and box is closed"]);
    shows(&["tkae gown", "/why"], &["Command: tkae gown", "Repaired to: take gown", "Action: take ball_gown"]);
    shows(&["take ball", "purple", "/why"], &["no answer to the open question"]);
}

#[test]
fn rules_are_shown_in_order_with_their_lines() {
    shows(
        &["take red ball", "/why"],
        &["skipped  before take", ":15]", "check ", "do ", "rule     after take", ":16]", "=> done"],
    );
    shows(
        &["/set mood = 2", "take red ball", "/why"],
        &["refused  before take red_ball", "main.story:15]\n  => not done"],
    );
    shows(&["/fetch gem", "wait", "/why"], &["=> done\nThen:    every turn when gem in player", ":17]"]);
    assert!(!last(&["wait", "/why"]).contains("every turn"));
}

#[test]
fn the_explanation_of_an_endless_loop_ends() {
    shows(&["sing", "/why"], &["Action: jump", "more lines"]);
}

#[test]
fn debug_commands_change_the_world_and_can_be_undone() {
    shows(&["/goto flask"], &["player is in den.", "Snug."]);
    shows(&["/goto den", "undo", "/show"], &["player is in hall; turn 0", "mood = 1"]);
    shows(&["/fetch flask", "/set flask.level = empty", "x empty flask", "/why"], &["flask: chosen"]);
    shows(&["/set box open", "/scope"], &["gem: in box, in hall"]);
    shows(&["/show hall"], &["main.story:2", "holds red_ball", "north to den"]);
}

#[test]
fn a_faulty_debug_command_says_why() {
    let cases = [
        ("/goto", "name a room"),
        ("/goto dem", "did you mean `den`?"),
        ("/fetch den", "not a thing that could be held"),
        ("/fetch player", "it would be inside itself"),
        ("/set mood = high", "not a number"),
        ("/set box room", "is a kind"),
        ("/set box.size = 1", "not a property"),
        ("/what", "/goto ID"),
    ];
    cases.iter().for_each(|(line, reason)| shows(&[line], &[reason]));
}

#[test]
fn a_rule_on_a_function_is_shown_when_it_runs_and_the_function_is_not() {
    shows(&["take gown", "/why"], &["rule     on reach when item = ball_gown", "=> done"]);
    let other = last(&["take red ball", "/why"]);
    assert!(!other.contains("reach") && !other.contains("original"), "{other}");
}
