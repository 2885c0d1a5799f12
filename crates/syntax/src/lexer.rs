//! Cuts source into tokens. There are no keywords: what a word means depends on where it stands.

use unicode_normalization::char::is_combining_mark;

use crate::limits;
use crate::margin::Margin;
use crate::quotes::{bar_length, is_quote, is_space, line_length, string_length};
use crate::span::Span;

/// What sort of token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Word,
    Number,
    /// Quoted text, with its quotes.
    String,
    /// A quote that nothing closes, and the rest of its line.
    OpenString,
    /// One or more lines of prose that start with `|`.
    Bar,
    /// Punctuation, or any character that has no place in the language.
    Symbol,
    Space,
    Comment,
    Newline,
}

/// One piece of source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub kind: TokenKind,
    pub span: Span,
}

/// Every token of `source`, spaces and comments too, so that together they are exactly the source.
pub fn tokens(source: &str) -> impl Iterator<Item = Token> {
    tokens_from(source, 0)
}

pub(crate) fn tokens_from(source: &str, mut at: usize) -> impl Iterator<Item = Token> {
    let (mut open_strings, mut margin) = (0, Margin::default());
    std::iter::from_fn(move || {
        // The search for a closing quote may run to the end of the file, so it is not repeated without bound.
        let rest = &source[at..];
        let (kind, length) = next_token(rest, open_strings < limits::ERRORS, &margin)?;
        margin.pass(kind, rest, length);
        open_strings += usize::from(kind == TokenKind::OpenString);
        at += length;
        Some(Token { kind, span: Span::new(at - length, at) })
    })
}

#[inline]
fn next_token(rest: &str, may_close: bool, margin: &Margin) -> Option<(TokenKind, usize)> {
    // Nearly all tokens are single spaces and plain words.
    let is_plain = |byte: &&u8| matches!(byte, b'a'..=b'z' | b'_');
    match rest.as_bytes() {
        [b' ', b'!'..=b'~', ..] => return Some((TokenKind::Space, 1)),
        bytes => {
            let length = bytes.iter().take_while(is_plain).count();
            if length > 0 && matches!(bytes.get(length), Some(b' ' | b'\n' | b'(' | b')' | b',' | b'.')) {
                return Some((TokenKind::Word, length));
            }
        }
    }
    any_token(rest, may_close, margin)
}

fn any_token(rest: &str, may_close: bool, margin: &Margin) -> Option<(TokenKind, usize)> {
    let first = rest.chars().next()?;
    Some(match first {
        '\n' => (TokenKind::Newline, 1),
        '#' => (TokenKind::Comment, line_length(rest)),
        '|' => (TokenKind::Bar, bar_length(rest, margin.of_prose())),
        _ if is_space(first) => (TokenKind::Space, run_length(rest, is_space)),
        _ if is_word_letter(first) => word(rest),
        _ if is_quote(first) => match may_close.then(|| string_length(rest)).flatten() {
            Some(length) => (TokenKind::String, length),
            None => (TokenKind::OpenString, line_length(rest)),
        },
        '!' | '<' | '>' | '+' | '-' | '=' if rest[1..].starts_with('=') => (TokenKind::Symbol, 2),
        _ => (TokenKind::Symbol, first.len_utf8()),
    })
}

fn word(rest: &str) -> (TokenKind, usize) {
    let mut length = run_length(rest, is_word_letter);
    if rest[..length].bytes().all(|byte| byte.is_ascii_digit()) {
        return (TokenKind::Number, length);
    }
    // `weather::rain` says whose name it is.
    if let Some(name) = rest[length..].strip_prefix("::").filter(|name| name.starts_with(is_word_letter)) {
        length += "::".len() + run_length(name, is_word_letter);
    }
    // `coin#2` names a copy.
    let copy_digits = rest[length..].strip_prefix('#').map_or(0, |copy| run_length(copy, |c| c.is_ascii_digit()));
    (TokenKind::Word, length + copy_digits + usize::from(copy_digits > 0))
}

/// Whether a name can hold it.
pub fn is_word_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || (!letter.is_ascii() && is_combining_mark(letter))
}

fn run_length(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    let plain = text.bytes().take_while(|byte| byte.is_ascii() && belongs(char::from(*byte))).count();
    match text.as_bytes().get(plain) {
        Some(byte) if !byte.is_ascii() => {
            text[plain..].find(|letter| !belongs(letter)).map_or(text.len(), |at| plain + at)
        }
        _ => plain,
    }
}
