//! Renaming changes every use and nothing else, or is refused.

use serde_json::json;

use crate::editor::Editor;

/// The story after a rename, but for any line that is added for saves.
fn rename(editor: &mut Editor, near: &str, new: &str) -> Result<String, String> {
    let text = apply_rename(editor, near, new)?;
    Ok(text.split_inclusive('\n').filter(|line| !line.starts_with("renamed ")).collect())
}

/// Applies the edits, or gives the reason why there are none.
fn apply_rename(editor: &mut Editor, near: &str, new: &str) -> Result<String, String> {
    let edit =
        editor.ask("rename", "a.story", near, json!({ "newName": new })).map_err(|it| it["message"].to_string())?;
    for (uri, edits) in edit["changes"].as_object().unwrap() {
        for edit in edits.as_array().unwrap().iter().rev() {
            let bytes = editor.bytes(uri, &edit["range"]);
            editor.texts.get_mut(uri).unwrap().replace_range(bytes, edit["newText"].as_str().unwrap());
        }
    }
    Ok(editor.texts[&editor.uri("a.story")].clone())
}

#[test]
fn a_thing_is_renamed_across_files_and_keeps_its_words() {
    let mut editor = Editor::with("story \"A\"\nroom hall\n  thing old_coin\n    copies 2\n");
    editor.save("b.story", "after take old_coin#2\r\n  \"🕯️ e\u{301} old_coin {the old_coin}\" # old_coin\r\n");
    assert!(rename(&mut editor, "^old_coin", "pièce").unwrap().contains("thing pièce \"old coin\"\n"));
    assert_eq!(
        editor.texts[&editor.uri("b.story")],
        "after take pièce#2\r\n  \"🕯️ e\u{301} old_coin {the pièce}\" # old_coin\r\n"
    );
}

#[test]
fn whatever_players_know_by_its_id_keeps_its_words() {
    for (before, after) in [
        ("values heat: old_one, hot", "values heat: new \"old one\", hot"),
        ("values heat\n  old_one\n  hot", "values heat\n  new \"old one\"\n  hot"),
        ("private thing old_one is fixed", "private thing new \"old one\" is fixed"),
        ("adjective old_one(it) = true", "adjective new(it) \"old one\" = true"),
        ("kind chest is thing\n  thing old_one", "kind chest is thing\n  thing new \"old one\""),
    ] {
        let source = |rest| format!("story \"A\"\nroom hall\n{rest}\n");
        assert_eq!(rename(&mut Editor::with(&source(before)), "^old_one", "new"), Ok(source(after)));
    }
}

#[test]
fn a_packages_name_is_changed_only_from_within_it() {
    let mut editor = Editor::new();
    std::fs::create_dir_all(editor.path("packages/weather")).unwrap();
    editor.save("packages/weather/w.story", "var rain = 1\n");
    editor.open("a.story", "story \"A\"\nuse weather\nroom hall\non start: now weather::rain = 2\n");
    assert!(rename(&mut editor, "::^rain", "snow").unwrap_err().contains("other stories"));
    assert!(rename(&mut editor, "use ^weather", "sky").unwrap_err().contains("folder"));
    let found = editor.ask("rename", "packages/weather/w.story", "^rain", json!({ "newName": "snow" }));
    assert!(found.unwrap()["changes"][editor.uri("packages/weather/w.story")].is_array());
}

