//! The state of the world, as facts and as one number.

use std::hash::{DefaultHasher, Hash, Hasher};

use prithee_model::{Ending, ThingId};
use prithee_runtime::SavedValue;
use prithee_story::{LIBRARY_PREFIX, Program, Story, Variable};
use prithee_world::{PropertyId, TraitId, Value, VariableId, World};
use serde::Serialize;

use crate::game::Game;

/// The library's records of how the world came to be as it is.
const HISTORY: [&str; 6] =
    ["first_player", "previous_room", "announced_score", "was_in_darkness", "kept_up", "is_passing_by"];
const HISTORY_TRAITS: [TraitId; 2] = [TraitId::MOVED, TraitId::VISITED];

/// Something that is true of the world.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Fact {
    /// `in`, `named`, `won` or `lost`, or the id of a trait, kind, relation, property or variable.
    pub predicate: String,
    /// The ids of the things that it is about, and then any value.
    pub arguments: Vec<String>,
}

/// Sorted. Prose is left out until it is changed in play, and so is a property that has its usual value.
pub fn facts(game: &Game) -> Vec<Fact> {
    let (story, world, program) = (&*game.story, &game.world, &game.story.program);
    let (key, mut facts) = (|thing| story.key(world, thing).to_string(), Vec::new());
    let mut add = |predicate: &str, arguments| facts.push(Fact { predicate: predicate.into(), arguments });
    for thing in (0..world.thing_count()).map(ThingId::at) {
        world.holder(thing).into_iter().for_each(|holder| add("in", vec![key(thing), key(holder)]));
        world.traits(thing).filter(is_kept).for_each(|id| add(&program.traits[id.index()].key, vec![key(thing)]));
        if world.naming(thing).is_some() {
            add("named", vec![key(thing), story.name(world, thing).text.to_string()]);
        }
        let declared = story.templates(world, thing).flat_map(|it| &it.properties);
        let mut ids: Vec<_> = declared.chain(world.properties(thing)).map(|(id, _)| *id).collect();
        ids.sort_unstable();
        ids.dedup();
        for id in ids {
            let (property, value) = (&program.properties[id.index()], story.property(world, thing, id));
            let is_state = story.states(world, thing).any(|state| state.property == id);
            let is_prose = value.is_text() && value == first_value(story, world, thing, id);
            if is_state || *value != property.initial && !is_prose && !is_history(program, property) {
                add(&property.key, vec![key(thing), shown(story, world, value)]);
            }
        }
    }
    for (id, from, to) in world.relations() {
        add(&program.relations[id.index()], vec![key(from), key(to)]);
    }
    for (at, variable) in program.variables.iter().enumerate() {
        let value = world.variable(VariableId::at(at)).unwrap_or(&variable.initial);
        if *value != Value::Nothing && !is_history(program, variable) {
            add(&variable.key, vec![shown(story, world, value)]);
        }
    }
    if let Some(ending) = world.progress().ending {
        add(if ending == Ending::Won { "won" } else { "lost" }, Vec::new());
    }
    facts.sort_unstable();
    facts
}

/// Equal for equal facts and waiting questions. It reads only what differs from the story's start.
pub fn state_hash(game: &Game) -> u64 {
    let (story, world, program) = (&*game.story, &game.world, &game.story.program);
    let mut hasher = DefaultHasher::new();
    for thing in world.differences(&story.start) {
        let traits = || world.traits(thing).filter(is_kept);
        if world.made_as(thing).is_some()
            || world.holder(thing) != story.start.holder(thing)
            || !traits().eq(story.start.traits(thing).filter(is_kept))
        {
            (0_u8, thing, world.holder(thing), traits().collect::<Vec<_>>()).hash(&mut hasher);
        }
        if world.naming(thing).is_some() {
            (1_u8, thing, &story.name(world, thing).text).hash(&mut hasher);
        }
        let is_changed = |(id, value): &&(PropertyId, Value)| {
            value != first_value(story, world, thing, *id) && !is_history(program, &program.properties[id.index()])
        };
        let changed = world.properties(thing).iter().filter(is_changed);
        let mut changed: Vec<_> = changed.map(|(id, value)| (2_u8, thing, *id, shown(story, world, value))).collect();
        changed.sort_unstable();
        changed.iter().for_each(|property| property.hash(&mut hasher));
    }
    world.relations().for_each(|relation| (3_u8, relation).hash(&mut hasher));
    for (at, variable) in program.variables.iter().enumerate() {
        let value = world.variable(VariableId::at(at)).filter(|value| **value != variable.initial);
        if let Some(value) = value.filter(|_| !is_history(program, variable)) {
            (4_u8, at, shown(story, world, value)).hash(&mut hasher);
        }
    }
    for pending in &game.conversation.queries.pending {
        (5_u8, serde_json::to_string(&pending.asker).ok()).hash(&mut hasher);
    }
    world.progress().ending.map(|ending| ending == Ending::Won).hash(&mut hasher);
    hasher.finish()
}

fn is_history(program: &Program, it: &Variable) -> bool {
    program.is_library(it.at) && HISTORY.contains(&it.key.trim_start_matches(LIBRARY_PREFIX))
}

fn first_value<'s>(story: &'s Story, world: &World, thing: ThingId, id: PropertyId) -> &'s Value {
    let mut declared = story.templates(world, thing).flat_map(|it| &it.properties);
    declared.find(|entry| entry.0 == id).map_or(&story.program.properties[id.index()].initial, |it| &it.1)
}

/// A plain value as it would be written, and any other as a save holds it.
fn shown(story: &Story, world: &World, value: &Value) -> String {
    match SavedValue::of(story, world, value) {
        SavedValue::Nothing => "nothing".into(),
        SavedValue::Truth(truth) => truth.to_string(),
        SavedValue::Number(number) => number.to_string(),
        SavedValue::Text(text) => text.as_str().into(),
        SavedValue::Digits(word)
        | SavedValue::Decimal(word)
        | SavedValue::Amount(_, word)
        | SavedValue::Named(_, word)
        | SavedValue::Thing(word)
        | SavedValue::Direction(word) => word.into(),
        other => serde_json::to_string(&other).unwrap_or_default(),
    }
}

fn is_kept(id: &TraitId) -> bool {
    !HISTORY_TRAITS.contains(id)
}
