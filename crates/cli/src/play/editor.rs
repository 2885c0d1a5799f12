//! The line editor. The status line is its hint, so it sits under the prompt and leaves nothing in the scrollback.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use prithee::Turn;
use prithee_tools::status;
use rustyline::history::DefaultHistory;
use rustyline::{Cmd, Config, Context, Event, KeyCode, KeyEvent, Modifiers};

use super::layout::Layout;

pub type Editor = rustyline::Editor<StatusLine, DefaultHistory>;

pub fn editor(status: StatusLine) -> rustyline::Result<Editor> {
    // Without bracketed paste, each line of a pasted walkthrough is a turn.
    let config = Config::builder().auto_add_history(true).max_history_size(1000)?.bracketed_paste(false);
    let mut editor = Editor::with_config(config.build())?;
    // Each of these would let a control character into the line, and the editor prints the line as it is.
    for key in [KeyEvent::ctrl('V'), KeyEvent::ctrl('Q'), KeyEvent(KeyCode::BracketedPasteStart, Modifiers::NONE)] {
        editor.bind_sequence(key, Cmd::Noop);
    }
    editor.set_helper(Some(status));
    Ok(editor)
}

/// If the terminal has failed, the next line that is read says so.
pub fn await_key(editor: &mut Editor, prompt: &str) {
    editor.bind_sequence(Event::Any, Cmd::AcceptLine);
    let _ = editor.readline(prompt);
    editor.unbind_sequence(Event::Any);
}

/// The room and the figures. A timeout can change them while the editor waits, so clones share them.
#[derive(Clone, Default)]
pub struct StatusLine(Arc<Mutex<StatusText>>);

#[derive(Default)]
struct StatusText {
    room: String,
    figures: String,
    /// What the editor was last given.
    shown: Arc<Drawing>,
}

/// The text of the status line, with a link to any newer text. The editor asks for its hint only when a key is pressed,
/// and otherwise redraws the one that it has, so that one must be able to find the latest.
#[derive(Default)]
struct Drawing(String, OnceLock<Arc<Drawing>>);

impl StatusText {
    fn draw(&mut self) -> Arc<Drawing> {
        let text = format!("\n\n{}", Layout::of_window().status(&self.room, &self.figures));
        let earlier = std::mem::replace(&mut self.shown, Arc::new(Drawing(text, OnceLock::new())));
        Arc::clone(earlier.1.get_or_init(|| Arc::clone(&self.shown)))
    }
}

impl StatusLine {
    pub fn update(&self, turn: Turn) {
        let mut status = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        (status.room, status.figures) = status::sides(turn);
        status.draw();
    }
}

/// A hint that no key copies into the line.
pub struct StatusHint(Arc<Drawing>);

impl rustyline::hint::Hint for StatusHint {
    fn display(&self) -> &str {
        std::iter::successors(Some(&self.0), |drawing| drawing.1.get()).last().map_or("", |drawing| &drawing.0)
    }

    fn completion(&self) -> Option<&str> {
        None
    }
}

impl rustyline::hint::Hinter for StatusLine {
    type Hint = StatusHint;

    fn hint(&self, _: &str, _: usize, _: &Context<'_>) -> Option<StatusHint> {
        Some(StatusHint(self.0.lock().ok()?.draw()))
    }
}

impl rustyline::completion::Completer for StatusLine {
    type Candidate = String;
}

impl rustyline::highlight::Highlighter for StatusLine {}

impl rustyline::validate::Validator for StatusLine {}

impl rustyline::Helper for StatusLine {}
