//! What an actor can see and touch. Nothing here reads beyond the actor's room.

use std::collections::BTreeMap;
use std::sync::Arc;

use prithee_model::ThingId;

use crate::change::Change;
use crate::id::{PropertyId, TraitId, VariableId};
use crate::order::Key;
use crate::record::Sighting;
use crate::value::Value;
use crate::world::World;

impl World {
    /// Whether it is locked, or openable and not open.
    #[inline]
    pub fn is_closed(&self, thing: ThingId) -> bool {
        let record = self.record(thing);
        record.has(TraitId::LOCKED) || record.has(TraitId::OPENABLE) && !record.has(TraitId::OPEN)
    }

    /// The room that a thing is in at any depth, or is.
    #[inline]
    pub fn room_of(&self, thing: ThingId) -> Option<ThingId> {
        Some(self.holders(thing).last().unwrap_or(thing)).filter(|&outermost| self.has(outermost, TraitId::ROOM))
    }

    /// Whether `holder` holds it directly, or is a room in which it is present as a door or backdrop.
    #[inline]
    pub fn is_in(&self, thing: ThingId, holder: ThingId) -> bool {
        let record = self.record(thing);
        record.holder() == Some(holder) || record.has(TraitId::WIDESPREAD) && self.is_spread_to(thing, holder)
    }

    /// Like [`is_in`](Self::is_in), at any depth.
    pub fn is_within(&self, thing: ThingId, holder: ThingId) -> bool {
        std::iter::successors(Some(thing), |&inner| self.holder(inner)).any(|inner| self.is_in(inner, holder))
    }

    /// What a thing holds directly, and then, for a room, its doors and backdrops.
    pub fn present_in(&self, holder: ThingId) -> impl ExactSizeIterator<Item = ThingId> + use<> {
        let mut found = Vec::new();
        self.for_each_present(holder, |thing| found.push(thing));
        found.into_iter()
    }

    /// Visits the same things, without making a list of them.
    #[inline]
    pub fn for_each_present(&self, holder: ThingId, mut visit: impl FnMut(ThingId)) {
        self.contents(holder).iter().for_each(|&thing| visit(thing));
        if self.has(holder, TraitId::ROOM) {
            self.for_each_spread(holder, &mut visit);
        }
    }

    fn for_each_spread(&self, room: ThingId, visit: &mut dyn FnMut(ThingId)) {
        let is_elsewhere = |thing: ThingId| self.has(thing, TraitId::WIDESPREAD) && self.holder(thing) != Some(room);
        let changes = self.presence(room);
        for &thing in self.spread_in(room) {
            if is_elsewhere(thing) && changes.is_none_or(|it| !it.contains_key(&Key(thing.into()))) {
                visit(thing);
            }
        }
        if let Some(changes) = changes {
            let added = changes.iter().filter(|it| *it.1 == Value::Truth(true)).filter_map(|it| it.0.0.thing());
            added.filter(|&thing| is_elsewhere(thing)).for_each(visit);
        }
    }

    #[inline]
    fn presence(&self, room: ThingId) -> Option<&BTreeMap<Key, Value>> {
        if let Value::Map(changes) = self.property(room, PropertyId::PRESENT)? { Some(changes) } else { None }
    }

    fn is_spread_to(&self, thing: ThingId, room: ThingId) -> bool {
        match self.presence(room).and_then(|changes| changes.get(&Key(thing.into()))) {
            Some(is_present) => *is_present == Value::Truth(true),
            None => self.spread_in(room).binary_search(&thing).is_ok(),
        }
    }

    /// Makes a door or backdrop present in a room, or absent from it.
    pub fn set_present(&mut self, thing: ThingId, room: ThingId, is_present: bool) {
        let mut changes = self.presence(room).cloned().unwrap_or_default();
        changes.remove(&Key(thing.into()));
        if is_present != self.spread_in(room).binary_search(&thing).is_ok() {
            changes.insert(Key(thing.into()), is_present.into());
        }
        self.set_property(room, PropertyId::PRESENT, (!changes.is_empty()).then(|| Value::Map(Arc::new(changes))));
        if is_present {
            self.set_trait(thing, TraitId::WIDESPREAD, true);
        }
    }

    /// The outermost thing that the actor can see: the room, or a closed, opaque container.
    pub fn surroundings(&self, actor: ThingId) -> ThingId {
        let mut inner = actor;
        while let Some(holder) = self.holder(inner) {
            if self.conceals(holder, inner) {
                return holder;
            }
            inner = holder;
        }
        inner
    }

