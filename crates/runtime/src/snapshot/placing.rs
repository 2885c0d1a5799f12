//! Puts things where a snapshot has them, and mends whatever an edit to the story has made impossible.

use prithee_model::{SmolStr, ThingId};
use prithee_story::Story;
use prithee_world::{MoveError, TraitId, Value, World};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::apply::{Damaged, Loader};
use super::data::{SavedThing, Snapshot};
use crate::limits;

/// The traits that say how a thing is in its place. Where a snapshot gives the place, it gives these too.
pub(super) const PLACED: [TraitId; 4] = [TraitId::PART, TraitId::WORN, TraitId::WIDESPREAD, TraitId::HIDDEN];

/// Something that no action of the library brings about, though a story's code may. A snapshot lists those that it has,
/// so any other is the work of an edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum UnusualPlacement {
    /// It is carried, and cannot be taken.
    Unportable,
    /// It has been put somewhere, and is fixed.
    Uprooted,
    /// It is in something that cannot hold it.
    Unheld,
    /// It is in something that holds more than its `capacity`.
    Crowded,
    /// It is in a closed container. That is common, but must not come of the container's being closed by an edit.
    ShutIn,
    /// It is the player, in no room.
    Adrift,
    Unwearable,
    Unopenable,
    Unlockable,
    Unswitchable,
}

impl UnusualPlacement {
    pub const ALL: [Self; 10] = {
        use UnusualPlacement::*;
        [Uprooted, Unportable, Unheld, Crowded, ShutIn, Adrift, Unwearable, Unopenable, Unlockable, Unswitchable]
    };

    /// The trait that changed, and the one that allows it to.
    fn traits(self) -> Option<(TraitId, TraitId)> {
        match self {
            Self::Unwearable => Some((TraitId::WORN, TraitId::WEARABLE)),
            Self::Unopenable => Some((TraitId::OPEN, TraitId::OPENABLE)),
            Self::Unlockable => Some((TraitId::LOCKED, TraitId::LOCKABLE)),
            Self::Unswitchable => Some((TraitId::ON, TraitId::SWITCHABLE)),
            Self::Unportable | Self::Uprooted | Self::Unheld | Self::Crowded | Self::ShutIn | Self::Adrift => None,
        }
    }

    pub fn is_true(self, story: &Story, world: &World, thing: ThingId, saved: &SavedThing) -> bool {
        if let Some((changed, allowing)) = self.traits() {
            let set = saved.traits.get(&story.program.traits[changed.index()].key);
            return set.is_some_and(|&on| on || changed != TraitId::WORN) && !world.has(thing, allowing);
        }
        let (player, has) = (story.program.player, |id| world.has(thing, id));
        let holder = world.holder(thing).filter(|_| saved.holder.is_some() && !has(TraitId::PART));
        let is_fixed = has(TraitId::FIXED) || has(TraitId::SCENERY);
        match self {
            Self::Unportable => holder == Some(player) && (is_fixed || has(TraitId::PERSON)),
            Self::Uprooted => holder.is_some() && is_fixed,
            Self::Unheld => holder.is_some_and(|holder| !can_hold(story, world, holder, thing)),
            Self::Crowded => !has(TraitId::WORN) && holder.is_some_and(|holder| room_in(story, world, holder) < 0),
            Self::ShutIn => holder.is_some_and(|it| world.has(it, TraitId::CONTAINER) && world.is_closed(it)),
            _ => thing == player && world.room_of(thing).is_none(),
        }
    }
}

pub(super) fn holds_things(world: &World, holder: ThingId) -> bool {
    [TraitId::ROOM, TraitId::CONTAINER, TraitId::SUPPORTER, TraitId::PERSON].iter().any(|&id| world.has(holder, id))
}

fn can_hold(story: &Story, world: &World, holder: ThingId, thing: ThingId) -> bool {
    let is_for_people = world.has(holder, TraitId::ROOM) || world.has(holder, TraitId::ENTERABLE);
    if thing == story.program.player { is_for_people } else { holds_things(world, holder) }
}

/// Whether the story's own code may have put it where it is, even now that a player could not.
fn is_moved_by_name(story: &Story, world: &World, thing: ThingId, key: &str) -> bool {
    let traits = world.traits(thing).map(|id| story.program.traits[id.index()].key.as_str());
    traits.chain([key]).chain(key.split('#').next()).any(|name| story.program.moved_by_name.contains(name))
}

/// How many more things it has room for.
fn room_in(story: &Story, world: &World, holder: ThingId) -> i64 {
    let is_counted = |&&thing: &&ThingId| !world.has(thing, TraitId::PART) && !world.has(thing, TraitId::WORN);
    match story.capacity.map(|id| story.property(world, holder, id)) {
        Some(&Value::Number(most @ 1..)) => most - world.contents(holder).iter().filter(is_counted).count() as i64,
        _ => i64::MAX,
    }
}

pub(super) type Found<'s> = (ThingId, &'s SmolStr, &'s SavedThing);

