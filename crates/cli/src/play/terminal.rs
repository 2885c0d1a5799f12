//! Play by a person at a terminal.

use std::io::{ErrorKind, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use prithee::keeping::{self, Played, PlayerInput};
use prithee::{Game, Param, QueryId};
use rustyline::ExternalPrinter;
use rustyline::error::ReadlineError;

use super::author_tools::AuthorTools;
use super::editor::{Editor, StatusLine, await_key, editor};
use super::layout::{Layout, PAUSE};

pub fn play(game: Game, is_plain: bool, tools: AuthorTools) -> anyhow::Result<()> {
    let (status, clock_told_until) = (StatusLine::default(), Instant::now());
    let mut session =
        TerminalGame { game, has_warned_of_autosave: false, tools, status, deadline: None, clock_told_until, is_plain };
    let mut editor = (!is_plain).then(|| editor(session.status.clone())).transpose()?;
    let opening = format!("\n{}", session.conclude_turn(None));
    session.show(&opening, editor.as_mut())?;
    if keeping::offer_resume(&mut session.game).is_some() {
        print(&session.conclude_turn(None))?;
    } else {
        print(&session.welcome())?;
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
        let reply = session.respond(&line)?;
        session.show(&reply, editor.as_mut())?;
    }
    Ok(())
}

fn print(text: &str) -> std::io::Result<()> {
    let mut output = anstream::stdout();
    output.write_all(text.as_bytes())?;
    output.flush()
}

/// Without an editor, the terminal itself gathers the line, and nothing moves the cursor.
fn read_after(prompt: &str, editor: Option<&mut Editor>) -> rustyline::Result<String> {
    if let Some(editor) = editor {
        return editor.readline(prompt);
    }
    print(prompt)?;
    Ok(std::io::stdin().lines().next().ok_or(ReadlineError::Eof)??)
}

struct TerminalGame {
    game: Game,
    /// The player has been told that the game is not being kept.
    has_warned_of_autosave: bool,
    tools: AuthorTools,
    status: StatusLine,
    /// When the active query runs out. An invalid answer does not put it off.
    deadline: Option<(QueryId, Instant)>,
    /// The game has been told of the time up to this moment.
    clock_told_until: Instant,
    /// For a screen reader.
    is_plain: bool,
}

impl TerminalGame {
    fn layout(&self) -> Layout {
        if self.is_plain { Layout::UNBOUNDED } else { Layout::of_window() }
    }

    /// Prints a reply, and waits at each of its pauses. No clock runs meanwhile.
    fn show(&mut self, reply: &str, mut editor: Option<&mut Editor>) -> anyhow::Result<()> {
        let began = Instant::now();
        for (at, part) in reply.split(PAUSE).enumerate() {
            if let Some(editor) = editor.as_mut().filter(|_| at > 0) {
                print("\n")?;
                await_key(editor, &self.game.last_turn().message("platform_pause", &[]));
                print("\x1b[2A\x1b[J")?;
            }
            print(part)?;
        }
        self.clock_told_until += began.elapsed();
        self.deadline.iter_mut().for_each(|(_, deadline)| *deadline += began.elapsed());
        Ok(())
    }

    /// What to type first, for someone who has no kept game.
    fn welcome(&self) -> String {
        let lines = self.game.first_lines().join(", ").to_uppercase();
        if lines.is_empty() || self.game.query().is_some() {
            return String::new();
        }
        self.layout().note(&self.game.last_turn().message("platform_welcome", &[("lines", Param::Text(&lines))])) + "\n"
    }

    fn respond(&mut self, line: &str) -> std::io::Result<String> {
        if let Some(reply) = self.tools.intercept(&mut self.game, line)? {
            self.status.update(self.game.last_turn());
            return Ok(reply + "\n");
        }
        self.make_after_waiting(&PlayerInput::Input(line.into()))
    }

    /// Tells the game how long the move has been in coming, if it is counting, and then makes it.
    fn make_after_waiting(&mut self, made: &PlayerInput) -> std::io::Result<String> {
        let mut shown = String::new();
        if let Some(due) = self.game.last_turn().due_in().filter(|_| !matches!(made, PlayerInput::Elapse(_))) {
            // The move came before the timed event, so the time must stop short of it.
            let spent = u64::try_from(self.clock_told_until.elapsed().as_millis()).unwrap_or(due).min(due - 1);
            shown = self.make(&PlayerInput::Elapse(spent))?;
        }
        Ok(shown + &self.make(made)?)
    }

    fn make(&mut self, made: &PlayerInput) -> std::io::Result<String> {
        let Played::Made(typed) = keeping::play(&mut self.game, made) else { return Ok(self.conclude_turn(None)) };
        let typed = typed.as_deref();
        let why = self.tools.played(&self.game, made)?.map(|why| why + "\n");
        Ok(self.conclude_turn(typed) + &why.unwrap_or_default())
    }

    /// Does what follows every turn, and gives what to show for it.
    fn conclude_turn(&mut self, typed: Option<&str>) -> String {
        let (turn, layout) = (self.game.last_turn(), self.layout());
        self.status.update(turn);
        self.clock_told_until = Instant::now();
        self.deadline = turn.query().and_then(|query| {
            let fresh = || Some((query.id, Instant::now().checked_add(Duration::from_millis(query.timeout_ms?))?));
            self.deadline.filter(|&(id, _)| id == query.id).or_else(fresh)
        });
        let trouble = keeping::autosave_failure(&self.game);
        let had_warned = std::mem::replace(&mut self.has_warned_of_autosave, trouble.is_some());
        let warning = |reason| turn.message("platform_autosave_failed", &[("reason", Param::Text(reason))]);
        let warning = trouble.filter(|_| !had_warned).map(|reason| layout.wrap(&warning(reason)) + "\n");
        let is_silent = turn.is_timed() && turn.text().is_empty();
        (if is_silent { String::new() } else { layout.turn(turn, typed) }) + &warning.unwrap_or_default()
    }

    /// The editor cannot be interrupted, so while anything is timed a second thread keeps the clock.
    fn read_line(&mut self, mut editor: Option<&mut Editor>) -> rustyline::Result<String> {
        let prompt = &Layout::prompt(self.game.last_turn());
        if self.next_timed().is_none() {
            return read_after(prompt, editor);
        }
        let mut printer = editor.as_mut().and_then(|editor| editor.create_external_printer().ok());
        let (typing, has_typed) = mpsc::channel();
        std::thread::scope(|scope| {
            scope.spawn(move || {
                while let Some(shown) = self.await_timeout(&has_typed) {
                    // A terminal that cannot be written to fails the editor too, which reports it.
                    let _ = match &mut printer {
                        _ if shown.is_empty() => Ok(()),
                        Some(printer) => printer.print(shown.replace(PAUSE, "")),
                        // The terminal still has whatever was half typed, so a new prompt would mislead.
                        None if self.game.last_turn().is_timed() => print(&format!("\n{shown}")).map_err(Into::into),
                        None => print(&format!("\n{shown}{prompt}")).map_err(Into::into),
                    };
                }
            });
            let line = read_after(prompt, editor);
            drop(typing);
            line
        })
    }

    /// The first thing that the clock will do, and when.
    fn next_timed(&self) -> Option<(PlayerInput, Instant)> {
        let due = self.game.last_turn().due_in();
        let event = due.and_then(|due| {
            Some((PlayerInput::Elapse(due), self.clock_told_until.checked_add(Duration::from_millis(due))?))
        });
        let timeout = self.deadline.map(|(_, deadline)| (PlayerInput::Timeout(true), deadline));
        event.into_iter().chain(timeout).min_by_key(|&(_, moment)| moment)
    }

    /// What to show if the active query runs out, or an event comes, before the player enters a line.
    fn await_timeout(&mut self, has_typed: &Receiver<()>) -> Option<String> {
        let (made, deadline) = self.next_timed()?;
        let wait = deadline.saturating_duration_since(Instant::now());
        if has_typed.recv_timeout(wait) != Err(RecvTimeoutError::Timeout) {
            return None;
        }
        self.deadline.take_if(|_| made == PlayerInput::Timeout(true));
        Some(self.make_after_waiting(&made).unwrap_or_else(|error| format!("{error}\n")))
    }
}
