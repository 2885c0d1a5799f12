//! Writes play down as a test.

use std::io::{self, Write};

use prithee::Turn;

use super::check::Check;
use super::input::{Input, Setup};
use super::test_game::shown;
use super::transcript::entry;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Each line of each reply becomes a check, for the author to prune.
    RegTest,
    Transcript,
}

/// Writes each turn as it comes, so that play can end in any way.
pub struct Recorder<W> {
    format: Format,
    out: W,
}

impl<W: Write> Recorder<W> {
    /// Starts a test of this name with a game's opening.
    pub fn new(format: Format, name: &str, setup: &Setup, opening: Turn, mut out: W) -> io::Result<Self> {
        write!(out, "{setup}")?;
        if format == Format::RegTest {
            let name = name.replace(char::is_control, " ");
            writeln!(
                out,
                "* {}",
                Some(name.trim_start_matches(['-', '_', ' '])).filter(|it| !it.is_empty()).unwrap_or("play")
            )?;
        }
        let mut recorder = Self { format, out };
        recorder.write(None, &shown(opening)).map(|()| recorder)
    }

    pub fn turn(&mut self, input: &Input, turn: Turn) -> io::Result<()> {
        self.write(Some(input), &shown(turn))
    }

    /// A debug command, and its reply.
    pub fn aside(&mut self, line: &str, reply: &str) -> io::Result<()> {
        self.write(Some(&Input::Debug(line.into())), reply)
    }

    fn write(&mut self, input: Option<&Input>, output: &str) -> io::Result<()> {
        let checks = || {
            let lines = output.lines().map(str::trim).filter(|line| !line.is_empty());
            lines.map(Check::literally).collect::<Vec<_>>().join("\n")
        };
        let text = if self.format == Format::RegTest { entry(input, &checks()) } else { entry(input, output) };
        self.out.write_all(text.as_bytes())
    }
}