impl Loader<'_> {
    /// Gives the things that it placed. One whose holder is gone goes to that holder's place, or else stays where the
    /// story starts it.
    pub fn place(&mut self, snapshot: &Snapshot, things: &[Found]) -> Result<FxHashSet<ThingId>, Damaged> {
        let mut moves = Vec::new();
        for &(thing, key, saved) in things {
            match saved.holder.as_deref() {
                None => {}
                Some("") => moves.push((thing, key, None)),
                Some(_) if self.world.has(thing, TraitId::ROOM) || self.world.has(thing, TraitId::TOPIC) => {
                    self.lose(key)
                }
                Some(holder) => {
                    let holder = self.thing(holder).or_else(|| self.around(snapshot, holder));
                    // Two things may have been renamed to one.
                    moves.extend(holder.filter(|&it| it != thing).map(|holder| (thing, key, Some(holder))));
                }
            }
        }
        let placed: FxHashSet<_> = moves.iter().map(|&(thing, ..)| thing).collect();
        // Everything leaves before anything arrives, so that only a true cycle is one.
        let departures = moves.iter().map(|&(thing, key, _)| (thing, key, None));
        for (thing, key, holder) in departures.chain(moves.iter().copied()) {
            let mut outcome = self.world.place(thing, holder);
            if let (Err(MoveError::Cycle), Some(holder)) = (outcome, holder) {
                self.unnest(snapshot, thing, holder, &placed);
                outcome = self.world.place(thing, Some(holder));
            }
            outcome.map_err(|error| Damaged(format!("`{key}` is misplaced: {error}")))?;
            self.check_depth(thing)?;
        }
        moves.iter().try_for_each(|&(thing, ..)| self.check_depth(thing)).map(|()| placed)
    }

    /// The nearest thing that the story still has, of those that were around one that it has not.
    fn around<'k>(&self, snapshot: &'k Snapshot, key: &'k str) -> Option<ThingId> {
        let outer = |key: &&'k str| {
            let saved = snapshot.things.get(*key)?;
            saved.holder.as_deref().or(saved.seen.as_ref().map(|[holder, _]| holder.as_str()))
        };
        std::iter::successors(Some(key), outer).take(limits::HOLDERS).find_map(|key| self.find(key))
    }

    /// The thing was put in `holder`, which the story now starts inside that very thing. So it comes out.
    fn unnest(&mut self, snapshot: &Snapshot, thing: ThingId, holder: ThingId, placed: &FxHashSet<ThingId>) {
        let chain = [holder].into_iter().chain(self.world.holders(holder)).take_while(|&it| it != thing);
        let Some(link) = chain.filter(|it| !placed.contains(it)).last() else { return };
        let saved = snapshot.things.get(&self.story.key(self.world, link));
        let seen = saved.and_then(|saved| saved.seen.as_ref()).into_iter().flatten().filter_map(|key| self.find(key));
        let first = (thing.index() < self.story.start.thing_count()).then(|| self.story.start.holders(thing));
        let places: Vec<_> = seen.chain(first.into_iter().flatten()).collect();
        let is_outside = |place: &ThingId| *place != thing && self.world.holders(*place).all(|it| it != thing);
        let place = places.into_iter().find(is_outside);
        if self.world.place(link, place).is_ok() {
            self.world.set_trait(link, TraitId::PART, false);
        }
    }

    fn check_depth(&self, thing: ThingId) -> Result<(), Damaged> {
        let is_too_deep = self.world.holders(thing).nth(limits::HOLDERS).is_some();
        if is_too_deep { Err(Damaged("its things are nested too deeply".into())) } else { Ok(()) }
    }

    /// Takes back whatever is odd about a thing now and was not when it was saved.
    pub fn mend(&mut self, (thing, key, saved): Found, oddity: UnusualPlacement) {
        let (story, start) = (self.story, &self.story.start);
        if saved.oddities.contains(&oddity) || !oddity.is_true(story, self.world, thing, saved) {
            return;
        }
        let is_declared = thing.index() < start.thing_count();
        if let Some((changed, _)) = oddity.traits() {
            let first = is_declared && changed != TraitId::WORN && start.has(thing, changed);
            if self.world.has(thing, changed) != first {
                self.world.set_trait(thing, changed, first);
                self.lose(&format!("{key}.{}", story.program.traits[changed.index()].key));
            }
            return;
        }
        let holder = self.world.holder(thing);
        let first = is_declared.then(|| start.holder(thing)).flatten();
        let is_widespread = is_declared && start.has(thing, TraitId::WIDESPREAD);
        let places = match (oddity, holder) {
            (UnusualPlacement::Uprooted, _) if is_moved_by_name(story, self.world, thing, key) => return,
            (UnusualPlacement::Uprooted, _) if first.is_none() && !is_widespread => return,
            (UnusualPlacement::Uprooted, _) => vec![first],
            (UnusualPlacement::ShutIn, Some(shut)) => {
                let opens = if self.world.has(shut, TraitId::OPENABLE) { TraitId::OPEN } else { TraitId::LOCKED };
                return self.world.set_trait(shut, opens, opens == TraitId::OPEN);
            }
            (UnusualPlacement::Unheld | UnusualPlacement::Crowded, _) => {
                let fits = |&it: &ThingId| can_hold(story, self.world, it, thing) && room_in(story, self.world, it) > 0;
                vec![self.world.holders(thing).find(fits), first]
            }
            (UnusualPlacement::Adrift, _) => {
                vec![first.filter(|&it| self.world.room_of(it).is_some()), start.room_of(thing)]
            }
            _ => vec![first, self.world.room_of(thing)],
        };
        let mut places = places.into_iter().filter(|place| place.is_some() || is_widespread);
        let Some(place) = places.find(|&place| self.world.place(thing, place).is_ok()) else { return };
        if place != holder || is_widespread {
            for id in PLACED {
                self.world.set_trait(thing, id, place == first && start.has(thing, id));
            }
            self.lose(key);
        }
    }
}
