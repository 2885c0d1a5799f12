//! No file that an author meant for a story is passed over without a word.

use crate::sandbox::{Outcome, Sandbox, assert_has};

const DEN: &str = "story \"Den\"\nroom den\n";
const PASSES: &str = "* look\n> look\nDen\n";

fn den(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("den/main.story", DEN);
    files.iter().for_each(|(name, text)| sandbox.write(&format!("den/{name}"), text));
    sandbox
}

fn run(sandbox: &Sandbox, args: &[&str], input: &str) -> Outcome {
    let Outcome { code, out, err } = sandbox.run(args, input);
    Outcome { code, out: out.replace('\\', "/"), err: err.replace('\\', "/") }
}

#[test]
fn an_edited_english_pack_needs_no_language_line() {
    for folder in ["english", "English"] {
        let sandbox = den(&[]);
        assert_eq!(sandbox.run(&["pack", "english", &format!("den/{folder}")], "").code, 0);
        let file = format!("den/{folder}/messages/engine.ftl");
        let edit = |line: &str| {
            if line.starts_with("undo_none") { "undo_none = No going back.\n".into() } else { format!("{line}\n") }
        };
        sandbox.write(&file, sandbox.read(&file).lines().map(edit).collect::<String>());
        for story in ["den", "den/main.story"] {
            let played = sandbox.run(&["play", story], "undo\n");
            assert_has(&played.out, "No going back.");
            assert_eq!(played.err, "");
        }
    }
}

#[test]
fn a_file_that_is_left_out_is_named_with_the_reason() {
    for (file, named, reason) in [
        ("act2/x.story", "act2/x.story", "it is in a folder within"),
        ("acts/two/X.STORY", "acts/two/X.STORY", "it is in a folder within"),
        ("x.story.txt", "x.story.txt", "its name does not end in `.story`"),
        ("x.story.rtf", "x.story.rtf", "its name does not end in `.story`"),
        ("x.stroy", "x.stroy", "its name does not end in `.story`"),
        ("english/engine.ftl", "english/engine.ftl", "a pack has no file by that name"),
        ("english/grammer.toml", "english/grammer.toml", "a pack has no file by that name"),
        ("english/messages/a.ftl.txt", "english/messages/a.ftl.txt", "a pack has no file by that name"),
        ("french/forms.toml", "french", "it is a language pack, and the story's language is english"),
        ("german/messages/a.ftl", "german", "it is a language pack"),
        ("englsh/messages/a.ftl", "englsh", "it is a language pack"),
        ("cellar.txt", "cellar.txt", "its name does not end in `.story`"),
        ("cellar", "cellar", "its name does not end in `.story`"),
        ("mine.ftl", "mine.ftl", "a language pack is read only from den/english"),
        ("messages/a.ftl", "messages/a.ftl", "a language pack is read only from"),
        ("grammar.toml", "grammar.toml", "a language pack is read only from"),
        ("packs/english/messages/a.ftl", "packs/english", "a language pack is read only from"),
    ] {
        let (sandbox, warning) = (den(&[(file, "room cellar\n")]), format!("den/{named} is not read: {reason}"));
        let checked = run(&sandbox, &["check", "--strict", "den"], "");
        assert_has(&checked.err, &warning);
        assert_eq!(checked.code, 1);
        assert_has(&run(&sandbox, &["play", "den"], "").err, &warning);
    }
}

#[test]
fn it_is_named_beside_the_errors_that_its_absence_causes() {
    let sandbox = den(&[("hall.story", "room hall\n  north to yard\n"), ("act2/yard.story", "room yard\n")]);
    let errors = run(&sandbox, &["play", "den"], "").err;
    assert_has(&errors, "den/act2/yard.story is not read");
    assert_has(&errors, "unknown-name");
}

#[test]
fn what_is_plainly_no_part_of_the_story_gets_no_word() {
    let quiet = [
        "_old/x.story",
        ".git/x.story",
        "tests/other.story",
        "x.story.bak",
        "x.story~",
        "notes.txt",
        "english/README.md",
    ];
    let sandbox = den(&quiet.map(|name| (name, "nonsense")));
    assert_eq!(sandbox.run(&["check", "--strict", "den"], "").err, "");

    let sandbox = den(&[("main.story", &format!("# silence unread-file\n{DEN}")), ("old/x.story", "")]);
    assert_eq!(sandbox.run(&["play", "den"], "").err, "");
}

#[test]
fn a_story_with_no_source_names_the_file_that_was_meant() {
    let sandbox = Sandbox::new();
    sandbox.write("den/main.story.txt", DEN);
    for story in ["den", "den/main.story"] {
        let refused = run(&sandbox, &["play", story], "");
        assert_has(&refused.err, "den/main.story.txt");
        assert_eq!(refused.code, 1);
    }
}

#[test]
fn tests_are_found_at_any_depth_and_those_left_out_are_named() {
    let names =
        ["Tests/act1/b.regtest", "act2/c.regtest", "d.regtest.txt", "Tests/other/e.regtest", "Tests/_old/f.regtest"];
    let sandbox = den(&names.map(|name| (name, PASSES)));
    sandbox.write("den/Tests/other/e.story", DEN);
    let tested = run(&sandbox, &["test", "den"], "");
    assert_has(&tested.out, "act1/b.regtest: look\n\n1 passed, 0 failed");
    assert_has(&tested.err, "act2/c.regtest is not run: it is neither beside the story nor");
    assert_has(&tested.err, "d.regtest.txt is not run: its name does not end in");
    assert_has(&tested.err, "e.regtest is not run: it is kept with another story");
    assert_eq!(tested.err.lines().count(), 3);
    assert_has(&run(&sandbox, &["test", "den", "den/Tests"], "").out, "act1/b.regtest: look");
}

#[test]
fn the_tests_that_a_story_of_one_file_leaves_out_are_named() {
    let names = ["main.regtest", "test/a.regtest", "tests/b.txt", "other/c.regtest"];
    let sandbox = den(&names.map(|name| (name, PASSES)));
    sandbox.write("den/other/c.story", DEN);
    sandbox.write("den/tests/notes.txt", "To do\n* more\n> soon\n");
    let tested = run(&sandbox, &["test", "den/main.story"], "");
    assert_has(&tested.err, "test/a.regtest is not run: it is neither beside the story nor");
    assert_has(&tested.err, "tests/b.txt is not run: its name does not end in");
    assert_eq!(tested.err.lines().count(), 2);
}

#[test]
fn among_several_stories_a_test_that_belongs_to_none_is_named() {
    let sandbox = den(&[
        ("other.story", DEN),
        ("other.regtest", PASSES),
        ("lost.regtest", PASSES),
        ("tests/main/a.regtest", PASSES),
    ]);
    let tested = run(&sandbox, &["test", "den/main.story"], "");
    assert_has(&tested.out, "main/a.regtest: look\n\n1 passed");
    assert_eq!(
        tested.err,
        "warning: den/lost.regtest is not run: several stories share the folder, and it has the name of none\n"
    );
}
