//! What a snapshot says of the edition of the story that it was taken in, beyond names.

use std::collections::BTreeMap;

use prithee_model::{SmolStr, ThingId};
use prithee_story::{Landmark, SaveContext, Story, TypeId};
use prithee_world::{PropertyId, Value, VariableId, World};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::data::{Snapshot, is_default};
use super::dialogues::{self, Locals};
use super::merging::has_named_parts;
use super::patch::Patch;
use super::value::SavedValue;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Edition {
    /// The story's `renamed` lines, which the snapshot's names already follow.
    #[serde(skip_serializing_if = "is_default")]
    pub renames: Vec<(SmolStr, SmolStr)>,
    /// The words of each state that has been set, by `variable` or `thing.property`.
    #[serde(skip_serializing_if = "is_default")]
    pub states: BTreeMap<String, Vec<SmolStr>>,
    /// Those that the snapshot names, and any that one of those could be mistaken for.
    #[serde(skip_serializing_if = "is_default")]
    pub landmarks: BTreeMap<SmolStr, SavedLandmark>,
    #[serde(skip_serializing_if = "is_default")]
    pub legend: SaveContext,
    /// What the story declared for each table, map and record that has been set.
    #[serde(skip_serializing_if = "is_default")]
    pub declared: Vec<Declared>,
    /// Those of the dialogues that are waiting.
    #[serde(skip_serializing_if = "is_default")]
    pub locals: Locals,
}

/// The thing if it is a property, the key, and the first value as a patch to the one in the snapshot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Declared(pub Option<SmolStr>, pub SmolStr, SavedValue);

impl Declared {
    fn all(story: &Story, world: &World, snapshot: &Snapshot) -> Vec<Self> {
        let program = &story.program;
        let one = |thing: Option<&SmolStr>, key: &SmolStr, ty: TypeId, first: &Value| {
            let now = has_named_parts(&program.types[ty]).then(|| setting(snapshot, thing, key))??;
            Some(Self(thing.cloned(), key.clone(), SavedValue::of(story, world, first).against(now)))
        };
        let mut all: Vec<_> =
            program.variables.iter().filter_map(|it| one(None, &it.key, it.ty, &it.initial)).collect();
        for (key, _) in snapshot.things.iter().filter(|(_, saved)| !saved.properties.is_empty()) {
            let Some(thing) = story.thing(world, key) else { continue };
            for (id, _) in world.properties(thing) {
                let property = &program.properties[id.index()];
                all.extend(one(Some(key), &property.key, property.ty, first_value(story, world, thing, *id)));
            }
        }
        all
    }

    pub fn value(&self, snapshot: &Snapshot) -> Option<SavedValue> {
        let mut value = setting(snapshot, self.0.as_ref(), &self.1)?.clone();
        value.apply(&self.2);
        Some(value)
    }
}

fn setting<'s>(snapshot: &'s Snapshot, thing: Option<&SmolStr>, key: &str) -> Option<&'s SavedValue> {
    match thing {
        Some(thing) => snapshot.things.get(thing)?.properties.get(key),
        None => snapshot.variables.get(key),
    }
}

fn first_value<'s>(story: &'s Story, world: &World, thing: ThingId, id: PropertyId) -> &'s Value {
    let given = story.templates(world, thing).flat_map(|it| &it.properties).find(|entry| entry.0 == id);
    given.map_or(&story.program.properties[id.index()].initial, |entry| &entry.1)
}

/// A [`Landmark`]'s sort, head, digest and sketches.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedLandmark(pub SmolStr, pub SmolStr, pub SmolStr, pub Option<[SmolStr; 3]>);

impl Edition {
    pub fn of(story: &Story, world: &World, snapshot: &Snapshot) -> Self {
        let program = &story.program;
        let mut named: FxHashSet<_> = snapshot.counters.iter().map(|counter| &counter.0).collect();
        let properties = snapshot.things.values().flat_map(|thing| thing.properties.values());
        properties.chain(snapshot.variables.values()).for_each(|value| prose_keys(value, &mut named));
        let used = program.landmarks.iter().filter(|landmark| named.contains(&landmark.key));
        let rivalry = |landmark: &'_ Landmark| (landmark.sort != "award").then(|| landmark.head.clone());
        let rivalries: FxHashSet<_> = used.map(|landmark| (&landmark.sort, rivalry(landmark))).collect();
        let rivals = program.landmarks.iter().filter(|it| rivalries.contains(&(&it.sort, rivalry(it))));
        let saved = |landmark: &Landmark| {
            let Landmark { key, sort, head, digest, sketches, .. } = landmark.clone();
            (key, SavedLandmark(sort, head, digest, Some(sketches)))
        };

        let words = |ty| Some(program.types.words(ty)?.in_order.clone());
        let variables = program.variables.iter().zip((0..).map(VariableId)).filter(|it| world.variable(it.1).is_some());
        let mut states: BTreeMap<_, _> = variables
            .filter_map(|(it, _)| Some((words(it.ty)?, &it.key)))
            .map(|(words, key)| (key.to_string(), words))
            .collect();
        for (key, _) in snapshot.things.iter().filter(|(_, saved)| !saved.properties.is_empty()) {
            let Some(thing) = story.thing(world, key) else { continue };
            for state in story.states(world, thing).filter(|state| world.property(thing, state.property).is_some()) {
                let name = format!("{key}.{}", program.properties[state.property.index()].key);
                if let Some(words) = words(state.ty) {
                    states.entry(name).or_insert(words);
                }
            }
        }
        let renames = program.renames.iter().map(|it| (it.old.clone(), it.new.clone())).collect();
        Self {
            renames,
            states,
            landmarks: rivals.map(saved).collect(),
            legend: story.legend().clone(),
            declared: Declared::all(story, world, snapshot),
            locals: dialogues::locals(program, snapshot),
        }
    }
}

fn prose_keys<'s>(value: &'s SavedValue, found: &mut FxHashSet<&'s SmolStr>) {
    if let SavedValue::Prose { key, .. } | SavedValue::Passage(key) | SavedValue::Function(key) = value {
        found.insert(key);
    }
    value.parts().for_each(|part| prose_keys(part, found));
}
