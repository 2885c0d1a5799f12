//! Records a line's first fault, and words it.

use super::cursor::Parser;
use crate::error::SyntaxError;
use crate::keywords::{self, Starters};
use crate::lexer::TokenKind;
use crate::limits;
use crate::quotes::is_unseen;
use crate::span::Span;
use crate::suggest::closest;

impl Parser<'_> {
    pub fn fail(&mut self, code: &'static str, at: Span, message: impl Into<String>, help: impl Into<String>) {
        self.report(code, at, message, help);
        self.give_up();
    }

    /// Records an error that does not stop the reading of the line.
    pub fn report(&mut self, code: &'static str, at: Span, message: impl Into<String>, help: impl Into<String>) {
        if !self.is_muted() {
            self.errors.push(SyntaxError::new(code, at, message, help));
        }
    }

    fn is_muted(&self) -> bool {
        self.fault.is_some() || self.is_under_fault || self.has_enough_errors()
    }

    pub fn has_enough_errors(&self) -> bool {
        self.errors.len() >= limits::ERRORS
    }

    /// Passes over the rest of the line.
    pub fn give_up(&mut self) {
        self.fault = self.fault.or(Some(self.here()));
        self.ahead.start = self.ahead.end;
    }

    /// Reads the last part of a line. A fault in it breaks only what is left of the line, and not its block.
    pub fn forgiving(&mut self, read: impl FnOnce(&mut Self)) {
        let was_sound = self.fault.is_none();
        read(self);
        if let Some(stop) = self.fault.take_if(|_| was_sound) {
            self.mark_broken(stop.to(self.last()));
        }
    }

    pub fn mark_broken(&mut self, stretch: Span) {
        if self.fault.is_none() && !self.is_under_fault {
            self.broken.push(stretch);
        }
    }

    pub fn too_deep(&mut self, what: &str, limit: usize) {
        self.fail("too-deep", self.here(), format!("there are more than {limit} {what} here"), "split it into parts");
    }

    pub fn expected(&mut self, what: &str, example: &str) {
        if self.is_muted() {
            return self.give_up();
        }
        if let Some(open) = self.tokens[self.ahead.clone()].last().filter(|last| last.kind == TokenKind::OpenString) {
            let help = "end it with `\"`; for speech with quotes in it, start the line with `|` instead";
            return self.fail("unclosed-quote", open.span, "this quoted text is never closed", help);
        }
        let found = match self.kind(0) {
            None => "there is nothing more".to_owned(),
            Some(TokenKind::String | TokenKind::Bar) => "found quoted text".to_owned(),
            Some(_) => format!("found {}", self.shown_token()),
        };
        let help = match (self.peek(0), example) {
            ("==", _) => "one `=` is enough to compare".to_owned(),
            ("'" | "‘", _) => "text goes in double quotes".to_owned(),
            ("–" | "—" | "−", _) => "a word processor may have put this dash in place of `-`".to_owned(),
            (_, "") => "look for a missing comma, bracket or quote just before this".to_owned(),
            _ => format!("write it like `{example}`"),
        };
        self.fail("expected", self.here(), format!("expected {what}, but {found}"), help);
    }

    pub fn unknown_line(&mut self, known: Starters, place: &str) {
        if self.is_muted() || self.kind(0) == Some(TokenKind::OpenString) {
            return self.expected("", "");
        }
        let first = if self.at_prose() { "prose".to_owned() } else { self.shown_token() };
        let help = match closest(self.peek(0), keywords::each(known)) {
            Some(near) => format!("did you mean `{near}`?"),
            None => format!("check its indentation; a line here starts with one of: {}", known.concat().join(", ")),
        };
        self.fail("unknown-line", self.here(), format!("a line {place} cannot start with {first}"), help);
    }

    pub fn stray_indent(&mut self, at: Span) {
        self.fail("bad-indent", at, "this line is indented under one that cannot hold it", "indent it less");
    }

    /// The next token, as a message speaks of it.
    fn shown_token(&self) -> String {
        match self.peek(0).chars().next() {
            Some(letter) if is_unseen(letter) => format!("the invisible character U+{:04X}", u32::from(letter)),
            _ => format!("`{:.40}`", self.peek(0)),
        }
    }
}
