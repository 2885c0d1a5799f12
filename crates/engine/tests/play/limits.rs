//! Limits that span commands and turns. Those within one action are tested with the runtime.

use prithee_model::{Event, HostReply};

use crate::support::{hall, say, signals};

const BIG_TEXT: &str = "function big() gives text\n  let t = \"0123456789abcdef\"\n  let n = 0\n  while n < 15\n    now t = t + t\n    now n += 1\n  return t\n";

#[test]
fn a_line_has_one_budget_for_all_its_items_and_commands() {
    let costly = format!("{BIG_TEXT}before take or wait\n  for n in [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]: big()");
    for line in ["take all".to_owned(), "z. ".repeat(100)] {
        let mut game = hall("thing coin\n  copies 100", &costly);
        assert!(say(&mut game, &line).contains("20000000 steps in all"), "{line}");
        assert_eq!(signals(&game.input("take coin")), [""; 0], "the next line has a budget of its own");
    }
}

#[test]
fn what_a_story_keeps_cannot_grow_without_end() {
    let mut game =
        hall("", &format!("{BIG_TEXT}var pages = [\"\"]\ninstead wait\n  now pages += big()\n  say count(pages)"));
    let replies: Vec<_> = (0..25).map(|_| say(&mut game, "z")).collect();
    assert_eq!(replies[18], "20");
    assert!(replies[24].contains("more than 10 MB"), "{}", replies[24]);
    game.restore(&game.save()).unwrap();
}

#[test]
fn undo_gives_up_its_oldest_turns_before_it_takes_too_much_memory() {
    let mut game = hall("", &format!("{BIG_TEXT}var page = \"\"\nevery turn: now page = \"{{turn_count}}\" + big()"));
    (0..200).for_each(|_| drop(game.input("z")));
    assert!(game.world().journal_bytes() < 66 << 20);
    (0..200).for_each(|_| drop(game.input("undo")));
    assert!((60..100).contains(&game.status().turns), "{:?}", game.status());
}

#[test]
fn things_cannot_be_nested_without_end() {
    let wrap = "kind box is container\ninstead wait\n  let inner = create box\n  while true\n    let outer = create box\n    move inner to outer\n    now inner = outer";
    assert!(say(&mut hall("", wrap), "z").contains("nested more than 200 deep"));
}

#[test]
fn a_command_cannot_ask_for_saves_without_end() {
    assert!(say(&mut hall("", "instead wait\n  while true: request_save(\"\")"), "z").contains("more than 200"));
}

#[test]
fn nothing_is_asked_about_a_thing_that_undo_or_restart_has_unmade() {
    for back in ["request_undo", "request_restart"] {
        let rules = format!(
            "kind fly is thing\nquestion swat(pest): yes_no \"Swat {{the pest}}?\"\ninstead wait\n  {back}()\n  ask swat(create fly)"
        );
        let mut game = hall("", &rules);
        game.input("z");
        assert_eq!(game.query(), None, "{back}");
    }
}

#[test]
fn an_oversized_save_is_refused() {
    let mut game = hall("", "");
    game.input("restore");
    let turn = game.host_reply(HostReply::Loaded(" ".repeat(33 << 20)));
    assert!(turn.text.to_string().contains("32 MB"));
    assert!(!turn.events.iter().any(|event| matches!(event, Event::Fault { .. })));
}
