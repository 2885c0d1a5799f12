//! Saves, undo and restart.

use prithee_engine::{Game, Turn};
use prithee_model::{Event, HostReply, HostRequest};
use serde_json::{Value, json};

use crate::support::{actions, hall, saved_json, say, start, story};

const THINGS: &str = "thing lamp\nthing red_ball\nthing blue_ball";

fn request(turn: &Turn) -> Option<HostRequest> {
    turn.events.iter().find_map(|event| if let Event::Host(request) = event { Some(request.clone()) } else { None })
}

fn mid_question() -> Game {
    let mut game = hall(THINGS, "");
    game.input("take lamp then take ball then i");
    game
}

#[test]
fn a_pending_question_survives_with_its_chain_and_its_undo() {
    let save = mid_question().save();
    let mut game = hall(THINGS, "");
    assert!(
        game.restore(&save).unwrap().text.to_string().ends_with("Which do you mean, the red ball or the blue ball?")
    );
    assert!(say(&mut game, "blue").contains("a lamp and a blue ball"));
    assert_eq!(say(&mut game, "undo"), "Undone: “take lamp then take ball then i”.");
    assert_eq!(say(&mut game, "take lamp"), "You take the lamp.");
}

#[test]
fn a_save_outlives_edits_and_says_what_it_lost() {
    let save = mid_question().save();
    let mut grown =
        hall("thing cup\nthing blue_ball\nthing red_ball\nthing lamp", "room cellar\nafter take lamp: \"Warm.\"");
    grown.restore(&save).unwrap();
    assert!(say(&mut grown, "1").starts_with("You take the red ball."));

    let mut shrunk = hall("thing red_ball", "");
    let text = shrunk.restore(&save).unwrap().text.to_string();
    assert!(
        text.contains("could not be carried over") && text.contains("lamp") && text.contains("Which do you mean"),
        "{text}"
    );
    assert_eq!(shrunk.query(), None);
}

#[test]
fn a_pending_choice_follows_its_option_when_the_author_adds_one() {
    let source = |first: &str| {
        format!("question q: multiple_choice \"Well?\"\n{first}  option \"Tea\": \"Poured.\"\ninstead jump: ask q")
    };
    let mut game = hall("", &source(""));
    game.input("jump");
    let mut edited = hall("", &source("  option \"Poison\": \"Dead.\"\n"));
    edited.restore(&game.save()).unwrap();
    assert_eq!(say(&mut edited, "tea"), "Poured.");
}

#[test]
fn a_bad_save_is_refused_with_the_reason_and_changes_nothing() {
    let good = saved_json(&mid_question());
    let with = |pointer: &str, value: Value| {
        let mut save = good.clone();
        *save.pointer_mut(pointer).unwrap() = value;
        save
    };
    let mut game = hall(THINGS, "");
    game.input("take red ball");
    let before = game.save();
    let bad = [
        (json!("nonsense"), "not a Prithee save"),
        (with("/prithee_save", json!(99)), "format 99"),
        (with("/title", json!("Another")), "another story, “Another”"),
        (with("/game/world/turn", json!(7)), "checksum"),
        (with("/checksum", json!(1)), "damaged"),
    ];
    for (save, reason) in bad {
        assert!(game.restore(&save.to_string()).unwrap_err().to_string().contains(reason), "{reason}");
        assert_eq!(game.save(), before);
    }
    game.input("restore");
    let text = good.to_string();
    assert!(
        game.host_reply(HostReply::Loaded(text[..text.len() / 2].into()))
            .text
            .to_string()
            .contains("stops before its end")
    );
    assert_eq!(say(&mut game, "undo"), "Undone: “take red ball”.");
}

#[test]
fn the_host_is_asked_to_save_and_the_player_before_overwriting() {
    let mut game = hall(THINGS, "");
    let Some(HostRequest::Save { slot, overwrite: false, .. }) = request(&game.input("save My Tower. take lamp"))
    else {
        panic!()
    };
    assert_eq!(slot, "my-tower");
    assert_eq!(
        game.host_reply(HostReply::Exists).text.to_string(),
        "There is already a save called “my-tower”. Replace it?"
    );
    let Some(HostRequest::Save { data, overwrite: true, .. }) = request(&game.input("yes")) else { panic!() };
    assert_eq!(
        game.host_reply(HostReply::Done(String::new())).text.to_string(),
        "Saved as “my-tower”.\n\nYou take the lamp."
    );
    assert_eq!(request(&game.input("restore my tower")), Some(HostRequest::Restore { slot }));
    game.host_reply(HostReply::Loaded(data));
    assert_eq!((game.query().cloned(), say(&mut game, "take lamp")), (None, "You take the lamp.".into()));
}

