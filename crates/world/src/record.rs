//! What a world holds of one thing. Each game copies the records of all that its player has seen, so they are small.

use std::collections::BTreeSet;
use std::mem::replace;
use std::sync::Arc;

use nonmax::NonMaxU32;
use prithee_model::{Name, ThingId};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::chunks::{Shared, own};
use crate::id::{PropertyId, TraitId};
use crate::pattern::{RUNS, TraitPattern};
use crate::value::Value;

/// The names that a thing was given in play.
#[derive(Clone, Debug, PartialEq)]
pub struct Naming {
    pub name: Arc<Name>,
    pub also: Vec<Arc<Name>>,
}

/// Where the player last saw a thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sighting {
    pub holder: ThingId,
    pub room: ThingId,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ThingData {
    holder: PackedId,
    /// In order of id, so that a world does not depend on the way it was reached.
    contents: Option<Shared<SmallVec<[ThingId; 6]>>>,
    /// The first 128 traits, since every step of perception tests some.
    trait_bits: [u32; RUNS],
    rare: Option<Shared<RareData>>,
    /// The holder and the room.
    sighting: [PackedId; 2],
    last_used: PackedId,
}

/// An optional number in four bytes. The largest is left out to stand for none.
type PackedId = Option<NonMaxU32>;

#[inline]
fn small(thing: Option<ThingId>) -> PackedId {
    NonMaxU32::new(thing?.0)
}

#[inline]
fn thing(small: PackedId) -> Option<ThingId> {
    small.map(|id| ThingId(id.get()))
}

/// What few things have.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct RareData {
    /// Those set in play, in order of id.
    pub properties: Vec<(PropertyId, Value)>,
    pub naming: Option<Arc<Naming>>,
    /// The kind of a thing that was made in play.
    pub made_as: Option<TraitId>,
    later_traits: BTreeSet<TraitId>,
}

impl ThingData {
    #[inline]
    pub fn holder(&self) -> Option<ThingId> {
        thing(self.holder)
    }

    pub fn swap_holder(&mut self, holder: Option<ThingId>) -> Option<ThingId> {
        thing(replace(&mut self.holder, small(holder)))
    }

    #[inline]
    pub fn sighting(&self) -> Option<Sighting> {
        Some(Sighting { holder: thing(self.sighting[0])?, room: thing(self.sighting[1])? })
    }

    /// Whether it was last seen where it is, which is on the floor of this room or in the player's hands.
    #[inline]
    pub fn lies_as_seen(&self, room: ThingId, player: ThingId) -> bool {
        let ([holder, place], room) = (self.sighting, small(Some(room)));
        holder == self.holder
            && (holder == room && place == room || holder == small(Some(player)))
            && !self.has(TraitId::WIDESPREAD)
    }

    pub fn swap_sighting(&mut self, seen: Option<Sighting>) -> Option<Sighting> {
        let old = self.sighting();
        self.sighting = [seen.map(|seen| seen.holder), seen.map(|seen| seen.room)].map(small);
        old
    }

    pub fn last_used(&self) -> Option<u32> {
        self.last_used.map(u32::from)
    }

    pub fn swap_last_used(&mut self, turn: Option<u32>) -> Option<u32> {
        replace(&mut self.last_used, turn.and_then(NonMaxU32::new)).map(u32::from)
    }

    #[inline]
    pub fn contents(&self) -> &[ThingId] {
        self.contents.as_deref().map_or(&[], SmallVec::as_slice)
    }

    /// Adds a thing to the contents, or takes it out.
    pub fn flip_content(&mut self, thing: ThingId) {
        let contents = own(self.contents.get_or_insert_default());
        match contents.binary_search(&thing) {
            Ok(at) => drop(contents.remove(at)),
            Err(at) => contents.insert(at, thing),
        }
        self.contents.take_if(|contents| contents.is_empty());
    }

    #[inline]
    pub fn has(&self, id: TraitId) -> bool {
        match self.trait_bits.get(id.index() / 32) {
            Some(word) => word >> (id.0 % 32) & 1 == 1,
            None => self.rare().later_traits.contains(&id),
        }
    }

    #[inline]
    pub fn fits(&self, pattern: TraitPattern) -> bool {
        self.trait_bits[usize::from(pattern.run) % RUNS] & pattern.tested == pattern.wanted
    }

    pub fn traits(&self) -> impl Iterator<Item = TraitId> + '_ {
        let mut bits = self.trait_bits.iter().rfold(0, |bits, &run| bits << 32 | u128::from(run));
        let first = std::iter::from_fn(move || {
            let next = bits.trailing_zeros();
            bits &= bits.wrapping_sub(1);
            (next < u128::BITS).then_some(TraitId(next))
        });
        first.chain(self.rare().later_traits.iter().copied())
    }

    pub fn flip_trait(&mut self, id: TraitId) {
        match self.trait_bits.get_mut(id.index() / 32) {
            Some(word) => *word ^= 1 << (id.0 % 32),
            None => self.change_rare(|rare| flip(&mut rare.later_traits, id)),
        }
    }

    /// Sets or unsets a property, and leaves in `value` what it was.
    pub fn swap_property(&mut self, id: PropertyId, value: &mut Option<Value>) {
        self.change_rare(|RareData { properties, .. }| {
            match (properties.binary_search_by_key(&id, |it| it.0), &mut *value) {
                (Ok(at), Some(value)) => std::mem::swap(&mut properties[at].1, value),
                (Ok(at), None) => *value = Some(properties.remove(at).1),
                (Err(at), _) => {
                    if let Some(value) = value.take() {
                        make_room(properties);
                        properties.insert(at, (id, value));
                    }
                }
            }
        });
    }

    #[inline]
    pub fn rare(&self) -> &RareData {
        static NONE: RareData =
            RareData { properties: Vec::new(), naming: None, made_as: None, later_traits: BTreeSet::new() };
        self.rare.as_deref().unwrap_or(&NONE)
    }

    /// A record with nothing rare left equals one that never had any.
    pub fn change_rare<T>(&mut self, change: impl FnOnce(&mut RareData) -> T) -> T {
        let result = change(own(self.rare.get_or_insert_default()));
        self.rare.take_if(|rare| {
            let RareData { properties, naming, made_as, later_traits } = &**rare;
            properties.is_empty() && naming.is_none() && made_as.is_none() && later_traits.is_empty()
        });
        result
    }
}

/// Makes room for one more item. Each game has many short lists, which doubling would leave half empty.
pub(crate) fn make_room<T>(items: &mut Vec<T>) {
    if items.len() == items.capacity() {
        items.reserve_exact(1 + items.len() / 4);
    }
}

/// Adds an item to a set, or takes it out.
pub(crate) fn flip<T: Ord>(set: &mut BTreeSet<T>, item: T) {
    if !set.remove(&item) {
        set.insert(item);
    }
}
