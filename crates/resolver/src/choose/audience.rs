//! What could fill a slot that the player left out.

use crate::context::Resolver;
use crate::outcome::Plan;
use crate::scene::Facts;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    Things,
    /// Only people here would make sense.
    People,
    /// It takes a person, and there is none.
    Nobody,
}

impl Resolver<'_> {
    pub(crate) fn audience(&self, plan: &Plan, slot: usize) -> Audience {
        let sense = |thing| {
            let mut slots: Vec<_> = plan.arguments.iter().map(|argument| argument.things().first().copied()).collect();
            slots[slot] = Some(thing);
            self.scene.suitability(plan.action, plan.actor, slot, &slots)
        };
        let scope = self.scene.scope(plan.actor);
        let others = || scope.iter().copied().filter(|&thing| thing != plan.actor);
        let fitting = others().filter(|&thing| sense(thing).is_expected);
        // With nothing here to go by, a slot takes a person if the actor suits it better than the room does.
        let takes_person = || self.room_of(plan.actor).is_some_and(|room| sense(plan.actor) > sense(room));
        match fitting.map(|thing| self.is(thing, Facts::PERSON)).reduce(|all, this| all && this) {
            Some(true) => Audience::People,
            None if !others().any(|thing| self.is(thing, Facts::PERSON)) && takes_person() => Audience::Nobody,
            _ => Audience::Things,
        }
    }
}
