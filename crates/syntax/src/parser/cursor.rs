//! Moves through lines and their tokens, and recovers from errors.

use std::ops::Range;

use crate::error::SyntaxError;
use crate::keywords::{self, Starters};
use crate::lexer::{Token, TokenKind, tokens_from};
use crate::limits;
use crate::lines::{Line, lay_out};
use crate::quotes::is_unseen;
use crate::span::Span;
use crate::suggest::closest;
use crate::tree::{Item, Module, Name, Node};

/// The line cannot be read, and the reason has been recorded.
pub struct Failed;

pub type Parsed<T> = Result<T, Failed>;

pub struct Parser<'a> {
    pub source: &'a str,
    tokens: Vec<Token>,
    lines: Vec<Line>,
    /// The tokens left to read.
    ahead: Range<usize>,
    /// The lines under the current one, if nothing has read them.
    block: Range<usize>,
    block_depth: usize,
    pub value_depth: usize,
    pub operators: usize,
    /// Levels of choices in the prose that the current value is within.
    pub choice_depth: usize,
    errors: Vec<SyntaxError>,
    skipped: Vec<Span>,
}

impl<'a> Parser<'a> {
    pub fn new(source: &'a str) -> Self {
        let layout = lay_out(source);
        Self {
            source,
            ahead: 0..0,
            block: 0..layout.lines.len(),
            tokens: layout.tokens,
            lines: layout.lines,
            errors: layout.errors,
            block_depth: 0,
            value_depth: 0,
            operators: 0,
            choice_depth: 0,
            skipped: Vec::new(),
        }
    }

    pub fn finish(mut self, items: Vec<Node<Item<'a>>>) -> Module<'a> {
        self.errors.sort_by_key(|error| error.span.start);
        Module { items, errors: self.errors, skipped: self.skipped }
    }

    pub fn kind(&self, offset: usize) -> Option<TokenKind> {
        self.token(offset).map(|token| token.kind)
    }

    fn token(&self, offset: usize) -> Option<Token> {
        (offset < self.ahead.len()).then(|| self.tokens[self.ahead.start + offset])
    }

    /// The text of a token to come, or `""` past the end of the line.
    pub fn peek(&self, offset: usize) -> &'a str {
        self.token(offset).map_or("", |token| &self.source[token.span.range()])
    }

    pub fn at_end(&self) -> bool {
        self.ahead.is_empty()
    }

    pub fn at_prose(&self) -> bool {
        matches!(self.kind(0), Some(TokenKind::String | TokenKind::Bar))
    }

    pub fn is_word(&self, offset: usize) -> bool {
        self.kind(offset) == Some(TokenKind::Word)
    }

    /// Whether a word comes next with a bracket right against it.
    pub fn at_call(&self) -> bool {
        self.is_word(0) && self.peek(1) == "(" && self.token(1).is_some_and(|next| next.span.start == self.here().end)
    }

    /// Whether a value starts at this token. In a run of joining words, names and joins take turns from the far end.
    pub fn starts_value(&self, offset: usize) -> bool {
        let run = (offset..offset + 8).take_while(|&at| keywords::JOINING.contains(&self.peek(at))).count();
        let after = offset + run;
        let value_follows = match self.kind(after) {
            Some(TokenKind::Word) => !self.at_not_in(after),
            Some(TokenKind::Symbol) => matches!(self.peek(after), "(" | "["),
            other => other.is_some(),
        };
        value_follows == (run % 2 == 0)
    }

    pub fn at_not_in(&self, offset: usize) -> bool {
        self.peek(offset) == "not"
            && matches!(self.peek(offset + 1), "in" | "within")
            && !matches!(self.peek(offset + 2), "" | "is" | "=" | "." | ":")
    }

    pub fn starts_name(&self, offset: usize) -> bool {
        self.is_word(offset) && self.starts_value(offset)
    }

    /// The next token's place, or the end of the last one.
    pub fn here(&self) -> Span {
        self.token(0).map_or(Span { start: self.last().end, end: self.last().end }, |token| token.span)
    }

    pub fn last(&self) -> Span {
        self.ahead.start.checked_sub(1).map_or(Span::default(), |at| self.tokens[at].span)
    }

