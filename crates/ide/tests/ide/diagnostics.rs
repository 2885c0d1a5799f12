//! What is wrong, as it is typed.

use serde_json::json;

use crate::editor::Editor;

const NONE: [&str; 0] = [];

#[test]
fn faults_come_and_go_with_each_change() {
    let mut editor = Editor::with("story \"A\"\nroom hall\n  north to yrad\n");
    assert_eq!(editor.faults("a.story"), ["unknown-name yrad"]);
    editor.change("a.story", "story \"A\"\nroom hall\n");
    assert_eq!(editor.faults("a.story"), NONE);
}

#[test]
fn places_are_in_utf16_whatever_the_accents_and_line_ends() {
    let text = "story \"A\"\r\nroom hall\r\n  \"🕯️ Cafe\u{301} 𝄞 {the the\u{301}ie\u{300}re} é\"\r\n";
    assert_eq!(Editor::with(text).faults("a.story"), ["unknown-name the\u{301}ie\u{300}re"]);
}

#[test]
fn a_folder_is_one_story_with_buffers_laid_over_the_disk() {
    let mut editor = Editor::new();
    editor.save("a.story", "story \"A\"\nroom hall\n  north to yard\n");
    editor.save("b.story", "room yard\n");
    editor.open("b.story", "room garden\n");
    assert_eq!(editor.faults("a.story"), ["unknown-name yard"]);
    editor.notify("textDocument/didClose", json!({ "textDocument": { "uri": editor.uri("b.story") } }));
    assert_eq!(editor.faults("a.story"), NONE);
}

#[test]
fn files_with_titles_of_their_own_stand_alone() {
    let mut editor = Editor::new();
    editor.save("b.story", "story \"B\"\nroom hall\nroom yard\n");
    editor.open("a.story", "story \"A\"\nroom hall\n  north to yard\n");
    assert_eq!(editor.faults("a.story"), ["unknown-name yard"]);
}

#[test]
fn the_warnings_of_check_are_shown() {
    let faults = Editor::with("story \"A\"\nroom hall\nroom attic\n").faults("a.story");
    assert!(faults.len() == 1 && faults[0].ends_with(" attic"), "{faults:?}");
}

#[test]
fn no_place_in_a_half_typed_file_upsets_the_server() {
    let whole =
        "story \"É\"\nroom hall\n  thing the\u{301} \"🕯\"\n    after take: \"{the the\u{301}.\"\nreplace take.\n\t|{";
    let mut editor = Editor::with(whole);
    let document = json!({ "uri": editor.uri("a.story") });
    for (line, character) in (0..8).flat_map(|line| (0..32).step_by(3).map(move |character| (line, character))) {
        let params = json!({ "textDocument": document, "position": { "line": line, "character": character } });
        for question in ["completion", "hover", "definition", "documentSymbol"] {
            assert!(editor.request(&format!("textDocument/{question}"), params.clone()).is_ok());
        }
    }
    assert_eq!(editor.request("textDocument/hover", json!({ "textDocument": document })).unwrap_err()["code"], -32602);
}

#[test]
fn files_on_disk_are_read_as_check_reads_them() {
    let mut editor = Editor::new();
    let wide: Vec<u8> = "\u{FEFF}room yard\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(editor.path("B.STORY"), wide).unwrap();
    editor.save("old.story", "\n# caf?\n");
    std::fs::write(editor.path("old.story"), b"\n# caf\xE9\n").unwrap();
    ["._a.story", "~$a.story", "a.story~"].into_iter().for_each(|litter| editor.save(litter, "room hall\n"));
    #[cfg(unix)]
    std::os::unix::fs::symlink("ring.story", editor.path("ring.story")).unwrap();
    editor.open("a.story", "story\u{A0}„A“\rroom hall\r\tnorth to yard");
    assert_eq!(editor.faults("a.story"), NONE);
    assert!(matches!(&editor.faults("old.story")[..], [only] if only.starts_with("bad-encoding # caf")));
}

#[test]
fn a_message_that_cannot_be_read_does_not_stop_the_server() {
    let mut editor = Editor::with("room hall\n");
    editor.send_text(r#"{"method": "textDocument/didChange", "params": "\ud83d"}"#);
    assert_eq!(editor.faults("a.story"), NONE);
}

#[test]
fn a_header_that_never_ends_is_refused() {
    let endless = std::io::BufReader::new(std::io::repeat(b'a'));
    let error = prithee_ide::serve(endless, std::io::sink(), "unused".into()).unwrap_err();
    assert!(error.to_string().contains("bytes of headers"), "{error}");
}

#[test]
fn a_saved_file_is_found_however_its_path_is_spelt() {
    let mut editor = Editor::new();
    editor.save("a.story", "room hall\n");
    editor.open("/a.story", "room hall\n  thing lamp\n");
    let outline = editor.ask("documentSymbol", "/a.story", "^room", serde_json::json!({})).unwrap();
    assert!(outline.to_string().contains("lamp"), "{outline}");
}

#[test]
fn every_spelling_of_a_file_address_finds_the_rest_of_the_story() {
    for start in ["file:", "file://localhost"] {
        let mut editor = Editor::new();
        editor.save("b.story", "room yard\n");
        let uri = editor.uri("a.story").replacen("file://", start, 1);
        editor.open(&uri, "story \"A\"\nroom hall\n  north to yard\n  south to lane\n");
        assert_eq!(editor.faults(&uri), ["unknown-name lane"]);
    }
}

#[test]
fn a_file_that_is_left_out_is_named() {
    let mut editor = Editor::new();
    editor.save("a.story", "story \"A\"\nroom hall\n");
    editor.save("b.story.txt", "room yard\n");
    editor.open("a.story", "story \"A\"\nroom hall\n");
    assert_eq!(editor.faults("a.story"), ["unread-file "]);
}
