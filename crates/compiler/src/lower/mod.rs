//! Turns what the runtime has no notion of into what it has, and makes the keys that saves go by.

mod keys;
mod landmarks;
mod parts;
mod timeline;

use prithee_story::Program;
use prithee_world::ProseId;
use rustc_hash::FxHashSet;

use crate::check::Typed;
use crate::context::Context;
use crate::declare::Declared;

pub fn lower(cx: &Context, declared: &Declared, mut typed: Typed, changing_prose: &FxHashSet<ProseId>) -> Program {
    parts::fit(&declared.shapes, &mut typed.program);
    timeline::lower(cx, &mut typed);
    let Typed { mut program, keepsakes, .. } = typed;
    landmarks::mark_all(cx, &keepsakes, &mut program);
    changing_prose.iter().for_each(|id| program.prose[id.index()].key = None);
    keys::part(&mut program);
    keys::check_renames(cx, &program);
    program
}
