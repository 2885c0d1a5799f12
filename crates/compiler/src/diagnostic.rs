//! What an author is told, as data and as text.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use serde::Serialize;

/// Characters of a long line that are shown before the fault, and from it on.
const CONTEXT: usize = 200;

/// Whether a story can be played in spite of a diagnostic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Severity {
    /// It cannot.
    Error,
    /// It can.
    Warning,
}

/// One thing that is wrong with a story. It displays as plain text, with the line at fault.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Diagnostic {
    /// A name for this sort of fault that does not change between releases.
    pub code: &'static str,
    /// Whether it stops the story from being played.
    pub severity: Severity,
    /// The file's name, as it was given.
    pub file: String,
    /// Counted from 1.
    pub line: u32,
    /// In characters, counted from 1.
    pub column: u32,
    /// In bytes of the file's text.
    pub span: Range<usize>,
    /// What is wrong.
    pub message: String,
    /// What would work instead.
    pub suggestion: Option<String>,
    #[serde(skip)]
    pub(crate) excerpt: Excerpt,
}

/// A warning about a file or folder as a whole, whose message names it.
pub fn file_warning(file: &str, code: &'static str, message: String, suggestion: String) -> Diagnostic {
    let (file, severity, suggestion) = (file.to_owned(), Severity::Warning, Some(suggestion));
    Diagnostic {
        code,
        severity,
        file,
        line: 1,
        column: 1,
        span: 0..0,
        message,
        suggestion,
        excerpt: Excerpt::WHOLE_FILE,
    }
}

/// The line at fault, safe to print.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Excerpt {
    text: String,
    /// Nothing, where no line is at fault.
    marked: Option<Range<usize>>,
}

impl Excerpt {
    const WHOLE_FILE: Self = Self { text: String::new(), marked: None };

    /// From the part of the line before the fault, the rest of the line, and the fault's length in bytes.
    pub fn new(before: &str, rest: &str, length: usize) -> Self {
        let before = &before[before.char_indices().nth_back(CONTEXT).map_or(0, |(at, _)| at)..];
        let rest = rest[..rest.char_indices().nth(CONTEXT).map_or(rest.len(), |(at, _)| at)].trim_end();
        let (fault, after) = rest.split_at_checked(length).unwrap_or((rest, ""));
        let [before, fault, after] = [before, fault, after].map(printable);
        Self { marked: Some(before.len()..before.len() + fault.len()), text: before + &fault + &after }
    }
}

/// Without anything that a terminal would obey.
fn printable(text: &str) -> String {
    let is_command =
        |letter: char| letter.is_control() || matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|letter| if letter != '\t' && is_command(letter) { '\u{FFFD}' } else { letter }).collect()
}

impl Diagnostic {
    /// The message, the line at fault and the suggestion, with or without ANSI colours. It has no final line break.
    pub fn render(&self, coloured: bool) -> String {
        let level = if self.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
        let snippet = self.excerpt.marked.clone().map(|marked| {
            let snippet = Snippet::source(&self.excerpt.text).line_start(self.line.max(1) as usize);
            snippet.path(printable(&self.file)).annotation(AnnotationKind::Primary.span(marked))
        });
        let help = self.suggestion.iter().map(|suggestion| Level::HELP.message(printable(suggestion)));
        let group = level.primary_title(printable(&self.message)).id(self.code).elements(snippet).elements(help);
        if coloured { Renderer::styled() } else { Renderer::plain() }.render(&[group])
    }
}

impl std::fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.render(false))
    }
}
