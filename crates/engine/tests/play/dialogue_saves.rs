//! A dialogue that is under way, restored in another edition of its story.

use prithee_engine::Game;

use crate::dialogue::{offered, play, talking};
use crate::support::{hall, say};

const CHAT: &str = r#"let coins = 3
repeat
  choice "Who lives at the mill?": "Nobody now."
  choice "Where does the road go?"
    "To the sea, she says."
    talk toll
    "You have {coins} left."
  choice weather "Will it rain tonight?": "It will."
  sticky choice "Good day.": break"#;
const TOLL: &str = r#"dialogue toll
  choice "Pay the keeper of the bridge.": "Paid."
  choice "Wade across the river instead.": "Waded.""#;

/// Plays some lines, and restores the game in a story with these edits. It gives the game and what the restore said.
fn revised(lines: &[&str], edits: &[(&str, &str)]) -> (Game, String) {
    let mut old = talking(CHAT, TOLL);
    lines.iter().for_each(|line| _ = say(&mut old, line));
    let edit = |text: &str| edits.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    let mut new = talking(&edit(CHAT), &edit(TOLL));
    let reply = new.restore(&old.save()).unwrap().text.to_string();
    (new, reply)
}

#[test]
fn it_goes_on_from_where_it_was_among_the_choices_that_there_now_are() {
    let edits = [
        (
            "dialogue toll\n",
            "dialogue toll\n  choice \"Look first.\"\n  \"A bridge.\"\n  choice \"Swim.\": \"Swum.\"\n",
        ),
        ("Wade across", "Wade over"),
        ("To the sea", "Down to the sea"),
    ];
    let (mut game, reply) = revised(&["mill", "road"], &edits);
    assert_eq!(offered(&game), "Swim. Pay the keeper of the bridge. Wade over the river instead.", "{reply}");
    assert!(!reply.contains("changed"), "{reply}");
    play(&mut game, &[("3", "Waded. You have 3 left.", "Will it rain tonight? Good day.")]);
}

#[test]
fn a_used_choice_stays_used_when_it_is_touched_up_or_has_a_name() {
    let edits = [("lives at the mill", "lives at the old mill"), ("Will it rain tonight?", "Any storms due?")];
    assert_eq!(offered(&revised(&["mill", "rain"], &edits).0), "Where does the road go? Good day.");
}

#[test]
fn a_new_choice_is_not_taken_for_the_used_one_whose_place_it_has() {
    let (game, _) = revised(&["mill"], &[("Who lives at the mill?", "Have you any bread?")]);
    assert!(offered(&game).starts_with("Have you any bread? Where"), "{}", offered(&game));
}

#[test]
fn a_renamed_dialogue_is_found() {
    let edits = [("talk toll", "talk crossing"), ("dialogue toll", "renamed toll to crossing\ndialogue crossing")];
    play(&mut revised(&["mill", "rain", "road"], &edits).0, &[("pay", "Paid. You have 3 left.", "Good day.")]);
}

#[test]
fn choices_that_are_gone_are_said_to_be_and_play_goes_on() {
    let (mut game, reply) = revised(&["mill", "rain", "road"], &[(TOLL, "dialogue toll: \"No toll today.\"")]);
    assert!(reply.contains("carried over: toll.") && reply.contains("You have 3 left."), "{reply}");
    play(&mut game, &[("good day", "", "")]);
}

#[test]
fn a_waiting_question_that_has_become_a_dialogue_begins_it() {
    let mut old = hall("", "instead wait: ask toll\nquestion toll: multiple_choice \"Well?\"\n  option \"Pay.\"");
    say(&mut old, "wait");
    let mut new = hall("", &format!("instead wait: talk toll\n{TOLL}"));
    let reply = new.restore(&old.save()).unwrap().text.to_string();
    assert!(!reply.contains("changed"), "{reply}");
    play(&mut new, &[("pay", "Paid.", "")]);
}

#[test]
fn a_dialogue_that_has_a_local_name_with_no_value_ends_and_is_named() {
    let new_let = [("dialogue toll\n", "dialogue toll\n  let fresh = 5\n"), ("Paid.", "Paid {fresh}.")];
    let new_parameter = [("dialogue toll\n", "dialogue toll(fee: number)\n"), ("talk toll", "talk toll(2)")];
    for edits in [new_let, new_parameter] {
        let (game, reply) = revised(&["mill", "rain", "road"], &edits);
        assert!(reply.contains("carried over: toll.") && reply.contains("You have 3 left."), "{reply}");
        assert_eq!(offered(&game), "Good day.");
    }
    for edit in ["let coins = \"three\"", "let coins = 3\nlet fresh = 5"] {
        let (game, reply) = revised(&[], &[("let coins = 3", edit)]);
        assert!(reply.contains("carried over: chat.") && game.query().is_none(), "{reply}");
    }
}

#[test]
fn a_new_local_name_does_not_take_the_blank_that_a_namesake_has_left() {
    let chat = |line: &str| {
        format!(
            "if lamp in hall\n  let fresh = 1\n  choice \"First.\": \"{{fresh}}\"\n{line}\nchoice \"Second.\": \"Done.\""
        )
    };
    let mut old = talking(&chat("\"Well.\""), "");
    say(&mut old, "first");
    let mut new = talking(&chat("let fresh = 5"), "");
    let reply = new.restore(&old.save()).unwrap().text.to_string();
    assert!(reply.contains("carried over: chat.") && new.query().is_none(), "{reply}");
}

#[test]
fn local_names_keep_their_values_when_they_change_places() {
    let chat = |lets: &str| talking(&format!("{lets}\nchoice \"Count.\": \"{{hens}} hens, {{cows}} cows.\""), "");
    let mut new = chat("let cows = 2\nlet hens = 9");
    let reply = new.restore(&chat("let hens = 9\nlet cows = 2").save()).unwrap().text.to_string();
    assert!(!reply.contains("changed"), "{reply}");
    assert!(say(&mut new, "1").contains("9 hens, 2 cows."));
}

#[test]
fn a_local_name_that_holds_a_blank_has_a_value() {
    let chat = "let hens = 0\nlet who = holder_of(hall)\nlet word = \"\"\nchoice \"Count.\": \"{hens} {who}{word}.\"";
    let mut new = talking(chat, "");
    let reply = new.restore(&talking(chat, "").save()).unwrap().text.to_string();
    assert!(!reply.contains("changed"), "{reply}");
    assert!(say(&mut new, "1").contains("0 nothing."));
}
