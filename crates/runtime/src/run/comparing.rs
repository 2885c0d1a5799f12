//! Whether values are equal, and which comes first. Prose that is compared is worded, and stays as it is.

use std::cmp::Ordering;
use std::sync::Arc;

use prithee_model::Orderable;
use prithee_world::{Key, Value};

use super::machine::{Run, Runner};
use super::values::plainly_equal;
use crate::limits;

impl Runner<'_> {
    #[inline(never)]
    pub(super) fn equal(&mut self, left: &Value, right: &Value) -> Run<bool> {
        if let Some(is_equal) = plainly_equal(left, right) {
            return Ok(is_equal);
        }
        Ok(match (left, right) {
            (Value::Number(_) | Value::Amount(_), _) => left.size() == right.size(),
            (Value::Truth(_) | Value::Direction(_), _) | (_, Value::Direction(_)) => left == right,
            _ if left.is_text() || right.is_text() => self.same_text(left, right)?,
            (Value::List(left), Value::List(right)) => self.same_items(left, right)?,
            _ if is_thing(left) && is_thing(right) => left.thing() == right.thing(),
            _ => self.compare(left, right)?.is_eq(),
        })
    }

    fn same_items(&mut self, left: &[Value], right: &[Value]) -> Run<bool> {
        self.spend(left.len())?;
        for (left, right) in left.iter().zip(right) {
            if !self.equal(left, right)? {
                return Ok(false);
            }
        }
        Ok(left.len() == right.len())
    }

    fn same_text(&mut self, left: &Value, right: &Value) -> Run<bool> {
        if let (Value::Text(left), Value::Text(right)) = (left, right) {
            self.spend(left.size().min(right.size()) / limits::BYTES_PER_STEP)?;
            return Ok(left.as_str() == right.as_str());
        }
        let left = self.freeze(|runner| runner.text(left))?;
        let right = self.freeze(|runner| runner.text(right))?;
        self.same_text(&Value::Text(left), &Value::Text(right))
    }

    #[inline]
    pub(super) fn compare(&mut self, left: &Value, right: &Value) -> Run<Ordering> {
        match (left, right) {
            (Value::Number(left), Value::Number(right)) => Ok(left.cmp(right)),
            (Value::Number(_) | Value::Amount(_), Value::Number(_) | Value::Amount(_)) => {
                Ok(left.size().cmp(&right.size()))
            }
            _ => Ok(self.key(left)?.cmp(&self.key(right)?)),
        }
    }

    /// Where an item first is.
    pub(super) fn position(&mut self, items: &[Value], wanted: &Value) -> Run<Option<usize>> {
        self.spend(items.len() / 4)?;
        for (at, item) in items.iter().enumerate() {
            if self.equal(item, wanted)? {
                return Ok(Some(at));
            }
        }
        Ok(None)
    }

    /// Where the first row is that has this in its first column.
    pub(super) fn row(&mut self, rows: &[Value], wanted: &Value) -> Run<Option<usize>> {
        let mut found = None;
        for (at, row) in rows.iter().enumerate() {
            if let Value::Record(_, fields) = row
                && let Some(first) = fields.first()
                && match (first, wanted) {
                    (Value::Thing(own), Value::Thing(wanted)) => own == wanted,
                    (Value::Number(own), Value::Number(wanted)) => own == wanted,
                    (Value::Named(own), Value::Named(wanted)) => own == wanted,
                    _ => self.equal(first, wanted)?,
                }
            {
                found = Some(at);
                break;
            }
        }
        self.spend(found.unwrap_or(rows.len()) / 8).map(|()| found)
    }

    /// The value as a map's key, or to be put in order. It is charged for by its size.
    pub(super) fn key(&mut self, value: &Value) -> Run<Key> {
        Ok(Key(self.comparable(value)?.unwrap_or_else(|| value.clone())))
    }

    /// Likewise, and charged for a search among so many others.
    pub(super) fn key_among(&mut self, value: &Value, count: usize) -> Run<Key> {
        let key = self.key(value)?;
        self.spend(search_steps(&key, count)).map(|()| key)
    }

    /// The value with its prose worded and its things bare, if that changes it.
    fn comparable(&mut self, value: &Value) -> Run<Option<Value>> {
        match value {
            Value::Text(text) => self.spend(text.size() / limits::BYTES_PER_STEP).map(|()| None),
            Value::Prose(..) | Value::Assigned(_) => self.freeze(|it| it.text(value)).map(|it| Some(Value::Text(it))),
            Value::Noun(noun) => Ok(Some(noun.thing.into())),
            _ => self.with_parts(value, |runner, part| runner.comparable(part)),
        }
    }

    /// A list, record or map with those of its parts changed that `change` gives another for, if it gives any.
    pub(super) fn with_parts(
        &mut self,
        whole: &Value,
        mut change: impl FnMut(&mut Self, &Value) -> Run<Option<Value>>,
    ) -> Run<Option<Value>> {
        let mut changed = None;
        match whole {
            Value::List(parts) | Value::Record(_, parts) => {
                self.spend(parts.len() / 4 + 1)?;
                for (at, part) in parts.iter().enumerate() {
                    if let Some(new) = change(self, part)?
                        && let Value::List(parts) | Value::Record(_, parts) =
                            changed.get_or_insert_with(|| whole.clone())
                    {
                        Arc::make_mut(parts)[at] = new;
                    }
                }
            }
            Value::Map(entries) => {
                self.spend(entries.len() / 2 + 1)?;
                for (key, part) in entries.iter() {
                    self.weigh(&key.0, 0)?;
                    if let Some(new) = change(self, part)?
                        && let Value::Map(entries) = changed.get_or_insert_with(|| whole.clone())
                    {
                        Arc::make_mut(entries).insert(key.clone(), new);
                    }
                }
            }
            _ => self.weigh(whole, 0)?,
        }
        Ok(changed)
    }

    /// Items with equal keys keep their order.
    pub(super) fn in_order<T>(&mut self, mut keyed: Vec<(Key, T)>, is_descending: bool) -> Run<Vec<T>> {
        self.spend(keyed.iter().map(|(key, _)| search_steps(key, keyed.len())).fold(0, usize::saturating_add))?;
        keyed.order_by(|(a, _), (b, _)| if is_descending { b.cmp(a) } else { a.cmp(b) });
        Ok(keyed.into_iter().map(|(_, item)| item).collect())
    }
}

fn is_thing(value: &Value) -> bool {
    matches!(value, Value::Nothing | Value::Thing(_) | Value::Noun(_) | Value::Subject(_))
}

fn search_steps(key: &Key, count: usize) -> usize {
    1 + (key.0.bytes() / limits::BYTES_PER_STEP).saturating_mul(count.checked_ilog2().unwrap_or(0) as usize) / 8
}
