//! Exits, and ways through them.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use prithee_model::{DirectionId, ThingId};
use prithee_story::{Exit, Gate, Obstacles};
use prithee_world::{TraitId, Value};
use rustc_hash::FxHashMap;

use super::machine::{Run, Runner};

/// What a search of the atlas is charged. It must not depend on what the atlas happens to have kept.
const ROOMS_PER_STEP: usize = 256;

impl<'a> Runner<'a> {
    /// A room's exits. One through a hidden door is not there yet.
    pub(super) fn exits(&self, room: Option<ThingId>) -> impl Iterator<Item = &'a Exit> {
        let declared = room.and_then(|room| self.story.program.things.get(room.index()));
        let exits = declared.map_or(&[][..], |room| &room.exits);
        exits.iter().filter(|exit| exit.door.is_none_or(|door| !self.world().has(door, TraitId::HIDDEN)))
    }

    pub(super) fn exit(&self, room: Option<ThingId>, way: Option<DirectionId>) -> Option<&'a Exit> {
        self.exits(room).find(|exit| Some(exit.direction) == way)
    }

    pub(super) fn is_passable(&mut self, room: Option<ThingId>, exit: &Exit) -> Run<bool> {
        Ok(exit.to.is_some() && self.as_this(room, |runner| runner.formula_holds(exit.when.as_ref(), &[]))?)
    }

    /// The first directions from one room to another, or none if there is no way.
    pub(super) fn steps_toward(
        &mut self,
        start: Option<ThingId>,
        goal: Option<ThingId>,
        most: usize,
    ) -> Run<Vec<DirectionId>> {
        let Some((start, goal)) = start.zip(goal).filter(|(start, goal)| start != goal) else {
            return Ok(Vec::new());
        };
        let (atlas, obstacles) = (self.story.atlas(), self.obstacles.take().map_or_else(|| self.find_obstacles(), Ok)?);
        let mut route = atlas.route(start, goal, &obstacles.avoided, most);
        if route.is_empty() {
            route = atlas.route(start, goal, &obstacles.absent, most);
        }
        self.obstacles = Some(obstacles);
        self.spend(route.len() + atlas.room_count() / ROOMS_PER_STEP).map(|()| route)
    }

    fn find_obstacles(&mut self) -> Run<Obstacles> {
        let (story, mut avoided, mut absent) = (self.story, Vec::new(), Vec::new());
        self.spend(story.atlas().gates().len() / 8)?;
        for &Gate { room, door, conditional } in story.atlas().gates() {
            let [is_hidden, is_locked] =
                [TraitId::HIDDEN, TraitId::LOCKED].map(|id| door.is_some_and(|door| self.world().has(door, id)));
            avoided.push(match conditional {
                _ if is_hidden || is_locked => true,
                Some(at) => !self.is_passable(Some(room), &story.program.things[room.index()].exits[at])?,
                None => false,
            });
            absent.push(is_hidden);
        }
        Ok(Obstacles { avoided: avoided.into(), absent: absent.into() })
    }

    fn is_obstructed(&mut self, room: ThingId, exit: &Exit) -> Run<bool> {
        Ok(exit.door.is_some_and(|door| self.world().has(door, TraitId::LOCKED))
            || !self.is_passable(Some(room), exit)?)
    }

    /// A route through visited rooms only. Those change too often for the atlas to be of use.
    pub(super) fn known_route(&mut self, start: Option<ThingId>, goal: Option<ThingId>) -> Run<Value> {
        let mut route = Vec::new();
        if let Some((start, goal)) = start.zip(goal) {
            route = self.search(start, goal, true)?;
            if route.is_empty() {
                route = self.search(start, goal, false)?;
            }
        }
        Ok(route.into_iter().rev().collect())
    }

    /// A shortest known route, last step first.
    fn search(&mut self, start: ThingId, goal: ThingId, avoids_obstacles: bool) -> Run<Vec<Value>> {
        let mut came_by = FxHashMap::from_iter([(start, None)]);
        let mut frontier = VecDeque::from([start]);
        while !came_by.contains_key(&goal)
            && let Some(room) = frontier.pop_front()
        {
            self.spend(1)?;
            for exit in self.exits(Some(room)).collect::<Vec<_>>() {
                if let Some(next) = exit.to.filter(|&next| self.world().has(next, TraitId::VISITED))
                    && let Entry::Vacant(entry) = came_by.entry(next)
                    && !(avoids_obstacles && self.is_obstructed(room, exit)?)
                {
                    entry.insert(Some((room, exit.direction)));
                    frontier.push_back(next);
                }
            }
        }
        let step_to = |room: &ThingId| came_by.get(room).copied().flatten();
        Ok(std::iter::successors(step_to(&goal), |(room, _)| step_to(room)).map(|(_, way)| way.into()).collect())
    }
}
