//! What someone perceives: what the world shows, with whatever the story adds or takes away.

use prithee_model::ThingId;
use prithee_story::{FunctionId, Story};
use prithee_world::{TraitId, Value, World};

use super::machine::{Run, Runner};

/// What the story has made of one actor's senses. Each list is in order of id.
pub(super) struct Senses {
    pub has_light: bool,
    /// Well enough to be examined.
    pub seen: Vec<ThingId>,
    /// What the world shows, and the story has taken out of sight.
    pub overlooked: Vec<ThingId>,
    /// What is carried, or is around the actor, in the dark.
    pub at_hand: Vec<ThingId>,
    pub heard: Vec<ThingId>,
    pub felt: Vec<ThingId>,
}

pub(super) fn is_among(things: &[ThingId], thing: ThingId) -> bool {
    things.binary_search(&thing).is_ok()
}

impl Senses {
    fn all(&self) -> Vec<ThingId> {
        in_order([&self.seen, &self.at_hand, &self.heard, &self.felt].into_iter().flatten().copied().collect())
    }
}

fn in_order(mut things: Vec<ThingId>) -> Vec<ThingId> {
    things.sort_unstable();
    things.dedup();
    things
}

impl Runner<'_> {
    /// Nothing where the world alone decides.
    #[inline]
    pub(super) fn senses(&mut self, actor: ThingId) -> Run<Option<Box<Senses>>> {
        if !self.story.hooks.has_senses() || self.is_sensing {
            return Ok(None);
        }
        self.is_sensing = true;
        let senses = self.as_actor(actor, |runner| runner.freeze(|runner| runner.ask_senses(actor)));
        self.is_sensing = false;
        senses.map(|senses| Some(Box::new(senses)))
    }

    fn ask_senses(&mut self, actor: ThingId) -> Run<Senses> {
        let (hooks, mut has_light) = (&self.story.hooks, self.world().has_light(actor));
        if let Some(hook) = hooks.light_here {
            has_light = self.call(hook, &[has_light.into()]).and_then(|it| self.truth(&it))?;
        }
        let near = self.world().scope_by(actor, has_light);
        self.spend(near.len() / 4)?;
        let (shown, at_hand) = if has_light { (near, vec![actor]) } else { (Vec::new(), near) };
        let mut seen = self.sensed(hooks.things_seen, &shown)?;
        // What is on or in a thing goes out of sight with it.
        let (world, is_gone) =
            (self.world(), |it: ThingId| is_among(&shown, it) && !is_among(&seen, it) && it != actor);
        let is_overlooked =
            |&it: &ThingId| [it].into_iter().chain(world.holders(it).take_while(|&it| it != actor)).any(is_gone);
        let overlooked: Vec<_> = shown.iter().copied().filter(|it| *it != actor && is_overlooked(it)).collect();
        seen.retain(|&it| !is_among(&overlooked, it));
        let (heard, felt) = (self.sensed(hooks.things_heard, &[])?, self.sensed(hooks.things_felt, &[])?);
        Ok(Senses { has_light, seen, overlooked, at_hand, heard, felt })
    }

    /// What a hook makes of some things. One that it adds brings along whatever shows in it or on it.
    fn sensed(&mut self, hook: Option<FunctionId>, given: &[ThingId]) -> Run<Vec<ThingId>> {
        let Some(hook) = hook else { return Ok(given.into()) };
        let (listed, mut things) = (self.call(hook, &[given.iter().copied().collect()])?, Vec::new());
        for thing in self.list(&listed)?.iter().filter_map(Value::thing) {
            let (world, had) = (self.world(), things.len());
            if is_among(given, thing) {
                things.push(thing);
            } else if world.has(thing, TraitId::THING) || world.has(thing, TraitId::ROOM) {
                things.extend(world.shown_by(self.actor, thing));
                let is_looked_into =
                    Some(hook) == self.story.hooks.things_seen && world.room_of(self.actor) != Some(thing);
                things.extend((is_looked_into && world.has(thing, TraitId::ROOM)).then_some(thing));
            }
            self.spend(things.len() - had)?;
        }
        if Some(hook) == self.story.hooks.things_heard {
            // Of all that is in a room or on someone, only people can be spoken with.
            let named = in_order(self.list(&listed)?.iter().filter_map(Value::thing).collect());
            things.retain(|&it| is_among(&named, it) || self.world().has(it, TraitId::PERSON));
        }
        Ok(in_order(things))
    }

    #[inline]
    pub(super) fn sees(&mut self, viewer: ThingId, thing: ThingId) -> Run<bool> {
        Ok(match self.senses(viewer)? {
            None => self.world().perceives(viewer, thing),
            Some(senses) => is_among(&senses.seen, thing) || is_among(&senses.at_hand, thing),
        })
    }

    #[inline]
    pub(super) fn perceives(&mut self, actor: ThingId, thing: ThingId) -> Run<bool> {
        Ok(self.senses(actor)?.map_or_else(|| self.world().perceives(actor, thing), |it| is_among(&it.all(), thing)))
    }

    pub(super) fn has_light(&mut self, actor: ThingId) -> Run<bool> {
        Ok(self.senses(actor)?.map_or_else(|| self.world().has_light(actor), |senses| senses.has_light))
    }

    pub(super) fn scope(&mut self, actor: ThingId, found: &mut Vec<ThingId>) -> Run<()> {
        match self.senses(actor)? {
            None => self.world().scope(actor, found),
            Some(senses) => *found = senses.all(),
        }
        Ok(())
    }

    /// Whether the player learns how an action of this actor's goes. Someone who is only heard can still answer an order.
    #[inline]
    pub(super) fn is_witnessed(&mut self, actor: ThingId) -> Run<bool> {
        let player = self.world().player();
        if self.ordered { self.perceives(player, actor) } else { self.sees(player, actor) }
    }
}

/// The senses, for the engine. If the story's hooks on them fail, the world alone decides, and the end of the turn
/// reports the fault.
#[derive(Clone, Copy)]
pub struct Perception<'a> {
    pub story: &'a Story,
    pub world: &'a World,
}

impl Perception<'_> {
    #[inline]
    fn senses(self, actor: ThingId) -> Option<Box<Senses>> {
        self.story.hooks.has_senses().then(|| Runner::reading(self.story, self.world).senses(actor).ok()?)?
    }

    /// Replaces `found` with all that the actor can name, in order of id.
    pub fn scope(self, actor: ThingId, found: &mut Vec<ThingId>) {
        match self.senses(actor) {
            None => self.world.scope(actor, found),
            Some(senses) => *found = senses.all(),
        }
    }

    pub fn perceives(self, actor: ThingId, thing: ThingId) -> bool {
        self.senses(actor).map_or_else(|| self.world.perceives(actor, thing), |it| is_among(&it.all(), thing))
    }

    pub fn has_light(self, actor: ThingId) -> bool {
        self.senses(actor).map_or_else(|| self.world.has_light(actor), |senses| senses.has_light)
    }

    /// What the actor can tell the place of, if that is less than all that they can name.
    pub fn placed(self, actor: ThingId) -> Option<Vec<ThingId>> {
        self.senses(actor).map(|senses| Senses { heard: Vec::new(), ..*senses }.all())
    }
}
