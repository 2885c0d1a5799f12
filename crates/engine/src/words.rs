//! The story's vocabulary, with the names that have changed in play laid over it.

use std::sync::Arc;

use prithee_model::ThingId;
use prithee_parser::{NameWord, Names, Vocabulary};
use prithee_story::Story;
use prithee_world::World;
use rustc_hash::FxHashMap;

#[derive(Clone, Debug)]
pub(crate) struct Words {
    pub vocabulary: Vocabulary,
    /// For things that were renamed or made in play.
    changed: Option<Arc<FxHashMap<ThingId, Names>>>,
    /// The world's `names_revision` that this was made for.
    revision: u64,
}

impl Words {
    /// The overlay is derived from the world, so undo and saves need not know of it.
    pub fn new(story: &Story, world: &World) -> Self {
        let (mut vocabulary, mut changed) = (story.lexicon.vocabulary.clone(), FxHashMap::default());
        let mut things: Vec<_> = world.renamed().chain(world.created()).collect();
        things.sort();
        things.dedup();
        for thing in things {
            if let Some(old) = story.lexicon.names.get(thing.index()) {
                vocabulary.forget(thing, old.iter().map(|own| own.word));
            }
            changed.insert(thing, story.define_names(world, thing, &mut vocabulary));
        }
        Self { vocabulary, changed: (!changed.is_empty()).then(|| Arc::new(changed)), revision: world.names_revision() }
    }

    pub fn refresh(&mut self, story: &Story, world: &World) {
        if self.revision != world.names_revision() {
            *self = Self::new(story, world);
        }
    }

    #[inline]
    pub fn names<'a>(&'a self, story: &'a Story, thing: ThingId) -> &'a [NameWord] {
        let changed = self.changed.as_ref().and_then(|changed| changed.get(&thing));
        changed.or_else(|| story.lexicon.names.get(thing.index())).map_or(&[], |names| names)
    }
}
