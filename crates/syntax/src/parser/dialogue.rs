//! Dialogues, and the statements that are theirs.

use super::cursor::Parser;
use crate::lexer::TokenKind;
use crate::tree::{Choice, Dialogue, DialogueCall, Statement, Timeout};

impl<'a> Parser<'a> {
    /// What follows `dialogue`.
    pub fn dialogue(&mut self) -> Box<Dialogue<'a>> {
        self.has_dialogue = true;
        let (id, parameters) = (self.new_name("dialogue haggling"), self.parameters());
        let (mut is_insistent, mut on_cancel) = (false, None);
        let body = self.body_after(|parser| {
            if parser.eat_if("insistent", |parser| parser.peek(1).is_empty()) {
                is_insistent = true;
            } else if on_cancel.is_none() && parser.eat_if("on", |parser| parser.is_word(1)) {
                parser.expect("cancel", "on cancel");
                on_cancel = Some(parser.body());
            } else {
                return false;
            }
            true
        });
        Box::new(Dialogue { id, parameters, is_insistent, on_cancel, body })
    }

    /// The choice that starts here, if one does.
    pub fn choice(&mut self) -> Option<Choice<'a>> {
        const EXAMPLE: &str = "choice \"Who are you?\" when lamp is lit";
        let start = self.here();
        let is_sticky = self.eat_word("sticky");
        if is_sticky {
            self.expect("choice", "sticky choice \"Goodbye.\"");
        } else if !self.eat_word("choice") {
            return None;
        }
        self.has_dialogue = true;
        let is_named = self.is_word(0) && matches!(self.kind(1), Some(TokenKind::String | TokenKind::Bar));
        let name = is_named.then(|| self.new_name(EXAMPLE));
        if !self.at_prose() && self.peek(0) != "message" {
            self.expected("the words of the choice, in quotes", EXAMPLE);
        }
        let (label, when) = (self.expression(), self.after("when", Self::expression));
        let header = start.to(self.last());
        let body = if self.has_body() { self.body() } else { Vec::new() };
        Some(Choice { header, is_sticky, name, label, when, body })
    }

    /// The time limit that starts here, if one does.
    pub fn time_limit(&mut self) -> Option<Timeout<'a>> {
        let start = self.here();
        if !self.eat_word("timeout") {
            return None;
        }
        let (seconds, header) = (self.number("timeout 10"), start.to(self.last()));
        Some(Timeout { header, seconds, body: if self.has_body() { self.body() } else { Vec::new() } })
    }

    /// Takes a word that starts a line, unless it is a name that is being called or looked into.
    pub fn eat_word(&mut self, word: &'static str) -> bool {
        self.eat_if(word, |parser| !parser.at_call() && !parser.at_path() && parser.peek(1) != "=")
    }

    /// What follows one of the words that start a line of a dialogue, and hold no block.
    pub fn dialogue_statement(&mut self, keyword: &str) -> Statement<'a> {
        match keyword {
            "talk" => Statement::Talk(self.dialogue_call("talk haggling with keeper")),
            "divert" => Statement::Divert(self.dialogue_call("divert farewell")),
            "raise" => Statement::Raise(self.dialogue_call("raise complaint")),
            "break" => Statement::Break,
            "then" => Statement::Then,
            _ => self.missing_now(self.last()),
        }
    }

    fn dialogue_call(&mut self, example: &str) -> Box<DialogueCall<'a>> {
        self.has_dialogue = true;
        let (name, arguments) = (self.name(example), self.arguments());
        Box::new(DialogueCall { name, arguments, speaker: self.after("with", Self::expression) })
    }
}