    pub fn bump(&mut self) -> Name<'a> {
        let name = Name { text: self.peek(0), span: self.here() };
        self.ahead.next();
        name
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let is_next = self.peek(0) == text;
        self.ahead.start += usize::from(is_next);
        is_next
    }

    pub fn expect(&mut self, text: &str, example: &str) -> Parsed<()> {
        if self.eat(text) { Ok(()) } else { Err(self.expected(&format!("`{text}`"), example)) }
    }

    pub fn name(&mut self, example: &str) -> Parsed<Name<'a>> {
        if self.is_word(0) { Ok(self.bump()) } else { Err(self.expected("a name", example)) }
    }

    /// The name that a declaration gives.
    pub fn new_name(&mut self, example: &str) -> Parsed<Name<'a>> {
        let name = self.name(example)?;
        if name.text.contains('#') || matches!(self.peek(0), "-" | "'" | "’") && self.here().start == name.span.end {
            let message = "a name can hold only letters, digits and `_`";
            return Err(self.fail("bad-name", name.span, message, "join its words with `_`, as in `iron_key`"));
        }
        if name.text.chars().nth(limits::ID_LENGTH).is_some() {
            let message = format!("an id can have at most {} characters", limits::ID_LENGTH);
            return Err(self.fail("too-large", name.span, message, "choose a shorter one"));
        }
        Ok(name)
    }

    pub fn number(&mut self, example: &str) -> Parsed<i64> {
        let sign = if self.eat("-") { -1 } else { 1 };
        if self.kind(0) != Some(TokenKind::Number) {
            return Err(self.expected("a whole number", example));
        }
        let digits = self.bump();
        let help = format!("the largest is {}", i64::MAX);
        let size = digits.text.parse::<i64>();
        Ok(sign * size.map_err(|_| self.fail("too-large", digits.span, "this number is too large", help))?)
    }

    /// One or more, with `separator` between them.
    pub fn separated<T>(&mut self, separator: &str, mut read: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![read(self)?];
        while self.eat(separator) {
            items.push(read(self)?);
        }
        Ok(items)
    }

    pub fn names(&mut self, example: &str) -> Parsed<Vec<Name<'a>>> {
        self.separated(",", |parser| parser.name(example))
    }

    /// Any number, with commas between them, and then `closer`.
    pub fn until<T>(&mut self, closer: &str, mut read: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(closer) {
            if items.len() == limits::LIST_ITEMS {
                let message = format!("a list can be written with at most {} items", limits::LIST_ITEMS);
                return Err(self.fail("too-many", self.here(), message, "split it into several"));
            }
            items.push(read(self)?);
            if !self.eat(",") && self.peek(0) != closer {
                return Err(self.expected(&format!("`,` or `{closer}`"), ""));
            }
        }
        Ok(items)
    }

    /// Reads what follows `keyword`, if that comes next.
    pub fn after<T>(&mut self, keyword: &str, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<Option<T>> {
        self.eat(keyword).then(|| read(self)).transpose()
    }

    pub fn node<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<Node<T>> {
        let start = self.here();
        let kind = read(self)?;
        Ok(Node { kind, span: start.to(self.last()) })
    }

    pub fn fail(
        &mut self,
        code: &'static str,
        at: Span,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> Failed {
        if self.errors.len() < limits::ERRORS {
            self.errors.push(SyntaxError::new(code, at, message, help));
        }
        Failed
    }

    pub fn too_deep(&mut self, what: &str, limit: usize) -> Failed {
        self.fail("too-deep", self.here(), format!("there are more than {limit} {what} here"), "split it into parts")
    }

    pub fn expected(&mut self, what: &str, example: &str) -> Failed {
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
        self.fail("expected", self.here(), format!("expected {what}, but {found}"), help)
    }

    /// The next token, as a message speaks of it.
    fn shown_token(&self) -> String {
        match self.peek(0).chars().next() {
            Some(letter) if is_unseen(letter) => format!("the invisible character U+{:04X}", u32::from(letter)),
            _ => format!("`{:.40}`", self.peek(0)),
        }
    }

    /// Takes the word that starts a line, which must be one of `known`.
    pub fn keyword(&mut self, known: Starters, place: &str) -> Parsed<&'a str> {
        if keywords::has(known, self.peek(0)) {
            return Ok(self.bump().text);
        }
        if self.kind(0) == Some(TokenKind::OpenString) {
            return Err(self.expected("", ""));
        }
        let first = if self.at_prose() { "prose".to_owned() } else { self.shown_token() };
        let help = match closest(self.peek(0), keywords::each(known)) {
            Some(near) => format!("did you mean `{near}`?"),
            None => format!("check its indentation; a line here starts with one of: {}", known.concat().join(", ")),
        };
        Err(self.fail("unknown-line", self.here(), format!("a line {place} cannot start with {first}"), help))
    }

    pub fn end_of_line(&mut self) -> Parsed<()> {
        if self.at_end() {
            return Ok(());
        }
        if self.source[self.last().end as usize..self.here().start as usize].contains('\n') {
            return Err(self.stray_indent(self.here()));
        }
        Err(self.expected("the end of the line", ""))
    }

    fn stray_indent(&mut self, at: Span) -> Failed {
        self.fail("bad-indent", at, "this line is indented under one that cannot hold it", "indent it less")
    }

    pub fn has_block(&self) -> bool {
        !self.block.is_empty()
    }

    /// Whether statements follow, under this line or after a colon on it.
    pub fn has_body(&self) -> bool {
        self.has_block() || (0..self.ahead.len()).any(|at| self.peek(at) == ":")
    }

    /// For a line that holds no block: the lines indented under it are more of the same line.
    pub fn run_on(&mut self) {
        if self.has_block() {
            self.ahead.end = self.first_token(self.block.end);
            self.block = 0..0;
        }
    }

    fn first_token(&self, line: usize) -> usize {
        self.lines.get(line).map_or(self.tokens.len(), |line| line.first_token as usize)
    }

    /// Ends this line and reads each line under it. What is left over on this line does not cost its block.
    pub fn block<T>(&mut self, read: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<Node<T>>> {
        self.eat(":");
        if self.end_of_line().is_err() {
            self.skip_rest_of_line();
        }
        self.deeper(|parser| Ok(parser.top_level(read)))
    }

    pub fn skip_rest_of_line(&mut self) {
        let start = self.here();
        self.ahead.start = self.ahead.end;
        self.skipped.push(start.to(self.last()));
    }

    pub fn deeper<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.block_depth > limits::BLOCK_DEPTH {
            return Err(self.too_deep("levels of nesting", limits::BLOCK_DEPTH));
        }
        self.block_depth += 1;
        let result = read(self);
        self.block_depth -= 1;
        result
    }

    /// Reads the outermost of the lines still to be read.
    pub fn top_level<T>(&mut self, mut read: impl FnMut(&mut Self) -> Parsed<T>) -> Vec<Node<T>> {
        let Range { start: mut line, end } = self.block;
        let mut nodes = Vec::with_capacity(usize::from(line < end));
        while line < end && self.errors.len() < limits::ERRORS {
            let mut next = self.lines[line].block_end as usize;
            self.ahead = self.first_token(line)..self.first_token(line + 1);
            self.block = line + 1..next;
            let (start, last_token) = (self.here(), self.tokens[self.ahead.end - 1]);
            let result = self.whole_line(&mut read);
            if result.is_err() && last_token.kind == TokenKind::OpenString && self.block_depth > 0 {
                // The lines that follow may be the rest of the prose.
                next = end;
            }
            self.ahead = self.first_token(next)..self.first_token(next);
            match result {
                Ok(kind) => nodes.push(Node { kind, span: start.to(self.last()) }),
                Err(Failed) => self.skipped.push(start.to(self.last())),
            }
            line = next;
        }
        self.block = 0..0;
        nodes
    }

    fn whole_line<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let kind = read(self)?;
        self.end_of_line()?;
        if self.has_block() {
            return Err(self.stray_indent(self.tokens[self.first_token(self.block.start)].span));
        }
        Ok(kind)
    }

    /// Reads code that stands inside prose.
    pub fn within<T>(&mut self, code: Range<usize>, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let first = self.tokens.len();
        self.tokens.push(Token { kind: TokenKind::Symbol, span: Span::new(code.start - 1, code.start) });
        let is_code = |token: &Token| !matches!(token.kind, TokenKind::Space | TokenKind::Newline);
        self.tokens.extend(tokens_from(&self.source[..code.end], code.start).filter(is_code));
        let outer = std::mem::replace(&mut self.ahead, first + 1..self.tokens.len());
        let result = read(self).and_then(|value| if self.at_end() { Ok(value) } else { Err(self.expected("`}`", "")) });
        self.ahead = outer;
        self.tokens.truncate(first);
        result
    }
}
