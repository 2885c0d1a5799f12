//! Story source to a [`Story`]: names, types, purity, and what to tell an author when one is wrong.
//!
//! `pass` walks the declarations, and calls on `code` for the values and statements within them. Both add methods to
//! one `Compiler`, which holds what is known so far.

mod code;
mod compiler;
mod diagnostic;
mod index;
mod limits;
mod names;
mod pack;
mod pass;
mod purity;
mod report;
mod scope;
mod shape;
mod source;
mod types;
mod uses;

use prithee_story::Story;

pub use diagnostic::{Diagnostic, Severity, file_warning};
pub use index::{Class, Entity, Index, Mention};
pub use pack::language_of;
pub use prithee_syntax::{DecodeError, decode};
pub use report::warning;
pub use source::SourceFile;

/// What came of compiling.
#[derive(Debug)]
pub struct Compiled {
    /// The story, unless any diagnostic is an error.
    pub story: Option<Story>,
    /// In the order of the source.
    pub diagnostics: Vec<Diagnostic>,
}

/// Compiles the files of one story, in the order given, with the standard library. Files such as
/// `french/forms.toml` are the pack that `language french` names.
pub fn compile(files: &[SourceFile]) -> Compiled {
    build(files, None)
}

/// Compiles as [`compile`] does, and also tells what each name means. The index holds as much as errors allow.
pub fn compile_with_index(files: &[SourceFile]) -> (Compiled, Index) {
    let mut index = Index::default();
    (build(files, Some(&mut index)), index)
}

fn build(files: &[SourceFile], index: Option<&mut Index>) -> Compiled {
    let (sources, trees) = source::read(files);
    let pack = match pack::choose(&trees, files) {
        Ok(pack) => pack,
        Err(diagnostic) => return Compiled { story: None, diagnostics: vec![*diagnostic] },
    };
    let mut report = report::Report::new(&sources, &trees);
    let built = pass::build(&sources, &trees, &mut report, &pack, index);
    drop(trees);
    let story = built.filter(|_| !report.has_errors()).map(|(program, language)| {
        let (story, problems) = Story::new(program, language);
        problems.into_iter().for_each(|problem| report.problem(problem));
        story
    });
    Compiled { story: story.filter(|_| !report.has_errors()), diagnostics: report.finish() }
}
