//! The files of a story, of its packages and of the library, and places in them.

mod pack;
mod packages;

use prithee_language::Pack;
use prithee_story::{Location, ModuleId, PACKAGE_JOINER, PackageId};
use prithee_syntax::tree::{Item, Module, Name, StoryLine};
use prithee_syntax::{Span, SyntaxError, limits, parse};

pub(crate) use pack::ChosenPack;
pub use pack::{language_of, pack_of};
pub(crate) use packages::{Package, name_used};
pub use packages::{Use, packages_used};

/// One file of a story.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceFile {
    /// What diagnostics call it. It is never opened.
    pub name: String,
    /// Its text, [evened out](prithee_syntax::even_out).
    pub text: String,
}

pub(crate) struct Source<'s> {
    /// The file's name without its folder or ending.
    pub module: &'s str,
    pub file: String,
    pub text: &'s str,
    pub package: PackageId,
    line_starts: Vec<u32>,
}

/// A part of a tree, and the module that it is from.
pub(crate) struct InModule<'a, T> {
    pub module: ModuleId,
    pub tree: &'a T,
}

impl<T> Clone for InModule<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for InModule<'_, T> {}

/// How far a declaration is from the code that names it. The nearest meaning of a name wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Distance {
    Own,
    /// In a package that this one uses.
    Used,
    Library,
    /// The language itself provides it.
    Engine,
}

impl Distance {
    pub const ALL: &[Self] = &[Self::Own, Self::Used, Self::Library, Self::Engine];
}

/// Where a name is declared, and who can see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Home {
    /// None for the engine.
    pub package: Option<PackageId>,
    pub is_private: bool,
}

impl Home {
    pub const ENGINE: Self = Self { package: None, is_private: false };
}

pub(crate) struct Sources<'s> {
    /// By module, which is in order of package.
    pub files: Vec<Source<'s>>,
    /// The library is first, and the story last.
    pub packages: Vec<Package<'s>>,
    /// The story leaves out some of the library.
    pub has_omissions: bool,
}

impl<'s> Sources<'s> {
    /// With the tree of each module. Of the library, only the modules that the story keeps are read.
    pub fn read(files: &'s [SourceFile]) -> (Self, Vec<Module<'s>>) {
        let (packages, own) = packages::sort(packages::with_bundled(parse_all(files)));
        let story = PackageId::at(packages.len() - 1);
        let lines = own.iter().filter(|it| it.0 == story).flat_map(|it| story_lines(&it.1.tree));
        let omitted: Vec<&Name> =
            lines.flat_map(|line| if let StoryLine::Omit(names) = line { &names[..] } else { &[] }).collect();
        let is_kept = |it: &&prithee_library::Module| it.is_required || omitted.iter().all(|own| own.text != it.name);
        let dialogue = own.iter().any(|it| it.1.tree.has_dialogue).then_some(&prithee_library::DIALOGUE);
        let kept: Vec<_> = prithee_library::MODULES.iter().filter(is_kept).chain(dialogue).collect();
        let has_omissions = !omitted.is_empty();
        let library = kept.into_iter().map(|it| {
            (
                Source::new(it.name, format!("library/{}.story", it.name), it.source, PackageId::LIBRARY),
                parse(it.source),
            )
        });
        let own = own.into_iter().map(|(package, Parsed { name, text, tree })| {
            let base = name.rsplit(['/', '\\']).next().unwrap_or_default();
            (Source::new(without_ending(base, ".story").unwrap_or(base), name.into(), text, package), tree)
        });
        let (files, trees) = library.chain(own).unzip();
        (Self { files, packages, has_omissions }, trees)
    }

    pub fn story(&self) -> PackageId {
        PackageId::at(self.packages.len() - 1)
    }

    pub fn first_module(&self, package: PackageId) -> ModuleId {
        ModuleId::at(self.files.partition_point(|file| file.package < package))
    }

    pub fn story_start(&self) -> ModuleId {
        self.first_module(self.story())
    }

    pub fn locate(&self, module: ModuleId, span: Span) -> Location {
        let line = self[module].line_starts.partition_point(|&start| start <= span.start) as u32;
        Location { module, line, start: span.start, end: span.end }
    }

    /// None if code in `from` cannot see the declaration. A `qualifier` is the `weather` of `weather::rain`.
    pub fn distance(&self, from: PackageId, home: Home, qualifier: Option<&str>) -> Option<Distance> {
        let Some(package) = home.package else { return qualifier.is_none().then_some(Distance::Engine) };
        match package {
            _ if qualifier.is_some_and(|name| name != self.packages[package.index()].name) => None,
            _ if package == from => Some(Distance::Own),
            _ if home.is_private => None,
            PackageId::LIBRARY => Some(Distance::Library),
            _ => self.packages[from.index()].uses.contains(&package).then_some(Distance::Used),
        }
    }
}

impl<'s> std::ops::Index<ModuleId> for Sources<'s> {
    type Output = Source<'s>;

    fn index(&self, module: ModuleId) -> &Source<'s> {
        &self.files[module.index()]
    }
}

impl<'s> Source<'s> {
    /// A line's text, counted from 1.
    pub fn line(&self, number: u32) -> &'s str {
        let start = self.line_starts.get((number as usize).wrapping_sub(1));
        start.and_then(|&start| self.text[start as usize..].lines().next()).unwrap_or_default()
    }

    fn new(module: &'s str, file: String, text: &'s str, package: PackageId) -> Self {
        let later_lines = text.match_indices('\n').map(|(at, _)| at as u32 + 1);
        Self { module, file, text, package, line_starts: std::iter::once(0).chain(later_lines).collect() }
    }
}

/// The package that a name says it is from, and the rest of it.
pub(crate) fn unqualified(name: &str) -> (Option<&str>, &str) {
    match name.bytes().position(|byte| byte == b':') {
        Some(at) => (Some(&name[..at]), name[at..].trim_start_matches(PACKAGE_JOINER)),
        None => (None, name),
    }
}

struct Parsed<'s> {
    name: &'s str,
    text: &'s str,
    tree: Module<'s>,
}

fn parse_all(files: &[SourceFile]) -> Vec<Parsed<'_>> {
    let mut read = Vec::new();
    let mut size = 0;
    for SourceFile { name, text } in files.iter().filter(|file| !is_pack_file(&file.name)) {
        size += text.len();
        if size > limits::SOURCE_BYTES {
            let tree = Module { errors: vec![SyntaxError::too_large()], ..Module::default() };
            return vec![Parsed { name, text: "", tree }];
        }
        read.push(Parsed { name, text, tree: parse(text) });
    }
    if read.is_empty() {
        read.push(Parsed { name: "story", text: "", tree: Module::default() });
    }
    read
}

/// Whether a file is some pack's, and so is no story source.
fn is_pack_file(name: &str) -> bool {
    name.rsplit(['/', '\\']).next().is_some_and(Pack::is_file_name)
}

/// Windows and macOS do not mind the case of an ending.
fn without_ending<'n>(name: &'n str, ending: &str) -> Option<&'n str> {
    let (stem, own) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
    own.eq_ignore_ascii_case(ending).then_some(stem)
}

/// The lines under a file's `story`.
fn story_lines<'t, 's>(tree: &'t Module<'s>) -> impl Iterator<Item = &'t StoryLine<'s>> {
    let lines =
        tree.items.iter().flat_map(|item| if let Item::Story(_, lines) = &item.kind { &lines[..] } else { &[] });
    lines.map(|line| &line.kind)
}

pub(crate) fn span_of(at: Location) -> Span {
    Span { start: at.start, end: at.end }
}
