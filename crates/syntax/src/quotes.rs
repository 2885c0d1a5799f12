//! Where quoted text ends.

pub(crate) fn is_quote(letter: char) -> bool {
    matches!(letter, '"' | '“' | '”')
}

/// Blank, and not the end of a line. Editors leave the invisible ones behind.
pub(crate) fn is_space(letter: char) -> bool {
    letter != '\n' && (letter.is_whitespace() || is_invisible(letter))
}

pub(crate) fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{FEFF}' | '\u{200B}' | '\r')
}

pub(crate) fn line_length(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

/// The length of the string that starts `text`, with both its quotes, if it is closed.
///
/// Quotes of the other style are part of the text, so that dialogue needs no escapes, and curly ones nest.
pub(crate) fn string_length(text: &str) -> Option<usize> {
    let opener = text.chars().next()?;
    let (mut at, mut open_curls, mut spans_lines) = (opener.len_utf8(), 0_usize, false);
    loop {
        at += text[at..].find(['"', '“', '”', '\\', '{', '\n'])?;
        let letter = text[at..].chars().next()?;
        let after = at + letter.len_utf8();
        let rest = &text[after..];
        match letter {
            '\\' => at += rest.chars().next()?.len_utf8(),
            '{' => at += placeholder_length(&text[at..]).map_or(0, |length| length - 1),
            '\n' => spans_lines = true,
            '“' => open_curls += 1,
            '”' if open_curls > 0 => open_curls -= 1,
            _ if (letter == '"') == (opener == '"') || ends_line(rest) => {
                // A quote on a later line that runs into words opens another string: this one was left open.
                let opens_another = rest.starts_with(|next: char| next.is_alphanumeric() || "{*".contains(next));
                return (!(spans_lines && opens_another)).then_some(after);
            }
            _ => {}
        }
        at += letter.len_utf8();
    }
}

fn ends_line(rest: &str) -> bool {
    rest.trim_start_matches(is_space).chars().next().is_none_or(|next| next == '\n')
}

/// The length of the `{…}` that starts `text`, if it is closed. It may hold strings of one line.
pub(crate) fn placeholder_length(text: &str) -> Option<usize> {
    let mut is_quoted = false;
    for (at, letter) in text.char_indices().skip(1) {
        match letter {
            _ if is_quote(letter) => is_quoted = !is_quoted,
            '\n' if is_quoted => return None,
            '{' | '\\' if !is_quoted => return None,
            '}' if !is_quoted => return Some(at + 1),
            _ => {}
        }
    }
    None
}

/// The length of the `|` lines that start `text`.
pub(crate) fn bar_length(text: &str) -> usize {
    let mut end = line_length(text);
    while let Some(next) = text.get(end + 1..).filter(|next| next.trim_start_matches(is_space).starts_with('|')) {
        end += 1 + line_length(next);
    }
    end
}
