//! What counts as a quote or a space, and where quoted text ends.

use crate::limits;

/// A straight double quote, or one that a word processor puts in its place in some language.
pub fn is_quote(letter: char) -> bool {
    matches!(letter, '"' | '“' | '”' | '„' | '«' | '»')
}

/// Blank, and not the end of a line. Editors leave the invisible ones behind.
pub(crate) fn is_space(letter: char) -> bool {
    letter != '\n' && (letter.is_whitespace() || is_invisible(letter))
}

pub(crate) fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{FEFF}' | '\u{200B}' | '\u{2060}' | '\u{AD}' | '\r')
}

/// A control character, or a mark of the direction of text.
pub(crate) fn is_unseen(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{200C}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// With a plain space for each tab or other blank, and without the invisible ones.
pub fn plain_spaces(text: &str) -> String {
    let visible = text.chars().filter(|&letter| !is_invisible(letter));
    visible.map(|letter| if is_space(letter) { ' ' } else { letter }).collect()
}

pub(crate) fn line_length(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

/// The length of the string that starts `text`, with both its quotes, if it is closed.
///
/// Quotes of another style are part of the text, so that dialogue needs no escapes, and those that pair up nest.
pub(crate) fn string_length(text: &str) -> Option<usize> {
    let opener = text.chars().next()?;
    let (mut at, mut inner, mut spans_lines) = (opener.len_utf8(), Vec::new(), false);
    loop {
        at += text.as_bytes()[at..].iter().take_while(|byte| matches!(byte, b'a'..=b'z' | b' ')).count();
        at += text[at..].find(|letter| matches!(letter, '\\' | '{' | '\n') || is_quote(letter))?;
        let letter = text[at..].chars().next()?;
        let after = at + letter.len_utf8();
        let rest = &text[after..];
        let is_end = || closes(opener, letter) || (matches!(letter, '"' | '”') && ends_line(rest));
        match letter {
            '\\' => at += rest.chars().next()?.len_utf8(),
            '{' => at += placeholder_length(&text[at..]).map_or(0, |length| length - 1),
            '\n' => spans_lines = true,
            _ if inner.pop_if(|open| closes(*open, letter)).is_some() => {}
            _ if is_end() => {
                // A quote on a later line that runs into words opens another string: this one was left open.
                let opens_another = rest.starts_with(|next: char| next.is_alphanumeric() || "{*".contains(next));
                return (!(spans_lines && opens_another)).then_some(after);
            }
            '“' | '„' | '«' => inner.push(letter),
            _ => {}
        }
        at += letter.len_utf8();
    }
}

fn closes(opener: char, letter: char) -> bool {
    matches!((opener, letter), ('"', '"') | ('“' | '”', '”') | ('„', '“' | '”') | ('«', '»') | ('»', '«'))
}

fn ends_line(rest: &str) -> bool {
    rest.trim_start_matches(is_space).chars().next().is_none_or(|next| next == '\n')
}

/// The length of the `{…}` that starts `text`, if it is closed. It may hold strings of one line.
pub(crate) fn placeholder_length(text: &str) -> Option<usize> {
    let (mut opener, mut inner_braces) = (None, 0);
    for (at, letter) in text.char_indices().skip(1) {
        match (letter, opener) {
            (_, None) if is_quote(letter) => opener = Some(letter),
            ('"' | '“' | '”', Some('"' | '“' | '”')) => opener = None,
            (_, Some(open)) if closes(open, letter) => opener = None,
            ('\n', Some(_)) | ('{' | '\\', None) => return None,
            // Each of these may start a search of its own, so one search must not pass them all.
            ('{', Some(_)) if inner_braces == limits::INNER_BRACES => return None,
            ('{', Some(_)) => inner_braces += 1,
            ('}', None) => return Some(at + 1),
            _ => {}
        }
    }
    None
}

/// The length of the `|` lines that start `text`. Those after the first are indented at least so far.
pub(crate) fn bar_length(text: &str, margin: usize) -> usize {
    let goes_on =
        |next: &&str| next.trim_start_matches(is_space).starts_with('|') && crate::margin::indentation(next) >= margin;
    let mut end = line_length(text);
    while let Some(next) = text.get(end + 1..).filter(goes_on) {
        end += 1 + line_length(next);
    }
    end
}
