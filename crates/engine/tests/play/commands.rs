//! The commands that a game lists.

use prithee_engine::{Game, moves};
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
    let commands = moves::commands(&shop());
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
    assert!(!moves::commands(&shop()).contains(&line));
    assert!(moves::commands(&start(&story(&format!("{SHOP}instead rub shelf: \"It gleams.\"\n")))).contains(&line));
}

#[test]
fn every_command_is_understood_as_typed() {
    let game = shop();
    for line in moves::commands(&game) {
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
    game.input(&moves::commands(&game)[1]);
    assert!(moves::commands(&game).contains(&"drop flask".into()));
    game.input("sleep");
    assert_eq!(moves::commands(&game), ["yes", "no"]);
    game.input("yes");
    assert!(moves::commands(&game).is_empty());
}

fn listed(game: &Game, start: &str) -> Vec<String> {
    moves::commands(game).into_iter().filter(|line| line.starts_with(start)).collect()
}

#[test]
fn in_the_dark_only_the_way_back_is_listed() {
    let source = "room hall\n  down to cave\n  player\n    thing lamp is switchable, light_source
room cave is dark\n  east to hoard\n  thing bone\nroom hoard";
    let mut game = start(&story(source));
    game.input("down");
    assert_eq!(listed(&game, "go "), ["go up", "go to hall"]);
    assert!(!moves::commands(&game).iter().any(|line| line.contains("bone")));
    game.input("switch on lamp");
    assert_eq!(listed(&game, "go ").len(), 3);
}

#[test]
fn no_secret_is_listed() {
    let source = r#"story "Secrets"
action chant
  grammar "plugh"
  offer chapel is visited
  report "Poof."
instead chant when lock_box is locked: "Click."
room hall
  north to chapel
  player
    thing bent_key
    thing small_key
  thing lock_box is container, locked, fixed
    key small_key
  thing first_man "man" is person
    also "murderer"
    topic theft about ruby
      "Not me."
  thing second_man "man" is person
    "Tall."
room chapel
  thing ruby
"#;
    let mut game = start(&story(source));
    assert_eq!(listed(&game, "unlock").len(), 2);
    for secret in ["plugh", "murderer", "theft", "chapel"] {
        assert!(!moves::commands(&game).iter().any(|line| line.contains(secret)), "{secret}");
    }
    game.input("north. south");
    assert_eq!((listed(&game, "plugh").len(), listed(&game, "ask").len()), (1, 1));
}

#[test]
fn a_story_s_action_is_listed_as_written_for_what_passes_its_checks() {
    let source = r#"values heat: low, high
action set_dial
  grammar override "flip <item> up/down to <level: heat>"
  check item is switchable else "No."
  do: now item is on
room lab
  thing dial is switchable
  thing rock
"#;
    assert_eq!(listed(&start(&story(source)), "flip"), ["flip dial up/down to low", "flip dial up/down to high"]);
}

#[test]
fn a_thing_that_is_renamed_like_another_is_still_told_from_it() {
    let source =
        "room hall\n  thing cup\n  thing shelf is supporter, fixed\n    thing mug\ninstead jump: rename mug to \"cup\"";
    let mut game = start(&story(source));
    assert_eq!(listed(&game, "examine cup"), ["examine cup"]);
    game.input("jump");
    assert!(!listed(&game, "examine").is_empty());
    for line in moves::commands(&game) {
        assert!(!game.fork().input(&line).events.iter().any(|it| matches!(it, Event::Query(_))), "{line}");
    }
}

#[test]
fn a_thing_is_listed_by_the_name_that_it_is_printed_with() {
    let source = r#"room hall
  thing holmes "Holmes" is person
    on printed_name when turn_count = 0: return "stranger"
"#;
    let mut game = start(&story(source));
    assert_eq!(listed(&game, "examine"), ["examine stranger"]);
    game.input("wait");
    assert_eq!(listed(&game, "examine"), ["examine Holmes"]);
}

#[test]
fn a_letter_joined_to_a_name_is_no_article() {
    let mut game = start(&story("room hall\n  thing second \"B-frame\"\n  thing first \"A-frame\""));
    assert_eq!(listed(&game, "take"), ["take B-frame", "take A-frame"]);
    assert_eq!(game.input("take a-frame").text.as_str(), "You take the A-frame.");
}
