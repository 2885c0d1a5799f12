//! Makes up for what an edited story does at its start, which a game from before the edit has missed.
//!
//! A variable or property that has been set, and a thing that has been moved, show that for good. So if every opening
//! leaves such a mark and a snapshot lacks it, the mark is the work of an edit.

use std::cell::OnceCell;

use prithee_model::ThingId;
use prithee_story::{Story, TypeId};
use prithee_world::{Progress, PropertyId, TraitId, Value, VariableId, World};

use super::value::SavedValue;
use crate::Runner;

/// Where the opening draws random numbers, how many runs with other seeds must also make a change for it to count.
const OTHER_LUCK: u64 = 32;

pub(super) struct Opening<'s> {
    story: &'s Story,
    seed: u64,
    /// As the rules for the start leave it.
    world: World,
    others: OnceCell<Vec<World>>,
}

fn opened(story: &Story, seed: u64) -> World {
    let mut world = story.start.fork();
    world.set_progress(Progress { random: seed, ..world.progress() });
    // A new game would be left with the same world by a fault.
    let _ = Runner::new(story, &mut world, &mut Vec::new(), &mut Vec::new()).run_start_rules();
    world.fork()
}

impl<'s> Opening<'s> {
    pub fn new(story: &'s Story, seed: u64) -> Self {
        Self { story, seed, world: opened(story, seed), others: OnceCell::new() }
    }

    fn is_missed(&self, world: &World, has_mark: impl Fn(&World) -> bool) -> bool {
        let count = if self.world.progress().random == self.seed { 0 } else { OTHER_LUCK };
        let others = || (0..count).map(|seed| opened(self.story, seed)).collect();
        has_mark(&self.world) && !has_mark(world) && self.others.get_or_init(others).iter().all(has_mark)
    }

    /// Nothing if it names a thing that the opening made, which the restored world does not have.
    fn declared(&self, value: &Value) -> Option<Value> {
        SavedValue::of(self.story, &self.world, value).value(self.story, &self.story.start, TypeId::UNKNOWN)
    }

    /// `is_placed` says which things the snapshot has given a place.
    pub fn catch_up(&self, world: &mut World, is_placed: impl Fn(ThingId) -> bool) {
        let start = &self.story.start;
        for id in (0..self.story.program.variables.len()).map(VariableId::at) {
            if self.is_missed(world, |it| it.variable(id).is_some()) {
                world.set_variable(id, self.world.variable(id).and_then(|value| self.declared(value)));
            }
        }
        let is_declared = |thing: &ThingId| thing.index() < start.thing_count();
        for thing in self.world.differences(start).filter(is_declared) {
            for (id, value) in self.world.properties(thing) {
                self.catch_up_property(world, thing, *id, value);
            }
            let holder = self.world.holder(thing);
            if !is_placed(thing)
                && holder.iter().all(is_declared)
                && self.is_missed(world, |it| it.has(thing, TraitId::MOVED))
            {
                // Play may have put that holder inside this very thing, which then stays where it is.
                let _ = world.move_to(thing, holder);
            }
        }
    }

    fn catch_up_property(&self, world: &mut World, thing: ThingId, id: PropertyId, value: &Value) {
        if self.is_missed(world, |it| it.property(thing, id).is_some()) {
            world.set_property(thing, id, self.declared(value));
        }
    }
}
