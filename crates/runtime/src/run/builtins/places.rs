//! Where things are, and who can see them.

use prithee_model::ThingId;
use prithee_world::{TraitId, Value};

use crate::run::machine::{Run, Runner};

type Thing = Option<ThingId>;

pub(super) fn holder_of(run: &mut Runner, item: Thing) -> Run<Thing> {
    Ok(item.and_then(|item| run.world().holder(item)))
}

pub(super) fn room_of(run: &mut Runner, item: Thing) -> Run<Thing> {
    Ok(item.and_then(|item| run.world().room_of(item)))
}

pub(super) fn sees(run: &mut Runner, viewer: Thing, item: Thing) -> Run<bool> {
    Ok(viewer.zip(item).is_some_and(|(viewer, item)| run.world().perceives(viewer, item)))
}

pub(super) fn in_view(run: &mut Runner, viewer: ThingId) -> Run<Value> {
    let mut found = Vec::new();
    run.world().scope(viewer, &mut found);
    run.spend(found.len())?;
    Ok(found.into_iter().collect())
}

pub(super) fn listed_in(run: &mut Runner, holder: ThingId) -> Run<Vec<Value>> {
    let (world, player) = (run.world(), run.story.program.player);
    let is_unlisted = |thing| [TraitId::SCENERY, TraitId::PART, TraitId::HIDDEN].iter().any(|&id| world.has(thing, id));
    let mut listed = Vec::with_capacity(world.contents(holder).len());
    listed.extend(world.present_in(holder).filter(|&it| it != player && !is_unlisted(it)).map(Value::Thing));
    run.spend(listed.capacity()).map(|()| listed)
}

pub(super) fn has_light(run: &mut Runner, viewer: Thing) -> Run<bool> {
    Ok(viewer.is_some_and(|viewer| run.world().has_light(viewer)))
}

pub(super) fn surroundings_of(run: &mut Runner, viewer: Thing) -> Run<Thing> {
    Ok(viewer.map(|viewer| run.world().surroundings(viewer)))
}

pub(super) fn barrier_between(run: &mut Runner, viewer: Thing, item: Thing) -> Run<Thing> {
    Ok(viewer.zip(item).and_then(|(viewer, item)| run.world().barrier(viewer, item)))
}

pub(super) fn seen(run: &mut Runner, item: Thing) -> Run<bool> {
    Ok(item.is_some_and(|item| run.world().recollection(item).is_some() || run.player_sees(item)))
}

pub(super) fn last_holder_of(run: &mut Runner, item: Thing) -> Run<Thing> {
    Ok(item.and_then(|item| run.world().recollection(item)).map(|seen| seen.holder))
}

pub(super) fn last_room_of(run: &mut Runner, item: Thing) -> Run<Thing> {
    Ok(item.and_then(|item| run.world().recollection(item)).map(|seen| seen.room))
}

/// Two that were named in the same turn give `nothing`.
pub(super) fn latest_of(run: &mut Runner, items: &[Value]) -> Run<Value> {
    run.spend(items.len())?;
    let used = |item: &Value| run.world().last_used(item.thing()?);
    let last = items.iter().filter_map(used).max();
    let latest: Vec<_> = items.iter().filter(|item| last.is_some() && used(item) == last).collect();
    Ok(if let [only] = latest[..] { only.clone() } else { Value::Nothing })
}

pub(super) fn annotated(run: &mut Runner, items: &Value) -> Run<Value> {
    run.annotated(items)
}
