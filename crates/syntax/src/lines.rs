//! Groups tokens into lines, and lines into blocks by their indentation.

use std::cmp::Ordering;

use crate::error::SyntaxError;
use crate::lexer::{Token, TokenKind, tokens};
use crate::limits;
use crate::quotes::is_invisible;
use crate::span::Span;

/// A line that holds more than spaces and comments.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    /// Its first token. Its last is just before the next line's first.
    pub first_token: u32,
    /// The first line that is not in its block.
    pub block_end: u32,
}

#[derive(Default)]
pub(crate) struct Layout {
    /// The tokens that carry meaning.
    pub tokens: Vec<Token>,
    pub lines: Vec<Line>,
    pub errors: Vec<SyntaxError>,
}

struct Builder<'a> {
    source: &'a str,
    layout: Layout,
    /// The lines whose blocks are still open, outermost first, each with its indentation.
    open: Vec<(usize, &'a str)>,
    open_brackets: usize,
}

pub(crate) fn lay_out(source: &str) -> Layout {
    let mut builder = Builder { source, layout: Layout::default(), open: Vec::new(), open_brackets: 0 };
    let mut line_start = Some(0);
    for token in tokens(source) {
        match token.kind {
            TokenKind::Space | TokenKind::Comment => {}
            TokenKind::Newline => line_start = Some(token.span.end as usize),
            _ => {
                if let Some(start) = line_start.take() {
                    builder.start_line(&source[start..token.span.start as usize], token);
                }
                builder.push(token);
            }
        }
    }
    while !builder.open.is_empty() {
        builder.close_line();
    }
    builder.layout
}

impl<'a> Builder<'a> {
    fn push(&mut self, token: Token) {
        match self.source.as_bytes()[token.span.start as usize] {
            b'(' | b'[' => self.open_brackets += 1,
            b')' | b']' => self.open_brackets = self.open_brackets.saturating_sub(1),
            _ => {}
        }
        self.layout.tokens.push(token);
    }

    fn start_line(&mut self, indent: &'a str, first: Token) {
        if self.continues_line(indent, first) {
            return;
        }
        self.open_brackets = 0;
        self.close_blocks(indent, first.span);
        self.open.push((self.layout.lines.len(), indent));
        self.layout.lines.push(Line { first_token: self.layout.tokens.len() as u32, block_end: 0 });
    }

    /// A line goes on in those indented under it after a comma, within brackets, or if they start with `and` or `or`.
    fn continues_line(&self, indent: &str, first: Token) -> bool {
        let (Some(&(line, above)), Some(last)) = (self.open.last(), self.layout.tokens.last()) else { return false };
        let text = |token: &Token| &self.source[token.span.range()];
        let is_deeper = || compare(indent, above) == Some(Ordering::Greater);
        if self.open_brackets > 0 {
            is_deeper() || matches!(text(&first), ")" | "]")
        } else {
            let is_joined = matches!(text(&first), "and" | "or") && !self.holds_names(line);
            (is_joined || text(last) == ",") && is_deeper()
        }
    }

    /// Whether the lines under this one may start with any name, even `and` or `or`.
    fn holds_names(&self, line: usize) -> bool {
        let tokens = &self.layout.tokens[self.layout.lines[line].first_token as usize..];
        let word = |at: usize| tokens.get(at).map_or("", |token| &self.source[token.span.range()]);
        let is_outermost = self.open.len() == 1;
        match word(usize::from(is_outermost && word(0) == "private")) {
            "thing" | "room" | "kind" | "player" => true,
            "values" | "table" => is_outermost,
            _ => false,
        }
    }

    fn close_blocks(&mut self, indent: &str, at: Span) {
        let mut has_closed = false;
        while let Some(&(_, above)) = self.open.last() {
            match compare(indent, above) {
                Some(Ordering::Less) => has_closed = true,
                Some(Ordering::Equal) => return self.close_line(),
                Some(Ordering::Greater) if !has_closed => return,
                Some(Ordering::Greater) => {
                    let message = "this line does not line up with any line above it";
                    return self.fail("bad-indent", at, message, "indent it exactly as far as the lines it goes with");
                }
                None => {
                    let message = "this line is indented with a different mix of tabs and spaces than the one above";
                    self.fail("mixed-indent", at, message, "indent with only spaces, or only tabs");
                    return self.close_line();
                }
            }
            self.close_line();
        }
    }

    fn close_line(&mut self) {
        if let Some((line, _)) = self.open.pop() {
            self.layout.lines[line].block_end = self.layout.lines.len() as u32;
        }
    }

    fn fail(&mut self, code: &'static str, span: Span, message: &str, help: &str) {
        if self.layout.errors.len() < limits::ERRORS {
            self.layout.errors.push(SyntaxError::new(code, span, message, help));
        }
    }
}

/// Which indentation is deeper, unless that depends on how wide a tab is.
fn compare(one: &str, other: &str) -> Option<Ordering> {
    if one.bytes().chain(other.bytes()).all(|byte| byte == b' ') {
        return Some(one.len().cmp(&other.len()));
    }
    let tabs = |indent| str::chars(indent).filter(|&letter| !is_invisible(letter)).map(|letter| letter == '\t');
    tabs(one).zip(tabs(other)).all(|(a, b)| a == b).then(|| tabs(one).cmp(tabs(other)))
}
