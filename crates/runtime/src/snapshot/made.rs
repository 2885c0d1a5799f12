//! The things that a snapshot made in play, less those whose kind is gone, and with the parts that their kinds have gained.
//!
//! A new part comes straight after its owner, so that each step of undo history still has the first so many things.

use prithee_model::SmolStr;
use prithee_story::{Part, Program, Template};
use prithee_world::TraitId;
use rustc_hash::{FxHashMap, FxHashSet};

use super::data::{SavedThing, Snapshot};
use super::placing::{PLACED, UnusualPlacement};
use super::translate::Translation;
use super::value::SavedValue;
use crate::limits;

#[derive(Default)]
pub(super) struct Made {
    /// The key that each of the snapshot's own has now.
    pub keys: FxHashMap<SmolStr, SmolStr>,
    /// The kind of each thing, and how many things the snapshot had made once it had that one or its owner.
    kinds: Vec<(TraitId, usize)>,
    new_parts: Vec<NewPart>,
    /// The kinds that are gone, and the parts for which there is no room.
    lost: Vec<(SmolStr, usize)>,
}

struct NewPart {
    /// Its position among the things made.
    at: usize,
    owner: SmolStr,
    /// The owner's property, which holds only the first of some copies.
    property: Option<SmolStr>,
}

impl Made {
    pub fn of(translation: &Translation, snapshot: &Snapshot) -> Self {
        let (program, mut made) = (&translation.story.program, Self::default());
        let mut room = limits::CREATED_THINGS.saturating_sub(snapshot.created.len());
        for (old, ordinal) in snapshot.created.iter().zip(1_usize..) {
            let Some(kind) = translation.kind(old) else {
                made.lost.push((old.clone(), ordinal));
                continue;
            };
            let (old_key, key) = (SmolStr::from(format!("{old}@{ordinal}")), made.push(program, kind, ordinal));
            let had = || snapshot.things.get(&old_key).into_iter().flat_map(|saved| saved.properties.keys());
            let is_new = |part: &&Part| {
                had().all(|name| translation.property(name) != program.properties[part.property.index()].key)
            };
            let mut wanted: Vec<_> =
                parts(program, kind).into_iter().filter(is_new).map(|it| (key.clone(), it, 1)).collect();
            wanted.reverse();
            made.keys.insert(old_key, key);
            while let Some((owner, part, depth)) = wanted.pop() {
                let Some(left) = room.checked_sub(part.copies as usize).filter(|_| depth < limits::HOLDERS) else {
                    made.lost.push((program.traits[part.kind.index()].key.clone(), ordinal));
                    continue;
                };
                room = left;
                for copy in 0..part.copies {
                    let property = (copy == 0).then(|| program.properties[part.property.index()].key.clone());
                    made.new_parts.push(NewPart { at: made.kinds.len(), owner: owner.clone(), property });
                    let key = made.push(program, part.kind, ordinal);
                    wanted.extend(parts(program, part.kind).into_iter().rev().map(|it| (key.clone(), it, depth + 1)));
                }
            }
        }
        made
    }

    fn push(&mut self, program: &Program, kind: TraitId, ordinal: usize) -> SmolStr {
        self.kinds.push((kind, ordinal));
        self.key(program, self.kinds.len() - 1)
    }

    fn key(&self, program: &Program, at: usize) -> SmolStr {
        format!("{}@{}", program.traits[self.kinds[at].0.index()].key, at + 1).into()
    }

    /// Gives its things to a translated snapshot that had made `count`. It gives the names of what is lost.
    pub fn add_to(&self, program: &Program, snapshot: &mut Snapshot, count: usize) -> Vec<SmolStr> {
        let name = |id: TraitId| program.traits[id.index()].key.clone();
        snapshot.created = self.kinds.iter().take_while(|it| it.1 <= count).map(|it| name(it.0)).collect();
        for NewPart { at, owner, property } in self.new_parts.iter().filter(|it| self.kinds[it.at].1 <= count) {
            let (key, own) = (self.key(program, *at), template(program, self.kinds[*at].0));
            let placed = PLACED.into_iter().filter(|id| own.is_some_and(|own| own.traits.contains(id)));
            let part = SavedThing {
                holder: Some(owner.clone()),
                traits: placed.map(|id| (name(id), true)).collect(),
                // It is where `create` would have put it.
                oddities: UnusualPlacement::ALL.into(),
                ..SavedThing::default()
            };
            snapshot.things.insert(key.clone(), part);
            let held = property.clone().map(|property| (property, SavedValue::Thing(key)));
            snapshot.things.entry(owner.clone()).or_default().properties.extend(held);
        }
        self.lost.iter().filter(|it| it.1 <= count).map(|it| it.0.clone()).collect()
    }
}

fn template(program: &Program, kind: TraitId) -> Option<&Template> {
    program.traits[kind.index()].kind.as_deref()
}

/// Those that `create` gives a thing of this kind.
fn parts(program: &Program, kind: TraitId) -> Vec<&Part> {
    let (mut parts, mut settled) = (Vec::new(), FxHashSet::default());
    for own in std::iter::successors(template(program, kind), |inner| template(program, inner.kind?)) {
        parts.extend(own.parts.iter().filter(|part| settled.insert(part.property)));
        settled.extend(own.properties.iter().map(|given| given.0));
    }
    parts
}
