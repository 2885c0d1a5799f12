//! Taking values apart, and copying and dropping them cheaply.

use std::collections::BTreeMap;
use std::mem::discriminant;
use std::sync::Arc;

use prithee_model::ThingId;
use prithee_world::{Decimal, Key, Value};

use super::machine::{Args, Run, Runner};

impl Runner<'_> {
    #[inline]
    pub(super) fn thing(&self, value: &Value) -> Run<ThingId> {
        value.thing().ok_or_else(|| self.mismatch("a thing", value))
    }

    #[inline]
    pub(super) fn truth(&self, value: &Value) -> Run<bool> {
        if let Value::Truth(truth) = value { Ok(*truth) } else { Err(self.mismatch("a truth", value)) }
    }

    #[inline]
    pub(super) fn number(&self, value: &Value) -> Run<i64> {
        if let Value::Number(number) = value { Ok(*number) } else { Err(self.mismatch("a number", value)) }
    }

    #[inline]
    pub(super) fn list<'v>(&self, value: &'v Value) -> Run<&'v Arc<Vec<Value>>> {
        if let Value::List(items) = value { Ok(items) } else { Err(self.mismatch("a list", value)) }
    }

    pub(super) fn map<'v>(&self, value: &'v Value) -> Run<&'v BTreeMap<Key, Value>> {
        if let Value::Map(entries) = value { Ok(entries) } else { Err(self.mismatch("a map", value)) }
    }

    #[inline]
    pub(super) fn count(&self, value: &Value) -> Run<usize> {
        count(value).ok_or_else(|| self.mismatch("a list", value))
    }

    pub(super) fn size(&self, value: &Value) -> Run<Decimal> {
        value.size().ok_or_else(|| self.mismatch("a number", value))
    }
}

/// How many items a list has, or entries a map.
#[inline(always)]
pub(super) fn count(value: &Value) -> Option<usize> {
    match value {
        Value::List(items) => Some(items.len()),
        Value::Map(entries) => Some(entries.len()),
        _ => None,
    }
}

/// Clones a value, without a function call for the commonest ones.
#[inline(always)]
pub(super) fn copy(value: &Value) -> Value {
    match *value {
        Value::Thing(thing) => Value::Thing(thing),
        Value::Nothing => Value::Nothing,
        Value::Direction(way) => Value::Direction(way),
        Value::Truth(truth) => Value::Truth(truth),
        Value::Number(number) => Value::Number(number),
        _ => value.clone(),
    }
}

#[inline]
pub(super) fn copies<'v>(mut values: impl ExactSizeIterator<Item = &'v Value>) -> Args {
    let count = values.len();
    if count > Args::new().inline_size() {
        return values.cloned().collect();
    }
    let mut next = || if let Some(value) = values.next() { copy(value) } else { Value::Nothing };
    Args::from_buf_and_len([next(), next(), next()], count)
}

/// Drops a value, without a function call for the commonest ones.
#[inline(always)]
pub(super) fn discard(value: Value) {
    if value.is_plain() {
        std::mem::forget(value);
    }
}

/// Whether two values are equal, if that can be told at a glance.
#[inline(always)]
pub(super) fn plainly_equal(left: &Value, right: &Value) -> Option<bool> {
    match (left, right) {
        (Value::Thing(left), Value::Thing(right)) => Some(left == right),
        _ if discriminant(left) != discriminant(right) => (left.is_plain() && right.is_plain()).then_some(false),
        (Value::Nothing, _) => Some(true),
        (Value::Number(left), Value::Number(right)) => Some(left == right),
        (Value::Direction(left), Value::Direction(right)) => Some(left == right),
        (Value::Truth(left), Value::Truth(right)) => Some(left == right),
        (Value::Text(left), Value::Text(right)) if right.as_str().is_empty() => Some(left.as_str().is_empty()),
        _ => None,
    }
}
