//! The plain words inside quotes: escapes, spaces and line breaks.

use std::borrow::Cow;
use std::ops::Range;

use super::cursor::Parser;
use crate::lexer::TokenKind;
use crate::quotes::{is_invisible, is_space};
use crate::tree::{Name, Quoted};

/// Where the text of a string or of `|` lines is, without what sets it off.
pub fn inside(token: Name) -> Range<usize> {
    let Range { start, end } = token.span.range();
    match token.text.strip_prefix('|') {
        Some(lines) => {
            let is_margin = |letter: char| letter == '\n' || is_space(letter);
            let first = end - lines.trim_start_matches(is_margin).len();
            first..first + lines.trim_matches(is_margin).len()
        }
        None => {
            let width = |quote: Option<char>| quote.map_or(0, char::len_utf8);
            let inner = start + width(token.text.chars().next())..end - width(token.text.chars().next_back());
            if !token.text.starts_with('«') {
                return inner;
            }
            // French sets guillemets off with spaces.
            let words = &token.text[inner.start - start..inner.end - start];
            let first = inner.end - words.trim_start_matches(is_space).len();
            first..first + words.trim_matches(is_space).len()
        }
    }
}

/// Undoes escapes, and makes a space of a line break and a paragraph break of a blank line. No control character
/// comes through, so no name, title or pattern can send an escape to a terminal.
pub fn tidy(raw: &str, has_bars: bool) -> Cow<'_, str> {
    let is_odd = |letter: char| match letter {
        ' '..='~' => letter == '\\',
        _ => letter.is_control() || is_space(letter),
    };
    if !raw.contains(is_odd) {
        return Cow::Borrowed(raw);
    }
    let mut words = String::with_capacity(raw.len());
    let mut letters = raw.chars().peekable();
    while let Some(letter) = letters.next() {
        match letter {
            '\\' => words.push(letters.next().map_or(letter, |next| if next == 'n' { '\n' } else { harmless(next) })),
            ' '..='~' => words.push(letter),
            '\n' => {
                words.truncate(words.trim_end_matches(' ').len());
                let mut is_paragraph = false;
                loop {
                    while letters.next_if(|&next| is_space(next)).is_some() {}
                    letters.next_if(|&next| has_bars && next == '|');
                    while letters.next_if(|&next| is_space(next)).is_some() {}
                    let Some(_) = letters.next_if_eq(&'\n') else { break };
                    is_paragraph = true;
                }
                words.push_str(if is_paragraph { "\n\n" } else { " " });
            }
            _ if is_invisible(letter) => {}
            _ => words.push(if is_space(letter) { ' ' } else { harmless(letter) }),
        }
    }
    Cow::Owned(words)
}

fn harmless(letter: char) -> char {
    match letter {
        '\t' => ' ',
        _ if letter.is_control() && letter != '\n' => char::REPLACEMENT_CHARACTER,
        _ => letter,
    }
}

impl<'a> Parser<'a> {
    /// Text in which braces and stars mean nothing.
    pub fn quoted(&mut self, example: &str) -> Quoted<'a> {
        if !self.at_prose() {
            return Quoted { text: Cow::Borrowed(""), span: self.lacking("text in quotes", example).span };
        }
        let has_bars = self.kind(0) == Some(TokenKind::Bar);
        let token = self.bump();
        Quoted { text: tidy(self.source[inside(token)].trim(), has_bars), span: token.span }
    }

    /// Something that a player may type, which cannot be blank.
    pub fn phrase(&mut self, example: &str) -> Quoted<'a> {
        let phrase = self.quoted(example);
        if phrase.text.trim().is_empty() {
            let help = format!("write it like `{example}`");
            self.fail("empty-text", phrase.span, "there are no words between these quotes", help);
        }
        phrase
    }

    pub fn phrases(&mut self, example: &str) -> Vec<Quoted<'a>> {
        self.separated(|parser| parser.phrase(example))
    }

    pub fn optional_phrases(&mut self, example: &str) -> Vec<Quoted<'a>> {
        if self.at_prose() { self.phrases(example) } else { Vec::new() }
    }
}
