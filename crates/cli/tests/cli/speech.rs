//! `--speak`, with a program that writes down what it is given to say.

use crate::sandbox::{Sandbox, assert_has};

const SPEAK: [&str; 3] = ["play", "--speak", "hall.story"];

fn heard(story: &str, input: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("hall.story", story);
    let outcome = sandbox.run_with(&[("PRITHEE_SPEECH", "tee -a heard.txt")], &SPEAK, input);
    assert_eq!((outcome.code, outcome.err.as_str()), (0, ""));
    sandbox.read("heard.txt")
}

const TORCHES: &str = r#"story "Torches"
room hall
  "A [[bare]] hall."
  thing wall is supporter, fixed
    thing brass_torch
  thing iron_torch
"#;

#[test]
fn replies_and_options_are_spoken_and_spoken_answers_are_understood() {
    for answer in ["number two", "Number two.", "option 2", "the second one", "two"] {
        let heard = heard(TORCHES, &format!("take torch\n{answer}\n"));
        assert_has(&heard, "A   bare   hall.");
        assert_has(
            &heard,
            "?\nOne: the brass torch, on the wall.\nTwo: the iron torch, here.\nYou take the iron torch.",
        );
    }
}

#[test]
fn a_listed_question_is_spoken_once_under_its_headings() {
    let heard = heard(TORCHES, "grouping 1\ntake iron torch\nx torch\n");
    let options =
        "You can see:\nOne: the brass torch, on the wall.\nYou are carrying:\nTwo: the iron torch, carried.\n";
    assert!(heard.ends_with(&format!("Which do you mean?\n{options}")), "{heard}");
}

#[test]
fn a_missing_or_failing_speech_program_is_named() {
    let sandbox = Sandbox::new();
    let none = sandbox.run_with(&[("PATH", "nowhere")], &SPEAK, "");
    assert_eq!(none.code, 1);
    assert_has(&none.err, "install espeak-ng");
    assert_has(&sandbox.run_with(&[("PRITHEE_SPEECH", "./absent")], &SPEAK, "").err, "./absent");

    let failing = sandbox.run_with(&[("PRITHEE_SPEECH", "false")], &SPEAK, "take die\ndrop die\n");
    assert_eq!((failing.code, failing.err.matches("speech has stopped").count()), (0, 1));
    assert_has(&failing.out, "You drop the die.");
}
