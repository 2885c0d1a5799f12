//! What an author may ask for in play: debug commands, and a recording.

use std::fs::File;
use std::io;

use prithee::Game;
use prithee::keeping::PlayerInput;
use prithee_tools::Debugger;
use prithee_tools::testing::{Input, Recorder};

use crate::report::printable_lines;

/// In plain play there is neither.
#[derive(Default)]
pub struct AuthorTools {
    pub debugger: Option<Debugger>,
    pub recorder: Option<Recorder<File>>,
}

impl AuthorTools {
    /// The reply to a line, if it is a debug command. The game is to see any other.
    pub fn intercept(&mut self, game: &mut Game, line: &str) -> io::Result<Option<String>> {
        let Some(aside) = self.debugger.as_mut().and_then(|it| it.command(game, line)) else { return Ok(None) };
        if let Some(recorder) = self.recorder.as_mut().filter(|_| aside.is_replayable) {
            recorder.aside(line, &aside.text).map_err(recording_error)?;
        }
        Ok(Some(printable_lines(&aside.text) + "\n"))
    }

    /// Follows a turn. Gives anything to show after it.
    pub fn played(&mut self, game: &Game, made: &PlayerInput) -> io::Result<Option<String>> {
        if let Some(recorder) = &mut self.recorder {
            let input = match made {
                PlayerInput::Input(line) => Input::Line(line.clone()),
                PlayerInput::Elapse(time) => Input::Elapse(*time),
                _ => Input::Timer,
            };
            recorder.turn(&input, game.last_turn()).map_err(recording_error)?;
        }
        let Some(debugger) = &mut self.debugger else { return Ok(None) };
        let why = printable_lines(debugger.played(game.last_turn()));
        Ok((debugger.is_tracing() && !why.is_empty()).then(|| why + "\n"))
    }
}

fn recording_error(error: io::Error) -> io::Error {
    io::Error::other(format!("cannot write the recording: {error}"))
}
