//! Numbers, decimals and amounts. The units are not known here, so an amount is told by its shape alone.

use super::cursor::Parser;
use crate::lexer::TokenKind;
use crate::tree::{ExprKind, Name};
use crate::{CURSOR, keywords};

/// Whether the token is one of Unicode's currency signs.
pub fn is_currency(token: &str) -> bool {
    token.starts_with(|sign| {
        matches!(sign, '$' | '¢'..='¥' | '֏' | '؋' | '৲' | '৳' | '૱' | '௹' | '฿' | '៛' | '\u{20A0}'..='\u{20CF}')
            || matches!(sign, '﷼' | '﹩' | '＄' | '￠' | '￡' | '￥' | '￦')
    })
}

impl<'a> Parser<'a> {
    /// The number, decimal or amount that comes next, if one does. A minus before an amount is not part of it.
    pub fn quantity(&mut self) -> Option<ExprKind<'a>> {
        let sign = usize::from(self.peek(0) == "-");
        let (figure_end, end) = (self.figure_end(sign), self.amount_end(sign)?);
        let is_bare = figure_end == Some(end);
        if is_bare && end == sign + 1 {
            Some(ExprKind::Number(self.number("")))
        } else if is_bare && self.is_decimal(sign) {
            (sign == 0 || self.touches(1)).then(|| ExprKind::Decimal(self.bump_many(end).text))
        } else {
            (sign == 0).then(|| ExprKind::Amount(self.bump_many(end).text))
        }
    }

    /// A number or a decimal, as it is written.
    pub fn size(&mut self, example: &str) -> Name<'a> {
        match self.kind(0) {
            Some(TokenKind::Number) => self.bump_many(if self.is_decimal(0) { 3 } else { 1 }),
            _ => self.lacking("a number", example),
        }
    }

    /// How many digits follow the number at `at`, with only `mark` between.
    fn digits_after(&self, at: usize, mark: &str) -> usize {
        let is_joined =
            self.kind(at) == Some(TokenKind::Number) && self.is_attached(at + 1, mark) && self.touches(at + 2);
        if is_joined { self.peek(at + 2).bytes().take_while(u8::is_ascii_digit).count() } else { 0 }
    }

    fn is_decimal(&self, at: usize) -> bool {
        self.digits_after(at, ".") > 0 && !self.is_word(at + 2)
    }

    /// `9:30` is a time, where `9: 30` and `9:3` are a key and its value.
    pub fn is_time(&self, at: usize) -> bool {
        self.digits_after(at, ":") == 2 && self.peek(at).len() <= 2
    }

    /// The offset just past the `2`, `2.5`, `2.5kg` or `9:30` that starts at `at`.
    fn figure_end(&self, at: usize) -> Option<usize> {
        let length = || if self.digits_after(at, ".") > 0 || self.is_time(at) { 3 } else { 1 };
        (self.kind(at) == Some(TokenKind::Number)).then(|| at + length())
    }

    /// The offset just past the figures that start at `start`, with all their signs and words.
    fn amount_end(&self, start: usize) -> Option<usize> {
        let is_on_line = |at| self.gap(at).is_some_and(|gap| !gap.contains('\n'));
        let has_currency = is_currency(self.peek(start)) && is_on_line(start + 1);
        let first = start + usize::from(has_currency);
        let is_run_together = || has_currency && self.peek(first).starts_with(|digit: char| digit.is_ascii_digit());
        let mut end = self.figure_end(first).or_else(|| is_run_together().then_some(first + 1))?;
        loop {
            let figure_end = end;
            end += usize::from(is_on_line(end) && self.is_unit_sign(end));
            while is_on_line(end) && self.is_unit_word(end) {
                end += 1;
            }
            match self.figure_end(end) {
                Some(next) if end > figure_end && is_on_line(end) => end = next,
                _ => return Some(end),
            }
        }
    }

    fn is_unit_sign(&self, at: usize) -> bool {
        match self.peek(at) {
            "°" | "‰" | "℃" | "℉" | "′" | "″" => true,
            "'" | "’" => self.touches(at),
            // `7 % n` is how other languages write `mod`, and is better left as an error here.
            "%" => !self.starts_value(at + 1) || self.ends_value(at + 1) || (self.touches(at) && self.is_word(at + 1)),
            sign => is_currency(sign),
        }
    }

    fn is_unit_word(&self, at: usize) -> bool {
        match self.peek(at) {
            // Inches, unless something follows that the number could be in.
            "in" => self.starts_value(at) && !(self.peek(at + 1) == "-" && self.touches(at + 2)),
            "quietly" | "for" | "order" | "descending" | CURSOR => false,
            word => {
                self.is_word(at) && !keywords::JOINING.contains(&word) && !self.at_not_in(at) && !self.is_relation(at)
            }
        }
    }

    /// In `3 divides n` the first word is a relation, and in `3 kg outweighs n` the second is.
    fn is_relation(&self, at: usize) -> bool {
        let is_name = |at| self.starts_name(at) && !self.ends_value(at);
        let is_last = |at| self.is_prefix(at) || !is_name(at + 1) || self.peek(at + 1) == CURSOR;
        self.peek(at + 1) == "(" || (is_name(at + 1) && self.peek(at + 1) != CURSOR && is_last(at + 1))
    }

    /// Whether the word belongs to the form that the value is in.
    fn ends_value(&self, at: usize) -> bool {
        matches!(self.peek(at), "quietly" | "descending") || self.starts_clause(at)
    }
}
