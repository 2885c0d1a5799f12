//! Changes to one part of a list, record or map, which cost that part and not the whole.

use std::sync::Arc;

use prithee_model::ThingId;

use crate::id::{PropertyId, VariableId};
use crate::order::Key;
use crate::value::{Value, total_bytes};

/// Where a world keeps a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    Variable(VariableId),
    Property(ThingId, PropertyId),
}

/// One step into a value.
#[derive(Clone, Debug, PartialEq)]
pub enum PathStep {
    /// A list's item or a record's field, counted from 0.
    At(usize),
    Entry(Key),
}

/// What is done to the value that a path leads to.
#[derive(Clone, Debug)]
pub enum Edit {
    Replace(Value),
    /// Puts items in place of some of a list's.
    Splice {
        at: usize,
        removed: usize,
        items: Vec<Value>,
    },
    /// Sets or removes a map's entry.
    Entry(Key, Option<Value>),
}

impl Edit {
    /// How much it puts in, as [`Value::bytes`] counts.
    #[inline(never)]
    pub(crate) fn value_bytes(&self) -> usize {
        match self {
            Self::Replace(value) => value.bytes(),
            Self::Splice { items, .. } => total_bytes(items),
            Self::Entry(key, value) => value.as_ref().map_or(0, |value| total_bytes([&key.0, value])),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct CellChange {
    pub home: Storage,
    pub path: Vec<PathStep>,
    pub edit: Edit,
}

impl CellChange {
    pub fn address_bytes(&self) -> usize {
        let keys = self.path.iter().map(|step| if let PathStep::Entry(key) = step { key.0.bytes() } else { 0 });
        let absent = if let Edit::Entry(key, None) = &self.edit { key.0.bytes() } else { 0 };
        size_of::<Self>() + self.path.len() * size_of::<PathStep>() + keys.sum::<usize>() + absent
    }
}

impl Value {
    /// The part that one step leads to.
    #[inline]
    pub fn inner(&self, step: &PathStep) -> Option<&Self> {
        match (self, step) {
            (Self::List(items) | Self::Record(_, items), PathStep::At(at)) => items.get(*at),
            (Self::Map(entries), PathStep::Entry(key)) => entries.get(key),
            _ => None,
        }
    }

    fn inner_mut(&mut self, step: &PathStep) -> Option<&mut Self> {
        match (self, step) {
            (Self::List(items) | Self::Record(_, items), PathStep::At(at)) => Arc::make_mut(items).get_mut(*at),
            (Self::Map(entries), PathStep::Entry(key)) => Arc::make_mut(entries).get_mut(key),
            _ => None,
        }
    }

    /// Makes an edit, and turns it into the one that undoes it. If it does not fit, both stay as they are.
    pub fn swap(&mut self, path: &[PathStep], edit: &mut Edit) {
        let Some(cell) = path.iter().try_fold(self, Self::inner_mut) else { return };
        match (cell, edit) {
            (cell, Edit::Replace(value)) => std::mem::swap(cell, value),
            (Self::List(list), Edit::Splice { at, removed, items }) if at.saturating_add(*removed) <= list.len() => {
                let range = *at..*at + std::mem::replace(removed, items.len());
                *items = Arc::make_mut(list).splice(range, std::mem::take(items)).collect();
            }
            (Self::Map(entries), Edit::Entry(key, value)) => {
                let entries = Arc::make_mut(entries);
                // An equal key may have other styles, and the undo must put back the very one.
                let old = entries.remove_entry(key);
                entries.extend(value.take().map(|value| (key.clone(), value)));
                if let Some(old) = old {
                    (*key, *value) = (old.0, Some(old.1));
                }
            }
            _ => {}
        }
    }
}
