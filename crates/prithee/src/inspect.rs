//! Views of a game that change nothing.

use std::collections::BTreeMap;

use prithee_engine::Game as Engine;
use prithee_model::ThingId;
use prithee_world::TraitId;
use serde::Serialize;

use crate::event::key;

/// A thing or a room, as it is now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Thing {
    /// Its printed name.
    pub name: String,
    /// The id of what it is in, on or held by. A room has none, nor has a thing that is off stage.
    pub holder: Option<String>,
    /// Its kinds, and the traits that are true of it.
    #[serde(rename = "is")]
    pub traits: Vec<String>,
}

pub(crate) fn things(engine: &Engine) -> BTreeMap<String, Thing> {
    let (story, world) = (engine.story(), engine.world());
    let describe = |thing| Thing {
        name: story.name(world, thing).text.to_string(),
        holder: world.holder(thing).map(|holder| key(engine, holder)),
        traits: world.traits(thing).map(|id| story.program.traits[id.index()].key.to_string()).collect(),
    };
    let things = (0..world.thing_count()).map(ThingId::at).filter(|&thing| !world.has(thing, TraitId::TOPIC));
    things.map(|thing| (key(engine, thing), describe(thing))).collect()
}
