//! Saves know declarations by key, so where the story and the library share a name, one needs another key.
//!
//! The story keeps its own. A save then still fits when a later library takes up a name that the story had first.

use std::collections::BTreeSet;

use prithee_model::SmolStr;
use prithee_story::{LIBRARY_PREFIX, Program, Rename, Type, source_words};
use prithee_syntax::closest;
use rustc_hash::FxHashSet;

use crate::context::Context;
use crate::sources::{span_of, unqualified};

pub fn separate_namesakes(program: &mut Program) {
    set_apart(program.traits.iter_mut().map(|it| &mut it.key));
    set_apart(program.variables.iter_mut().map(|it| &mut it.key));
    set_apart(program.properties.iter_mut().map(|it| &mut it.key));
    set_apart(program.questions.iter_mut().map(|it| &mut it.key));
    set_apart(program.relations.iter_mut());
}

/// A slip in a `renamed` line would cost players their progress, and show nowhere else.
pub fn check_renames(cx: &Context, program: &Program) {
    if program.renames.is_empty() {
        return;
    }
    let (names, mut given) = (names_in_saves(program), FxHashSet::default());
    for Rename { at, old, new } in &program.renames {
        cx.turn_to(at.module);
        if !given.insert(old) {
            cx.repeated(span_of(*at), &format!("a new name for `{old}`"));
        } else if !names.contains(unqualified(new).1) || new == old {
            let help = match closest(new, names.iter().copied().filter(|name| name != old)) {
                Some(name) => format!("did you mean `{name}`?"),
                None => "write the old name first, and after `to` the one that the story has now".to_owned(),
            };
            cx.error("unknown-name", span_of(*at), format!("nothing has the new name `{new}`"), help);
        }
    }
}

/// With the old ones, since a name may be changed twice.
fn names_in_saves(program: &Program) -> BTreeSet<&str> {
    let (types, cells) = (&program.types, || program.variables.iter().chain(&program.properties));
    let words = cells().flat_map(|it| if let Type::State(words) = &types[it.ty] { &words.in_order[..] } else { &[] });
    let keys = (program.things.iter().map(|it| &it.key))
        .chain(program.traits.iter().map(|it| &it.key))
        .chain(cells().map(|it| &it.key))
        .chain(words)
        .chain(program.questions.iter().map(|it| &it.key))
        .chain(program.directions.iter().map(|it| &it.key))
        .chain(program.functions.iter().map(|it| &it.key))
        .chain(program.actions.iter().map(|it| &it.key))
        .chain(types.records.iter().flat_map(|it| it.fields.iter().map(|field| &field.name).chain([&it.key])))
        .chain(types.value_sets.iter().map(|it| &it.key))
        .chain(types.named_values.iter().map(|it| &it.key))
        .chain(types.units.iter().map(|it| &it.key))
        .chain(program.renames.iter().map(|it| &it.old))
        .chain(&program.relations);
    keys.flat_map(|key| source_words(key)).collect()
}

/// The story's declarations come last in each table.
fn set_apart<'k>(keys: impl DoubleEndedIterator<Item = &'k mut SmolStr>) {
    let mut later = FxHashSet::default();
    for key in keys.rev() {
        if !later.insert(key.clone()) {
            *key = format!("{LIBRARY_PREFIX}{key}").into();
        }
    }
}
