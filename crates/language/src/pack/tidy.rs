//! Undoes what editors and word processors do to a pack's files. Every line keeps its number.

use unicode_normalization::UnicodeNormalization;

pub(super) fn tidy(text: &str, is_fluent: bool) -> String {
    let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
    let mut tidied = String::with_capacity(text.len() + 1);
    for line in text.trim_end().split(['\n', '\r']) {
        let letters = line.trim_end().nfc().map(|letter| if letter.is_whitespace() { ' ' } else { letter });
        let mut syntax = Syntax { is_fluent, in_code: !is_fluent, closers: &[], previous: ' ' };
        tidied.extend(letters.map(|letter| syntax.straighten(letter)).chain(['\n']));
    }
    tidied
}

/// Enough of a line's syntax to tell the quotes around a string from those in its text.
struct Syntax {
    is_fluent: bool,
    /// Anywhere in TOML, and in Fluent from `{` to `}` or `->`.
    in_code: bool,
    /// What would end the string that is open, if one is.
    closers: &'static [char],
    previous: char,
}

impl Syntax {
    fn straighten(&mut self, letter: char) -> char {
        let previous = std::mem::replace(&mut self.previous, letter);
        match letter {
            _ if !self.closers.is_empty() => {
                if previous == '\\' && self.closers != ['\''] {
                    self.previous = ' ';
                } else if self.closers.contains(&letter) {
                    self.closers = &[];
                    return if letter == '\'' { letter } else { '"' };
                }
            }
            '"' if self.in_code => self.closers = &['"'],
            '\'' if !self.is_fluent => self.closers = &['\''],
            '“' | '”' | '„' if self.in_code => {
                self.closers = &['“', '”', '"'];
                return '"';
            }
            '«' if self.in_code => {
                self.closers = &['»'];
                return '"';
            }
            '{' => self.in_code = true,
            '}' if self.is_fluent => self.in_code = false,
            '>' if self.is_fluent && previous == '-' => self.in_code = false,
            _ => {}
        }
        letter
    }
}
