//! Things and values, in the terms of the source.

use prithee_model::ThingId;
use prithee_story::Story;
use prithee_world::{TraitId, Value, World};

use crate::sources::shortened;

/// Such as "on bench, in shop".
pub(crate) fn whereabouts(story: &Story, world: &World, thing: ThingId) -> String {
    let link = |holder: ThingId| {
        let links = [(TraitId::SUPPORTER, "on"), (TraitId::PERSON, "held by")];
        let link = links.iter().find(|(id, _)| world.has(holder, *id)).map_or("in", |it| it.1);
        format!("{link} {}", story.key(world, holder))
    };
    let holders: Vec<_> = match world.has(thing, TraitId::WIDESPREAD) {
        true => world.members(TraitId::ROOM).filter(|&room| world.is_in(thing, room)).map(link).collect(),
        false => world.holders(thing).map(link).collect(),
    };
    if holders.is_empty() { "off stage".into() } else { holders.join(", ") }
}

pub(crate) fn value_words(story: &Story, world: &World, value: &Value) -> String {
    match value {
        Value::Truth(truth) => truth.to_string(),
        Value::Number(number) => number.to_string(),
        Value::Direction(way) => story.program.directions[way.index()].key.to_string(),
        Value::Text(text) => format!("\"{}\"", shortened(&text.to_string().replace('\n', " "))),
        Value::Prose(..) | Value::Assigned(_) => "(prose that varies)".into(),
        Value::Subject(subject) if subject.thing.is_none() => format!("\"{}\"", subject.words),
        Value::List(items) => {
            format!("[{}]", items.iter().map(|item| value_words(story, world, item)).collect::<Vec<_>>().join(", "))
        }
        _ => value.thing().map_or_else(|| "nothing".into(), |thing| story.key(world, thing).into()),
    }
}
