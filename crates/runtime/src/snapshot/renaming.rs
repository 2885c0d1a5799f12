//! Puts a saved value into the names of this edition.

use std::sync::Arc;

use prithee_model::SmolStr;
use prithee_world::Decimal;

use super::translate::Translation;
use super::value::{SavedValue, find_action, find_function};

impl Translation<'_> {
    pub fn value(&self, value: &SavedValue) -> SavedValue {
        let (program, types) = (&self.story.program, &self.story.program.types);
        let thing = |key: &SmolStr| self.thing(key);
        let way = |key: &SmolStr| self.name(key, |key| program.directions.iter().any(|it| it.key == key));
        let each = |items: &[SavedValue]| items.iter().map(|item| self.value(item)).collect();
        let passage = |key: &SmolStr| self.landmarks.get(key).map_or(key, |landmark| &landmark.key).clone();
        let named = |parts: &[(SmolStr, SavedValue)], exists: &dyn Fn(&str) -> bool| {
            parts.iter().map(|(name, part)| (self.name(name, exists), self.value(part))).collect()
        };
        match value {
            SavedValue::Thing(key) => SavedValue::Thing(thing(key)),
            SavedValue::Direction(key) => SavedValue::Direction(way(key)),
            SavedValue::Spans(pieces) => SavedValue::Spans(pieces.iter().map(|it| it.renamed(thing, way)).collect()),
            SavedValue::Amount(unit, size) => {
                let key = self.name(unit, |key| types.units.iter().any(|it| it.key == key));
                // With no size it cannot be read, and so is reported.
                let size = self.rescaled(size, unit, &key).unwrap_or_default();
                SavedValue::Amount(key, size)
            }
            SavedValue::Named(set, key) => {
                let set = self.name(set, |key| types.value_sets.iter().any(|it| it.key == key));
                let own = types.value_sets.iter().find(|it| it.key == set);
                let own =
                    own.map_or(0..types.named_values.len(), |it| it.values.start as usize..it.values.end as usize);
                SavedValue::Named(
                    set,
                    self.name(key, |key| types.named_values[own.clone()].iter().any(|it| it.key == key)),
                )
            }
            // It is a place where a dialogue waits.
            SavedValue::Function(key) if self.landmarks.contains_key(key) => SavedValue::Function(passage(key)),
            SavedValue::Function(key) => {
                SavedValue::Function(self.name(key, |key| find_function(program, key).is_some()))
            }
            SavedValue::Relation(key) => {
                SavedValue::Relation(self.name(key, |key| program.relations.iter().any(|own| own == key)))
            }
            SavedValue::List(items) => SavedValue::List(each(items)),
            SavedValue::Map(parts) => SavedValue::Map(each(parts)),
            SavedValue::Record(key, fields) => {
                let key = self.name(key, |key| types.records.iter().any(|it| it.key == key));
                let own =
                    types.records.iter().find(|it| it.key == key).map_or(&types.records[..], std::slice::from_ref);
                let fields = named(fields, &|name| own.iter().flat_map(|it| &it.fields).any(|it| it.name == name));
                SavedValue::Record(key, fields)
            }
            SavedValue::Action { key, actor, slots } => {
                let key = self.name(key, |key| find_action(program, key).is_some());
                let own = find_action(program, &key).map_or(&[][..], |id| &program.actions[id.index()].slots);
                SavedValue::Action {
                    key,
                    actor: thing(actor),
                    slots: named(slots, &|name| own.iter().any(|it| it.name == name)),
                }
            }
            SavedValue::Subject { thing: key, words } => {
                SavedValue::Subject { thing: key.as_ref().map(thing), words: Arc::clone(words) }
            }
            SavedValue::Prose { key, this, actor, locals } => SavedValue::Prose {
                key: passage(key),
                this: this.as_ref().map(thing),
                actor: thing(actor),
                locals: each(locals),
            },
            SavedValue::Passage(key) => SavedValue::Passage(passage(key)),
            plain => plain.clone(),
        }
    }

    /// A size in what its unit counts now, going by the first of the old ways to write it that the unit still reads.
    fn rescaled(&self, size: &SmolStr, old_key: &str, key: &str) -> Option<SmolStr> {
        let Some(measures) = self.edition.legend.units.get(old_key).filter(|it| !it.is_empty()) else {
            return Some(size.clone());
        };
        let unit = self.story.program.types.units.iter().find(|it| it.key == key)?;
        let (before, now) = measures.iter().find_map(|(words, before)| Some((before, unit.read(words)?)))?;
        let before = Decimal::from_str_exact(before).ok()?;
        if before == now {
            return Some(size.clone());
        }
        let size = Decimal::from_str_exact(size).ok()?.checked_mul(now)?.checked_div(before)?;
        Some(size.normalize().to_string().into())
    }
}
