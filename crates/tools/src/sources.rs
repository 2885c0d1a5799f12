//! A story with its source, and places in that.

use std::sync::Arc;

use prithee::internals;
pub(crate) use prithee::internals::compiled;
use prithee_compiler::SourceFile;
use prithee_story::{Location, Program, Story, Watcher};

/// The most characters of source that a report quotes.
const LONGEST_QUOTE: usize = 80;
/// How far ahead some words are looked for, in bytes, so that each miss does not cost a whole file.
const FURTHEST: usize = 1 << 15;

#[derive(Clone, Copy)]
pub(crate) struct Sources<'s> {
    pub program: &'s Program,
    pub files: &'s [SourceFile],
}

/// Whether a place is in the package of this name, or with none, in the story's own code.
pub(crate) fn is_in(program: &Program, package: Option<&str>, at: Location) -> bool {
    !program.is_library(at) && program.packages[program.package(at).index()] == package.unwrap_or_default()
}

impl<'s> Sources<'s> {
    pub fn of(story: &'s prithee::Story) -> Self {
        Self { program: &compiled(story).program, files: story.sources() }
    }

    /// None for a place in the library.
    pub fn file(self, at: Location) -> Option<&'s SourceFile> {
        self.files.iter().find(|file| file.name == self.program.file(at)).filter(|_| !self.program.is_library(at))
    }

    fn text(self, at: Location) -> &'s str {
        let path = self.program.file(at).strip_prefix("library/");
        let library = || prithee_library::files().find(|it| Some(it.0.as_str()) == path).map(|it| it.1);
        self.file(at).map(|file| file.text.as_str()).or_else(library).unwrap_or_default()
    }

    /// The start of the line on which something starts.
    pub fn quote(self, at: Location) -> String {
        let text = self.text(at);
        let start = text.get(..at.start as usize).and_then(|above| above.rfind('\n')).map_or(0, |at| at + 1);
        shortened(text[start..].lines().next().unwrap_or_default().trim())
    }

    /// Where these words next stand by themselves, from a place on.
    pub fn find(self, from: Location, words: &str) -> Option<Location> {
        let rest = self.text(from).get(from.start as usize..)?;
        let rest = &rest[..(0..=rest.len().min(FURTHEST)).rfind(|&at| rest.is_char_boundary(at))?];
        let is_apart = |&(at, _): &(usize, &str)| {
            !rest[..at].ends_with(char::is_alphanumeric) && !rest[at + words.len()..].starts_with(char::is_alphanumeric)
        };
        let (offset, _) = rest.match_indices(words).find(is_apart)?;
        let (line, start) = (from.line + rest[..offset].matches('\n').count() as u32, from.start + offset as u32);
        Some(Location { line, start, end: start + words.len() as u32, ..from })
    }

    /// Where some prose starts, from a place on. Line breaks and escapes may keep all but its first words from matching.
    pub fn find_prose(self, from: Location, prose: &str) -> Location {
        let words: Vec<_> = prose.split_whitespace().take(4).collect();
        let starts = (1..=words.len()).rev().map(|count| words[..count].join(" "));
        starts.filter_map(|start| self.find(from, &start)).next().unwrap_or(from)
    }
}

pub(crate) fn shortened(text: &str) -> String {
    text.char_indices().nth(LONGEST_QUOTE).map_or_else(|| text.to_owned(), |(at, _)| format!("{}…", &text[..at]))
}

/// The same story, with the same ids, but built so that its games report all that they do to a watcher.
pub(crate) fn watched(story: &prithee::Story, watcher: Arc<dyn Watcher>) -> prithee::Story {
    let Story { program, language, .. } = compiled(story);
    let (mut again, _) = Story::new(program.clone(), language.clone(), prithee_lexicon::build);
    again.watcher = Some(watcher);
    internals::with_compiled(story, again)
}
