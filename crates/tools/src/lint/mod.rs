//! Warnings about a story that compiles, but may not play as its author meant.

mod locks;
mod names;
mod prose;
mod rooms;
mod rules;
mod silence;
mod survey;

use prithee::internals::{compiled, sources};
use prithee_compiler::{Compiled, Diagnostic, SourceFile, compile, warning};
use prithee_story::Story;

use crate::sources::Sources;
pub use silence::WARNINGS;
use survey::Survey;

/// All that is wrong with a story's files, in the order of the source, but for the warnings that they silence.
pub fn check(files: &[SourceFile]) -> Vec<Diagnostic> {
    let Compiled { story, diagnostics } = compile(files);
    with_lints(diagnostics, story.as_ref(), files)
}

/// What [`check`] gives, for a story that is already loaded.
pub fn warnings(story: &prithee::Story) -> Vec<Diagnostic> {
    with_lints(story.warnings().to_vec(), Some(compiled(story)), sources(story))
}

/// What [`check`] gives, for files that are already compiled.
pub fn with_lints(mut diagnostics: Vec<Diagnostic>, story: Option<&Story>, files: &[SourceFile]) -> Vec<Diagnostic> {
    silence::apply(files, &mut diagnostics);
    diagnostics.extend(story.iter().flat_map(|story| lint(story, files)));
    diagnostics.sort_by_key(|it| (files.iter().position(|file| file.name == it.file), it.span.start));
    diagnostics
}

/// The warnings that compiling does not give, but for those that are silenced. `files` are what the story was compiled from.
pub fn lint(story: &Story, files: &[SourceFile]) -> Vec<Diagnostic> {
    let (survey, sources) = (Survey::new(story), Sources { program: &story.program, files });
    let lints = [names::indistinct, rooms::unreachable, locks::keyless, rules::dead];
    let mut findings: Vec<_> = lints.iter().flat_map(|lint| lint(&survey)).collect();
    findings.extend(prose::unexaminable(&survey, sources));
    findings.sort_by_key(|it| (it.at.module, it.at.start, it.code));
    // Copies share a line.
    findings.dedup_by_key(|it| (it.at, it.code));
    let fitted =
        findings.into_iter().filter_map(|it| Some(warning(sources.file(it.at)?, it.at, it.code, it.message, it.help)));
    let mut found: Vec<_> = fitted.chain(silence::unknown_codes(files)).collect();
    silence::apply(files, &mut found);
    found
}
