//! Actions as values.

use std::sync::Arc;

use prithee_model::ThingId;
use prithee_story::{SlotKind, unpackaged};
use prithee_world::{ActionValue, Value};

use crate::run::machine::{Run, Runner};

pub(super) fn actor_of(_: &mut Runner, invocation: Option<&ActionValue>) -> Run<Option<ThingId>> {
    Ok(invocation.map(|invocation| invocation.actor))
}

pub(super) fn things_of(run: &mut Runner, invocation: Option<&ActionValue>) -> Run<Value> {
    let actions = &run.story.program.actions;
    let filled = invocation
        .into_iter()
        .flat_map(|invocation| actions[invocation.action.index()].slots.iter().zip(&invocation.args));
    Ok(filled.filter(|(slot, _)| slot.kind == SlotKind::Thing).filter_map(|(_, arg)| arg.thing()).collect())
}

pub(super) fn verb_of(run: &mut Runner, invocation: Option<&ActionValue>) -> Run<Value> {
    Ok(Value::text(
        invocation.map_or("", |invocation| unpackaged(&run.story.program.actions[invocation.action.index()].key)),
    ))
}

pub(super) fn fits(_: &mut Runner, invocation: Option<&ActionValue>, pattern: Option<&ActionValue>) -> Run<bool> {
    let Some((invocation, pattern)) = invocation.zip(pattern) else { return Ok(false) };
    let is_met = |(at, wanted): (usize, &Value)| match (invocation.args.get(at), wanted.thing()) {
        _ if *wanted == Value::Nothing => true,
        (Some(own), Some(thing)) => own.thing() == Some(thing),
        (own, _) => own.is_some_and(|own| own.order(wanted).is_eq()),
    };
    Ok((invocation.action, invocation.actor) == (pattern.action, pattern.actor)
        && pattern.args.iter().enumerate().all(is_met))
}

pub(super) fn done_by(_: &mut Runner, invocation: Option<&ActionValue>, who: ThingId) -> Run<Value> {
    Ok(invocation
        .map_or(Value::Nothing, |invocation| Value::Action(Arc::new(ActionValue { actor: who, ..invocation.clone() }))))
}

pub(super) fn with_thing(run: &mut Runner, invocation: Option<&ActionValue>, old: ThingId, new: ThingId) -> Run<Value> {
    let Some(mut invocation) = invocation.cloned() else { return Ok(Value::Nothing) };
    for (slot, arg) in run.story.program.actions[invocation.action.index()].slots.iter().zip(&mut invocation.args) {
        if slot.kind == SlotKind::Thing && arg.thing() == Some(old) {
            *arg = new.into();
        }
    }
    Ok(Value::Action(Arc::new(invocation)))
}
