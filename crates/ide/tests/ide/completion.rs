//! What is offered on a line that is half typed.

use serde_json::json;

use crate::editor::Editor;

const STORY: &str = "story \"A\"
timer fuse: \"Bang.\"
function other(hidden_away) = 1
room hall
  thing théière
    var warmth = 2
  thing rock
    var weight = 9
room yard
";

#[test]
fn what_is_offered_depends_on_the_place() {
    let mut editor = Editor::with(STORY);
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
    ] {
        editor.change("a.story", &format!("{STORY}{}", typed.replace('^', "")));
        let found = editor.ask("completion", "a.story", &format!("room yard\n{typed}"), json!({})).unwrap();
        let has = |label: &str| found["items"].as_array().unwrap().iter().any(|item| item["label"] == label);
        assert!(has(offered) && !has(withheld), "{typed}");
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
