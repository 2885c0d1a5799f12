//! The data of a world. A change that is made to it becomes the change that undoes it.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::swap;

use prithee_model::ThingId;

use crate::cell::Storage;
use crate::change::{Change, Counter, Progress};
use crate::chunks::{Chunks, Shared, own};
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
    /// Makes a change, and leaves in its place the one that undoes it.
    pub fn apply(&mut self, change: &mut Change) {
        self.value_bytes += change.value_bytes();
        self.swap(change);
        self.value_bytes -= change.value_bytes();
    }

    fn swap(&mut self, change: &mut Change) {
        match *change {
            Change::Holder(thing, ref mut holder) => *holder = self.relink(thing, *holder),
            Change::FlipTrait(thing, id) => {
                self.record(thing).flip_trait(id);
                own(&mut self.members[id.index()]).flip(thing);
            }
            Change::Property(thing, id, ref mut value) => self.record(thing).swap_property(id, value),
            Change::Variable(id, ref mut value) => swap(&mut self.variables[id.index()], value),
            Change::Cell(ref mut change) => {
                let mut swap =
                    |whole: Option<&mut Value>| whole.map(|whole| whole.swap(&change.path, &mut change.edit));
                // One that does not fit changes nothing, and so undoes itself.
                match change.home {
                    Storage::Variable(id) => swap(self.variables[id.index()].as_mut()),
                    Storage::Property(thing, id) => self.record(thing).change_rare(|rare| {
                        swap(rare.properties.iter_mut().find(|entry| entry.0 == id).map(|entry| &mut entry.1))
                    }),
                };
            }
            Change::FlipRelation(id, from, to) => flip(own(&mut self.relations), (id, from, to)),
            Change::Counter(counter, ref mut count) => {
                let counters = own(&mut self.counters);
                let old = if *count == 0 { counters.remove(&counter) } else { counters.insert(counter, *count) };
                *count = old.unwrap_or(0);
            }
            Change::Naming(thing, ref mut naming) => {
                if naming.is_some() != self.things[thing.index()].rare().naming.is_some() {
                    own(&mut self.renamed).flip(thing);
                }
                self.record(thing).change_rare(|rare| swap(&mut rare.naming, naming));
            }
            Change::Sighting(thing, ref mut seen) => *seen = self.record(thing).swap_sighting(*seen),
            Change::LastUsed(thing, ref mut turn) => *turn = self.record(thing).swap_last_used(*turn),
            Change::Progress(ref mut progress) => swap(&mut self.progress, progress),
            Change::Turn(ref mut turn) => swap(&mut self.progress.turn, turn),
            Change::Push(made_as) => {
                let mut record = ThingData::default();
                record.change_rare(|rare| rare.made_as = made_as);
                self.things.push(record);
                *change = Change::Pop;
            }
            Change::Pop => *change = Change::Push(self.things.pop().and_then(|record| record.rare().made_as)),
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
