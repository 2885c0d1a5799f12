//! Play in a pseudo-terminal.

use std::io::Write;

use rexpect::session::{PtySession, spawn_command};

use crate::sandbox::{Sandbox, assert_has};

/// Only so that a failure does not hang.
const PATIENCE_MS: u64 = 60_000;

struct Player(PtySession);

impl Player {
    fn start(sandbox: &Sandbox, variables: &[(&str, &str)]) -> Self {
        let mut command = sandbox.command(&["play", "--saves", "saves", "hall.story"]);
        command.envs(variables.iter().copied());
        Self(spawn_command(command, Some(PATIENCE_MS)).unwrap())
    }

    /// What is shown before this text, once the status line shows that the editor is waiting again.
    fn sees(&mut self, text: &str) -> String {
        let before = self.0.exp_string(text).unwrap();
        self.0.exp_string("Turns: ").unwrap();
        before
    }

    fn presses(&mut self, keys: &str) -> &mut Self {
        self.0.send(keys).unwrap();
        self.0.flush().unwrap();
        self
    }

    fn leaves_by(mut self, keys: &str) {
        assert!(!self.presses(keys).0.exp_eof().unwrap().contains("rror"));
    }
}

#[test]
fn a_game_left_at_any_moment_is_offered_again_until_it_ends() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox, &[]);
    player.sees("Bob");
    player.presses("take die\rtake ball\r").sees("Which do you mean");
    player.leaves_by("\x03");

    let mut player = Player::start(&sandbox, &[]);
    player.sees("Resume it?");
    player.leaves_by("\x04");

    let mut player = Player::start(&sandbox, &[]);
    player.sees("Resume it?");
    player.presses("yes\r").sees("Which do you mean");
    player.presses("1\rdrop die\r").sees("You drop the");
    player.presses("eat cake\r").sees("Delicious");
    player.leaves_by("quit\r");

    let mut player = Player::start(&sandbox, &[]);
    player.sees("(won)");
    assert!(!player.presses("take die\r").sees("You take the die.").contains("Resume"));
}

#[test]
fn the_offer_of_a_game_in_progress_is_accepted_in_its_own_words() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox, &[]);
    player.sees("Bob");
    player.presses("take die\r").sees("You take the die.");
    player.leaves_by("\x04");
    for answer in ["resume it\r", "continue\r", "carry on, please\r"] {
        let mut player = Player::start(&sandbox, &[]);
        player.sees("Resume it?");
        player.presses(answer).presses("take die\r").sees("already");
        player.leaves_by("\x04");
    }
}

#[test]
fn a_game_that_was_not_resumed_can_still_be_restored() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox, &[]);
    player.sees("Bob");
    player.presses("take die\r").sees("You take the die.");
    player.leaves_by("\x03");

    let mut player = Player::start(&sandbox, &[]);
    player.sees("Resume it?");
    player.presses("wait\rwait\rrestore previous autosave\rdrop die\r").sees("You drop the die.");
}

#[test]
fn a_restarted_game_can_be_restored_at_once_or_later() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox, &[]);
    player.sees("Bob");
    player.presses("take die\rrestart\ryes\rrestore previous autosave\rdrop die\r").sees("You drop the die.");
    player.presses("take cake\rrestart\ryes\rn\rrestore previous autosave\rdrop cake\r").sees("You drop the cake.");
}

#[test]
fn a_terminal_left_open_never_overwrites_the_game_that_went_on() {
    let sandbox = Sandbox::new();
    let mut stale = Player::start(&sandbox, &[]);
    stale.sees("Bob");
    stale.presses("take die\r").sees("You take the die.");
    let mut live = Player::start(&sandbox, &[]);
    live.sees("Resume it?");
    live.presses("yes\rtake cake\rnorth\r").sees("Yard");
    live.presses("drop die\r").sees("You drop the die.");
    live.leaves_by("\x03");
    stale.presses("\r").sees("caught up");
    stale.presses("undo\r").sees("drop die");
}

#[test]
fn the_faulty_word_is_marked_and_history_brings_the_line_back() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox, &[("NO_COLOR", "1")]);
    assert!(!player.sees("Bob").contains('\x1b'));
    assert_has(&player.presses("take zog\r").sees("I don't know"), "\n       ^^^\r\n");
    player.presses("\x1b[A\x7f\x7f\x7fdie\r").sees("You take the die.");
}

#[test]
fn bytes_that_are_not_text_cost_only_their_line() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox, &[]);
    player.sees("Bob");
    player.0.process().get_file_handle().unwrap().write_all(b"x \xFF").unwrap();
    player.sees("set to UTF-8");
    assert!(!player.presses("\x16\x07x bob\r").sees("Bob").contains("\x07x"));
    player.presses("take die\r").sees("You take the");
}

#[test]
fn a_timed_question_runs_out_while_the_player_is_typing() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox, &[]);
    assert_has(&player.sees("Bob"), "\x1b[1m");
    player.presses("wait\r").sees("Leave now?");
    player.presses("sou").0.exp_string("Too slow.").unwrap();
    player.0.exp_string("> sou").unwrap();
    assert_has(&player.0.exp_string("Turns: ").unwrap(), "Yard");
    player.presses("th\r").sees("Bob");
}

#[test]
fn a_screen_reader_gets_plain_lines_and_every_feature() {
    let sandbox = Sandbox::new();
    let command = sandbox.command(&["play", "--screen-reader", "--saves", "saves", "hall.story"]);
    let mut player = Player(spawn_command(command, Some(PATIENCE_MS)).unwrap());
    let mut shown = player.presses("take zog\ntake die\ntake ball\n2\nwait\n").0.exp_string("Too slow.").unwrap();
    shown += &player.presses("\x04").0.exp_eof().unwrap();
    assert_has(&shown, "  2. the blue ball");
    assert!(shown.lines().any(|line| line.len() > 80), "{shown}");
    assert!(!shown.contains(['\x1b', '^']) && !shown.contains("Turns:"), "{shown}");
    assert_has(&sandbox.play(&["--saves", "saves"], "restore autosave\n")[0], "Yard");
}

#[test]
fn an_event_leaves_a_half_typed_line_after_the_storys_own_prompt() {
    let sandbox = Sandbox::new();
    let story = "replace function prompt() gives text = \"Well?\"\nroom hall\n  thing lamp\n  \
        instead jump: start bell in 0.3 seconds\ntimer bell: \"A bell rings.\"\n";
    sandbox.write("hall.story", story);
    let mut player = Player::start(&sandbox, &[]);
    assert_has(&player.sees("Well? "), "For example: EXAMINE LAMP");
    player.presses("jump\rtake la").sees("A bell rings.");
    player.presses("mp\r").sees("You take the lamp.");
    player.leaves_by("\x03");
}

#[test]
fn the_map_is_drawn_and_a_pause_takes_one_key() {
    let sandbox = Sandbox::new();
    let story = "room hall\n  east to yard\n  north to den\n  instead jump\n    \"Up.\"\n    pause()\n    \"Down.\"\nroom yard\nroom den\n";
    sandbox.write("hall.story", story);
    let mut player = Player::start(&sandbox, &[("NO_COLOR", "1")]);
    player.sees("Hall");
    assert!(!player.presses("jump\r").sees("Press a key.").contains("Down."));
    player.presses("x").sees("Down.");
    let drawn = player.presses("e\rmap\r").sees("you are here");
    let drawn: String = drawn.chars().filter(char::is_ascii).collect();
    assert_has(&drawn, "?\r\n             \r\n   [       Hall       ][      *Yard       ]");
    player.leaves_by("\x03");
}
