//! The story's vocabulary, with the names that have changed in play laid over it.

use std::sync::Arc;

use prithee_lexicon::define_names;
use prithee_model::{Name, ThingId};
use prithee_parser::{Names, Vocabulary};
use prithee_runtime::Runner;
use prithee_story::{Overlay, Renamings, Story};
use prithee_world::World;
use rustc_hash::FxHashMap;

#[derive(Clone, Debug)]
pub(crate) struct GameVocabulary {
    overlay: Overlay,
    /// How many things the world had when this was last brought up to date.
    thing_count: usize,
    /// The names that the story has worked out for things, as they were when last in view.
    worked_out: Arc<FxHashMap<ThingId, Vec<Name>>>,
}

impl GameVocabulary {
    /// The overlay is derived from the world, so undo and saves need not know of it.
    pub fn new(story: &Story, world: &mut World) -> Self {
        let (lexicon, overlay) = (&story.lexicon, Overlay::over(&story.lexicon.vocabulary));
        let mut words = Self { overlay, thing_count: lexicon.names.len(), worked_out: Arc::default() };
        world.take_name_changes();
        words.overlay = lexicon.renamings.overlay(world, || {
            for (thing, old) in world.renamed().filter_map(|it| Some((it, lexicon.names.get(it.index())?))) {
                words.overlay.vocabulary.forget(thing, old.iter().map(|own| own.word));
                words.define(story, world, thing);
            }
            words.define_new_things(story, world);
            words.overlay.clone()
        });
        words.thing_count = world.thing_count();
        if story.hooks.names().next().is_some() {
            let known: Vec<_> = world.differences(&story.start).filter(|&it| world.last_seen(it).is_some()).collect();
            words.work_out(story, world, &known);
        }
        words
    }

    /// Brings up to date the names that the story works out for these things, and for the player's room.
    pub fn work_out(&mut self, story: &Story, world: &World, things: &[ThingId]) {
        if story.hooks.names().next().is_none() {
            return;
        }
        let mut runner = Runner::reading(story, world);
        for thing in things.iter().copied().chain(world.room_of(world.player())) {
            // A fault in them is reported when the name is printed.
            let names = runner.worked_out_names(thing).unwrap_or_default();
            if names.as_ref() != self.worked_out.get(&thing) {
                let old: Vec<_> = self.names(story, thing).iter().map(|own| own.word).collect();
                self.overlay.vocabulary.forget(thing, old);
                let worked_out = Arc::make_mut(&mut self.worked_out);
                worked_out.remove(&thing);
                worked_out.extend(names.map(|names| (thing, names)));
                self.define(story, world, thing);
            }
        }
    }

    /// A new thing costs only its own names, however many were made before it.
    pub fn refresh(&mut self, story: &Story, world: &mut World) {
        // Starting afresh would also work out again the names of things that are out of view.
        let may_share = |world: &World| Renamings::could_share(world) && story.hooks.names().next().is_none();
        match world.take_name_changes() {
            None => {}
            Some(first) if first.index() >= self.thing_count && !may_share(world) => {
                self.define_new_things(story, world)
            }
            Some(_) => *self = Self::new(story, world),
        }
    }

    fn define_new_things(&mut self, story: &Story, world: &World) {
        (self.thing_count..world.thing_count()).for_each(|thing| self.define(story, world, ThingId::at(thing)));
        self.thing_count = world.thing_count();
    }

    fn define(&mut self, story: &Story, world: &World, thing: ThingId) {
        let names = self.worked_out.get(&thing).map_or_else(|| story.names(world, thing), |own| own.iter().collect());
        let names = define_names(&mut self.overlay.vocabulary, &story.language, &names, thing, story.key(world, thing));
        self.overlay.set_names(thing, names);
    }

    #[inline]
    pub fn vocabulary(&self) -> &Vocabulary {
        &self.overlay.vocabulary
    }

    /// The name that a thing is printed with, if the story has worked one out.
    pub fn worked_out(&self, thing: ThingId) -> Option<&Name> {
        self.worked_out.get(&thing)?.first()
    }

    #[inline]
    pub fn names<'a>(&'a self, story: &'a Story, thing: ThingId) -> &'a Names {
        self.overlay.names(thing).or_else(|| story.lexicon.names.get(thing.index())).unwrap_or(Names::none())
    }
}