    /// Whether there is light where the actor is.
    pub fn has_light(&self, actor: ThingId) -> bool {
        let around = self.surroundings(actor);
        self.is_bright(around) || self.any_lit(actor, around)
    }

    /// Replaces `found` with what the actor can perceive, the actor included, in order of id. That is never a room, a
    /// topic or anything hidden. In the dark it is only what the actor carries and is in.
    pub fn scope(&self, actor: ThingId, found: &mut Vec<ThingId>) {
        let around = self.surroundings(actor);
        self.gather(actor, around, found);
        if !self.is_bright(around) && !found.iter().any(|&thing| self.has(thing, TraitId::LIT)) {
            found.retain(|&thing| self.is_felt(actor, thing));
        }
        found.sort_unstable();
    }

    /// As [`scope`](Self::scope), where it is given whether there is light.
    pub fn scope_by(&self, actor: ThingId, has_light: bool) -> Vec<ThingId> {
        let mut found = Vec::new();
        self.gather(actor, self.surroundings(actor), &mut found);
        found.retain(|&thing| has_light || self.is_felt(actor, thing));
        found.sort_unstable();
        found
    }

    /// What shows to someone who looks at a thing, or into a room, from outside.
    pub fn shown_by(&self, actor: ThingId, outer: ThingId) -> Vec<ThingId> {
        let mut found = Vec::new();
        self.gather(actor, outer, &mut found);
        let is_shut_in = |&thing: &ThingId| {
            let mut chain = [thing].into_iter().chain(self.holders(thing)).take_while(|&it| it != outer);
            chain.by_ref().last().is_some_and(|outermost| self.conceals(outer, outermost))
        };
        found.retain(|thing| !is_shut_in(thing));
        found
    }

    /// Whether the thing is in the actor's [`scope`](Self::scope).
    pub fn perceives(&self, actor: ThingId, thing: ThingId) -> bool {
        if thing == actor {
            return true;
        }
        let around = self.surroundings(actor);
        self.is_exposed(actor, around, thing)
            && (self.is_bright(around) || self.is_felt(actor, thing) || self.any_lit(actor, around))
    }

    /// The first closed container that the actor's hand would meet on its way to the thing.
    pub fn barrier(&self, actor: ThingId, thing: ThingId) -> Option<ThingId> {
        let from_inside = self.enclosures(actor).find(|&shut| shut != thing && !self.is_within(thing, shut));
        from_inside.or_else(|| self.enclosures(thing).filter(|&shut| !self.is_within(actor, shut)).last())
    }

    /// Where the player last saw a thing. A room that the story has called `visited` counts as seen.
    pub fn recollection(&self, thing: ThingId) -> Option<Sighting> {
        let is_visited = || self.has(thing, TraitId::ROOM) && self.has(thing, TraitId::VISITED);
        self.last_seen(thing).or_else(|| is_visited().then_some(Sighting { holder: thing, room: thing }))
    }

    /// Whether the player's scope, and the sightings of it, are as [`note_seen`](Self::note_seen) last left them.
    #[inline]
    pub fn is_as_observed(&self) -> bool {
        self.observed.is_some()
    }

    /// Whether a change, which is yet to be made, could alter the scope of someone in this room or a sighting there.
    pub(crate) fn may_show_in(&self, room: ThingId, change: &Change) -> bool {
        let is_near = |thing: ThingId| {
            let mut outwards = std::iter::successors(Some(thing), |&inner| self.holder(inner));
            outwards.any(|it| it == room || self.has(it, TraitId::WIDESPREAD))
        };
        match *change {
            Change::Holder(thing, holder) => is_near(thing) || holder.is_some_and(is_near),
            Change::FlipTrait(thing, id) => id == TraitId::WIDESPREAD || is_near(thing),
            Change::Sighting(thing, _) => is_near(thing),
            Change::Property(_, id, _) => id == PropertyId::PRESENT,
            Change::Variable(id, _) => id == VariableId::PLAYER,
            _ => false,
        }
    }

    /// Records where the player sees these things, and that the room has been seen.
    pub fn note_seen(&mut self, player: ThingId, scope: &[ThingId]) {
        self.observed = None;
        let Some(room) = self.room_of(player) else { return };
        self.set_last_seen(room, Some(Sighting { holder: room, room }));

        for &thing in scope {
            // Most things lie where they did a turn ago, on the floor or in the player's hands.
            if !self.record(thing).lies_as_seen(room, player) {
                self.note_sighting(player, room, thing);
            }
        }
        self.observed = Some(room);
    }

