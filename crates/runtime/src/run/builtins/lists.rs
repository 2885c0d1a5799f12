//! Lists and maps.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use prithee_story::BinaryOp;
use prithee_world::{Key, Value, draw_below};

use crate::run::machine::{Run, Runner};

pub(super) fn count(run: &mut Runner, items: &Value) -> Run<i64> {
    Ok(if let Value::Map(entries) = items { entries.len() } else { run.list(items)?.len() } as i64)
}

pub(super) fn item_at(run: &mut Runner, items: &[Value], position: i64) -> Run<Value> {
    Ok(items[run.index(position, items.len())?].clone())
}

pub(super) fn only(_: &mut Runner, items: &[Value]) -> Run<Value> {
    Ok(if let [only] = items { only.clone() } else { Value::Nothing })
}

pub(super) fn pick(run: &mut Runner, items: &[Value]) -> Run<Value> {
    let index = run.draw(|random| draw_below(random, items.len() as u64))?;
    items.get(index as usize).cloned().ok_or_else(|| run.fault("there is nothing to pick from an empty list"))
}

pub(super) fn last_of(run: &mut Runner, items: &[Value]) -> Run<Value> {
    items.last().cloned().ok_or_else(|| run.fault("an empty list has no last item"))
}

pub(super) fn position_of(run: &mut Runner, items: &[Value], item: &Value) -> Run<i64> {
    Ok(run.position(items, item)?.map_or(0, |at| at as i64 + 1))
}

/// Those at these positions, counted from 1, as far as there are any.
pub(super) fn between<T>(items: &[T], first: i64, last: i64) -> &[T] {
    let within = |position: i64| position.clamp(0, items.len() as i64) as usize;
    items.get(within(first.saturating_sub(1))..within(last)).unwrap_or_default()
}

fn copied(run: &mut Runner, items: &[Value]) -> Run<Vec<Value>> {
    run.spend(items.len() / 4).map(|()| items.to_vec())
}

pub(super) fn slice(run: &mut Runner, items: &[Value], first: i64, last: i64) -> Run<Vec<Value>> {
    copied(run, between(items, first, last))
}

pub(super) fn inserted(run: &mut Runner, items: &[Value], position: i64, item: &Value) -> Run<Vec<Value>> {
    let at = if position == items.len() as i64 + 1 { items.len() } else { run.index(position, items.len())? };
    run.check_items(items.len() + 1)?;
    let mut items = copied(run, items)?;
    items.insert(at, item.clone());
    Ok(items)
}

pub(super) fn without_item(run: &mut Runner, items: &[Value], position: i64) -> Run<Vec<Value>> {
    let mut items = copied(run, items)?;
    items.remove(run.index(position, items.len())?);
    Ok(items)
}

pub(super) fn sorted(run: &mut Runner, items: &[Value]) -> Run<Vec<Value>> {
    let keyed = items.iter().map(|item| Ok((run.key(item)?, item.clone()))).collect::<Run<_>>()?;
    run.in_order(keyed, false)
}

pub(super) fn reversed(run: &mut Runner, items: &[Value]) -> Run<Value> {
    Ok(copied(run, items)?.into_iter().rev().collect())
}

pub(super) fn shuffled(run: &mut Runner, items: &[Value]) -> Run<Vec<Value>> {
    let mut items = copied(run, items)?;
    run.draw(|random| {
        (1..items.len()).rev().for_each(|at| items.swap(at, draw_below(random, at as u64 + 1) as usize))
    })?;
    Ok(items)
}

pub(super) fn distinct(run: &mut Runner, items: &[Value]) -> Run<Vec<Value>> {
    let (mut met, mut kept) = (BTreeSet::new(), Vec::new());
    for item in items {
        if met.insert(run.key_among(item, met.len())?) {
            kept.push(item.clone());
        }
    }
    Ok(kept)
}

pub(super) fn sum(run: &mut Runner, items: &[Value]) -> Run<Value> {
    run.spend(items.len())?;
    items.iter().try_fold(Value::Number(0), |total, item| run.quantities(BinaryOp::Add, &total, item))
}

fn furthest(run: &mut Runner, items: &[Value], toward: Ordering, name: &str) -> Run<Value> {
    run.spend(items.len())?;
    let first = items.first().ok_or_else(|| run.fault(format!("an empty list has no {name} item")))?;
    let best = items.iter().try_fold(first, |best, it| Ok(if run.compare(it, best)? == toward { it } else { best }));
    best.cloned()
}

pub(super) fn least(run: &mut Runner, items: &[Value]) -> Run<Value> {
    furthest(run, items, Ordering::Less, "least")
}

pub(super) fn greatest(run: &mut Runner, items: &[Value]) -> Run<Value> {
    furthest(run, items, Ordering::Greater, "greatest")
}

pub(super) fn keys_of(run: &mut Runner, entries: &BTreeMap<Key, Value>) -> Run<Value> {
    run.spend(entries.len() / 4).map(|()| entries.keys().map(|key| key.0.clone()).collect())
}

pub(super) fn values_of(run: &mut Runner, entries: &BTreeMap<Key, Value>) -> Run<Value> {
    run.spend(entries.len() / 4).map(|()| entries.values().cloned().collect())
}

pub(super) fn copy_of(_: &mut Runner, value: &Value) -> Run<Value> {
    Ok(value.clone())
}
