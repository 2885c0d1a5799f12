//! Story source to a [`Story`], in phases. Each reads what those before it made.
//!
//! 1. `sources` parses the files, and sorts them into packages.
//! 2. `declare` gives every declaration an id, and a name in its package.
//! 3. `types` gives a type to every variable, property, field, parameter and slot.
//! 4. `check` turns code into the typed tree.
//! 5. `effects` finds the code that changes something where nothing may change.
//! 6. `index` records what each name means, if an editor asks for that.
//! 7. `lower` turns what the runtime has no notion of into what it has, and makes the keys for saves.

mod check;
mod context;
mod declare;
mod diagnostic;
mod effects;
mod habits;
mod index;
mod limits;
mod lower;
mod names;
mod nodes;
mod report;
mod sources;
mod symbol;
mod types;
mod uses;

use prithee_story::{Program, Story};

use context::Context;
pub use diagnostic::{Diagnostic, Severity, file_warning};
use habits::Teacher;
pub use index::{Class, Entity, Index, Mention};
pub use limits::PACKAGES as MOST_PACKAGES;
use report::Report;
pub use report::warning;
use sources::{ChosenPack, Sources};
pub use sources::{SourceFile, Use, language_of, pack_of, packages_used};

/// What came of compiling.
#[derive(Debug)]
pub struct Compiled {
    /// The story, unless any diagnostic is an error.
    pub story: Option<Story>,
    /// In the order of the source.
    pub diagnostics: Vec<Diagnostic>,
}

/// Compiles the files of one story, in the order given, with the standard library. After the first, files such as
/// `french/forms.toml` are the pack that `language french` names, and those such as `weather/rain.story` are the
/// package that `use weather` names.
pub fn compile(files: &[SourceFile]) -> Compiled {
    build(files, None)
}

/// Compiles as [`compile`] does, and also tells what each name means. The index holds as much as errors allow.
pub fn compile_with_index(files: &[SourceFile]) -> (Compiled, Index) {
    let mut index = Index::default();
    (build(files, Some(&mut index)), index)
}

fn build(files: &[SourceFile], index: Option<&mut Index>) -> Compiled {
    let (sources, trees) = Sources::read(files);
    let pack = match ChosenPack::of(&trees[sources.story_start().index()..], files) {
        Ok(pack) => pack,
        Err(diagnostic) => return Compiled { story: None, diagnostics: vec![*diagnostic] },
    };
    let report = Report::new(&sources, &trees);
    let program = run_phases(&Context::new(&sources, &report, &pack, index.is_some()), &trees, index);
    drop(trees);
    if let Some(program) = program.as_ref().filter(|_| report.has_errors()) {
        report.teach(&Teacher::new(program));
    }
    let story = program.filter(|_| !report.has_errors()).map(|program| {
        let (story, problems) = Story::new(program, pack.language.clone(), prithee_lexicon::build);
        problems.into_iter().for_each(|problem| report.problem(problem));
        story
    });
    Compiled { story: story.filter(|_| !report.has_errors()), diagnostics: report.finish() }
}

/// The program, which is sound only if nothing was reported as an error.
fn run_phases<'a>(
    cx: &'a Context<'a>,
    trees: &'a [prithee_syntax::tree::Module<'a>],
    index: Option<&mut Index>,
) -> Option<Program> {
    let (declared, mut program) = declare::declare(cx, trees)?;
    let signatures = types::assign(cx, &declared, &mut program);
    let (program, unlowered) = check::check(cx, &declared, &signatures, program);
    let changing_prose = effects::check(cx, &program, &unlowered);
    if let Some(index) = index {
        *index = index::build(cx, &declared, &signatures, &program);
    }
    Some(lower::lower(cx, &declared, program, unlowered, &changing_prose))
}
