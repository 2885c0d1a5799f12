//! What the story's own deciding code speaks of. Clues guide the search, and no proof rests on them.

use std::collections::BTreeSet;

use prithee_model::ThingId;
use prithee_story::{Filter, Match};
use prithee_world::{PropertyId, TraitId, Value};
use rustc_hash::FxHashSet;

use super::gauge::Cell;

#[derive(Debug, Default)]
pub struct Clues {
    pub things: BTreeSet<ThingId>,
    /// The traits and kinds by which it picks things out.
    pub traits: BTreeSet<TraitId>,
    /// The traits that it tests of a thing that it names.
    pub tests: FxHashSet<(ThingId, TraitId)>,
    /// The properties that it reads of things that it does not name.
    pub properties: FxHashSet<PropertyId>,
    /// Its tests of whether a thing, or anything, is in a holder.
    pub placings: FxHashSet<(Option<ThingId>, ThingId)>,
    /// It counts or weighs things of no particular sort.
    pub takes_anything: bool,
    /// What changes as time passes, whatever the player does.
    pub drifting: FxHashSet<Cell>,
    pub numbers: BTreeSet<i64>,
    pub words: BTreeSet<String>,
}

impl Clues {
    /// Notes the things in a value.
    pub fn mention(&mut self, value: &Value) {
        match value {
            Value::List(items) => items.iter().for_each(|item| self.mention(item)),
            _ => self.things.extend(value.thing()),
        }
    }

    /// Notes a value that something typed may be held against.
    pub fn guess(&mut self, value: &Value) {
        match value {
            Value::List(items) => items.iter().for_each(|item| self.guess(item)),
            Value::Number(number) => self.numbers.extend([-1, 0, 1].map(|by| number.saturating_add(by))),
            Value::Text(text) if !text.is_blank() => {
                self.words.insert(text.to_string().split_whitespace().collect::<Vec<_>>().join(" "));
            }
            _ => {}
        }
    }

    pub fn pick_out(&mut self, id: TraitId) {
        self.traits.extend(Some(id).filter(|id| ![TraitId::THING, TraitId::ROOM].contains(id)));
    }

    pub fn filter(&mut self, filter: &Filter) {
        for alternative in &filter.0 {
            match *alternative {
                Match::Thing(thing) => _ = self.things.insert(thing),
                Match::Trait(id) => self.pick_out(id),
                Match::Direction(_) => {}
            }
        }
    }
}
