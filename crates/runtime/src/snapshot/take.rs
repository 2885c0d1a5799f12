//! From a world to a snapshot.

use prithee_model::{Gather, SmolStr, ThingId};
use prithee_story::Story;
use prithee_world::{TraitId, VariableId, World};

use super::data::{SavedThing, Snapshot};
use super::edition::Edition;
use super::placing::{PLACED, UnusualPlacement};
use super::value::SavedValue;

pub fn snapshot(story: &Story, world: &World) -> Snapshot {
    let bare = bare_snapshot(story, world);
    Snapshot { edition: Some(Edition::of(story, world, &bare)), ..bare }
}

/// One that says nothing of the story's edition, for comparing with another.
pub fn bare_snapshot(story: &Story, world: &World) -> Snapshot {
    let (program, progress) = (&story.program, world.progress());
    let key = |thing| story.key(world, thing);
    let variable = |(index, declared): (usize, &prithee_story::Variable)| {
        Some((declared.key.clone(), SavedValue::of(story, world, world.variable(VariableId::at(index))?)))
    };
    Snapshot {
        turn: progress.turn,
        random: format!("{:x}", progress.random),
        ending: progress.ending,
        created: world.created().filter_map(|it| world.made_as(it)).map(|kind| trait_key(story, kind)).collect(),
        things: world
            .differences(&story.start)
            .chain([program.player])
            .filter_map(|it| Some((key(it), saved_thing(story, world, it)?)))
            .gather(),
        variables: program.variables.iter().enumerate().filter_map(variable).gather(),
        relations: world.relations().map(|(id, a, b)| [program.relations[id.index()].clone(), key(a), key(b)]).gather(),
        counters: world
            .counters()
            .map(|((id, this), n)| (program.counters[id.index()].clone(), this.map(key), n))
            .gather(),
        edition: None,
    }
}

fn trait_key(story: &Story, id: TraitId) -> SmolStr {
    story.program.traits[id.index()].key.clone()
}

/// What has changed about a thing, if anything has.
fn saved_thing(story: &Story, world: &World, thing: ThingId) -> Option<SavedThing> {
    let key = |thing| story.key(world, thing);
    let (first_holder, first_traits): (_, Vec<TraitId>) = match world.made_as(thing) {
        Some(_) => (None, story.templates(world, thing).take(1).flat_map(|kind| kind.traits.clone()).collect()),
        None => (story.start.holder(thing), story.start.traits(thing).collect()),
    };
    // Whatever is not given follows the story's edits.
    let player = story.program.player;
    let is_placed = world.holder(thing) != first_holder
        || world.has(thing, TraitId::MOVED)
        || thing == player
        || first_holder == Some(player) && !world.has(thing, TraitId::PART);
    let is_implied = |id: &TraitId| is_placed && PLACED.contains(id);
    let gained = world.traits(thing).filter(|id| is_implied(id) || !first_traits.contains(id));
    let lost = first_traits.iter().copied().filter(|id| !is_implied(id) && !world.has(thing, *id));
    let properties = world.properties(thing).iter();
    let names = world.naming(thing).into_iter().flat_map(|naming| [&naming.name].into_iter().chain(&naming.also));
    let mut saved = SavedThing {
        holder: is_placed.then(|| world.holder(thing).map(key).unwrap_or_default()),
        traits: gained.chain(lost).map(|id| (trait_key(story, id), world.has(thing, id))).gather(),
        properties: properties
            .map(|(id, value)| (story.program.properties[id.index()].key.clone(), SavedValue::of(story, world, value)))
            .gather(),
        names: names.map(|name| name.written().clone()).collect(),
        seen: world.last_seen(thing).map(|seen| [key(seen.holder), key(seen.room)]),
        used: world.last_used(thing),
        oddities: Vec::new(),
    };
    if is_placed || !saved.traits.is_empty() {
        saved.oddities =
            UnusualPlacement::ALL.into_iter().filter(|it| it.is_true(story, world, thing, &saved)).collect();
    }
    (saved != SavedThing::default()).then_some(saved)
}
