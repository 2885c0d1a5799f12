//! What people can be asked about.

use prithee_model::ThingId;
use prithee_world::{TraitId, Value};

use crate::run::machine::{Run, Runner};

pub(super) fn topics_of(run: &mut Runner, speaker: ThingId) -> Run<Value> {
    Ok(run.available_topics(speaker)?.iter().map(|topic| topic.thing).collect())
}

pub(super) fn topic_for(run: &mut Runner, speaker: &Value, subject: &Value) -> Run<Option<ThingId>> {
    Ok(run.topic_for(speaker, subject)?.map(|topic| topic.thing))
}

pub(super) fn discuss(run: &mut Runner, speaker: &Value, subject: &Value) -> Run<()> {
    let Some(topic) = run.topic_for(speaker, subject)? else { return Ok(()) };
    run.as_this(speaker.thing(), |run| run.block(&topic.body, &[]))?;
    run.world_mut().map(|world| world.set_trait(topic.thing, TraitId::DISCUSSED, true))
}

pub(super) fn words_of(_: &mut Runner, subject: String) -> Run<Value> {
    Ok(Value::text(&subject))
}
