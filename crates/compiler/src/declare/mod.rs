//! Gives every declaration an id and a name, applies `extend` and `replace`, and works out what kind each thing is.
//! Every name is known before any type, so declarations may come in any order.

mod data;
mod dialogues;
mod directions;
mod header;
mod items;
mod kinds;
mod outline;
mod parts;
mod regions;
mod replace;
mod shapes;
mod things;

use prithee_model::{SmolStr, ThingId};
use prithee_story::{ModuleId, Program};
use prithee_syntax::tree::{Module, Name, Quoted};
use prithee_world::TraitId;

pub use outline::{ActionOutline, Outline, Replaced, RuleOutline, SceneOutline, StepOutline};
pub use shapes::{Role, Shapes};

use crate::context::Context;
use crate::names::{Names, spaced};
use crate::symbol::{ShapeId, Space, Symbol};

/// All that is known of a story before any type is.
pub struct Declared<'a> {
    pub cx: &'a Context<'a>,
    pub names: Names<'a>,
    pub shapes: Shapes<'a>,
    pub outline: Outline<'a>,
}

struct Declarer<'a> {
    cx: &'a Context<'a>,
    names: Names<'a>,
    shapes: Shapes<'a>,
    outline: Outline<'a>,
    program: Program,
}

/// With a program that has an entry for each thing, trait and variable. `None` if it is too large to go on with.
pub fn declare<'a>(cx: &'a Context<'a>, trees: &'a [Module<'a>]) -> Option<(Declared<'a>, Program)> {
    let (shapes, outline) = Default::default();
    let mut declarer = Declarer { cx, names: Names::new(cx), shapes, outline, program: Program::new(ThingId(0)) };
    declarer.program.packages = cx.sources.packages.iter().map(|package| package.name.into()).collect();
    declarer.program.has_viewpoints = trees.iter().any(|tree| tree.sets_player);
    declarer.declare_core();
    for (module, tree) in (0..).map(ModuleId).zip(trees) {
        cx.turn_to(module);
        let source = &cx.sources[module];
        let (name, file, package) = (source.module.into(), source.file.clone(), source.package);
        declarer.program.modules.push(prithee_story::Module { name, file, package });
        tree.items.iter().try_for_each(|item| declarer.declare_item(&item.kind))?;
    }
    declarer.ensure_player()?;
    declarer.pair_directions();
    declarer.find_rows();
    declarer.read_header();
    declarer.apply_replacements();
    declarer.name_parts();
    declarer.join_regions();
    declarer.classify_shapes();
    declarer.shapes.ids().for_each(|id| declarer.place_in_starting_room(id));
    declarer.make_parts()?;
    let Declarer { names, shapes, outline, program, .. } = declarer;
    Some((Declared { cx, names, shapes, outline }, program))
}

pub fn room_named(cx: &Context, names: &Names, shapes: &Shapes, name: Name) -> Option<ShapeId> {
    if names.offer(&[Space::Value], name, |it| it.thing().is_some_and(|it| shapes[it].has(TraitId::ROOM))) {
        return None;
    }
    let shape = names.resolve(&[Space::Value], name, "a room", Symbol::thing)?;
    if !shapes[shape].has(TraitId::ROOM) {
        let help = format!("name a room, or declare this one with `room {}`", name.text);
        cx.error("not-a-room", name.span, format!("`{}` is a thing, not a room", name.text), help);
        return None;
    }
    Some(shape)
}

/// The words that were given, or else the id. The library's come from the pack.
pub fn words_or_id(cx: &Context, words: &[Quoted], id: Name) -> Vec<SmolStr> {
    let fallback = (words.is_empty() && !cx.is_in_library()).then(|| spaced(id.text).into());
    words.iter().map(|word| SmolStr::new(&word.text)).chain(fallback).collect()
}
