//! A file as the editor has it and as the compiler reads it, and places in both.
//!
//! The compiler counts bytes of text whose accents are composed and whose lines end in `\n`. The editor counts lines,
//! and UTF-16 units of the text as it was typed.

use std::ops::Range;

use gen_lsp_types::{self as lsp, Position};
use prithee_files::DecodeError;
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    pub uri: String,
    /// What the compiler calls it.
    pub name: String,
    pub text: String,
    /// Why the file on disk could not be read for certain.
    pub fault: Option<DecodeError>,
    starts: Vec<usize>,
    /// Each line as it was typed, where that differs.
    typed: Vec<Option<String>>,
}

pub fn composed(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { text.trim_start_matches('\u{FEFF}').nfc().collect() }
}

impl Document {
    pub fn new(uri: String, name: String, typed: &str) -> Self {
        let mut document = Self { uri, name, text: String::new(), fault: None, starts: Vec::new(), typed: Vec::new() };
        for (number, line) in typed.replace("\r\n", "\n").split(['\n', '\r']).enumerate() {
            let read = composed(line);
            document.text.push_str(if number > 0 { "\n" } else { "" });
            document.starts.push(document.text.len());
            document.text.push_str(&read);
            document.typed.push((read != line).then(|| line.to_owned()));
        }
        document
    }

    pub fn line_count(&self) -> usize {
        self.starts.len()
    }

    pub fn line_of(&self, offset: usize) -> usize {
        self.starts.partition_point(|&start| start <= offset) - 1
    }

    /// Without its line end.
    pub fn line_range(&self, line: usize) -> Range<usize> {
        self.starts[line]..self.starts.get(line + 1).map_or(self.text.len(), |next| next - 1)
    }

    pub fn line(&self, line: usize) -> &str {
        &self.text[self.line_range(line)]
    }

    pub fn position(&self, offset: usize) -> Position {
        let line = self.line_of(offset);
        let column = offset - self.starts[line];
        let before = match &self.typed[line] {
            None => self.line(line).get(..column).unwrap_or(self.line(line)),
            Some(typed) => {
                let ends: Vec<usize> = typed.char_indices().map(|(at, letter)| at + letter.len_utf8()).collect();
                let count = ends.partition_point(|&end| composed(&typed[..end]).len() <= column);
                &typed[..count.checked_sub(1).map_or(0, |last| ends[last])]
            }
        };
        Position { line: line as u32, character: before.encode_utf16().count() as u32 }
    }

    /// A position past the end of a line, or of the file, is at that end.
    pub fn offset(&self, position: Position) -> usize {
        let (line, character) = (position.line as usize, position.character as usize);
        let Some(typed) = self.typed.get(line) else { return self.text.len() };
        let (read, mut units) = (self.line(line), 0);
        let within = |letter: &char| {
            units += letter.len_utf16();
            units <= character
        };
        let before: String = typed.as_deref().unwrap_or(read).chars().take_while(within).collect();
        let column = composed(&before).len().min(read.len());
        self.starts[line] + (0..=column).rfind(|&at| read.is_char_boundary(at)).unwrap_or(0)
    }

    pub fn range(&self, bytes: Range<usize>) -> lsp::Range {
        lsp::Range { start: self.position(bytes.start), end: self.position(bytes.end) }
    }
}
