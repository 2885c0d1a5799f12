//! What the tokens to come look like. No word is reserved, so this is how a name is told from the language's own word.

use super::amount::is_currency;
use super::cursor::Parser;
use crate::lexer::TokenKind;
use crate::{CURSOR, keywords};

impl<'a> Parser<'a> {
    pub fn at_end(&self) -> bool {
        self.ahead.is_empty()
    }

    pub fn at_prose(&self) -> bool {
        matches!(self.kind(0), Some(TokenKind::String | TokenKind::Bar))
    }

    pub fn is_word(&self, offset: usize) -> bool {
        self.kind(offset) == Some(TokenKind::Word)
    }

    /// Whether this token is right against the one before it.
    pub fn touches(&self, offset: usize) -> bool {
        self.gap(offset) == Some("")
    }

    /// Whether this token is `symbol`, right against the one before it.
    pub fn is_attached(&self, offset: usize, symbol: &str) -> bool {
        self.peek(offset) == symbol && self.touches(offset)
    }

    /// Whether a word comes next with a round bracket right against it.
    pub fn at_call(&self) -> bool {
        self.is_word(0) && self.is_attached(1, "(")
    }

    /// Whether a word comes next with a property or an index after it.
    pub fn at_path(&self) -> bool {
        self.is_word(0) && (self.peek(1) == "." || self.is_attached(1, "["))
    }

    /// Whether a value starts at this token. In a run of joining words, names and joins take turns from the far end.
    pub fn starts_value(&self, offset: usize) -> bool {
        let run = (offset..offset + 8).take_while(|&at| keywords::JOINING.contains(&self.peek(at))).count();
        let after = offset + run;
        let value_follows = match self.kind(after) {
            Some(TokenKind::Word) => !self.at_not_in(after),
            Some(TokenKind::Symbol) => matches!(self.peek(after), "(" | "[") || is_currency(self.peek(after)),
            other => other.is_some(),
        };
        value_follows == (run % 2 == 0)
    }

    /// As [`Self::starts_value`], where a minus can only be a sign.
    fn starts_signed_value(&self, offset: usize) -> bool {
        self.starts_value(offset) || self.peek(offset) == "-"
    }

    pub fn starts_name(&self, offset: usize) -> bool {
        self.is_word(offset) && self.starts_value(offset)
    }

    pub fn at_not_in(&self, offset: usize) -> bool {
        self.peek(offset) == "not"
            && matches!(self.peek(offset + 1), "in" | "within")
            && !matches!(self.peek(offset + 2), "" | "is" | "=" | "." | ":")
    }

    /// Whether `NAME in SOURCE` starts at this token.
    pub fn starts_selection(&self, offset: usize) -> bool {
        let second = self.peek(offset + 1);
        self.is_word(offset) && (second == CURSOR || second == "in" && self.starts_signed_value(offset + 2))
    }

    /// Whether `for NAME in …` or `order by …` starts at this token.
    pub fn starts_clause(&self, offset: usize) -> bool {
        match self.peek(offset) {
            "for" => self.starts_selection(offset + 1),
            "order" => match self.peek(offset + 1) {
                "by" => self.starts_signed_value(offset + 2),
                next => next == CURSOR,
            },
            _ => false,
        }
    }

    /// Whether this word opens a form such as `every candle`, rather than naming something.
    pub fn is_prefix(&self, offset: usize) -> bool {
        let (next, then) = (offset + 1, offset + 2);
        match self.peek(offset) {
            "not" => self.starts_value(next),
            "try" => self.starts_name(next) || (self.peek(next) == "(" && !self.touches(next)),
            "action" => match self.peek(next) {
                "quietly" | "descending" => false,
                "for" if self.starts_clause(next) => false,
                _ => self.starts_name(next),
            },
            "each" | "first" | "any" | "no" | "all" => self.starts_selection(next),
            "message" => self.starts_name(next) && (!self.starts_name(then) || self.starts_clause(then)),
            "every" | "doing" | "create" | "during" | "happened" => {
                self.starts_name(next)
                    && (!self.starts_value(then) || self.starts_clause(then) || self.peek(then) == CURSOR)
            }
            _ => false,
        }
    }

    /// The tokens from `offset` on, each with its own offset and the number of brackets that are open after it.
    pub fn with_depths(&self, offset: usize) -> impl Iterator<Item = (usize, &'a str, i64)> {
        (offset..self.ahead.len()).scan(0, |depth, at| {
            let text = self.peek(at);
            *depth += i64::from(matches!(text, "(" | "[")) - i64::from(matches!(text, ")" | "]"));
            Some((at, text, *depth))
        })
    }

    /// Whether statements follow, under this line or after a colon on it.
    pub fn has_body(&self) -> bool {
        let is_in_time = |at: usize| at.checked_sub(1).is_some_and(|hour| self.is_time(hour));
        self.has_block() || self.with_depths(0).any(|(at, text, depth)| text == ":" && depth <= 0 && !is_in_time(at))
    }
}
