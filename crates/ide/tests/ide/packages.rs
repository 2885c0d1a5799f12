//! A story's packages, and a package's own files.

use serde_json::json;

use crate::editor::Editor;

const STORY: &str = "story \"A\"\nuse \"lib/weather\"\nroom hall\n  on start: now is_raining = true\n";
const WEATHER: &str = "var is_raining = false\nroom cloud\n";

fn with_package(file: &str) -> Editor {
    let mut editor = Editor::new();
    std::fs::create_dir_all(editor.path(file).parent().unwrap()).unwrap();
    editor.save(file, WEATHER);
    editor
}

#[test]
fn a_definition_leads_into_a_package_and_edits_there_reach_the_story() {
    let (file, mut editor) = ("lib/weather/rain.story", with_package("lib/weather/rain.story"));
    editor.open("a.story", STORY);
    assert_eq!(editor.faults("a.story"), [""; 0]);
    let found = editor.ask("definition", "a.story", "now ^is_raining", json!({})).unwrap();
    assert_eq!(found[0]["uri"], editor.uri(file));

    editor.open(file, WEATHER);
    assert_eq!(editor.faults(file), [""; 0]);
    assert!(editor.ask("hover", file, "var ^is_raining", json!({})).unwrap().to_string().contains("is_raining"));
    editor.change(file, "var is_snowing = false\n");
    assert_eq!(editor.faults("a.story"), ["unknown-name is_raining"]);
}

#[test]
fn a_package_is_checked_with_no_story_open() {
    let (file, mut editor) = ("packages/weather/rain.story", with_package("packages/weather/rain.story"));
    editor.open(file, "var is_raining = false\n");
    assert_eq!(editor.faults(file), [""; 0]);
    editor.change(file, "var is_raining = perhaps\n");
    assert_eq!(editor.faults(file), ["unknown-name perhaps"]);
}

#[test]
fn a_path_that_leads_nowhere_is_marked() {
    let mut editor = Editor::new();
    editor.open("a.story", "use \"lib/weather\"\nroom hall\n");
    assert_eq!(editor.faults("a.story"), ["bad-package \"lib/weather\""]);
}
