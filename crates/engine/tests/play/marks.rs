//! The engine knows actions by their marks, and never by their names.

use prithee_story::Mark;
use prithee_syntax::keywords::MARKS;

use crate::support::{hall, say};

const NAMING: &str =
    "question naming: free_text \"Name?\"\n  on answer\n    \"Hello, {answer}.\"\non start\n  ask naming\n";

#[test]
fn every_mark_means_something_and_is_documented() {
    for word in MARKS {
        assert!(!Mark::named(word).is_empty(), "{word}");
        assert!(include_str!("../../../../docs/library.md").contains(&format!("`{word}`")), "{word}");
        assert!(
            include_str!("../../../../editors/vscode/syntaxes/story.tmLanguage.json").contains(&format!("|{word}|"))
        );
    }
}

#[test]
fn a_noun_alone_runs_the_action_that_examines() {
    let bare = |top: &str| say(&mut hall("thing lamp", top), "lamp");
    assert_eq!(bare("action scan\n  grammar \"scan <item>\"\n  examines\n  report \"Beep.\""), "Beep.");
    assert_eq!(bare("replace action examine\n  report \"Hm.\""), "Hm.");
    assert_eq!(bare("action examine\n  grammar \"audit <item>\"\n  glance\n  report \"Sound.\""), "Sound.");
    assert_ne!(bare("action examine\n  grammar \"audit <item>\"\n  report \"Sound.\""), "Sound.");
}

#[test]
fn again_repeats_a_meta_action_only_if_it_is_repeatable() {
    for (top, line, is_repeated) in [
        ("action clue\n  grammar \"ponder it all\"\n  meta\n  repeatable", "ponder it all", true),
        ("action clue\n  grammar \"ponder it all\"\n  meta", "ponder it all", false),
        ("replace action hint\n  meta", "hint", true),
        ("action hint\n  grammar override \"hint\"\n  meta", "hint", true),
    ] {
        let mut game = hall("", &format!("{top}\n  report \"Dig.\""));
        say(&mut game, "wait");
        assert_eq!(say(&mut game, line), "Dig.");
        assert_eq!(say(&mut game, "again") == "Dig.", is_repeated, "{top}");
    }
}

#[test]
fn only_an_urgent_action_is_no_answer_to_an_open_question() {
    for (top, line, reply) in [
        ("action panic\n  grammar \"panic\"\n  urgent", "panic", "Calm."),
        ("action panic\n  grammar \"panic\"\n  meta", "panic", "Hello, panic."),
        ("replace action quit\n  meta", "quit", "Calm."),
    ] {
        let said = say(&mut hall("", &format!("{NAMING}{top}\n  report \"Calm.\"")), line);
        assert!(said.starts_with(reply), "{top}: {said}");
    }
}

#[test]
fn the_exits_are_those_that_the_marked_action_names() {
    let exits = |top: &str| {
        let game = hall("north to yard\nup to yard", &format!("room yard\n{top}"));
        let key = |way: &prithee_model::DirectionId| game.story().program.directions[way.index()].key.clone();
        prithee_engine::known_exits(&game).iter().map(key).collect::<Vec<_>>()
    };
    assert_eq!(exits(""), ["north", "up"]);
    let report = "  report message exits_are(ways: [up])";
    assert_eq!(exits(&format!("action ways\n  grammar \"sniff about\"\n  lists_exits\n{report}")), ["up"]);
    assert_eq!(exits(&format!("replace action exits\n{report}")), ["up"]);
    assert_eq!(exits("instead exits: \"Find out.\""), [""; 0]);
}
