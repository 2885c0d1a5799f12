//! Plain play by a program.

use std::io::{Read, Write};
use std::process::{Child, Stdio};

use crate::sandbox::{Sandbox, assert_has};

fn start(sandbox: &Sandbox) -> Child {
    let mut command = sandbox.command(&["play", "hall.story"]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn read_to_prompt(child: &mut Child) -> String {
    let (mut read, mut byte) = (Vec::new(), [0]);
    while !read.ends_with(b"\n>") {
        child.stdout.as_mut().unwrap().read_exact(&mut byte).unwrap();
        read.extend(byte);
    }
    String::from_utf8(read).unwrap()
}

#[test]
fn each_reply_arrives_before_the_next_line_is_whole() {
    let sandbox = Sandbox::new();
    let mut child = start(&sandbox);
    assert_has(&read_to_prompt(&mut child), "The Hall");
    for (sent, reply) in [("take ball\n2", "Which do you mean"), ("\n", "blue ball")] {
        child.stdin.as_mut().unwrap().write_all(sent.as_bytes()).unwrap();
        assert_has(&read_to_prompt(&mut child), reply);
    }
    assert!(child.wait_with_output().unwrap().status.success());
}

#[test]
fn a_closed_pipe_ends_play_quietly() {
    let sandbox = Sandbox::new();
    let mut child = start(&sandbox);
    read_to_prompt(&mut child);
    drop(child.stdout.take());
    child.stdin.as_mut().unwrap().write_all(b"look\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn only_the_prompt_starts_a_line_with_its_sign() {
    assert_eq!(Sandbox::new().play(&[], "x sign"), [" > this way\n > or that"]);
}

#[test]
fn options_are_listed_once_and_numbered_only_where_numbers_pick_them() {
    let sandbox = Sandbox::new();
    let replies = sandbox.play(&[], "take ball\n9\ncancel\nx locker\n");
    assert_has(&replies[0], "blue ball?\n  1. the red ball\n  2. the blue ball");
    assert_eq!(replies[1], "Please choose a number from 1 to 2.");
    assert_has(&replies[3], "\n  - the locker 7");
    let listed = sandbox.play(&["--set", "prompts=numbered"], "take ball\n");
    assert_eq!(listed[0].matches("red ball").count(), 1, "{listed:?}");
}

#[test]
fn the_seed_is_fixed_unless_given() {
    let sandbox = Sandbox::new();
    let roll = |flags| sandbox.play(flags, "x die\n");
    assert_eq!(roll(&[]), roll(&[]));
    assert_ne!(roll(&[]), roll(&["--seed", "7"]));
}

#[test]
fn a_bad_setting_is_refused_before_play() {
    let sandbox = Sandbox::new();
    for (given, cause) in [("learning", "NAME=VALUE"), ("colour=on", "no setting `colour`"), ("grouping=x", "number")] {
        let outcome = sandbox.run(&["play", "hall.story", "--set", given], "");
        assert_eq!((outcome.code, outcome.out.as_str()), (2, ""));
        assert_has(&outcome.err, cause);
    }
}

#[test]
fn odd_bytes_and_long_lines_cost_only_their_own_turn() {
    let input = [b"\xEF\xBB\xBFtake die\r\ntake \xFF\x1b[2J\n".as_slice(), &[b'a'; 200_000], b"\ndrop die"].concat();
    let replies = Sandbox::new().play(&[], input);
    assert_eq!([&replies[0], &replies[3]], ["You take the die.", "You drop the die."]);
    assert_has(&replies[1], "UTF-8");
    assert!(!replies.concat().contains('\x1b'));
}

#[test]
fn commands_may_come_from_a_file_in_utf16() {
    let input: Vec<u8> = "\u{FEFF}take die\r\ndrop die".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Sandbox::new().play(&[], input), ["You take the die.", "You drop the die."]);
}

#[test]
fn echo_shows_each_line_as_text() {
    let shown = Sandbox::new().run(&["play", "hall.story", "--echo"], "take die\n\x1b[2J\n").out;
    assert_has(&shown, "\n> take die\nYou take the die.\n\n> \u{FFFD}[2J\n");
}

#[test]
fn quitting_ends_play_and_no_file_is_written() {
    let sandbox = Sandbox::new();
    assert!(!sandbox.play(&[], "take die\nquit\nyes\ndrop die\n").concat().contains("drop"));
    assert_eq!(sandbox.files(), ["hall.story"]);
}

#[test]
fn lines_may_end_in_cr_lf_or_both() {
    let sandbox = Sandbox::new();
    let lines = "take die\n\nnorth\ndrop die\n";
    for ending in ["\r", "\r\n"] {
        assert_eq!(sandbox.play(&[], lines.replace('\n', ending))[3], "You drop the die.");
    }
    assert_eq!(sandbox.exchange_bytes("{\"input\": \"n\"}\r{\"input\": \"s\"}\r").len(), 2);
}
