//! Cuts text into words and marks. Only white space lies between them.

use std::ops::Range;

use prithee_model::{SmolStr, Span};

use crate::morphology::Morphology;

/// A word or mark, as it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    /// Where it is in the line, in bytes.
    pub bytes: Range<usize>,
    /// Where it is in the line, in characters.
    pub span: Span,
    pub normalized: SmolStr,
}

pub(crate) struct Piece {
    pub bytes: Range<usize>,
    pub span: Span,
    pub is_word: bool,
}

/// The normalized words of some text, without its punctuation.
pub fn words_of(language: &dyn Morphology, text: &str) -> Vec<SmolStr> {
    let mut words = Vec::with_capacity(text.bytes().filter(|&byte| byte == b' ').count().min(64) + 1);
    for_each_word(language, text, &mut |word| words.push(word));
    words
}

pub(crate) fn for_each_word(language: &dyn Morphology, text: &str, visit: &mut dyn FnMut(SmolStr)) {
    // Nearly all of a language's patterns and phrases are plain words with spaces between them.
    if text.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b' ') {
        return text.split_ascii_whitespace().for_each(|word| visit(language.normalize(word)));
    }
    let normalized = pieces(text, language).map(|piece| language.normalize(&text[piece.bytes]));
    normalized.filter(|word| word.starts_with(char::is_alphanumeric)).for_each(visit);
}

/// The words of some text, as they are written.
pub(crate) fn written_words<'a>(text: &'a str, language: &dyn Morphology) -> impl Iterator<Item = &'a str> {
    pieces(text, language).filter(|piece| piece.is_word).map(|piece| &text[piece.bytes])
}

pub(crate) fn pieces(text: &str, language: &dyn Morphology) -> impl Iterator<Item = Piece> {
    pieces_from(text, 0, language)
}

pub(crate) fn pieces_from(text: &str, mut at: usize, language: &dyn Morphology) -> impl Iterator<Item = Piece> {
    let mut position = if at == 0 { 0 } else { text[..at].chars().count() };
    std::iter::from_fn(move || {
        let first = loop {
            match text.as_bytes().get(at)? {
                b' ' => {
                    (at, position) = (at + 1, position + 1);
                    continue;
                }
                &letter @ b'a'..=b'z' => break letter.into(),
                _ => {}
            }
            let letter = text[at..].chars().next()?;
            if !letter.is_whitespace() {
                break letter;
            }
            (at, position) = (at + letter.len_utf8(), position + 1);
        };
        let is_word = first.is_alphanumeric();
        let (bytes, length) = if is_word { word_length(&text[at..], language) } else { (first.len_utf8(), 1) };
        let piece = Piece { bytes: at..at + bytes, span: Span { position, length }, is_word };
        (at, position) = (at + bytes, position + length);
        Some(piece)
    })
}

/// The length, in bytes and in characters, of the word that starts the text.
#[inline]
fn word_length(text: &str, language: &dyn Morphology) -> (usize, usize) {
    let plain = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    if matches!(text.as_bytes().get(plain), None | Some(b' ')) {
        (plain, plain)
    } else {
        rest_of_word(text, plain, language)
    }
}

/// The same, where so many plain letters are known to start it.
#[inline(never)]
fn rest_of_word(text: &str, plain: usize, language: &dyn Morphology) -> (usize, usize) {
    let (mut previous, mut count) = (' ', plain);
    for (at, letter) in text[plain..].char_indices().map(|(at, letter)| (plain + at, letter)) {
        let end = at + letter.len_utf8();
        let next = || text[end..].chars().next().unwrap_or(' ');
        let belongs = match letter {
            '\'' | '’' | 'ʼ' if language.is_elided(&text[..end]) => return (end, count + 1),
            '\'' | '’' | 'ʼ' => at == 0 || next().is_alphanumeric(),
            '.' | ':' | '/' => previous.is_numeric() && next().is_numeric(),
            ',' => groups_digits(&text[..at], &text[end..]),
            '\u{300}'..='\u{36F}' => true,
            _ => letter.is_alphanumeric(),
        };
        if !belongs {
            return (at, count);
        }
        (previous, count) = (letter, count + 1);
    }
    (text.len(), count)
}

/// The comma of "1,000" is part of the number, and that of "1,2" is not.
fn groups_digits(before: &str, after: &str) -> bool {
    let group = before.bytes().rev().take(4).take_while(u8::is_ascii_digit).count();
    let is_group = (1..=3).contains(&group) && (group == before.len() || before[..before.len() - group].ends_with(','));
    is_group && after.bytes().take(4).take_while(u8::is_ascii_digit).count() == 3
}