#[test]
fn only_a_plain_yes_replaces_a_save() {
    let mut game = hall("", "");
    let Some(HostRequest::Save { slot, .. }) = request(&game.input("save my game as tower")) else { panic!() };
    assert_eq!(slot, "tower");
    game.host_reply(HostReply::Exists);
    for line in ["yes, under a different name", "yes, keep the old one", "ok, call it hall", "yes, no wait"] {
        assert_eq!(request(&game.input(line)), None, "{line}");
    }
    assert!(matches!(request(&game.input("yes, replace it")), Some(HostRequest::Save { overwrite: true, .. })));
    assert_eq!(game.host_reply(HostReply::Done(String::new())).text.to_string(), "Saved as “tower”.");
}

#[test]
fn the_word_that_leads_up_to_a_name_is_no_part_of_it() {
    for line in ["save to tower", "save the game under tower", "restore from tower", "load my game from tower"] {
        let Some(HostRequest::Save { slot, .. } | HostRequest::Restore { slot }) = request(&hall("", "").input(line))
        else {
            panic!("{line}")
        };
        assert_eq!(slot, "tower", "{line}");
    }
}

#[test]
fn a_slot_name_cannot_be_a_path() {
    let mut game = hall("", "");
    for name in ["\"../up\"", "a/b", "/etc", "c\\d", "\"a.b\""] {
        let turn = game.input(&format!("save {name}"));
        assert_eq!(request(&turn), None, "{name}");
        assert!(turn.text.to_string().contains("may have up to 40"), "{name}");
    }
}

#[test]
fn undo_reaches_a_thousand_turns_back() {
    let mut game = hall(THINGS, "");
    for turn in 0..1100 {
        game.input(["take lamp", "drop lamp"][turn % 2]);
    }
    (0..1000).for_each(|_| drop(game.input("undo")));
    assert_eq!(game.status().turns, 100);
    assert_eq!(say(&mut game, "take lamp"), "You take the lamp.");
}

#[test]
fn after_an_ending_only_undo_restore_restart_and_quit_go_on() {
    let mut game = start(&story("story \"End\"\nroom hall\n  thing lamp\nafter take lamp: win \"Yours.\"\n"));
    game.input("take lamp");
    assert!(say(&mut game, "drop lamp").starts_with("The story has ended."));
    game.input("undo");
    assert!(say(&mut game, "take lamp").contains("Yours."));
    assert!(say(&mut game, "restart").starts_with("End"));
    assert_eq!((game.status().turns, say(&mut game, "undo")), (0, "There is nothing to undo.".into()));
}

/// Plays on from a save that an earlier release made. The files are never rewritten.
fn fixture(save: &str) -> Game {
    let mut game = start(&story(include_str!("fixtures/fixture.story")));
    let text = game.restore(save).unwrap().text.to_string();
    assert!(!text.contains("could not be carried over"), "{text}");
    game
}

#[test]
fn format_1_opens_whole_in_the_parsers_question() {
    let mut game = fixture(include_str!("fixtures/format-1-which.json"));
    assert_eq!((game.status().score, game.counters().answered, game.settings().grouping), (2, 1, 9));
    assert_eq!(game.query().unwrap().options, ["the blue ball", "the red ball"]);
    assert_eq!(say(&mut game, "red"), "You take the red ball.\n\nYou close the box.");
    assert_eq!(say(&mut game, "undo"), "Undone: “take flask. take ball. close box”.");
    for line in ["take empty flask", "take spark", "x baker", "x her"] {
        let turn = game.input(line);
        assert!(turn.events.iter().any(|event| matches!(event, Event::Action { done: true, .. })), "{line}");
    }
    assert!(say(&mut game, "look").contains("Bright."));
}

#[test]
fn format_1_opens_whole_in_a_storys_question() {
    let mut game = fixture(include_str!("fixtures/format-1-choice.json"));
    assert_eq!(say(&mut game, "tea"), "Tea, visit 1, with a smile.");
}

/// Each line has a save made `after` some lines, the line typed `next`, and the `actions` that this must lead to.
#[test]
fn format_1_opens_whole_at_each_point_of_a_dialogue() {
    for line in include_str!("fixtures/format-1-dialogues.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let mut game = fixture(&case["save"].to_string());
        let turn = game.input(case["next"].as_str().unwrap());
        let done = actions(&game, &turn).into_iter().map(|(action, things)| [vec![action], things].concat().join(" "));
        assert_eq!(json!(done.collect::<Vec<_>>()), case["actions"], "after {}", case["after"]);
        assert_eq!(game.seed(), u64::MAX);
    }
}

#[test]
fn a_save_survives_a_host_that_reorders_it_and_holds_numbers_as_floats() {
    let mut game = hall("", "var large = 0\ninstead jump: now large = 9007199254740993\ninstead wait: say large");
    game.input("jump");
    let pretty = serde_json::to_string_pretty(&saved_json(&game)).unwrap();
    assert!(pretty.contains("\"9007199254740993\"") && !pretty.starts_with("{\n  \"prithee_save\""));
    game.restore(&pretty).unwrap();
    assert_eq!(say(&mut game, "z"), "9007199254740993");
}
