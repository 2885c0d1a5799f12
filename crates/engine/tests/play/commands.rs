//! The commands that a game lists.

use prithee_engine::Game;
use prithee_model::Event;

use crate::support::{start, story};

const SHOP: &str = r#"story "Shop"
question stay: yes_no "Stay?"
  on yes: win "Stayed."
room shop
  north to yard
  east to vault through panel
  instead sleep: ask stay
  player
    thing key
  thing keeper is person
    topic weather
      "Wet."
  thing shelf is supporter, fixed
    thing full_flask "flask"
      state level: "full", "empty"
    thing empty_flask "flask"
      state level: "empty", "full"
  thing chest is container, locked, fixed
    thing gem
  thing coin
    copies 3
room yard
room vault
thing panel is door, hidden
"#;

fn shop() -> Game {
    start(&story(SHOP))
}

#[test]
fn commands_follow_scope_and_expectations() {
    let commands = shop().commands();
    let count = |line: &str| commands.iter().filter(|own| *own == line).count();
    for line in [
        "go north",
        "take coin",
        "take empty flask",
        "unlock chest with key",
        "ask keeper about weather",
        "talk to keeper",
    ] {
        assert_eq!(count(line), 1, "{line} in {commands:?}");
    }
    for line in ["go east", "go south", "take gem", "take shelf", "take key", "take flask", "eat key", "undo"] {
        assert_eq!(count(line), 0, "{line}");
    }
}

#[test]
fn an_action_with_only_a_stock_reply_is_listed_once_the_story_has_a_rule_for_it() {
    let line = "rub shelf".to_owned();
    assert!(!shop().commands().contains(&line));
    assert!(start(&story(&format!("{SHOP}instead rub shelf: \"It gleams.\"\n"))).commands().contains(&line));
}

#[test]
fn every_command_is_understood_as_typed() {
    let game = shop();
    for line in game.commands() {
        let mut fork = game.fork();
        let events = fork.input(&line).events;
        assert!(events.iter().any(|event| matches!(event, Event::Action { .. })), "{line}");
        assert!(!events.iter().any(|it| matches!(it, Event::Rejected { .. } | Event::Correction { .. })), "{line}");
    }
}

#[test]
fn a_question_offers_its_answers_and_an_ending_nothing() {
    let mut game = shop();
    game.input("take flask");
    game.input(&game.commands()[1]);
    assert!(game.commands().contains(&"drop flask".into()));
    game.input("sleep");
    assert_eq!(game.commands(), ["yes", "no"]);
    game.input("yes");
    assert!(game.commands().is_empty());
}
