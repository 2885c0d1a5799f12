//! Turns what the runtime has no notion of into what it has, and makes the keys that saves go by.

mod keys;
mod landmarks;
mod parts;
mod timeline;

use prithee_story::Program;
use prithee_world::ProseId;
use rustc_hash::FxHashSet;

use crate::check::Unlowered;
use crate::context::Context;
use crate::declare::Declared;

pub fn lower(
    cx: &Context,
    declared: &Declared,
    mut program: Program,
    unlowered: Unlowered,
    changing_prose: &FxHashSet<ProseId>,
) -> Program {
    landmarks::give_keys(cx, &unlowered.awaiting_keys, &mut program);
    parts::fit(&declared.shapes, &mut program);
    timeline::lower(cx, unlowered, &mut program);
    changing_prose.iter().for_each(|id| program.prose[id.index()].key = None);
    keys::separate_namesakes(&mut program);
    keys::check_renames(cx, &program);
    program
}
