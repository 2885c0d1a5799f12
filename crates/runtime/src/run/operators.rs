//! Operators with two operands.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use prithee_model::Text;
use prithee_story::BinaryOp;
use prithee_world::{Key, Value};
use rustc_hash::FxHashSet;

use super::machine::{Run, Runner};
use crate::limits;

/// Up to this many items, comparing them one by one is quicker than putting them in a set.
const FEW: usize = 8;

impl Runner<'_> {
    #[inline(never)]
    pub(super) fn operate(&mut self, op: BinaryOp, left: &Value, right: &Value) -> Run<Value> {
        match (op, left) {
            (BinaryOp::Equal | BinaryOp::NotEqual, _) => {
                self.equal(left, right).map(|is_equal| Value::Truth(is_equal == (op == BinaryOp::Equal)))
            }
            (BinaryOp::Less | BinaryOp::LessOrEqual | BinaryOp::Greater | BinaryOp::GreaterOrEqual, _) => {
                self.compare(left, right).map(|order| match op {
                    BinaryOp::Less => order.is_lt().into(),
                    BinaryOp::LessOrEqual => order.is_le().into(),
                    BinaryOp::Greater => order.is_gt().into(),
                    _ => order.is_ge().into(),
                })
            }
            (BinaryOp::Within, _) => Ok(self.is_within(left, right).into()),
            (BinaryOp::Add, Value::List(items)) => self.add_to_list(items, right),
            (BinaryOp::Subtract, Value::List(items)) => self.take_from_list(items, right),
            (BinaryOp::Add | BinaryOp::Subtract, Value::Map(entries)) => self.change_map(op, entries, right),
            (BinaryOp::Add, _) if left.is_text() => self.join_texts(left, right),
            _ => self.quantities(op, left, right),
        }
    }

    pub(super) fn is_among(&mut self, wanted: &Value, whole: &Value, is_table: bool) -> Run<bool> {
        let is_row =
            |rows: &[Value]| matches!((wanted, rows), (Value::Record(a, _), [Value::Record(b, _), ..]) if a == b);
        Ok(match whole {
            Value::List(rows) if is_table && !is_row(rows) => self.row(rows, wanted)?.is_some(),
            Value::List(items) => self.position(items, wanted)?.is_some(),
            Value::Map(entries) => entries.contains_key(&self.key_among(wanted, entries.len())?),
            _ => self.is_in(wanted, whole),
        })
    }

    pub(super) fn check_items(&self, count: usize) -> Run<()> {
        if count > limits::LIST_ITEMS {
            return Err(self.fault(format!("a list cannot have more than {} items", limits::LIST_ITEMS)));
        }
        Ok(())
    }

    pub(super) fn check_entries(&self, count: usize) -> Run<()> {
        if count > limits::MAP_ENTRIES {
            return Err(self.fault(format!("a map cannot have more than {} keys", limits::MAP_ENTRIES)));
        }
        Ok(())
    }

    fn add_to_list(&mut self, items: &[Value], more: &Value) -> Run<Value> {
        let more = self.list(more)?;
        self.check_items(items.len() + more.len())?;
        self.spend((items.len() + more.len()) / 4)?;
        Ok(items.iter().chain(more.iter()).cloned().collect())
    }

    fn take_from_list(&mut self, items: &Arc<Vec<Value>>, unwanted: &Value) -> Run<Value> {
        if self.list(unwanted)?.is_empty() {
            return Ok(Value::List(Arc::clone(items)));
        }
        let mut gone = self.positions(items, unwanted)?.into_iter().peekable();
        Ok(items.iter().enumerate().filter(|(at, _)| gone.next_if_eq(at).is_none()).map(|it| it.1.clone()).collect())
    }

    /// Where the items are that equal any in another list.
    pub(super) fn positions(&mut self, items: &[Value], wanted: &Value) -> Run<Vec<usize>> {
        self.spend(items.len())?;
        let (wanted, mut found) = (self.list(wanted)?, Vec::new());
        // Two long lists must not cost their product. Most are of things, which need not be put in order.
        if wanted.len() > FEW && items.iter().chain(wanted.iter()).all(|it| matches!(it, Value::Thing(_))) {
            let things: FxHashSet<_> = wanted.iter().map(Value::thing).collect();
            self.spend(things.len())?;
            return Ok((0..items.len()).filter(|&at| things.contains(&items[at].thing())).collect());
        }
        let keys = wanted.iter().filter(|_| wanted.len() > FEW).map(|item| self.key(item));
        let keys = keys.collect::<Run<BTreeSet<_>>>()?;
        self.spend(keys.len())?;
        for (at, item) in items.iter().enumerate() {
            let is_wanted = match item {
                _ if keys.is_empty() => self.position(wanted, item)?.is_some(),
                Value::Thing(_) => keys.contains(&Key(item.clone())),
                _ => keys.contains(&self.key_among(item, keys.len())?),
            };
            found.extend(is_wanted.then_some(at));
        }
        Ok(found)
    }

    fn change_map(&mut self, op: BinaryOp, entries: &BTreeMap<Key, Value>, change: &Value) -> Run<Value> {
        self.spend(entries.len())?;
        let mut entries = entries.clone();
        for (key, value) in self.entry_changes(op, change, entries.len())? {
            match value {
                Some(value) => entries.insert(key, value),
                None => entries.remove(&key),
            };
        }
        self.check_entries(entries.len()).map(|()| Value::Map(Arc::new(entries)))
    }

    /// What adding a map, or taking away a list of keys, does to a map of this size.
    pub(super) fn entry_changes(
        &mut self,
        op: BinaryOp,
        change: &Value,
        size: usize,
    ) -> Run<Vec<(Key, Option<Value>)>> {
        if op == BinaryOp::Add {
            let added = self.map(change)?.iter();
            return added.map(|(key, value)| Ok((self.key_among(&key.0, size)?, Some(value.clone())))).collect();
        }
        self.list(change)?.iter().map(|key| Ok((self.key_among(key, size)?, None))).collect()
    }

    fn join_texts(&mut self, left: &Value, right: &Value) -> Run<Value> {
        let mut joined = Text::clone(&*self.text(left)?);
        joined.append(&*self.text(right)?);
        self.made(joined).map(Value::Text)
    }
}
