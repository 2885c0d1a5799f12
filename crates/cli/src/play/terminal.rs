//! Play by a person at a terminal.

use std::io::{ErrorKind, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use prithee::keeping::{self, Move, Played};
use prithee::{Game, Param, QueryId};
use rustyline::ExternalPrinter;
use rustyline::error::ReadlineError;

use super::aids::Aids;
use super::editor::{Editor, StatusLine, editor};
use super::layout::{Layout, PROMPT};

pub fn play(game: Game, is_plain: bool, aids: Aids) -> anyhow::Result<()> {
    let mut session =
        Session { game, is_failing: false, aids, status: StatusLine::default(), deadline: None, is_plain };
    let mut editor = (!is_plain).then(|| editor(session.status.clone())).transpose()?;
    print(&format!("\n{}", session.conclude_turn(None)))?;
    if keeping::offer_resume(&mut session.game).is_some() {
        print(&session.conclude_turn(None))?;
    }
    while !session.game.last_turn().is_quit() {
        let line = match session.read_line(editor.as_mut()) {
            Ok(line) => line,
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => break,
            // Bytes that are not UTF-8 cost the player that line, and not the game.
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                // The editor has not taken its status line away.
                let erase = if is_plain { "" } else { "\x1b[J" };
                let reason = session.game.last_turn().message("platform_not_text", &[]);
                writeln!(std::io::stdout(), "{erase}{reason}\n")?;
                continue;
            }
            Err(error) => return Err(error.into()),
        };
        print(&session.respond(&line)?)?;
    }
    Ok(())
}

fn print(text: &str) -> std::io::Result<()> {
    let mut output = anstream::stdout();
    output.write_all(text.as_bytes())?;
    output.flush()
}

/// Without an editor, the terminal itself gathers the line, and nothing moves the cursor.
fn prompt(editor: Option<&mut Editor>) -> rustyline::Result<String> {
    if let Some(editor) = editor {
        return editor.readline(PROMPT);
    }
    print(PROMPT)?;
    Ok(std::io::stdin().lines().next().ok_or(ReadlineError::Eof)??)
}

struct Session {
    game: Game,
    /// The player has been told that the game is not being kept.
    is_failing: bool,
    aids: Aids,
    status: StatusLine,
    /// When the active query runs out. An invalid answer does not put it off.
    deadline: Option<(QueryId, Instant)>,
    /// For a screen reader.
    is_plain: bool,
}

impl Session {
    fn respond(&mut self, line: &str) -> std::io::Result<String> {
        if let Some(reply) = self.aids.intercept(&mut self.game, line)? {
            self.status.update(self.game.last_turn());
            return Ok(reply + "\n");
        }
        self.make(&Move::Input(line.into()))
    }

    fn make(&mut self, made: &Move) -> std::io::Result<String> {
        let Played::Made(typed) = keeping::play(&mut self.game, made) else { return Ok(self.conclude_turn(None)) };
        let typed = typed.as_deref();
        let why = self.aids.played(&self.game, typed)?.map(|why| why + "\n");
        Ok(self.conclude_turn(typed) + &why.unwrap_or_default())
    }

    /// Does what follows every turn, and gives what to show for it.
    fn conclude_turn(&mut self, typed: Option<&str>) -> String {
        let (turn, layout) =
            (self.game.last_turn(), if self.is_plain { Layout::UNBOUNDED } else { Layout::of_window() });
        self.status.update(turn);
        self.deadline = turn.query().and_then(|query| {
            let fresh = || Some((query.id, Instant::now().checked_add(Duration::from_millis(query.timeout_ms?))?));
            self.deadline.filter(|&(id, _)| id == query.id).or_else(fresh)
        });
        let trouble = keeping::trouble(&self.game);
        let was_failing = std::mem::replace(&mut self.is_failing, trouble.is_some());
        let warning = |reason| turn.message("platform_autosave_failed", &[("reason", Param::Text(reason))]);
        let warning = trouble.filter(|_| !was_failing).map(|reason| layout.wrap(&warning(reason)) + "\n");
        layout.turn(turn, typed) + &warning.unwrap_or_default()
    }

    /// The editor cannot be interrupted, so while a query is timed a second thread keeps the clock.
    fn read_line(&mut self, mut editor: Option<&mut Editor>) -> rustyline::Result<String> {
        if self.deadline.is_none() {
            return prompt(editor);
        }
        let mut printer = editor.as_mut().and_then(|editor| editor.create_external_printer().ok());
        let (typing, has_typed) = mpsc::channel();
        std::thread::scope(|scope| {
            scope.spawn(move || {
                while let Some(shown) = self.await_timeout(&has_typed) {
                    // A terminal that cannot be written to fails the editor too, which reports it.
                    let _ = match &mut printer {
                        Some(printer) => printer.print(shown),
                        None => print(&format!("\n{shown}{PROMPT}")).map_err(Into::into),
                    };
                }
            });
            let line = prompt(editor);
            drop(typing);
            line
        })
    }

    /// What to show if the active query runs out before the player enters a line.
    fn await_timeout(&mut self, has_typed: &Receiver<()>) -> Option<String> {
        let (_, deadline) = self.deadline?;
        let wait = deadline.saturating_duration_since(Instant::now());
        if has_typed.recv_timeout(wait) != Err(RecvTimeoutError::Timeout) {
            return None;
        }
        self.deadline = None;
        Some(self.make(&Move::Timeout(true)).unwrap_or_else(|error| format!("{error}\n")))
    }
}
