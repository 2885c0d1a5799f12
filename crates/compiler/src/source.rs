//! The files of a story and of the library, and places in them.

use prithee_language::Pack;
use prithee_story::{Location, ModuleId};
use prithee_syntax::tree::{Item, Module, Name, StoryLine};
use prithee_syntax::{Span, SyntaxError, limits, parse};

/// One file of a story.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceFile {
    /// What diagnostics call it. It is never opened.
    pub name: String,
    /// Its text, as [`decode`](crate::decode) gives it.
    pub text: String,
}

pub(crate) struct Source<'s> {
    /// The file's name without its folder or ending.
    pub module: &'s str,
    pub file: String,
    pub text: &'s str,
    pub is_library: bool,
    line_starts: Vec<u32>,
}

impl<'s> Source<'s> {
    fn new(module: &'s str, file: String, text: &'s str, is_library: bool) -> Self {
        let later_lines = text.match_indices('\n').map(|(at, _)| at as u32 + 1);
        Self { module, file, text, is_library, line_starts: std::iter::once(0).chain(later_lines).collect() }
    }

    pub fn locate(&self, module: ModuleId, span: Span) -> Location {
        let line = self.line_starts.partition_point(|&start| start <= span.start) as u32;
        Location { module, line, start: span.start, end: span.end }
    }
}

/// A part of a tree, and the module that it is from.
pub(crate) struct In<'a, T> {
    pub module: ModuleId,
    pub tree: &'a T,
}

impl<T> Clone for In<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for In<'_, T> {}

/// Parses the library modules that the story keeps, and the story. A module's id is its position in both lists.
pub(crate) fn read(files: &[SourceFile]) -> (Vec<Source<'_>>, Vec<Module<'_>>) {
    let own = read_story(files);
    let omitted: Vec<&str> = own.iter().flat_map(|(_, tree)| omissions(tree)).map(|name| name.text).collect();
    let kept = prithee_library::MODULES.iter().filter(|module| module.is_required || !omitted.contains(&module.name));
    let library = kept.map(|module| {
        (Source::new(module.name, format!("library/{}.story", module.name), module.source, true), parse(module.source))
    });
    library.chain(own).unzip()
}

fn read_story(files: &[SourceFile]) -> Vec<(Source<'_>, Module<'_>)> {
    let mut read = Vec::new();
    let mut size = 0;
    for file in files.iter().filter(|file| !is_pack_file(&file.name)) {
        let base = file.name.rsplit(['/', '\\']).next().unwrap_or_default();
        let source = |text| Source::new(without_ending(base, ".story").unwrap_or(base), file.name.clone(), text, false);
        size += file.text.len();
        if size > limits::SOURCE_BYTES {
            return vec![(source(""), Module { errors: vec![SyntaxError::too_large()], ..Module::default() })];
        }
        read.push((source(&file.text), parse(&file.text)));
    }
    if read.is_empty() {
        read.push((Source::new("story", "story".to_owned(), "", false), Module::default()));
    }
    read
}

/// Whether a file is some pack's, and so is no story source.
pub(crate) fn is_pack_file(name: &str) -> bool {
    name.rsplit(['/', '\\']).next().is_some_and(Pack::is_file_name)
}

/// Windows and macOS do not mind the case of an ending.
fn without_ending<'n>(name: &'n str, ending: &str) -> Option<&'n str> {
    let (stem, own) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
    own.eq_ignore_ascii_case(ending).then_some(stem)
}

/// The lines under a file's `story`.
pub(crate) fn story_lines<'t, 's>(tree: &'t Module<'s>) -> impl Iterator<Item = &'t StoryLine<'s>> {
    let lines =
        tree.items.iter().flat_map(|item| if let Item::Story(_, lines) = &item.kind { &lines[..] } else { &[] });
    lines.map(|line| &line.kind)
}

/// The modules that a file's `omit` lines name.
fn omissions<'t, 's>(tree: &'t Module<'s>) -> impl Iterator<Item = &'t Name<'s>> {
    story_lines(tree).flat_map(|line| if let StoryLine::Omit(names) = line { &names[..] } else { &[] })
}

pub(crate) fn span_of(at: Location) -> Span {
    Span { start: at.start, end: at.end }
}
