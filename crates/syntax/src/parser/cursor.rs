//! Moves through the tokens of a line.

use std::ops::Range;

use crate::error::SyntaxError;
use crate::keywords::{self, Starters};
use crate::lexer::{Token, TokenKind, tokens_from};
use crate::lines::{Line, lay_out};
use crate::span::Span;
use crate::tree::{Name, Node};
use crate::{CURSOR, limits};

#[derive(Default)]
pub struct Parser<'a> {
    pub source: &'a str,
    pub tokens: Vec<Token>,
    pub lines: Vec<Line>,
    /// The tokens left to read.
    pub ahead: Range<usize>,
    /// The lines under the current one, if nothing has read them.
    pub block: Range<usize>,
    pub block_depth: usize,
    pub value_depth: usize,
    pub operators: usize,
    /// Levels of choices in the prose that the current value is within.
    pub choice_depth: usize,
    /// Whether `to` and `by` belong to the statement, as in `move` and `try`, and so make no range.
    pub bars_ranges: bool,
    /// Where the reading of this line stopped, if it has a fault.
    pub fault: Option<Span>,
    /// Whether a line that this one is under has a fault.
    pub is_under_fault: bool,
    pub errors: Vec<SyntaxError>,
    pub broken: Vec<Span>,
    pub expected: Vec<&'static str>,
    pub sets_player: bool,
    pub has_dialogue: bool,
}

impl<'a> Parser<'a> {
    pub fn new(source: &'a str) -> Self {
        let layout = lay_out(source);
        let block = 0..layout.lines.len();
        Self { source, block, tokens: layout.tokens, lines: layout.lines, errors: layout.errors, ..Self::default() }
    }

    pub fn token(&self, offset: usize) -> Option<Token> {
        (offset < self.ahead.len()).then(|| self.tokens[self.ahead.start + offset])
    }

    pub fn kind(&self, offset: usize) -> Option<TokenKind> {
        self.token(offset).map(|token| token.kind)
    }

