//! An earlier snapshot, as its difference from a later one. Undo history is saved as these.

use std::collections::{BTreeMap, BTreeSet};

use prithee_model::{Ending, Gather, SmolStr};
use serde::{Deserialize, Serialize};

use super::data::{SavedThing, Snapshot, is_default};
use super::patch::Patch;
use super::value::SavedValue;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rewind {
    turn: u32,
    #[serde(skip_serializing_if = "is_default")]
    random: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    ending: Option<Ending>,
    /// How many things had been made in play.
    #[serde(skip_serializing_if = "is_default")]
    created: usize,
    /// In these, `null` is for what the earlier snapshot does not have, and the rest are patches.
    #[serde(skip_serializing_if = "is_default")]
    things: BTreeMap<SmolStr, Option<SavedThing>>,
    #[serde(skip_serializing_if = "is_default")]
    variables: BTreeMap<SmolStr, Option<SavedValue>>,
    /// These two hold what only one of the snapshots has.
    #[serde(skip_serializing_if = "is_default")]
    relations: Vec<[SmolStr; 3]>,
    #[serde(skip_serializing_if = "is_default")]
    counters: Vec<(SmolStr, Option<SmolStr>, u32)>,
}

impl Snapshot {
    pub fn rewind_to(&self, earlier: &Self) -> Rewind {
        Rewind {
            turn: earlier.turn,
            random: (earlier.random != self.random).then(|| earlier.random.clone()),
            ending: earlier.ending,
            created: earlier.created.len(),
            things: changes(&self.things, &earlier.things),
            variables: changes(&self.variables, &earlier.variables),
            relations: in_only_one(&self.relations, &earlier.relations),
            counters: in_only_one(&self.counters, &earlier.counters),
        }
    }

    pub fn rewind(&mut self, rewind: &Rewind) {
        (self.turn, self.ending) = (rewind.turn, rewind.ending);
        self.random = rewind.random.clone().unwrap_or_else(|| std::mem::take(&mut self.random));
        self.created.truncate(rewind.created);
        change(&mut self.things, &rewind.things);
        change(&mut self.variables, &rewind.variables);
        self.relations = in_only_one(&self.relations, &rewind.relations);
        self.counters = in_only_one(&self.counters, &rewind.counters);
    }
}

fn changes<T: Patch>(from: &BTreeMap<SmolStr, T>, to: &BTreeMap<SmolStr, T>) -> BTreeMap<SmolStr, Option<T>> {
    let differing = from.keys().chain(to.keys()).filter(|key| from.get(*key) != to.get(*key));
    let patch = |key| to.get(key).map(|it| from.get(key).map_or_else(|| it.clone(), |base| it.against(base)));
    differing.gather::<BTreeSet<_>>().into_iter().map(|key| (key.clone(), patch(key))).gather()
}

fn change<T: Patch>(entries: &mut BTreeMap<SmolStr, T>, changes: &BTreeMap<SmolStr, Option<T>>) {
    for (key, entry) in changes {
        match (entry, entries.get_mut(key)) {
            (Some(patch), Some(base)) => base.apply(patch),
            (Some(entry), None) => drop(entries.insert(key.clone(), entry.clone())),
            (None, _) => drop(entries.remove(key)),
        }
    }
}

fn in_only_one<T: Clone + Ord>(a: &[T], b: &[T]) -> Vec<T> {
    let [a, b] = [a, b].map(|items| items.iter().gather::<BTreeSet<_>>());
    a.symmetric_difference(&b).map(|&item| item.clone()).collect()
}