/// Each `@` is a use of the name `old`. Any other `old` means something else.
#[test]
fn every_use_of_each_sort_of_name_is_changed() {
    for marked in [
        "action snuff\n  grammar \"snuff <@>\", \"douse <@: thing>\"\n  default @ = player\n  report \"{the @}\"\nafter snuff: say @",
        "kind a is thing\n  var @ = 1\nthing b is a\n  @ = 2\n  after take: now @ += b.@\nthing c\n  var @ = 3\ntimer old: \"x\"",
        "function f(@) = @\nfunction g(old) = old",
        "trait @\nthing old is @\nafter take any @ when old is not @: say every @",
        "thing ann is person\n  topic @ \"rain\"\n    say ann.@\nafter ask ann, @ when @ is discussed: \"x\"",
        "timer @: stop @\nscene old\non start: start @ in 2",
        "action @\n  grammar \"zap\"\nextend @\n  risky\nafter @ or wait when doing @: try @",
        "room @ \"Old\"\n  north to hall\nthing rain\n  found_in @\nthing box\n  starts_in @",
        "values @: cold, hot\nvar x: @ = cold\nvar y = every @\naction zap\n  grammar \"zap <n: @>\"\naction zip\n  slot n: @",
        "values heat: @ \"a\", hot\nthing pan\n  var x = @\non start: if pan is @: say @ to hot",
        "record @(n: number)\nvar x: @ = @(1)\ntable t of @",
        "record debt(@: number)\nvar old = debt(@: 1)\non start: now old.@ += 1",
        "table @(a)\n  1\nvar x: row of @\non start: now @ += @[1]",
        "table t(a, @)\n  1, 2\non start: now t += row(a: sum(t.@), @: t[1].@)",
        "unit @ \"0 g\"\nvar x: map of @ to @",
        "private function @() gives number = 1\nvar f = @",
        "broken line here\nvar @ = 1\non start: now @ = missing + @",
    ] {
        let source = |name| format!("story \"A\"\nroom hall\n{}\n", marked.replace('@', name));
        let near = format!("hall\n{}^", &marked[..marked.find('@').unwrap()]);
        assert_eq!(rename(&mut Editor::with(&source("old")), &near, "neuf"), Ok(source("neuf")));
    }
}

#[test]
fn a_rename_that_would_change_the_story_is_refused() {
    let mut editor = Editor::with(
        "story \"A\"\nroom hall\n  thing cup\n  thing jug\n  thing pot\nafter take\n  let spare = jug\n  move cup to item\n\
         after drop\n  move pot pot pot\n",
    );
    for (near, new, reason) in [
        ("thing ^cup", "jug", "already"),
        ("thing ^cup", "spare", "would change"),
        ("thing ^cup", "item", "would change"),
        ("thing ^cup", "two words", "cannot be a name"),
        ("thing ^pot", "pan", "line 10"),
        ("after ^take", "grab", "library"),
        ("^story", "tale", "no declared name"),
    ] {
        let refusal = rename(&mut editor, near, new).unwrap_err();
        assert!(refusal.contains(reason), "{new}: {refusal}");
    }
    assert!(editor.ask("prepareRename", "a.story", "after ^take", json!({})).is_err());
    assert!(editor.ask("prepareRename", "a.story", "thing ^cup", json!({})).is_ok());
}

#[test]
fn a_name_that_saves_use_gets_a_line_by_which_they_still_find_it() {
    let source = "room hall\n  thing cup\nafter take\n  let spare = cup";
    let renamed = |near, new| apply_rename(&mut Editor::with(source), near, new).unwrap();
    assert!(renamed("thing ^cup", "mug").ends_with("  let spare = mug\nrenamed cup to mug\n"));
    assert_eq!(renamed("let ^spare", "other"), source.replace("spare", "other"));
}

#[test]
fn so_does_a_name_within_a_saved_value() {
    let source = "room hall\nvalues heat: cold, warm\nunit weight \"0 g\"\nrecord debt(owed: number)\n\
                  dialogue chat\n  choice lied \"No.\"\n";
    for (before, name) in [
        ("values ", "heat"),
        (": ", "cold"),
        ("unit ", "weight"),
        ("record ", "debt"),
        ("(", "owed"),
        ("choice ", "lied"),
    ] {
        let mut editor = Editor::with(source);
        let renamed = apply_rename(&mut editor, &format!("{before}^{name}"), "other").unwrap();
        assert!(renamed.ends_with(&format!("\nrenamed {name} to other\n")), "{renamed}");
        editor.change("a.story", &renamed);
        assert_eq!(editor.faults("a.story"), Editor::with(source).faults("a.story"), "{renamed}");
    }
}
