//! What is offered on a line that is half typed.

use serde_json::json;

use crate::editor::Editor;

const STORY: &str = "story \"A\"
timer fuse: \"Bang.\"
function other(hidden_away) = 1
values heat: cold, warm
record debt(lender, owed: number)
unit weight \"0 g\"
table fares(place, price)
  hall, 2
var worst = debt(rock, 1)
relation knows
room hall
  thing théière
    var warmth = 2
  thing rock
    var weight = 9
room yard
";

#[test]
fn what_is_offered_depends_on_the_place() {
    let (mut editor, mut wrong) = (Editor::with(STORY), Vec::new());
    for (typed, offered, withheld) in [
        ("^", "room", "hall"),
        ("  ^", "north", "refuse"),
        ("  north to ^", "hall", "rock"),
        ("  thing box is fixed, ^", "container", "hall"),
        ("before ta^", "take", "table"),
        ("before take ^", "rock", "fuse"),
        ("after take when ^", "item", "hidden_away"),
        ("after take\n  ^", "refuse", "room"),
        ("after take\n  let spare = 1\n  if true\n    now ^", "spare", "recipient"),
        ("after take\n  if true\n    let spare = 1\n  now ^", "item", "spare"),
        ("function f(depth: number)\n  say ^", "depth", "hidden_away"),
        ("after take\n  if rock is ^", "portable", "hall"),
        ("after take\n  start ^", "fuse", "hall"),
        ("after take\n  say théière.^", "warmth", "weight"),
        ("after take\n  \"🕯️ {the thé^", "théière", "rock"),
        ("after take\n  refuse message take_^", "take_self", "take"),
        ("replace take.^", "not_fixed", "key_fits"),
        ("after take\n  if rock ^", "knows", "hall"),
        ("after take\n  if rock is ^ and true\n    win", "lit", "hall"),
        ("after take\n  if rock is\n    let spare = 1\n    say ^", "spare", "hidden_away"),
        ("after take\n  \"{if ^}", "rock", "fuse"),
        ("after take\n  \"{^", "the", "fuse"),
        ("after take\n  ^", "other", "hall"),
        ("after take\n  say message ^", "take_self", "rock"),
        ("after take\n  say ^", "warm", "heat"),
        ("after take\n  say ^", "fares", "price"),
        ("after take\n  say ^", "count", "fuse"),
        ("after take\n  say worst.^", "owed", "price"),
        ("after take\n  say fares[hall].^", "price", "owed"),
        ("after take\n  say debt(rock, ^: 1)", "owed", "price"),
        ("after take\n  say [^ for coin in hall]", "coin", "fuse"),
        ("after take\n  say action ^", "drop", "rock"),
        ("after take\n  say every ^", "heat", "rock"),
        ("after take\n  say library::^", "reach", "rock"),
        ("after take\n  now théière.^", "warmth", "weight"),
        ("after take\n  try put_in ^", "rock", "fuse"),
        ("after take\n  say max(^)", "worst", "fuse"),
        ("after take\n  if cold is ^", "warm", "lit"),
        ("after take\n  if rock is ^", "lit", "holder_of"),
        ("after take\n  if rock ^", "sees", "holder_of"),
        ("var x: ^", "heat", "rock"),
        ("var x: ^", "number", "rock"),
        ("var x: list of ^", "weight", "rock"),
        ("var x: row of ^", "fares", "rock"),
        ("table ledger of ^", "debt", "rock"),
        ("action zap\n  slot level: ^", "heat", "rock"),
        ("action zap\n  slot level: ^", "distant", "rock"),
        ("private ^", "record", "before"),
    ] {
        editor.change("a.story", &format!("{STORY}{}", typed.replace('^', "")));
        let found = editor.ask("completion", "a.story", &format!("room yard\n{typed}"), json!({})).unwrap();
        let has = |label: &str| found["items"].as_array().unwrap().iter().any(|item| item["label"] == label);
        if !has(offered) || has(withheld) {
            wrong.push((typed, has(offered), has(withheld)));
        }
    }
    assert_eq!(wrong, []);
}

#[test]
fn an_offer_says_what_it_is_in_that_place() {
    let mut editor = Editor::with(STORY);
    for (typed, label, detail) in [
        ("before ^", "open", "action open"),
        ("on start: say rock is ^", "open", "trait open"),
        ("on start: say ^", "fares", "table fares"),
        ("on start: say ^", "cold", "value cold"),
        ("on start: say worst.^", "owed", "field owed: number"),
        ("function f(rock: number) = ^", "rock", "local rock: number"),
        ("function f(rock: number) = 1\non start: say ^", "rock", "thing rock"),
    ] {
        editor.change("a.story", &format!("{STORY}{}", typed.replace('^', "")));
        let found = editor.ask("completion", "a.story", &format!("room yard\n{typed}"), json!({})).unwrap();
        let item = found["items"].as_array().unwrap().iter().find(|item| item["label"] == label).expect(typed);
        assert!(item["detail"].as_str().unwrap().starts_with(detail), "{typed}: {item}");
    }
}

#[test]
fn a_completion_replaces_the_word_so_far_and_prose_has_none() {
    let mut editor = Editor::with(&format!("{STORY}  \"𝄞 ro {{the thé}}\" # ro\n"));
    let found = editor.ask("completion", "a.story", "{the thé^", json!({})).unwrap();
    let uri = editor.uri("a.story");
    assert_eq!(&editor.texts[&uri][editor.bytes(&uri, &found["items"][0]["textEdit"]["range"])], "thé");
    for near in ["𝄞 ro^", "# ro^"] {
        assert!(editor.ask("completion", "a.story", near, json!({})).unwrap().is_null());
    }
}
