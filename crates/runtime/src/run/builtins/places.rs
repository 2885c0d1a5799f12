//! Where things are, and who can see them.

use prithee_model::{Arg, ThingId};
use prithee_world::{TraitId, Value};

use crate::run::machine::{Run, Runner};
use crate::run::senses::is_among;

type Thing = Option<ThingId>;

pub(super) fn holder_of(run: &mut Runner, item: Thing) -> Run<Thing> {
    Ok(item.and_then(|item| run.world().holder(item)))
}

pub(super) fn room_of(run: &mut Runner, item: Thing) -> Run<Thing> {
    Ok(item.and_then(|item| run.world().room_of(item)))
}

pub(super) fn sees(run: &mut Runner, viewer: Thing, item: Thing) -> Run<bool> {
    viewer.zip(item).map_or(Ok(false), |(viewer, item)| run.sees(viewer, item))
}

/// The story's code may have an action done to what is not in view at all, and for that it is enough that there is light.
pub(super) fn makes_out(run: &mut Runner, viewer: Thing, item: Thing) -> Run<bool> {
    let Some((viewer, item)) = viewer.zip(item) else { return Ok(false) };
    Ok(match run.senses(viewer)? {
        None => run.world().has_light(viewer),
        Some(it) => is_among(&it.seen, item) || it.has_light && !is_among(&it.heard, item) && !is_among(&it.felt, item),
    })
}

pub(super) fn hears(run: &mut Runner, listener: Thing, item: Thing) -> Run<bool> {
    let Some((listener, item)) = listener.zip(item) else { return Ok(false) };
    let is_near = run.world().room_of(listener).is_some_and(|room| run.world().is_within(item, room));
    Ok(is_near || run.senses(listener)?.is_some_and(|senses| is_among(&senses.heard, item)))
}

pub(super) fn feels(run: &mut Runner, who: Thing, item: Thing) -> Run<bool> {
    let Some((who, item)) = who.zip(item) else { return Ok(false) };
    Ok(run.senses(who)?.is_some_and(|senses| is_among(&senses.felt, item)))
}

pub(super) fn perceives(run: &mut Runner, who: Thing, item: Thing) -> Run<bool> {
    who.zip(item).map_or(Ok(false), |(who, item)| run.perceives(who, item))
}

pub(super) fn overlooked(run: &mut Runner, item: Thing) -> Run<bool> {
    Ok(run.senses(run.world().player())?.zip(item).is_some_and(|(senses, item)| is_among(&senses.overlooked, item)))
}

pub(super) fn in_view(run: &mut Runner, viewer: ThingId) -> Run<Value> {
    let mut found = Vec::new();
    run.scope(viewer, &mut found)?;
    run.spend(found.len())?;
    Ok(found.into_iter().collect())
}

pub(super) fn set_present(run: &mut Runner, item: ThingId, place: ThingId, is_present: bool) -> Run<()> {
    if !run.world().has(item, TraitId::THING) || !run.world().has(place, TraitId::ROOM) {
        return Err(run.fault("only a thing can be present, and only in a room"));
    }
    run.spend(run.world().present_in(place).len())?;
    run.world_mut()?.set_present(item, place, is_present);
    run.check_kept()
}

pub(super) fn listed_in(run: &mut Runner, holder: ThingId) -> Run<Value> {
    run.listed_in(holder)
}

pub(super) fn has_light(run: &mut Runner, viewer: Thing) -> Run<bool> {
    viewer.map_or(Ok(false), |viewer| run.has_light(viewer))
}

pub(super) fn surroundings_of(run: &mut Runner, viewer: Thing) -> Run<Thing> {
    Ok(viewer.map(|viewer| run.world().surroundings(viewer)))
}

pub(super) fn barrier_between(run: &mut Runner, viewer: Thing, item: Thing) -> Run<Thing> {
    Ok(viewer.zip(item).and_then(|(viewer, item)| run.world().barrier(viewer, item)))
}

pub(super) fn seen(run: &mut Runner, item: Thing) -> Run<bool> {
    let Some(item) = item else { return Ok(false) };
    Ok(run.world().recollection(item).is_some() || run.sees(run.world().player(), item)?)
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

pub(super) fn counted(run: &mut Runner, items: &[Value]) -> Run<Value> {
    let noun = |arg| if let Arg::Noun(noun) = arg { Some(noun) } else { None };
    Ok(run.list_args(items)?.into_iter().filter_map(noun).collect())
}
