//! The data of a world, and the changes that can be made to it. Making a change gives the change that undoes it.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::replace;
use std::sync::Arc;

use prithee_model::{Ending, Name, ThingId};
use smallvec::SmallVec;

use crate::chunks::Chunks;
use crate::id::{CounterId, PropertyId, RelationId, TraitId, VariableId};
use crate::value::Value;

/// The names that a thing was given in play.
#[derive(Clone, Debug, PartialEq)]
pub struct Naming {
    pub name: Arc<Name>,
    pub also: Vec<Arc<Name>>,
}

/// Where the player last saw a thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sighting {
    pub holder: ThingId,
    pub room: ThingId,
}

/// A counter, kept apart for each thing that `this` can mean where it stands.
pub type Counter = (CounterId, Option<ThingId>);

/// How far the game has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub turn: u32,
    /// The state of the random number generator. Any value is a good seed.
    pub random: u64,
    pub ending: Option<Ending>,
    pub ending_announced: bool,
}

/// A thing's traits. The first 128 are bits, since every step of perception tests some.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Traits {
    bits: [u64; 2],
    rest: Option<Arc<BTreeSet<TraitId>>>,
}

impl Traits {
    const BITS: u32 = 128;

    #[inline]
    pub fn has(&self, id: TraitId) -> bool {
        match self.bits.get(id.index() / 64) {
            Some(word) => word >> (id.0 % 64) & 1 == 1,
            None => self.rest.as_ref().is_some_and(|rest| rest.contains(&id)),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = TraitId> + '_ {
        let mut bits = u128::from(self.bits[1]) << 64 | u128::from(self.bits[0]);
        let low = std::iter::from_fn(move || {
            let next = bits.trailing_zeros();
            bits &= bits.wrapping_sub(1);
            (next < Self::BITS).then_some(TraitId(next))
        });
        low.chain(self.rest.iter().flat_map(|rest| rest.iter().copied()))
    }

    fn flip(&mut self, id: TraitId) {
        match self.bits.get_mut(id.index() / 64) {
            Some(word) => *word ^= 1 << (id.0 % 64),
            None => {
                flip(self.rest.get_or_insert_default(), id);
                self.rest.take_if(|rest| rest.is_empty());
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Record {
    pub holder: Option<ThingId>,
    /// In order of id, so that a world does not depend on the way it was reached.
    pub contents: SmallVec<[ThingId; 4]>,
    pub traits: Traits,
    pub rare: Option<Arc<Rare>>,
    pub sighting: Option<Sighting>,
    pub last_used: Option<u32>,
}

/// What few things have. It is kept apart because each game copies the records of all that its player has seen.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Rare {
    /// Those set in play, in order of id.
    pub properties: Vec<(PropertyId, Value)>,
    pub naming: Option<Arc<Naming>>,
    /// The kind of a thing that was made in play.
    pub made_as: Option<TraitId>,
}

impl Record {
    #[inline]
    pub fn rare(&self) -> &Rare {
        static NONE: Rare = Rare { properties: Vec::new(), naming: None, made_as: None };
        self.rare.as_deref().unwrap_or(&NONE)
    }

    /// A record with nothing rare left equals one that never had any.
    fn change_rare<T>(&mut self, change: impl FnOnce(&mut Rare) -> T) -> T {
        let result = change(Arc::make_mut(self.rare.get_or_insert_default()));
        self.rare.take_if(|rare| **rare == Rare::default());
        result
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct State {
    pub things: Chunks<Record>,
    /// The things that have each trait.
    pub members: Chunks<Arc<BTreeSet<ThingId>>>,
    /// Those set in play.
    pub variables: Chunks<Option<Value>>,
    pub relations: Arc<BTreeSet<(RelationId, ThingId, ThingId)>>,
    pub counters: Arc<BTreeMap<Counter, u32>>,
    pub renamed: Arc<BTreeSet<ThingId>>,
    pub progress: Progress,
}

#[derive(Clone, Debug)]
pub(crate) enum Change {
    Holder(ThingId, Option<ThingId>),
    FlipTrait(ThingId, TraitId),
    Property(ThingId, PropertyId, Option<Value>),
    Variable(VariableId, Option<Value>),
    FlipRelation(RelationId, ThingId, ThingId),
    Counter(Counter, u32),
    Naming(ThingId, Option<Arc<Naming>>),
    Sighting(ThingId, Option<Sighting>),
    LastUsed(ThingId, Option<u32>),
    Progress(Progress),
    /// Adds a blank thing.
    Push(Option<TraitId>),
    /// Drops the last thing, which must be blank.
    Pop,
}

impl State {
    pub fn apply(&mut self, change: Change) -> Change {
        match change {
            Change::Holder(thing, holder) => Change::Holder(thing, self.relink(thing, holder)),
            Change::FlipTrait(thing, id) => {
                self.record(thing).traits.flip(id);
                flip(&mut self.members[id.index()], thing);
                change
            }
            Change::Property(thing, id, value) => Change::Property(thing, id, self.swap_property(thing, id, value)),
            Change::Variable(id, value) => Change::Variable(id, replace(&mut self.variables[id.index()], value)),
            Change::FlipRelation(id, from, to) => {
                flip(&mut self.relations, (id, from, to));
                change
            }
            Change::Counter(counter, count) => {
                let counters = Arc::make_mut(&mut self.counters);
                let old = if count == 0 { counters.remove(&counter) } else { counters.insert(counter, count) };
                Change::Counter(counter, old.unwrap_or(0))
            }
            Change::Naming(thing, naming) => {
                if naming.is_some() != self.renamed.contains(&thing) {
                    flip(&mut self.renamed, thing);
                }
                Change::Naming(thing, self.record(thing).change_rare(|rare| replace(&mut rare.naming, naming)))
            }
            Change::Sighting(thing, seen) => Change::Sighting(thing, replace(&mut self.record(thing).sighting, seen)),
            Change::LastUsed(thing, turn) => Change::LastUsed(thing, replace(&mut self.record(thing).last_used, turn)),
            Change::Progress(progress) => Change::Progress(replace(&mut self.progress, progress)),
            Change::Push(made_as) => {
                let mut record = Record::default();
                record.change_rare(|rare| rare.made_as = made_as);
                self.things.push(record);
                Change::Pop
            }
            Change::Pop => Change::Push(self.things.pop().and_then(|record| record.rare().made_as)),
        }
    }

    fn record(&mut self, thing: ThingId) -> &mut Record {
        &mut self.things[thing.index()]
    }

    fn relink(&mut self, thing: ThingId, holder: Option<ThingId>) -> Option<ThingId> {
        let old = replace(&mut self.record(thing).holder, holder);
        for holder in [old, holder].into_iter().flatten() {
            let contents = &mut self.record(holder).contents;
            match contents.binary_search(&thing) {
                Ok(at) => drop(contents.remove(at)),
                Err(at) => contents.insert(at, thing),
            }
        }
        old
    }

    fn swap_property(&mut self, thing: ThingId, id: PropertyId, value: Option<Value>) -> Option<Value> {
        self.record(thing).change_rare(|Rare { properties, .. }| {
            match (properties.binary_search_by_key(&id, |entry| entry.0), value) {
                (Ok(at), Some(value)) => Some(replace(&mut properties[at].1, value)),
                (Ok(at), None) => Some(properties.remove(at).1),
                (Err(at), Some(value)) => {
                    properties.insert(at, (id, value));
                    None
                }
                (Err(_), None) => None,
            }
        })
    }
}

fn flip<T: Ord + Clone>(set: &mut Arc<BTreeSet<T>>, item: T) {
    let set = Arc::make_mut(set);
    if !set.remove(&item) {
        set.insert(item);
    }
}
