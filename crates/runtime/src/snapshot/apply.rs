//! From a snapshot to a world. A snapshot may be from another edition of the story, or damaged.

use std::collections::BTreeSet;
use std::sync::Arc;

use prithee_model::{SmolStr, Text, ThingId};
use prithee_story::{LIBRARY_PREFIX, Story, TypeId};
use prithee_world::{CounterId, Naming, Progress, PropertyId, RelationId, Sighting, TraitId, Value, VariableId, World};
use rustc_hash::FxHashMap;

use super::data::{SavedThing, Snapshot};
use super::dialogues;
use super::merging::Merger;
use super::opening::Opening;
use super::placing::{PLACED, UnusualPlacement};
use super::reading::{Passages, Reader};
use super::translate::Translation;
use super::value::SavedValue;
use crate::limits;

/// A snapshot that no game could have made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Damaged(pub(super) String);

/// Makes a world of this story equal to the snapshot, by changes that can be undone. It gives the source names of
/// whatever could not be carried over. A damaged snapshot changes nothing.
pub fn apply(story: &Story, world: &mut World, snapshot: &Snapshot) -> Result<Vec<String>, Damaged> {
    Translation::new(story, snapshot).apply(world, snapshot)
}

impl Translation<'_> {
    /// See [`apply`].
    pub fn apply(&self, world: &mut World, snapshot: &Snapshot) -> Result<Vec<String>, Damaged> {
        let (story, mark, (snapshot, kinds_gone)) = (self.story, world.mark(), self.snapshot(snapshot));
        world.reset_to(&story.start);
        let traits = story.program.traits.iter().zip(0..).map(|(it, id)| (it.key.as_str(), TraitId(id))).collect();
        let lost = kinds_gone.into_iter().map(String::from).collect();
        let (passages, declared) = (&self.passages, &self.declared);
        let mut loader = Loader { story, world, traits, passages, declared, created: FxHashMap::default(), lost };
        let result = loader.load(&snapshot, self.opening.as_ref()).map(|()| loader.lost.into_iter().collect());
        if result.is_err() {
            world.rollback(mark);
        }
        result
    }
}

pub(super) struct Loader<'a> {
    pub story: &'a Story,
    pub world: &'a mut World,
    traits: FxHashMap<&'a str, TraitId>,
    passages: &'a Passages,
    declared: &'a FxHashMap<String, SavedValue>,
    /// By their keys.
    created: FxHashMap<String, ThingId>,
    lost: BTreeSet<String>,
}