    /// The text of a token to come, or `""` past the end of the line.
    #[inline]
    pub fn peek(&self, offset: usize) -> &'a str {
        self.token(offset).map_or("", |token| &self.source[token.span.range()])
    }

    /// What stands between a token to come and the one before it.
    pub fn gap(&self, offset: usize) -> Option<&'a str> {
        let (token, before) = (self.token(offset)?, self.tokens[(self.ahead.start + offset).checked_sub(1)?]);
        Some(&self.source[before.span.end as usize..token.span.start as usize])
    }

    /// The next token's place, or the end of the last one.
    pub fn here(&self) -> Span {
        self.token(0).map_or_else(|| Span { start: self.last().end, end: self.last().end }, |token| token.span)
    }

    pub fn last(&self) -> Span {
        self.ahead.start.checked_sub(1).map_or(Span::default(), |at| self.tokens[at].span)
    }

    pub fn bump(&mut self) -> Name<'a> {
        let name = Name { text: self.peek(0), span: self.here() };
        self.ahead.next();
        name
    }

    /// Takes this many tokens as one.
    pub fn bump_many(&mut self, count: usize) -> Name<'a> {
        let start = self.here();
        self.ahead.start += count;
        let span = start.to(self.last());
        Name { text: &self.source[span.range()], span }
    }

    pub fn at_cursor(&self) -> bool {
        self.peek(0) == CURSOR
    }

    /// Notes that these words could come next, for an editor whose cursor is here.
    pub fn offer(&mut self, words: &[&'static str]) {
        if self.at_cursor() {
            for word in words {
                if word.starts_with(char::is_alphabetic) && !self.expected.contains(word) {
                    self.expected.push(word);
                }
            }
        }
    }

    pub fn eat(&mut self, text: &'static str) -> bool {
        self.eat_if(text, |_| true)
    }

    /// Takes a word that is the language's own only if what follows it fits.
    pub fn eat_if(&mut self, text: &'static str, fits: impl FnOnce(&Self) -> bool) -> bool {
        let next = self.peek(0);
        if next == CURSOR {
            self.offer(&[text]);
        }
        let is_next = next == text && fits(self);
        self.ahead.start += usize::from(is_next);
        is_next
    }

    pub fn expect(&mut self, text: &'static str, example: &str) {
        if !self.eat(text) {
            self.expected(&format!("`{text}`"), example);
        }
    }

    /// Takes the word that starts a line, if it is one of `known`.
    pub fn keyword(&mut self, known: Starters, place: &str) -> Option<&'a str> {
        if keywords::has(known, self.peek(0)) {
            return Some(self.bump().text);
        }
        known.iter().for_each(|words| self.offer(words));
        self.unknown_line(known, place);
        None
    }

    pub fn name(&mut self, example: &str) -> Name<'a> {
        if self.is_word(0) { self.bump() } else { self.lacking("a name", example) }
    }

    /// Reports that something is not here, and gives an empty name in its place.
    pub fn lacking(&mut self, what: &str, example: &str) -> Name<'a> {
        let start = self.here().start;
        self.expected(what, example);
        Name { text: "", span: Span { start, end: start } }
    }

    /// The name that a declaration gives.
    pub fn new_name(&mut self, example: &str) -> Name<'a> {
        self.id(example, &['#', ':'])
    }

    /// The name of what is extended or replaced, which may say whose it is.
    pub fn changed_name(&mut self, example: &str) -> Name<'a> {
        self.id(example, &['#'])
    }

    fn id(&mut self, example: &str, barred: &[char]) -> Name<'a> {
        let name = self.name(example);
        if name.text.contains(barred) || matches!(self.peek(0), "-" | "'" | "’") && self.touches(0) {
            let message = "a name can hold only letters, digits and `_`";
            self.fail("bad-name", name.span, message, "join its words with `_`, as in `iron_key`");
        } else if name.text.chars().nth(limits::ID_LENGTH).is_some() {
            let message = format!("an id can have at most {} characters", limits::ID_LENGTH);
            self.fail("too-large", name.span, message, "choose a shorter one");
        }
        name
    }

    pub fn number(&mut self, example: &str) -> i64 {
        let sign = if self.eat("-") { -1 } else { 1 };
        if self.kind(0) != Some(TokenKind::Number) {
            self.expected("a whole number", example);
            return 0;
        }
        let digits = self.bump();
        sign * digits.text.parse().unwrap_or_else(|_| {
            self.fail("too-large", digits.span, "this number is too large", format!("the largest is {}", i64::MAX));
            0
        })
    }

    /// One or more, with commas between them.
    pub fn separated<T>(&mut self, mut read: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let mut items = vec![read(self)];
        while self.eat(",") {
            items.push(read(self));
        }
        items
    }

    pub fn names(&mut self, example: &str) -> Vec<Name<'a>> {
        self.separated(|parser| parser.name(example))
    }

    /// Any number, with commas between them, and then `closer`.
    pub fn until<T>(&mut self, closer: &'static str, mut read: impl FnMut(&mut Self) -> T) -> Vec<T> {
        if self.eat(closer) {
            return Vec::new();
        }
        let first = read(self);
        self.rest_until(first, closer, read)
    }

    /// As [`Self::until`], once the first has been read.
    pub fn rest_until<T>(&mut self, first: T, closer: &'static str, mut read: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let mut items = vec![first];
        loop {
            let has_comma = self.eat(",");
            if self.eat(closer) {
                return items;
            }
            if !has_comma {
                self.expected(&format!("`,` or `{closer}`"), "");
                return items;
            }
            if items.len() == limits::LIST_ITEMS {
                let message = format!("a list can be written with at most {} items", limits::LIST_ITEMS);
                self.fail("too-many", self.here(), message, "split it into several");
                return items;
            }
            items.push(read(self));
        }
    }

    /// Reads what follows `keyword`, if that comes next.
    pub fn after<T>(&mut self, keyword: &'static str, read: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.eat(keyword).then(|| read(self))
    }

    pub fn node<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> Node<T> {
        let start = self.here();
        let kind = read(self);
        Node { kind, span: start.to(self.last()) }
    }

    /// Reads code that stands inside prose.
    pub fn within<T>(&mut self, code: Range<usize>, read: impl FnOnce(&mut Self) -> T) -> T {
        let first = self.tokens.len();
        self.tokens.push(Token { kind: TokenKind::Symbol, span: Span::new(code.start - 1, code.start) });
        let is_code = |token: &Token| !matches!(token.kind, TokenKind::Space | TokenKind::Newline);
        self.tokens.extend(tokens_from(&self.source[..code.end], code.start).filter(is_code));
        let outer = std::mem::replace(&mut self.ahead, first + 1..self.tokens.len());
        let value = self.bracketed(read);
        if !self.at_end() {
            self.expected("`}`", "");
        }
        self.ahead = outer;
        self.tokens.truncate(first);
        if self.fault.is_some() {
            self.give_up();
        }
        value
    }
}