    /// Records that the player holds a thing that they know of. One that is taken and used up within a turn would
    /// otherwise be remembered as lying where it was.
    pub fn note_in_hand(&mut self, thing: ThingId) {
        let player = self.player();
        let is_known_and_held = self.holder(thing) == Some(player) && self.last_seen(thing).is_some();
        if let Some(room) = self.room_of(player).filter(|_| is_known_and_held && !self.has(thing, TraitId::HIDDEN)) {
            self.set_last_seen(thing, Some(Sighting { holder: player, room }));
        }
    }

    #[inline(never)]
    fn note_sighting(&mut self, player: ThingId, room: ThingId, thing: ThingId) {
        let holder = self.holder(thing).filter(|_| !self.has(thing, TraitId::WIDESPREAD));
        let holder = holder.unwrap_or_else(|| if self.has(thing, TraitId::ROOM) { thing } else { room });
        // It may be seen from another room.
        let room = if holder == room { room } else { self.room_of(holder).unwrap_or(room) };
        // What is carried is not recorded afresh in each room, which would be most of the undo journal.
        let is_still_carried =
            || self.last_seen(thing).is_some_and(|seen| seen.holder == holder) && self.is_within(thing, player);
        if holder == room || !is_still_carried() {
            self.set_last_seen(thing, Some(Sighting { holder, room }));
        }
    }

    #[inline]
    fn encloses(&self, holder: ThingId, thing: ThingId) -> bool {
        self.has(holder, TraitId::CONTAINER) && self.is_closed(holder) && !self.has(thing, TraitId::PART)
    }

    #[inline]
    fn conceals(&self, holder: ThingId, thing: ThingId) -> bool {
        self.is_shut(holder) && !self.has(thing, TraitId::PART)
    }

    /// Whether it is a closed container that cannot be seen into.
    #[inline]
    fn is_shut(&self, holder: ThingId) -> bool {
        self.has(holder, TraitId::CONTAINER) && self.is_closed(holder) && !self.has(holder, TraitId::TRANSPARENT)
    }

    /// The closed containers around a thing, innermost first.
    fn enclosures(&self, thing: ThingId) -> impl Iterator<Item = ThingId> + '_ {
        let mut inner = thing;
        self.holders(thing).filter(move |&holder| self.encloses(holder, std::mem::replace(&mut inner, holder)))
    }

    fn is_bright(&self, around: ThingId) -> bool {
        self.has(around, TraitId::LIT) || self.has(around, TraitId::ROOM) && !self.has(around, TraitId::DARK)
    }

    fn is_felt(&self, actor: ThingId, thing: ThingId) -> bool {
        thing == actor || self.is_within(thing, actor) || self.is_within(actor, thing)
    }

    fn any_lit(&self, actor: ThingId, around: ThingId) -> bool {
        const FEW: usize = 8;
        let mut lights = self.members(TraitId::LIT);
        if lights.len() <= FEW {
            return lights.any(|light| self.is_exposed(actor, around, light));
        }
        let mut found = Vec::new();
        self.gather(actor, around, &mut found);
        found.iter().any(|&thing| self.has(thing, TraitId::LIT))
    }

    /// A hiding actor still knows of itself, and of what it is hiding in.
    #[inline]
    fn is_hidden_from(&self, actor: ThingId, thing: ThingId) -> bool {
        self.has(thing, TraitId::HIDDEN) && thing != actor && !self.is_within(actor, thing)
    }

    /// Whether [`gather`](Self::gather) would find the thing.
    fn is_exposed(&self, actor: ThingId, around: ThingId, thing: ThingId) -> bool {
        if thing == around {
            return !self.has(around, TraitId::ROOM);
        }
        let mut inner = thing;
        while !self.is_hidden_from(actor, inner) {
            if self.is_in(inner, around) {
                return true;
            }
            match self.holder(inner) {
                Some(holder) if !self.conceals(holder, inner) => inner = holder,
                _ => break,
            }
        }
        false
    }

    /// What the actor would see by light.
    fn gather(&self, actor: ThingId, around: ThingId, found: &mut Vec<ThingId>) {
        found.clear();
        self.for_each_present(around, |thing| found.push(thing));
        let mut next = 0;
        while let Some(&holder) = found.get(next) {
            if self.is_hidden_from(actor, holder) {
                found.swap_remove(next);
                continue;
            }
            next += 1;
            for &thing in self.contents(holder) {
                if !self.conceals(holder, thing) && !self.is_in(thing, around) {
                    found.push(thing);
                }
            }
        }
        if !self.has(around, TraitId::ROOM) {
            found.push(around);
        }
    }
}
