//! Styled text.
//!
//! Styles are kept inside the string as control characters, so styled text joins and copies like any other. Authors and
//! players cannot forge them, nor send escapes to a terminal: [`Text::push`] replaces every control character.

use serde::{Deserialize, Serialize};

/// How a run of text is set apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Style {
    /// Stressed words.
    Emphasis,
    /// Strongly stressed words.
    Strong,
    /// A title or a room's name.
    Heading,
    /// A remark by the parser, such as an implicit action or a repair.
    Note,
    /// The name of a thing, which can be typed.
    Thing,
    /// The name of a direction, which can be typed.
    Exit,
}

const STYLES: [Style; 6] = [Style::Emphasis, Style::Strong, Style::Heading, Style::Note, Style::Thing, Style::Exit];
const CLOSE: u8 = 0x0F;
const FIRST_OPEN: u8 = 0x10;

fn opened_by(byte: u8) -> Option<Style> {
    STYLES.get(usize::from(byte.wrapping_sub(FIRST_OPEN))).copied()
}

fn is_mark(byte: u8) -> bool {
    byte == CLOSE || opened_by(byte).is_some()
}

/// A stretch of text in one set of styles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Run<'a> {
    /// The words. Line breaks are `\n`; no other control character occurs.
    pub text: &'a str,
    /// The styles in force, outermost first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub styles: Vec<Style>,
}

/// Text with styles. It displays as plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Text(String);

impl Text {
    /// Empty text with room for this many bytes.
    pub fn with_capacity(bytes: usize) -> Self {
        Self(String::with_capacity(bytes))
    }

    /// Unstyled text.
    pub fn plain(words: &str) -> Self {
        let mut text = Self::default();
        text.push(words);
        text
    }

    /// Adds words from any source. A tab becomes a space and any other control character but `\n` becomes U+FFFD.
    pub fn push(&mut self, words: &str) {
        // 0xC2 starts every C1 control in UTF-8.
        if words.bytes().fold(true, |clean, byte| clean & (byte >= b' ') & (byte != 0x7F) & (byte != 0xC2)) {
            self.0.push_str(words);
        } else {
            self.0.extend(words.chars().map(harmless));
        }
    }

    /// Adds styled text.
    pub fn append(&mut self, other: &Text) {
        self.0.push_str(&other.0);
    }

    /// Takes back what was added since [`marked`](Self::marked) had this length.
    pub fn truncate(&mut self, length: usize) {
        self.0.truncate(length);
    }

    /// Starts a style, which lasts until the matching [`close`](Self::close).
    pub fn open(&mut self, style: Style) {
        self.0.push(char::from(FIRST_OPEN + style as u8));
    }

    /// Ends the style opened last.
    pub fn close(&mut self) {
        self.0.push(char::from(CLOSE));
    }

    /// The string with its style marks: for measuring and searching, never for showing.
    pub fn marked(&self) -> &str {
        &self.0
    }

    /// Whether there is nothing to read.
    pub fn is_blank(&self) -> bool {
        self.0.bytes().all(|byte| byte <= b' ')
    }

    /// The last character that a reader sees.
    pub fn last_char(&self) -> Option<char> {
        self.visible().next_back()
    }

    /// The characters that a reader sees.
    pub fn visible(&self) -> impl DoubleEndedIterator<Item = char> + '_ {
        self.0.chars().filter(|&letter| !u8::try_from(letter).is_ok_and(is_mark))
    }

    /// Makes a capital of the first character seen at or after `from`, an earlier length of [`marked`](Self::marked).
    pub fn capitalize_from(&mut self, from: usize) {
        let Some((offset, first)) = self.0.get(from..).and_then(|rest| rest.char_indices().find(|&(_, c)| c > ' '))
        else {
            return;
        };
        let at = from + offset;
        if first.is_ascii() {
            self.0[at..=at].make_ascii_uppercase();
        } else {
            self.0.replace_range(at..at + first.len_utf8(), &first.to_uppercase().to_string());
        }
    }

    /// The unstyled pieces, in order.
    pub fn pieces(&self) -> impl Iterator<Item = &str> {
        let mut rest = self.0.as_str();
        std::iter::from_fn(move || {
            let end = rest.bytes().position(is_mark).unwrap_or(rest.len());
            let piece = (!rest.is_empty()).then(|| &rest[..end]);
            rest = rest.get(end + 1..).unwrap_or_default();
            piece
        })
    }

    /// The text cut wherever its styles change.
    pub fn runs(&self) -> Vec<Run<'_>> {
        let (mut runs, mut styles, mut at) = (Vec::new(), Vec::new(), 0);
        for text in self.pieces() {
            if !text.is_empty() {
                runs.push(Run { text, styles: styles.clone() });
            }
            at += text.len();
            match self.0.as_bytes().get(at).and_then(|&byte| opened_by(byte)) {
                Some(style) => styles.push(style),
                None => drop(styles.pop()),
            }
            at += 1;
        }
        runs
    }
}

fn harmless(letter: char) -> char {
    match letter {
        '\n' => letter,
        '\t' => ' ',
        _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
        _ => letter,
    }
}

/// Reads a string that [`Text::marked`] gave, keeping its styles and no other control character.
impl From<String> for Text {
    fn from(marked: String) -> Self {
        Self(marked.chars().map(|c| if u8::try_from(c).is_ok_and(is_mark) { c } else { harmless(c) }).collect())
    }
}

impl std::fmt::Display for Text {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.pieces().try_for_each(|piece| out.write_str(piece))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn styles_nest_and_vanish_from_plain_text() {
        let mut text = Text::plain("a ");
        text.open(Style::Note);
        text.open(Style::Thing);
        text.push("lamp");
        text.close();
        text.push("!");
        text.close();
        assert_eq!(text.to_string(), "a lamp!");
        let styles: Vec<_> = text.runs().into_iter().map(|run| run.styles).collect();
        assert_eq!(styles, [vec![], vec![Style::Note, Style::Thing], vec![Style::Note]]);
    }

    #[test]
    fn control_characters_cannot_be_smuggled_in() {
        let text = Text::plain("\u{1b}[2J\u{10}x\u{9b}\n");
        assert_eq!(text.to_string(), "\u{fffd}[2J\u{fffd}x\u{fffd}\n");
        assert_eq!(text.runs().len(), 1);
    }
}
