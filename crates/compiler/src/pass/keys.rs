//! Saves know declarations by key, so where the story and the library share a name, one needs another key.
//!
//! The story keeps its own. A save then still fits when a later library takes up a name that the story had first.

use prithee_model::SmolStr;
use prithee_story::LIBRARY_PREFIX;
use rustc_hash::FxHashSet;

use crate::compiler::Compiler;

impl Compiler<'_, '_> {
    pub fn part_keys(&mut self) {
        let program = &mut self.program;
        part(program.traits.iter_mut().map(|it| &mut it.key));
        part(program.variables.iter_mut().map(|it| &mut it.key));
        part(program.properties.iter_mut().map(|it| &mut it.key));
        part(program.questions.iter_mut().map(|it| &mut it.key));
        part(program.relations.iter_mut());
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
