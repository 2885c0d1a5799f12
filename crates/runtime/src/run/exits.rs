//! Exits, and ways through them.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use prithee_model::ThingId;
use prithee_story::Exit;
use prithee_world::{TraitId, Value};
use rustc_hash::FxHashMap;

use super::machine::{Run, Runner, direction};

/// Which rooms and exits a route may use.
#[derive(Clone, Copy)]
struct Search {
    visited_only: bool,
    avoids_obstacles: bool,
}

impl<'a> Runner<'a> {
    /// A room's exits. One through a hidden door is not there yet.
    pub(super) fn exits(&self, room: Option<ThingId>) -> impl Iterator<Item = &'a Exit> {
        let declared = room.and_then(|room| self.story.program.things.get(room.index()));
        let exits = declared.map_or(&[][..], |room| &room.exits);
        exits.iter().filter(|exit| exit.door.is_none_or(|door| !self.world().has(door, TraitId::HIDDEN)))
    }

    pub(super) fn exit(&self, room: &Value, way: &Value) -> Option<&'a Exit> {
        self.exits(room.thing()).find(|exit| Some(exit.direction) == direction(way))
    }

    pub(super) fn is_passable(&mut self, room: Option<ThingId>, exit: &Exit) -> Run<bool> {
        Ok(exit.to.is_some() && self.as_this(room, |runner| runner.formula_holds(exit.when.as_ref(), &[]))?)
    }

    pub(super) fn obstacle(&mut self, room: &Value, way: &Value) -> Run<Value> {
        match self.exit(room, way).and_then(|exit| exit.refusal.as_ref()) {
            Some(refusal) => self.as_this(room.thing(), |runner| runner.formula(refusal, &[])),
            None => Ok(Value::text("")),
        }
    }

    /// The directions from one room to another, or none if there is no way.
    pub(super) fn route(&mut self, start: &Value, goal: &Value, visited_only: bool) -> Run<Value> {
        let mut route = Vec::new();
        if let Some((start, goal)) = start.thing().zip(goal.thing()) {
            route = self.search(start, goal, Search { visited_only, avoids_obstacles: true })?;
            if route.is_empty() {
                route = self.search(start, goal, Search { visited_only, avoids_obstacles: false })?;
            }
        }
        Ok(route.into_iter().rev().collect())
    }

    /// A shortest route, last step first.
    fn search(&mut self, start: ThingId, goal: ThingId, search: Search) -> Run<Vec<Value>> {
        let mut came_by = FxHashMap::from_iter([(start, None)]);
        let mut frontier = VecDeque::from([start]);
        while !came_by.contains_key(&goal)
            && let Some(room) = frontier.pop_front()
        {
            for exit in self.exits(Some(room)).collect::<Vec<_>>() {
                if let Some(next) = exit.to
                    && let Entry::Vacant(entry) = came_by.entry(next)
                    && self.can_use(room, exit, search)?
                {
                    entry.insert(Some((room, exit.direction)));
                    frontier.push_back(next);
                }
            }
        }
        let step_to = |room: &ThingId| came_by.get(room).copied().flatten();
        Ok(std::iter::successors(step_to(&goal), |(room, _)| step_to(room)).map(|(_, way)| way.into()).collect())
    }

    fn can_use(&mut self, room: ThingId, exit: &Exit, search: Search) -> Run<bool> {
        self.spend(1)?;
        let has = |thing: Option<ThingId>, id| thing.is_some_and(|thing| self.world().has(thing, id));
        if search.visited_only && !has(exit.to, TraitId::VISITED) {
            return Ok(false);
        }
        Ok(!search.avoids_obstacles || !has(exit.door, TraitId::LOCKED) && self.is_passable(Some(room), exit)?)
    }
}
