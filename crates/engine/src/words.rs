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
    /// How many things the world had when this was last brought up to date.
    thing_count: usize,
}

impl Words {
    /// The overlay is derived from the world, so undo and saves need not know of it.
    pub fn new(story: &Story, world: &mut World) -> Self {
        let vocabulary = story.lexicon.vocabulary.clone();
        let mut words = Self { vocabulary, changed: None, thing_count: story.lexicon.names.len() };
        world.take_name_changes();
        for thing in world.renamed() {
            if let Some(old) = story.lexicon.names.get(thing.index()) {
                words.vocabulary.forget(thing, old.iter().map(|own| own.word));
                words.define(story, world, thing);
            }
        }
        words.define_new_things(story, world);
        words
    }

    /// A new thing costs only its own names, however many were made before it.
    pub fn refresh(&mut self, story: &Story, world: &mut World) {
        match world.take_name_changes() {
            None => {}
            Some(first) if first.index() >= self.thing_count => self.define_new_things(story, world),
            Some(_) => *self = Self::new(story, world),
        }
    }

    fn define_new_things(&mut self, story: &Story, world: &World) {
        (self.thing_count..world.thing_count()).for_each(|thing| self.define(story, world, ThingId::at(thing)));
        self.thing_count = world.thing_count();
    }

    fn define(&mut self, story: &Story, world: &World, thing: ThingId) {
        let names = story.define_names(world, thing, &mut self.vocabulary);
        Arc::make_mut(self.changed.get_or_insert_default()).insert(thing, names);
    }

    #[inline]
    pub fn names<'a>(&'a self, story: &'a Story, thing: ThingId) -> &'a [NameWord] {
        let changed = self.changed.as_ref().and_then(|changed| changed.get(&thing));
        changed.or_else(|| story.lexicon.names.get(thing.index())).map_or(&[], |names| names)
    }
}
