//! A game that a test plays. It touches no file.

use std::collections::BTreeMap;

use prithee::internals::engine;
use prithee::{Event, Game, Host, HostReply, HostRequest, Story, Turn};
use prithee_syntax::plain_spaces;

use super::coverage::Tracker;
use super::input::{Input, Setup};
use crate::debug_commands;

pub(super) struct TestGame<'t> {
    game: Game,
    tracker: &'t Tracker,
    /// The latest reply.
    pub output: String,
    /// The same, with its spaces as the story has them.
    pub exact: String,
}

impl<'t> TestGame<'t> {
    pub fn new(story: &Story, setup: &Setup, tracker: &'t Tracker) -> Self {
        let mut game = setup.start(story);
        game.set_host(SavesInMemory::default());
        let output = shown(game.last_turn());
        tracker.saw(&output, engine(&game).world());
        Self { exact: exactly(game.last_turn()), game, tracker, output }
    }

    /// Fails if the input cannot be given, or the story's code breaks down on it.
    pub fn send(&mut self, input: &Input) -> Result<(), String> {
        self.output.clear();
        self.exact.clear();
        if self.game.last_turn().is_quit() {
            return Err("the player has quit".into());
        }
        let turn = match input {
            Input::Line(line) => self.game.input(line),
            Input::Debug(line) => match debug_commands::run(&mut self.game, line) {
                Some(reply) => return reply.map(|reply| (self.output, self.exact) = (plain_spaces(&reply), reply)),
                None => self.game.input(line),
            },
            Input::Timer => {
                match (self.game.query().map(|it| (it.id, it.timeout_ms)), self.game.last_turn().due_in()) {
                    (None | Some((_, None)), Some(time)) => self.game.elapse(time),
                    (Some((query, _)), _) => self.game.timeout(query).map_err(|error| error.to_string())?,
                    (None, None) => {
                        return Err(
                            "no question is open and no timer is counting seconds, so none can run out of time".into(),
                        );
                    }
                }
            }
            Input::Elapse(time) => self.game.elapse(*time),
            Input::Escape => match self.game.query().map(|query| query.id) {
                Some(query) => self.game.cancel(query).map_err(|error| error.to_string())?,
                None => self.game.input(""),
            },
        };
        (self.output, self.exact) = (shown(turn), exactly(turn));
        self.tracker.saw(&self.output, engine(&self.game).world());
        self.check_for_fault()
    }

    /// Fails if the story's code broke down in the latest turn.
    pub fn check_for_fault(&self) -> Result<(), String> {
        self.game.last_turn().events().try_for_each(|event| match event {
            Event::Fault { reason, file, line, .. } => Err(format!("the story broke down at {file}:{line}: {reason}")),
            _ => Ok(()),
        })
    }

    pub fn status(&self) -> String {
        let (left, right) = crate::status::sides(self.game.last_turn());
        format!("{left}   {right}")
    }
}

/// All that a plain platform shows of a turn.
pub(super) fn shown(turn: Turn) -> String {
    plain_spaces(&exactly(turn))
}

fn exactly(turn: Turn) -> String {
    let prompt = turn.prompt().filter(|_| !turn.is_timed()).map(|prompt| format!("\n{prompt}"));
    [vec![turn.text()], turn.option_lines(), Vec::from_iter(prompt)].concat().join("\n")
}

/// Saves that last as long as the test.
#[derive(Debug, Default)]
pub struct SavesInMemory(BTreeMap<String, String>);

impl Host for SavesInMemory {
    fn serve(&mut self, request: &HostRequest) -> HostReply {
        match request {
            HostRequest::Save { slot, overwrite: false, .. } if self.0.contains_key(slot) => HostReply::Exists,
            HostRequest::Save { slot, data, .. } => {
                self.0.insert(slot.clone(), data.clone());
                HostReply::Done(slot.clone())
            }
            HostRequest::Restore { slot } => match self.0.get(slot) {
                Some(data) => HostReply::Loaded(data.clone()),
                None => HostReply::Missing(self.0.keys().cloned().collect()),
            },
            _ => HostReply::Done("transcript.txt".into()),
        }
    }
}
