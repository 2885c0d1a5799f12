//! The passes over a story's declarations. Every name is known before any type, and every type before any code, so
//! declarations may come in any order.

mod actions;
mod declare;
mod declare_things;
mod directions;
mod exits;
mod functions;
mod header;
mod index;
mod keys;
mod kinds;
mod messages;
mod outline;
mod places;
mod questions;
mod replace;
mod rules;
mod slots;
mod things;
mod timeline;
mod topics;
mod variables;

use std::sync::Arc;

use prithee_language::Language;
use prithee_story::Program;
use prithee_syntax::tree::Module;

use crate::compiler::Compiler;
use crate::index::Index;
use crate::pack::Choice;
use crate::report::Report;
use crate::source::Source;

/// The program, which is sound only if nothing was reported as an error.
pub fn build<'a>(
    sources: &'a [Source<'a>],
    trees: &'a [Module<'a>],
    report: &'a mut Report<'_>,
    pack: &Choice,
    index: Option<&mut Index>,
) -> Option<(Program, Arc<Language>)> {
    let mut compiler = Compiler::new(sources, report, pack.language.clone());
    compiler.uses = index.is_some().then(Default::default);
    let mut outline = compiler.declare(trees)?;
    compiler.read_header(&outline, pack);
    compiler.apply_replacements(&mut outline);
    compiler.classify_shapes();

    compiler.type_variables(&outline);
    compiler.type_functions(&outline);
    compiler.type_questions(&outline);
    compiler.type_slots(&outline);

    compiler.compile_functions(&outline);
    compiler.compile_variables(&outline);
    compiler.compile_things();
    compiler.compile_exits();
    compiler.compile_topics(&outline);
    compiler.compile_opening(&outline);
    compiler.compile_actions(&outline);
    compiler.compile_rules(&outline);
    compiler.compile_timeline(&outline);
    compiler.compile_questions(&outline);
    compiler.compile_messages(&outline);
    compiler.check_pack_variables(pack);
    compiler.check_purity();
    compiler.part_keys();
    if let Some(index) = index {
        *index = compiler.index(&outline);
    }
    Some((compiler.program, compiler.language))
}
