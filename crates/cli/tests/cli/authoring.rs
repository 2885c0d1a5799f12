//! `new`, `check`, `parse` and `vocab`.

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_has};

#[test]
fn a_new_story_is_clean_and_can_be_won() {
    let sandbox = Sandbox::new();
    for (name, title) in [("the-red door", "The Red Door"), ("café{x}.story", "Café X")] {
        assert_eq!(sandbox.run(&["new", name], "").code, 0);
        assert_eq!(sandbox.run(&["check", name], "").out, format!("{title}: no errors, 0 warnings\n"));
        assert_has(&sandbox.run(&["play", name], "take key\nunlock door\nnorth\ndrink tea\n").out, "You have won");
    }
    assert_has(&sandbox.run(&["test", "the-red door"], "").out, " 0 failed");
}

#[test]
fn new_makes_one_file_whatever_the_case_of_its_ending() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run(&["new", "Tale.STORY"], "").code, 0);
    assert_eq!(sandbox.files(), ["Tale.STORY", "hall.story"]);
}

#[test]
fn each_new_story_has_its_own_ifid() {
    let sandbox = Sandbox::new();
    let [one, other] = ["one", "other"].map(|name| {
        sandbox.run(&["new", name], "");
        prithee::Story::load(sandbox.path(name)).unwrap().ifid().unwrap().to_owned()
    });
    assert_ne!(one, other);
    assert_eq!((one.len(), &one), (36, &one.to_uppercase()));
}

#[test]
fn new_never_overwrites() {
    let sandbox = Sandbox::new();
    sandbox.write("tale/notes.txt", "mine");
    let before = (sandbox.files(), sandbox.read("hall.story"));
    for name in ["hall.story", "tale", "tale/notes.txt"] {
        let outcome = sandbox.run(&["new", name], "");
        assert_eq!(outcome.code, 1);
        assert_has(&outcome.err, "already exists");
    }
    assert_eq!((sandbox.files(), sandbox.read("hall.story")), before);
}

#[test]
fn errors_fail_check_and_play_with_their_place() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.story", "story \"Bad\"\nroom hall\n  north to yrad\nroom yard\n");
    for command in ["check", "play"] {
        let outcome = sandbox.run(&[command, "bad.story"], "");
        assert_eq!((outcome.code, outcome.out.as_str()), (1, ""));
        for part in ["bad.story:3", "north to yrad", "`yard`", "the story has 1 error\n"] {
            assert_has(&outcome.err, part);
        }
        assert!(!outcome.err.contains('\x1b'));
    }
}

#[test]
fn warnings_are_shown_and_do_not_fail_check() {
    let sandbox = Sandbox::new();
    sandbox
        .write("odd.story", "story \"Odd\"\nroom hall\naction grab\n  slot item: thing\n  grammar \"take <item>\"\n");
    let outcome = sandbox.run(&["check", "odd.story"], "");
    assert_eq!((outcome.code, outcome.out.as_str()), (0, "Odd: no errors, 1 warning\n"), "{}", outcome.err);
    assert_has(&outcome.err, "odd.story:5");
}

#[test]
fn a_folder_is_read_without_its_other_files() {
    let sandbox = Sandbox::new();
    sandbox.write("tale/a.story", "story \"Tale\"\nroom hall\n  north to yard\n");
    sandbox.write("tale/b.story", "\u{FEFF}room yard\r\n  \"Cobbles.\"");
    sandbox.write("tale/.#a.story", "an editor's lock");
    sandbox.write("tale/notes.txt", "not source");
    assert_has(&sandbox.run(&["play", "tale"], "north").out, "Cobbles.");
}

#[test]
fn a_story_that_cannot_be_read_names_the_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("empty/notes.txt", "");
    sandbox.write("old.story", b"story \"Old\"\nroom caf\xE9\n");
    for (path, cause) in
        [("gone", "cannot read gone"), ("empty", "no .story file in empty"), ("old.story", "old.story: line 2")]
    {
        let outcome = sandbox.run(&["check", path], "");
        assert_eq!(outcome.code, 1);
        assert_has(&outcome.err, cause);
    }
}

#[test]
fn parse_shows_tokens_phrases_and_faults() {
    let (sandbox, line) = (Sandbox::new(), "put the red ball in chest. zog\x1b");
    let shown = sandbox.run(&["parse", "hall.story", line], "").out;
    for part in ["\"the red ball\"  head: ball; modifiers: red; articles: the", "unknown word, \"zog\" at 27"] {
        assert_has(&shown, part);
    }
    assert!(!shown.contains('\x1b'));
    let json: Value = serde_json::from_str(&sandbox.run(&["parse", "--json", "hall.story", line], "").out).unwrap();
    assert_eq!(json["commands"][0]["structure"]["indirect_object"]["head"], "chest");
}

#[test]
fn vocab_shows_types_and_sources() {
    let sandbox = Sandbox::new();
    sandbox.write("stand.story", "story \"Stand\"\nroom hall\n  thing umbrella_stand\n");
    let word = sandbox.run(&["vocab", "stand.story", "STAND"], "").out;
    for part in ["noun, verb\n", "noun  world umbrella_stand", "verb  module posture"] {
        assert_has(&word, part);
    }
    let all = sandbox.run(&["vocab", "stand.story"], "").out;
    assert_has(all.lines().find(|line| line.starts_with("umbrella ")).unwrap(), "adjective");
    assert_eq!(sandbox.run(&["vocab", "stand.story", "zog"], "").code, 1);
}

#[test]
fn a_pack_beside_the_story_is_read_in_any_encoding() {
    let sandbox = Sandbox::new();
    let utf16 = |text: &str| {
        ['\u{FEFF}'].into_iter().chain(text.chars()).flat_map(|it| (it as u16).to_le_bytes()).collect::<Vec<_>>()
    };
    std::fs::create_dir_all(sandbox.path("french/messages")).unwrap();
    sandbox.write("essai.story", "story \"Essai\"\n  language french\nroom salle\n");
    sandbox.write("french/forms.toml", "tag = \"fr\"\r\nplayer = \"vous\"\r\n");
    sandbox.write("french/messages/gestes.ftl", utf16("jump_done = Vous sautez, déjà.\r\n"));
    assert_has(&sandbox.run(&["play", "essai.story"], "jump\n").out, "Vous sautez, déjà.");
    assert_has(&sandbox.run(&["check", "essai.story"], "").err, "the pack `french` lacks patterns for: about, ");
}

#[test]
fn a_copied_pack_is_a_whole_language_and_replaces_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("prueba.story", "story \"Prueba\"\n  language galician\nroom sala\n  thing pelota\n");
    assert_eq!(sandbox.run(&["pack", "spanish", "galician"], "").code, 0);
    assert_eq!(sandbox.run(&["check", "prueba.story"], "").err, "");
    assert_has(&sandbox.run(&["play", "prueba.story"], "coge la pelota\n").out, "Coges la pelota.");
    assert_has(&sandbox.run(&["pack", "english", "galician"], "").err, "already exists");
    assert_has(&sandbox.run(&["pack", "french", "other"], "").err, "english, spanish, german");
}
