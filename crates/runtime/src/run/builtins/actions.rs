//! Actions as values.

use std::sync::Arc;

use prithee_model::ThingId;
use prithee_story::{SlotKind, unpackaged};
use prithee_world::{ActionValue, Value};

use crate::run::machine::{Run, Runner};

pub(super) fn actor_of(_: &mut Runner, deed: Option<&ActionValue>) -> Run<Option<ThingId>> {
    Ok(deed.map(|deed| deed.actor))
}

pub(super) fn things_of(run: &mut Runner, deed: Option<&ActionValue>) -> Run<Value> {
    let actions = &run.story.program.actions;
    let filled = deed.into_iter().flat_map(|deed| actions[deed.action.index()].slots.iter().zip(&deed.args));
    Ok(filled.filter(|(slot, _)| slot.kind == SlotKind::Thing).filter_map(|(_, arg)| arg.thing()).collect())
}

pub(super) fn verb_of(run: &mut Runner, deed: Option<&ActionValue>) -> Run<Value> {
    Ok(Value::text(deed.map_or("", |deed| unpackaged(&run.story.program.actions[deed.action.index()].key))))
}

pub(super) fn fits(_: &mut Runner, deed: Option<&ActionValue>, pattern: Option<&ActionValue>) -> Run<bool> {
    let Some((deed, pattern)) = deed.zip(pattern) else { return Ok(false) };
    let is_met = |(at, wanted): (usize, &Value)| match (deed.args.get(at), wanted.thing()) {
        _ if *wanted == Value::Nothing => true,
        (Some(own), Some(thing)) => own.thing() == Some(thing),
        (own, _) => own.is_some_and(|own| own.order(wanted).is_eq()),
    };
    Ok((deed.action, deed.actor) == (pattern.action, pattern.actor) && pattern.args.iter().enumerate().all(is_met))
}

pub(super) fn done_by(_: &mut Runner, deed: Option<&ActionValue>, who: ThingId) -> Run<Value> {
    Ok(deed.map_or(Value::Nothing, |deed| Value::Action(Arc::new(ActionValue { actor: who, ..deed.clone() }))))
}

pub(super) fn with_thing(run: &mut Runner, deed: Option<&ActionValue>, old: ThingId, new: ThingId) -> Run<Value> {
    let Some(mut deed) = deed.cloned() else { return Ok(Value::Nothing) };
    for (slot, arg) in run.story.program.actions[deed.action.index()].slots.iter().zip(&mut deed.args) {
        if slot.kind == SlotKind::Thing && arg.thing() == Some(old) {
            *arg = new.into();
        }
    }
    Ok(Value::Action(Arc::new(deed)))
}
