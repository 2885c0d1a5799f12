//! Warnings about a story that compiles, but may not play as its author meant.

mod arrivals;
mod blocking_rules;
mod brackets;
mod changes;
mod dead_rules;
mod forecast;
mod hiding;
mod locks;
mod names;
mod player;
mod prose;
mod refusals;
mod rooms;
mod silence;
mod story_facts;
mod warning;

use std::ffi::OsStr;
use std::path::Path;

use prithee::internals::compiled;
use prithee_compiler::{Diagnostic, Severity, SourceFile, warning};
use prithee_story::{Location, ModuleId, Story};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::sources::{Sources, is_in};
use silence::Silences;
pub use silence::WARNINGS;
use story_facts::StoryFacts;
use warning::Warning;

/// The most warnings of these checks that are given at once. Nobody reads further, and each costs a search of its line.
const MOST_WARNINGS: usize = 1_000;

/// All that is wrong with a story that is loaded, in the order of the source, but for the warnings that it silences.
/// Its packages are their own authors' to mend, so nothing in them is warned of.
pub fn warnings(story: &prithee::Story) -> Vec<Diagnostic> {
    with_lints(story.warnings().to_vec(), Some(compiled(story)), story.sources())
}

/// The warnings about a package that hold in every one of these stories, which use it. A warning that holds in only
/// some is caused by those stories.
pub fn package_warnings(package: &str, stories: &[prithee::Story]) -> Vec<Diagnostic> {
    let of = |story: &prithee::Story| {
        warnings_in(Some(package), story.warnings().to_vec(), Some(compiled(story)), story.sources())
    };
    // Each story may reach the package by a path of its own.
    let identity = |it: &Diagnostic| (Path::new(&it.file).file_name().map(OsStr::to_owned), it.span.clone(), it.code);
    let shared = stories.iter().map(of).reduce(|mut shared, own| {
        let own: FxHashSet<_> = own.iter().map(identity).collect();
        shared.retain(|it| own.contains(&identity(it)));
        shared
    });
    shared.unwrap_or_default()
}

/// Like [`warnings`], from what came of compiling some files.
pub fn with_lints(diagnostics: Vec<Diagnostic>, story: Option<&Story>, files: &[SourceFile]) -> Vec<Diagnostic> {
    warnings_in(None, diagnostics, story, files)
}

fn warnings_in(
    package: Option<&str>,
    mut diagnostics: Vec<Diagnostic>,
    story: Option<&Story>,
    files: &[SourceFile],
) -> Vec<Diagnostic> {
    let mut silences = Silences::of(files);
    diagnostics.retain(|it| it.severity == Severity::Error || !silences.cover(&it.file, it.line, it.code));
    if let Some(story) = story {
        let program = &story.program;
        let modules = (0..).map(|module| Location { module: ModuleId(module), ..Location::default() });
        let judged: FxHashMap<_, _> =
            program.modules.iter().zip(modules).map(|(it, at)| (&*it.file, is_in(program, package, at))).collect();
        let is_judged = |file: &str| judged.get(file).copied().unwrap_or(package.is_none());
        diagnostics.retain(|it| it.severity == Severity::Error || is_judged(&it.file));
        let (misspelt, sources) = (std::mem::take(&mut silences.misspelt), Sources { program, files });
        let found = findings(story, sources).into_iter().filter_map(|it| Some((sources.file(it.at)?, it)));
        let unsilenced = misspelt.into_iter().chain(found).filter(|(file, _)| is_judged(&file.name));
        let unsilenced = unsilenced.filter(|(file, it)| !silences.cover(&file.name, it.at.line, it.code));
        diagnostics.extend(
            unsilenced.take(MOST_WARNINGS).map(|(file, it)| warning(file, it.at, it.code, it.message, it.help)),
        );
    }
    diagnostics.sort_by_cached_key(|it| (files.iter().position(|file| file.name == it.file), it.span.start));
    diagnostics
}

fn findings(story: &Story, sources: Sources) -> Vec<Warning> {
    let facts = StoryFacts::new(story);
    let lints = [names::indistinct, rooms::unreachable, locks::keyless, dead_rules::dead, player::unnamed];
    let mut findings: Vec<_> = lints.iter().flat_map(|lint| lint(&facts)).collect();
    findings.extend(prose::unexaminable(&facts, sources));
    findings.extend(brackets::from_inform(sources));
    findings.sort_by_key(|it| (it.at.module, it.at.start, it.code));
    // Copies of a thing are declared on one line, and need only one warning.
    findings.dedup_by_key(|it| (it.at, it.code));
    findings
}
