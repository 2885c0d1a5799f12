//! The values of the variables that outlast a game.

use std::collections::BTreeMap;

use prithee_model::{Gather, SmolStr};
use prithee_story::Story;
use prithee_world::World;
use serde::{Deserialize, Serialize};

use super::value::SavedValue;

/// Those that have been set, by their source names.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Lasting(BTreeMap<SmolStr, SavedValue>);

impl Lasting {
    pub fn of(story: &Story, world: &World) -> Self {
        let saved = |&id: &prithee_world::VariableId| {
            Some((story.program.variables[id.index()].key.clone(), SavedValue::of(story, world, world.variable(id)?)))
        };
        Self(story.program.lasting.iter().filter_map(saved).gather())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Gives a world these values. A variable that has none here, or none of its type, gets its first value.
    pub fn apply(&self, story: &Story, world: &mut World) {
        let program = &story.program;
        for &id in &program.lasting {
            let variable = &program.variables[id.index()];
            let former =
                || program.renames.iter().filter(|it| it.new == variable.key).find_map(|it| self.0.get(&it.old));
            let saved = self.0.get(&variable.key).or_else(former);
            world.set_variable(id, saved.and_then(|it| it.declared_part(story, variable.ty, &variable.initial)));
        }
    }

    /// These values, with whatever a game has changed in going from `before` to `after`.
    #[must_use]
    pub fn with_changes(&self, before: &Self, after: &Self) -> Self {
        let mut merged = self.clone();
        for (key, ours) in after.0.iter().filter(|&(key, ours)| before.0.get(key) != Some(ours)) {
            merged.0.insert(key.clone(), merge(before.0.get(key), ours, self.0.get(key)));
        }
        merged
    }
}

/// Where both have changed a list or a map, each keeps its entries. Of any other value, ours stands.
fn merge(before: Option<&SavedValue>, ours: &SavedValue, theirs: Option<&SavedValue>) -> SavedValue {
    use SavedValue::{List, Map};
    let before = match before {
        _ if before == theirs => return ours.clone(),
        Some(List(parts) | Map(parts)) => &parts[..],
        _ => &[],
    };
    match (ours, theirs) {
        (List(ours), Some(List(theirs))) => List(merge_entries(before, ours, theirs, 1)),
        (Map(ours), Some(Map(theirs))) => Map(merge_entries(before, ours, theirs, 2)),
        _ => ours.clone(),
    }
}

/// An entry is `width` values, and is known by the first.
fn merge_entries(before: &[SavedValue], ours: &[SavedValue], theirs: &[SavedValue], width: usize) -> Vec<SavedValue> {
    // A saved value has no order or hash of its own.
    let name = |entry: &[SavedValue]| format!("{:?}", entry[0]);
    let [old, new] = [before, ours].map(|all| all.chunks(width).map(|it| (name(it), it)).gather::<BTreeMap<_, _>>());
    let is_untouched = |entry: &&[SavedValue]| old.get(&name(entry)) == new.get(&name(entry));
    let touched = ours.chunks(width).filter(|entry| !is_untouched(entry));
    theirs.chunks(width).filter(is_untouched).chain(touched).flatten().cloned().collect()
}