impl Loader<'_> {
    fn load(&mut self, snapshot: &Snapshot, opening: Option<&Opening>) -> Result<(), Damaged> {
        let random =
            u64::from_str_radix(&snapshot.random, 16).map_err(|_| Damaged("its seed is not a number".into()))?;
        let Snapshot { turn, ending, .. } = *snapshot;
        self.world.set_progress(Progress { turn, random, ending, ending_announced: ending.is_some() });
        self.create(&snapshot.created)?;
        let things: Vec<_> =
            snapshot.things.iter().filter_map(|(key, saved)| Some((self.thing(key)?, key, saved))).collect();
        let placed = self.place(snapshot, &things)?;
        for &(thing, key, saved) in &things {
            self.load_thing(thing, key, saved, placed.contains(&thing))?;
        }
        for oddity in UnusualPlacement::ALL {
            things.iter().for_each(|&found| self.mend(found, oddity));
        }
        self.load_globals(snapshot);
        opening.iter().for_each(|opening| opening.catch_up(self.world, |thing| placed.contains(&thing)));
        Ok(())
    }

    pub fn find(&self, key: &str) -> Option<ThingId> {
        if key.contains('@') { self.created.get(key).copied() } else { self.story.thing(self.world, key) }
    }

    pub fn thing(&mut self, key: &str) -> Option<ThingId> {
        // A thing that was made in play goes by its kind.
        self.or_lost(self.find(key), key.split_once('@').map_or(key, |(kind, _)| kind))
    }

    pub fn lose(&mut self, key: &str) {
        // The variables behind a timer or a scene go by its name.
        let key = key.trim_start_matches(LIBRARY_PREFIX);
        self.lost.insert(key.split_once('/').map_or(key, |(name, _)| name).into());
    }

    fn or_lost<T>(&mut self, found: Option<T>, key: &str) -> Option<T> {
        if found.is_none() {
            self.lose(key);
        }
        found
    }

    fn create(&mut self, kinds: &[SmolStr]) -> Result<(), Damaged> {
        if kinds.len() > limits::CREATED_THINGS {
            return Err(Damaged("it holds too many things".into()));
        }
        for (key, ordinal) in kinds.iter().zip(1..) {
            let kind = self
                .traits
                .get(key.as_str())
                .and_then(|&id| Some((id, self.story.program.traits[id.index()].kind.as_ref()?)));
            if let Some((id, template)) = self.or_lost(kind, key) {
                self.created.insert(format!("{key}@{ordinal}"), self.world.create(id, &template.traits));
            }
        }
        Ok(())
    }

    fn load_thing(&mut self, thing: ThingId, key: &str, saved: &SavedThing, is_placed: bool) -> Result<(), Damaged> {
        let program = &self.story.program;
        if is_placed {
            PLACED.into_iter().for_each(|id| self.world.set_trait(thing, id, false));
        }
        for (name, &on) in &saved.traits {
            let id = self.traits.get(name.as_str()).copied();
            let id = id.filter(|&id| program.traits[id.index()].kind.is_none() && id != TraitId::TOPIC);
            let was_placed_elsewhere = saved.holder.is_some() && !is_placed;
            if let Some(id) = self.or_lost(id, name).filter(|id| !was_placed_elsewhere || !PLACED.contains(id)) {
                self.world.set_trait(thing, id, on);
            }
        }
        for (name, value) in &saved.properties {
            let label = format!("{key}.{name}");
            let id = program.properties.iter().position(|it| it.key == *name).map(PropertyId::at);
            let found = id.and_then(|id| {
                let first = self.story.property(self.world, thing, id).clone();
                Some((id, self.typed(&label, value, self.story.property_type(self.world, thing, id), &first)?))
            });
            if let Some((id, value)) = self.or_lost(found, &label) {
                self.world.set_property(thing, id, Some(value));
            }
        }
        if saved.names.iter().any(|name| name.trim().is_empty() || name.len() > limits::NAME_BYTES) {
            return Err(Damaged(format!("`{key}` has an impossible name")));
        }
        let mut names =
            saved.names.iter().map(|name| Arc::new(self.story.language.name(&Text::plain(name).to_string())));
        self.world.set_naming(thing, names.next().map(|name| Naming { name, also: names.collect() }));
        let seen = saved
            .seen
            .as_ref()
            .and_then(|[holder, room]| Some(Sighting { holder: self.find(holder)?, room: self.find(room)? }));
        self.world.set_last_seen(thing, seen);
        self.world.set_last_used(thing, saved.used);
        Ok(())
    }

    /// The value, or as much of it as is left, if it still has the type of its place. Parts that play has left as they
    /// were declared follow `first`.
    fn typed(&mut self, label: &str, saved: &SavedValue, ty: TypeId, first: &Value) -> Option<Value> {
        let mut merger = Merger::default();
        let merged = self.declared.get(label).map(|old| {
            merger.merge(&self.story.program.types[ty], [old, saved, &SavedValue::of(self.story, self.world, first)])
        });
        let find = |key: &str| self.find(key);
        let mut reader = Reader::new(self.story, self.world, self.passages, &find);
        let value = reader.read(merged.as_ref().unwrap_or(saved), ty, Some(first)).ok();
        if reader.is_partial || merger.is_partial {
            self.lose(label);
        }
        value
    }

    fn load_variable(&mut self, key: &str, saved: &SavedValue) {
        let declared = self.story.program.variables.iter().enumerate().find(|(_, it)| it.key == key);
        let found = declared.and_then(|(id, it)| Some((id, self.typed(key, saved, it.ty, &it.initial)?)));
        if let Some((id, value)) = self.or_lost(found, key) {
            self.world.set_variable(VariableId::at(id), Some(value));
        }
    }

    fn load_globals(&mut self, snapshot: &Snapshot) {
        let program = &self.story.program;
        // Whether a dialogue can go on depends on the variables that hold its local names.
        let (waiting, plain): (Vec<_>, Vec<_>) = snapshot.variables.iter().partition(|it| dialogues::are_in(it.1));
        for (key, saved) in plain {
            self.load_variable(key, saved);
        }
        for (key, saved) in waiting {
            let saved = dialogues::without_stranded(program, self.world, saved);
            self.load_variable(key, &saved);
            if self.lost.remove(key.trim_start_matches(LIBRARY_PREFIX)) {
                self.lost.extend(dialogues::lost_dialogues(program, &saved));
            }
        }
        for [key, from, to] in &snapshot.relations {
            let id = self.or_lost(program.relations.iter().position(|own| own == key), key);
            if let (Some(id), Some(from), Some(to)) = (id, self.thing(from), self.thing(to)) {
                self.world.set_related(RelationId::at(id), from, to, true);
            }
        }
        // Prose that is gone has no place to keep, so its counter is no loss.
        let counters: FxHashMap<_, _> = program.counters.iter().zip((0..).map(CounterId)).collect();
        for (key, this, count) in &snapshot.counters {
            let this = this.as_ref().map_or(Some(None), |this| self.find(this).map(Some));
            if let (Some(&id), Some(this)) = (counters.get(key), this) {
                self.world.set_counter((id, this), *count);
            }
        }
    }
}
