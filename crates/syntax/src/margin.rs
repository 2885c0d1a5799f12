//! How far each line is indented, for the lexer, which needs that to tell where `|` prose ends in a dialogue.

use crate::lexer::{TokenKind, is_word_letter};
use crate::quotes::{is_invisible, is_space};

/// Elsewhere any line that starts with `|` continues the one above. In a dialogue that would swallow the line where
/// choices rejoin, so there it must be indented as the prose is.
#[derive(Default)]
pub(crate) struct Margin {
    indent: usize,
    is_past_start: bool,
    /// The least indentation of the dialogue that this line is in.
    dialogue: Option<usize>,
}

impl Margin {
    /// The least indentation of a line that continues `|` prose which starts at the next token.
    pub fn of_prose(&self) -> usize {
        let is_in_dialogue = self.dialogue.is_some_and(|least| self.is_past_start || least <= self.indent);
        if is_in_dialogue { self.indent + usize::from(self.is_past_start) } else { 0 }
    }

    /// Moves past the token of this length that starts `rest`.
    #[inline]
    pub fn pass(&mut self, kind: TokenKind, rest: &str, length: usize) {
        match kind {
            TokenKind::Newline => (self.indent, self.is_past_start) = (0, false),
            _ if self.is_past_start => {}
            _ => self.pass_start(kind, rest, length),
        }
    }

    fn pass_start(&mut self, kind: TokenKind, rest: &str, length: usize) {
        match kind {
            TokenKind::Space => self.indent = indentation(rest),
            TokenKind::Comment => {}
            _ => {
                let next = rest[length..].trim_start_matches(is_space);
                let opened = match &rest[..length] {
                    "dialogue" if next.starts_with(is_word_letter) => Some(self.indent + 1),
                    "choice" | "sticky" | "repeat" if !next.starts_with(['(', '=', '.']) => Some(self.indent),
                    _ => None,
                };
                self.dialogue = self.dialogue.filter(|&least| least <= self.indent).or(opened);
                self.is_past_start = true;
            }
        }
    }
}

pub(crate) fn indentation(line: &str) -> usize {
    line.chars().take_while(|&letter| is_space(letter)).filter(|&letter| !is_invisible(letter)).count()
}
