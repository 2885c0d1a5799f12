//! `test`, `check`'s warnings, `explain`, `map`, `completions`, and the aids in play.

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_has};

const DEN: &str = "story \"Den\"\nroom den\n  thing hat\n    after take: \"A moth leaves.\"\nroom attic\n";

fn den() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("den/den.story", DEN);
    sandbox
}

#[test]
fn test_fails_on_a_failed_check_and_when_no_test_matches() {
    let sandbox = den();
    let run = |args: &[&str]| sandbox.run(&[&["test", "den"], args].concat(), "");
    assert_eq!(run(&[]).code, 1);
    sandbox.write("den/tests/a.regtest", "* good\n> look\nhat\n* bad\n> x hat\nmoth\n");
    let outcome = run(&[]);
    assert_eq!(outcome.code, 1);
    assert_has(&outcome.out, "a.regtest:6: not found: moth\n    | > x hat\n    | You see");
    let outcome = run(&["--only", "g*", "--coverage"]);
    assert_eq!(outcome.code, 0);
    assert_has(&outcome.out, "den.story:4: after take");
    assert_has(&outcome.out, "Reached 0 of 1 rule and 0 of 1 passage");
    let outcome = run(&["--only", "ugly"]);
    assert_eq!((outcome.code, outcome.err.as_str()), (1, "error: no test matches `ugly`\n"));
}

#[test]
fn a_script_may_be_saved_as_windows_saves_it() {
    let sandbox = den();
    let units = "\u{FEFF}* good\r\n> take hat\r\nA moth\r\n".encode_utf16();
    sandbox.write("den/a.regtest", units.flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_has(&sandbox.run(&["test", "den"], "").out, "1 passed, 0 failed");
}

#[test]
fn stories_that_share_a_folder_keep_to_their_own_tests() {
    let sandbox = Sandbox::new();
    sandbox.write("den.story", DEN);
    sandbox.write("den.regtest", "* own\nDen\n* other\n** game: hall.story\n!Den\n");
    sandbox.write("hall.regtest", "* fails\nnever\n");
    assert_has(&sandbox.run(&["test", "den.story"], "").out, "2 passed, 0 failed");
}

#[test]
fn a_recorded_transcript_passes_until_the_story_changes_and_can_then_be_blessed() {
    let sandbox = den();
    let record =
        || sandbox.run(&["play", "den", "--debug", "--record", "den/a.transcript"], "take hat\n/why\n/goto attic\n");
    assert_eq!([record().code, record().code, sandbox.run(&["test", "den"], "").code], [0, 1, 0]);
    sandbox.write("den/den.story", DEN.replace("moth", "mouse"));
    let outcome = sandbox.run(&["test", "den"], "");
    assert_eq!(outcome.code, 1);
    assert_has(&outcome.out, "after > take hat\n");
    assert_has(&outcome.out, "- A moth leaves.\n  + A mouse leaves.\n");
    assert_eq!([&["test", "den", "--bless"][..], &["test", "den"]].map(|args| sandbox.run(args, "").code), [0, 0]);
    assert_has(&sandbox.read("den/a.transcript"), "mouse");
}

#[test]
fn echoed_play_is_a_transcript() {
    let sandbox = den();
    sandbox.write("den/a.transcript", sandbox.run(&["play", "den", "--echo"], "take hat\n\nquit\nno\n").out);
    assert_has(&sandbox.run(&["test", "den"], "").out, "1 passed, 0 failed");
}

#[test]
fn debug_commands_are_absent_unless_asked_for() {
    let play = |flags: &[&str]| den().run(&[&["play", "den"], flags].concat(), "/goto attic\nlook\n").out;
    assert!(play(&["--debug"]).contains("Attic") && !play(&[]).contains("Attic"));
}

#[test]
fn warnings_fail_only_a_strict_check_and_play_never_shows_them() {
    let sandbox = den();
    let code = |flags: &[&str]| sandbox.run(&[&["check", "den"], flags].concat(), "").code;
    assert_eq!([code(&[]), code(&["--strict"]), code(&["--strict", "--silence", "unreachable-room"])], [0, 1, 0]);
    assert_eq!(sandbox.run(&["play", "den"], "").err, "");
}

#[test]
fn check_gives_editors_json_whatever_is_wrong() {
    let sandbox = den();
    sandbox.write("bad.story", "room den\n  north to nowhere");
    let check = |story| {
        let outcome = sandbox.run(&["check", "--json", story], "");
        (outcome.code, serde_json::from_str::<Value>(&outcome.out).unwrap())
    };
    let (warned, broken, absent) = (check("den"), check("bad.story"), check("absent"));
    assert_eq!([warned.0, broken.0, absent.0], [0, 1, 1]);
    assert_eq!(warned.1["diagnostics"][0]["code"], "unreachable-room");
    assert_eq!(broken.1["diagnostics"][0]["line"], 2);
    assert_has(absent.1["error"]["message"].as_str().unwrap(), "cannot read absent");
}

#[test]
fn explain_explains_the_last_line() {
    let outcome = den().run(&["explain", "den", "look", "take hat"], "");
    assert_has(&outcome.out, "Action: take hat");
    assert!(!outcome.out.contains("Action: look"));
}

#[test]
fn a_map_is_written_only_to_an_svg_file() {
    let sandbox = den();
    assert_eq!(["den/den.story", "den.svg"].map(|file| sandbox.run(&["map", "den", "-o", file], "").code), [1, 0]);
    assert_eq!(
        (sandbox.read("den/den.story"), sandbox.read("den.svg")),
        (DEN.into(), sandbox.run(&["map", "den"], "").out)
    );
}

#[test]
fn completions_cover_subcommands_and_their_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = den().run(&["completions", shell], "").out;
        ["explain", "bless", "record"].iter().for_each(|word| assert_has(&script, word));
    }
}

#[test]
fn a_recording_replays_whatever_was_saved_before_and_whatever_starts_with_a_slash() {
    let sandbox = Sandbox::new();
    sandbox.play(&[], "save\n");
    sandbox.play(&["--record", "hall.transcript"], "save\ntranscript\n/fetch die\ni\nrestore\n");
    let outcome = sandbox.run(&["test", "hall.story"], "");
    assert_eq!(outcome.code, 0, "{}", outcome.out);
}
