//! The data of a world. Making a change to it gives the change that undoes it.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::replace;

use prithee_model::ThingId;

use crate::cell::Storage;
use crate::change::{Change, Counter, Progress};
use crate::chunks::{Chunks, Shared};
use crate::id::RelationId;
use crate::record::{ThingData, flip};
use crate::thing_set::ThingSet;
use crate::value::Value;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct State {
    pub things: Chunks<ThingData>,
    /// The things that have each trait.
    pub members: Chunks<Shared<ThingSet>>,
    /// Those set in play.
    pub variables: Chunks<Option<Value>>,
    pub relations: Shared<BTreeSet<(RelationId, ThingId, ThingId)>>,
    pub counters: Shared<BTreeMap<Counter, u32>>,
    pub renamed: Shared<ThingSet>,
    pub progress: Progress,
    /// Of the variables and properties.
    pub value_bytes: usize,
}

impl State {
    pub fn apply(&mut self, change: Change) -> Change {
        self.value_bytes += change.value_bytes();
        let undo = self.swap(change);
        self.value_bytes -= undo.value_bytes();
        undo
    }

    fn swap(&mut self, change: Change) -> Change {
        match change {
            Change::Holder(thing, holder) => Change::Holder(thing, self.relink(thing, holder)),
            Change::FlipTrait(thing, id) => {
                self.record(thing).flip_trait(id);
                Shared::make_mut(&mut self.members[id.index()]).flip(thing);
                change
            }
            Change::Property(thing, id, value) => {
                Change::Property(thing, id, self.record(thing).swap_property(id, value))
            }
            Change::Variable(id, value) => Change::Variable(id, replace(&mut self.variables[id.index()], value)),
            Change::Cell(mut change) => {
                let mut swap =
                    |whole: Option<&mut Value>| whole.map(|whole| whole.swap(&change.path, &mut change.edit));
                // One that does not fit changes nothing, and so undoes itself.
                match change.home {
                    Storage::Variable(id) => swap(self.variables[id.index()].as_mut()),
                    Storage::Property(thing, id) => self.record(thing).change_rare(|rare| {
                        swap(rare.properties.iter_mut().find(|entry| entry.0 == id).map(|entry| &mut entry.1))
                    }),
                };
                Change::Cell(change)
            }
            Change::FlipRelation(id, from, to) => {
                flip(Shared::make_mut(&mut self.relations), (id, from, to));
                change
            }
            Change::Counter(counter, count) => {
                let counters = Shared::make_mut(&mut self.counters);
                let old = if count == 0 { counters.remove(&counter) } else { counters.insert(counter, count) };
                Change::Counter(counter, old.unwrap_or(0))
            }
            Change::Naming(thing, naming) => {
                if naming.is_some() != self.things[thing.index()].rare().naming.is_some() {
                    Shared::make_mut(&mut self.renamed).flip(thing);
                }
                Change::Naming(thing, self.record(thing).change_rare(|rare| replace(&mut rare.naming, naming)))
            }
            Change::Sighting(thing, seen) => Change::Sighting(thing, self.record(thing).swap_sighting(seen)),
            Change::LastUsed(thing, turn) => Change::LastUsed(thing, self.record(thing).swap_last_used(turn)),
            Change::Progress(progress) => Change::Progress(replace(&mut self.progress, progress)),
            Change::Turn(turn) => Change::Turn(replace(&mut self.progress.turn, turn)),
            Change::Push(made_as) => {
                let mut record = ThingData::default();
                record.change_rare(|rare| rare.made_as = made_as);
                self.things.push(record);
                Change::Pop
            }
            Change::Pop => Change::Push(self.things.pop().and_then(|record| record.rare().made_as)),
        }
    }

    fn record(&mut self, thing: ThingId) -> &mut ThingData {
        &mut self.things[thing.index()]
    }

    fn relink(&mut self, thing: ThingId, holder: Option<ThingId>) -> Option<ThingId> {
        let old = self.record(thing).swap_holder(holder);
        for holder in [old, holder].into_iter().flatten() {
            self.record(holder).flip_content(thing);
        }
        old
    }
}
