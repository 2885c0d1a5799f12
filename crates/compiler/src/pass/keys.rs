//! Saves know declarations by key, so where the story and the library share a name, one needs another key.
//!
//! The story keeps its own. A save then still fits when a later library takes up a name that the story had first.

use std::collections::BTreeSet;

use prithee_model::SmolStr;
use prithee_story::{LIBRARY_PREFIX, Rename, source_words};
use prithee_syntax::closest;
use rustc_hash::FxHashSet;

use crate::compiler::Compiler;
use crate::source::span_of;

impl Compiler<'_, '_> {
    pub fn part_keys(&mut self) {
        let program = &mut self.program;
        part(program.traits.iter_mut().map(|it| &mut it.key));
        part(program.variables.iter_mut().map(|it| &mut it.key));
        part(program.properties.iter_mut().map(|it| &mut it.key));
        part(program.questions.iter_mut().map(|it| &mut it.key));
        part(program.relations.iter_mut());
        if !program.renames.is_empty() {
            self.check_renames();
        }
    }

    /// A slip in a `renamed` line would cost players their progress, and show nowhere else.
    fn check_renames(&mut self) {
        let (names, mut given) = (self.names_in_saves(), FxHashSet::default());
        for Rename { at, old, new } in self.program.renames.clone() {
            self.module = at.module;
            if !given.insert(old.clone()) {
                self.repeated(span_of(at), &format!("a new name for `{old}`"));
            } else if !names.contains(&new) || new == old {
                let help = match closest(&new, names.iter().map(SmolStr::as_str).filter(|&name| name != old)) {
                    Some(name) => format!("did you mean `{name}`?"),
                    None => "write the old name first, and after `to` the one that the story has now".to_owned(),
                };
                self.error("unknown-name", span_of(at), format!("nothing has the new name `{new}`"), help);
            }
        }
    }

    /// With the old ones, since a name may be changed twice.
    fn names_in_saves(&self) -> BTreeSet<SmolStr> {
        let program = &self.program;
        let kinds = program.traits.iter().filter_map(|it| it.kind.as_ref());
        let states = program.things.iter().map(|it| &it.template).chain(kinds).flat_map(|it| &it.states);
        let keys = (program.things.iter().map(|it| &it.key))
            .chain(program.traits.iter().map(|it| &it.key))
            .chain(program.variables.iter().chain(&program.properties).map(|it| &it.key))
            .chain(program.states.iter().flat_map(|(_, words)| words))
            .chain(states.flat_map(|it| &it.words))
            .chain(program.questions.iter().map(|it| &it.key))
            .chain(program.directions.iter().map(|it| &it.key))
            .chain(program.functions.iter().map(|it| &it.key))
            .chain(program.actions.iter().map(|it| &it.key))
            .chain(program.renames.iter().map(|it| &it.old))
            .chain(&program.relations);
        keys.flat_map(|key| source_words(key)).map(SmolStr::from).collect()
    }
}

/// The story's declarations come last in each table.
fn part<'k>(keys: impl DoubleEndedIterator<Item = &'k mut SmolStr>) {
    let mut later = FxHashSet::default();
    for key in keys.rev() {
        if !later.insert(key.clone()) {
            *key = format!("{LIBRARY_PREFIX}{key}").into();
        }
    }
}
