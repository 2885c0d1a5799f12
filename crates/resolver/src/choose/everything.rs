//! What ALL covers.

use prithee_model::ThingId;

use super::search::Search;
use crate::scene::Facts;

impl Search<'_> {
    /// Whether ALL covers a thing. `named` are the holders that the phrase names.
    pub fn is_in_all(&self, thing: ThingId, named: &[ThingId]) -> bool {
        let resolver = self.resolver;
        if thing == self.actor || thing == resolver.scene.player() || self.is_destination(thing) {
            return false;
        }
        if let Some(own) = resolver.scene.is_in_all(self.action, self.actor, &self.with(thing)) {
            return own;
        }
        !resolver.is(thing, Facts::PERSON | Facts::SCENERY | Facts::WORN | Facts::PART)
            && !resolver.is_within(self.actor, thing)
            && self.lies_open(thing, named)
            && self.is_expected(thing)
    }

    /// Whether it is a thing in another slot, or holds one.
    pub fn is_destination(&self, thing: ThingId) -> bool {
        self.others().any(|other| other == thing || self.resolver.is_within(other, thing))
    }

    /// Whether a person other than the actor has it.
    pub fn is_held_by_another(&self, thing: ThingId) -> bool {
        self.resolver.holders(thing).any(|holder| holder != self.actor && self.resolver.is(holder, Facts::PERSON))
    }

    /// Whether only fixed furniture lies between the thing and the actor, the actor's surroundings or a named holder.
    fn lies_open(&self, thing: ThingId, named: &[ThingId]) -> bool {
        let resolver = self.resolver;
        for holder in resolver.holders(thing) {
            if named.contains(&holder)
                || self.others().any(|other| other == holder)
                || holder == self.actor
                || resolver.is_within(self.actor, holder)
            {
                return true;
            }
            let is_portable = !resolver.is(holder, Facts::FIXED | Facts::SCENERY | Facts::ROOM | Facts::PART);
            if is_portable || resolver.is(holder, Facts::CONTAINER | Facts::PERSON | Facts::ROOM) {
                return false;
            }
        }
        true
    }
}
