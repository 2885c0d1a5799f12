//! Warnings about a story that compiles, but may not play as its author meant.

mod silence;

use prithee_compiler::{Compiled, Diagnostic, SourceFile, compile};
use prithee_story::Story;

pub use silence::WARNINGS;

/// All that is wrong with a story's files, in the order of the source, but for the warnings that they silence.
pub fn check(files: &[SourceFile]) -> Vec<Diagnostic> {
    let Compiled { story, diagnostics } = compile(files);
    with_lints(diagnostics, story.as_ref(), files)
}

/// What [`check`] gives, for a story that is already loaded.
pub fn warnings(story: &prithee::Story) -> Vec<Diagnostic> {
    with_lints(story.warnings().to_vec(), Some(story.as_ref()), story.as_ref())
}

fn with_lints(mut diagnostics: Vec<Diagnostic>, story: Option<&Story>, files: &[SourceFile]) -> Vec<Diagnostic> {
    silence::apply(files, &mut diagnostics);
    diagnostics.extend(story.iter().flat_map(|story| lint(story, files)));
    diagnostics.sort_by_key(|it| (files.iter().position(|file| file.name == it.file), it.span.start));
    diagnostics
}

/// The warnings that compiling does not give, but for those that are silenced. `files` are what the story was compiled from.
pub fn lint(_story: &Story, files: &[SourceFile]) -> Vec<Diagnostic> {
    let mut found = silence::unknown_codes(files);
    silence::apply(files, &mut found);
    found
}
