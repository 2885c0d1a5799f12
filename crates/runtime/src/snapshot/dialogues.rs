//! Dialogues that were waiting when a snapshot was taken. The library keeps them as records that start with a name.

use std::collections::BTreeMap;

use prithee_model::SmolStr;
use prithee_story::{LIBRARY_PREFIX, Program};
use prithee_world::{VariableId, World};

use super::data::Snapshot;
use super::value::{SavedValue, find_function};

/// For each function by which a dialogue goes on, the keys of the variables that hold its local names.
pub(super) type Locals = BTreeMap<SmolStr, Vec<SmolStr>>;

/// The name and the record of each dialogue in a variable's value.
fn waiting(saved: &SavedValue) -> impl Iterator<Item = (String, &SavedValue)> {
    saved.parts().filter_map(|place| match place {
        SavedValue::Record(key, fields) if key.trim_start_matches(LIBRARY_PREFIX).starts_with("dialogue_") => {
            let (_, SavedValue::Text(name)) = fields.first()? else { return None };
            Some((name.to_string(), place))
        }
        _ => None,
    })
}

pub(super) fn are_in(saved: &SavedValue) -> bool {
    waiting(saved).next().is_some()
}

fn stored_locals<'p>(program: &'p Program, step: &str) -> &'p [VariableId] {
    find_function(program, step).map_or(&[][..], |id| &program.functions[id.index()].stored_locals[..])
}

pub(super) fn locals(program: &Program, snapshot: &Snapshot) -> Locals {
    let parts = snapshot.variables.values().flat_map(waiting).flat_map(|(_, place)| place.parts());
    let steps = parts.filter_map(|part| if let SavedValue::Function(key) = part { Some(key) } else { None });
    steps.map(|step| (step.clone(), keys_at(program, step))).collect()
}

pub(super) fn keys_at(program: &Program, step: &str) -> Vec<SmolStr> {
    stored_locals(program, step).iter().map(|id| program.variables[id.index()].key.clone()).collect()
}

/// A name that an edit has brought into sight may have a blank in the snapshot, from another branch of its dialogue.
pub(super) fn drop_stale_locals(program: &Program, snapshot: &mut Snapshot, before: &Locals) {
    for (step, now) in locals(program, snapshot) {
        for key in now.iter().filter(|key| before.get(&step).is_some_and(|before| !before.contains(key))) {
            snapshot.variables.remove(key);
        }
    }
}

/// The dialogues, with no way on for any that has a local name to which the world gives no value.
pub(super) fn without_stranded(program: &Program, world: &World, saved: &SavedValue) -> SavedValue {
    let mut saved = saved.clone();
    let SavedValue::List(places) = &mut saved else { return saved };
    for place in places {
        let SavedValue::Record(_, fields) = place else { continue };
        for (_, field) in fields {
            if let SavedValue::Function(step) = field
                && stored_locals(program, step).iter().any(|&id| world.variable(id).is_none())
            {
                *step = SmolStr::default();
            }
        }
    }
    saved
}

/// The names to report a loss by: those of the dialogues that cannot go on, or if all can, then all.
pub(super) fn lost_dialogues(program: &Program, saved: &SavedValue) -> Vec<String> {
    let is_gone =
        |part: &SavedValue| matches!(part, SavedValue::Function(key) if find_function(program, key).is_none());
    let (gone, rest): (Vec<_>, Vec<_>) = waiting(saved).partition(|(_, place)| place.parts().any(is_gone));
    (if gone.is_empty() { rest } else { gone }).into_iter().map(|it| it.0).collect()
}
