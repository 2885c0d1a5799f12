//! Values, prose and questions.

use prithee_runtime::{Answer, Request, Runner};
use prithee_world::{PropertyId, Value};

use crate::play::Play;

fn printed(value: &str) -> String {
    Play::new(&format!("\nroom hall\n  thing coin\n    copies 3\ninstead wait: say {value}\n")).act("wait")
}

#[test]
fn values_are_worked_out() {
    for (value, expected) in [
        ("[7 / 2, -7 / 2, -7 mod 3, 2 + 3 * 4]", "3, -4, 2, and 14"),
        ("[1, 2, 3] + 4 - [1, 3]", "2 and 4"),
        ("1 if \"*a*\" + \"b\" = \"ab\" else 0", "1"),
        ("\"{a each c in hall where c is not person}\"", "three coins"),
        ("1 if holder_of(hall) != nothing or north in exits_of(hall) else 0", "0"),
        ("item_at([5, 6], 2)", "6"),
    ] {
        assert_eq!(printed(value), expected, "{value}");
    }
}

#[test]
fn varying_prose_moves_on_only_when_printed() {
    let mut play = Play::new("\nroom hall\n  thing die\n    \"{cycle}one{or}two{end} {first}new{else}old{end}\"\n");
    let die = play.story.thing(&play.world, "die").unwrap();
    let peeked = Runner::reading(&play.story, &play.world).peek_text(die, PropertyId::DESCRIPTION).unwrap();
    assert_eq!(peeked.to_string(), "one new");
    assert_eq!([(); 3].map(|()| play.act("examine die")), ["one new", "two old", "one old"]);
}

#[test]
fn an_award_counts_once_for_each_thing() {
    let source = "\nkind gem is thing\n  after touch: award 5\nroom hall\n  thing ruby is gem\n  thing opal is gem\n";
    let mut play = Play::new(source);
    ["touch ruby", "touch ruby", "touch opal"].into_iter().for_each(|command| drop(play.act(command)));
    assert_eq!(play.runner().status().unwrap().score, 10);
}

#[test]
fn a_replaced_message_sees_its_arguments() {
    let mut play = Play::new("\nroom hall\n  thing cup\nmessage take_done \"Got {the item}.\"\n");
    assert_eq!(play.act("take cup"), "Got the cup.");
}

#[test]
fn a_question_keeps_its_arguments_for_its_handler() {
    let mut play = Play::new(
        r#"
room hall
  thing cup
question dial(prize): numeric "Which number for {the prize}?"
  on answer
    if answer = 7: move prize to player
instead wait: ask dial(cup)
"#,
    );
    play.act("wait");
    let Some(Request::Ask { question, args }) = play.requests.pop() else { panic!("nothing was asked") };
    assert_eq!(play.runner().question_prompt(question, &args).unwrap().to_string(), "Which number for the cup?");
    assert!(play.runner().answer(question, &args, Answer::Value(Value::Number(7))).unwrap());
    assert_eq!(play.holder("cup"), "player");
}
