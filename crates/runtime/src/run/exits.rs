//! Exits, and ways through them.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use prithee_model::{DirectionId, ThingId};
use prithee_story::{Exit, Formula, Gate, Obstacles, Route};
use prithee_world::{Key, PropertyId, TraitId, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::machine::{Run, Runner, settled};
use crate::fault::Fault;

/// What a search of the route finder is charged. It must not depend on what the route finder happens to have kept.
const ROOMS_PER_STEP: usize = 256;
/// How many rooms most searches come to.
const USUAL_ROOMS: usize = 28;

/// An exit as it is now.
#[derive(Clone, Copy, Debug)]
pub struct CurrentExit<'a> {
    pub direction: DirectionId,
    /// `None` if there is only a reason why not.
    pub to: Option<ThingId>,
    pub door: Option<ThingId>,
    pub(super) when: Option<&'a Formula>,
    pub(super) refusal: Option<&'a Formula>,
}

impl<'a> From<&'a Exit> for CurrentExit<'a> {
    fn from(exit: &'a Exit) -> Self {
        let Exit { direction, to, door, .. } = *exit;
        Self { direction, to, door, when: exit.when.as_deref(), refusal: exit.refusal.as_deref() }
    }
}

type Ways<'a> = SmallVec<[CurrentExit<'a>; 6]>;

impl<'a> Runner<'a> {
    /// A room's exits, one in each direction. One through a hidden door is not there yet.
    pub fn ways_from(&mut self, room: Option<ThingId>) -> Result<Vec<CurrentExit<'a>>, Fault> {
        settled(self.exits(room).map(SmallVec::into_vec))
    }

    /// Those that a player would notice, and where each leads unless it is barred. A barred one must say why.
    pub fn shown_ways(&mut self, room: ThingId) -> Result<Vec<(DirectionId, Option<ThingId>)>, Fault> {
        settled(self.as_this(Some(room), |runner| {
            let mut shown = Vec::new();
            for way in runner.exits(Some(room))?.into_iter().filter(|way| way.to.is_some()) {
                if runner.is_passable(Some(room), way)? {
                    shown.push((way.direction, way.to));
                } else if let Some(refusal) = way.refusal {
                    let reason = runner.formula(refusal, &[])?;
                    shown.extend((!runner.text(&reason)?.is_blank()).then_some((way.direction, None)));
                }
            }
            Ok(shown)
        }))
    }

    pub(super) fn exits(&mut self, room: Option<ThingId>) -> Run<Ways<'a>> {
        let (mut directions, mut ways) = (SmallVec::<[DirectionId; 12]>::new(), Ways::new());
        let Some(own) = room else { return Ok(ways) };
        let declared = self.declared(own);
        let bits = declared.iter().fold(0_u64, |bits, exit| bits | 1 << (exit.direction.0 % u64::BITS));
        // Most rooms have one exit in each direction, which has never been changed.
        if bits.count_ones() as usize == declared.len() && !self.world().has(own, TraitId::REROUTED) {
            declared.iter().map(CurrentExit::from).filter(|way| self.is_there(way)).for_each(|way| ways.push(way));
            return Ok(ways);
        }
        let mut add = |direction| {
            if !directions.contains(&direction) {
                directions.push(direction);
            }
        };
        declared.iter().for_each(|exit| add(exit.direction));
        self.changes(own).for_each(|change| add(change.0));
        for direction in directions {
            if let Some(way) = self.exit(room, Some(direction))? {
                ways.push(way);
            }
        }
        Ok(ways)
    }

    fn declared(&self, room: ThingId) -> &'a [Exit] {
        self.story.program.things.get(room.index()).map_or(&[], |room| &room.exits)
    }

    /// The exits that were set in play, and where they lead.
    fn changes(&self, room: ThingId) -> impl Iterator<Item = (DirectionId, Option<ThingId>)> {
        let changes = self.world().property(room, PropertyId::EXITS);
        let entries = changes.and_then(|it| if let Value::Map(entries) = it { Some(entries.iter()) } else { None });
        entries.into_iter().flatten().filter_map(|(way, to)| Some((way.0.direction()?, to.thing())))
    }

    #[inline(never)]
    pub(super) fn room_toward(&mut self, room: Option<ThingId>, way: Option<DirectionId>) -> Run<Option<ThingId>> {
        Ok(self.exit(room, way)?.and_then(|exit| exit.to))
    }

    #[inline(never)]
    pub(super) fn door_toward(&mut self, room: Option<ThingId>, way: Option<DirectionId>) -> Run<Option<ThingId>> {
        Ok(self.exit(room, way)?.and_then(|exit| exit.door))
    }

    #[inline(never)]
    pub(super) fn passable(&mut self, room: Option<ThingId>, way: Option<DirectionId>) -> Run<bool> {
        self.exit(room, way)?.map_or(Ok(false), |exit| self.is_passable(room, exit))
    }

    #[inline(always)]
    pub(super) fn exit(&mut self, room: Option<ThingId>, way: Option<DirectionId>) -> Run<Option<CurrentExit<'a>>> {
        let Some((room, direction)) = room.zip(way) else { return Ok(None) };
        // Most exits are the only one that was declared in their direction, in a room whose exits never change.
        match self.only_declared(room, direction).map(CurrentExit::from) {
            Some(exit) if !self.world().has(room, TraitId::REROUTED) && self.is_there(&exit) => Ok(Some(exit)),
            _ => self.chosen_exit(room, direction),
        }
    }

    #[inline]
    fn is_there(&self, way: &CurrentExit) -> bool {
        way.door.is_none_or(|door| !self.world().has(door, TraitId::HIDDEN))
    }

    /// Of several in one direction, the first whose condition holds, or else the first that says why not.
    #[inline(never)]
    fn chosen_exit(&mut self, room: ThingId, direction: DirectionId) -> Run<Option<CurrentExit<'a>>> {
        let is_there = |it: &CurrentExit| self.is_there(it);
        if let Some((_, to)) = self.changes(room).find(|change| change.0 == direction) {
            return Ok(self.rerouted(room, direction, to).filter(is_there));
        }
        let ways: Ways = self
            .declared(room)
            .iter()
            .filter(|it| it.direction == direction)
            .map(CurrentExit::from)
            .filter(is_there)
            .collect();
        let first = ways.first().copied();
        if ways.len() < 2 {
            return Ok(first);
        }
        for way in &ways {
            if self.as_this(Some(room), |runner| runner.formula_holds(way.when, &[]))? {
                return Ok(Some(*way));
            }
        }
        Ok(ways.into_iter().find(|way| way.refusal.is_some()).or(first))
    }

    fn only_declared(&self, room: ThingId, direction: DirectionId) -> Option<&'a Exit> {
        let mut exits = self.declared(room).iter().filter(|it| it.direction == direction);
        exits.next().filter(|_| exits.next().is_none())
    }

    /// It keeps the door and the condition that it was declared with, or else shares the door of the way back.
    fn rerouted(&self, room: ThingId, direction: DirectionId, to: Option<ThingId>) -> Option<CurrentExit<'a>> {
        let declared = self.only_declared(room, direction).map(CurrentExit::from);
        let Some(goal) = to else { return declared.filter(|it| it.to.is_none()) };
        let mut backs = self.changes(goal).filter(|change| change.1 == Some(room));
        let door =
            declared.and_then(|it| it.door).or_else(|| backs.find_map(|back| self.only_declared(goal, back.0)?.door));
        let guarded = declared.filter(|it| it.when.is_some());
        Some(CurrentExit {
            direction,
            to,
            door,
            when: guarded.and_then(|it| it.when),
            refusal: guarded.and_then(|it| it.refusal),
        })
    }

    pub(super) fn set_exit(&mut self, room: ThingId, direction: DirectionId, to: Option<ThingId>) -> Run<()> {
        if let Some(thing) = to.into_iter().chain([room]).find(|&it| !self.world().has(it, TraitId::ROOM)) {
            return Err(
                self.fault(format!("an exit joins rooms, and `{}` is none", self.story.key(self.world(), thing)))
            );
        }
        let declared = self.only_declared(room, direction);
        let old = self.changes(room).find(|it| it.0 == direction).map_or(declared.and_then(|it| it.to), |it| it.1);
        let mut changes = self.map(&self.property(room, PropertyId::EXITS))?.clone();
        changes.insert(Key(direction.into()), to.into());
        self.spend(changes.len())?;
        let world = self.world_mut()?;
        world.set_property(room, PropertyId::EXITS, Some(Value::Map(Arc::new(changes))));
        world.set_trait(room, TraitId::REROUTED, true);
        // The far side of its door goes where the exit does, and stays where another exit still needs it.
        if let Some(door) = declared.and_then(|it| it.door) {
            let is_needed = old == Some(room) || self.exits(old)?.iter().any(|way| way.door == Some(door));
            let world = self.world_mut()?;
            old.filter(|_| !is_needed).into_iter().for_each(|old| world.set_present(door, old, false));
            to.into_iter().flat_map(|to| [room, to]).for_each(|side| world.set_present(door, side, true));
        }
        self.check_kept()
    }

    #[inline]
    pub(super) fn is_passable(&mut self, room: Option<ThingId>, way: CurrentExit) -> Run<bool> {
        Ok(way.to.is_some()
            && (way.when.is_none() || self.as_this(room, |runner| runner.formula_holds(way.when, &[]))?))
    }

    /// The first directions from one room to another, or none if there is no way.
    pub(super) fn steps_toward(&mut self, start: Option<ThingId>, goal: Option<ThingId>, most: usize) -> Run<Route> {
        let Some((start, goal)) = start.zip(goal).filter(|(start, goal)| start != goal) else {
            return Ok(Route::new());
        };
        // The route finder knows only the map as it was declared.
        if self.world().members(TraitId::REROUTED).len() > 0 {
            return Ok(self.route(start, goal, false)?.into_iter().take(most).collect());
        }
        // A follower is seldom more than a step behind, and then no obstacle elsewhere matters.
        if let Some(way) = self.open_step(start, goal) {
            return Ok(Route::from_elem(way, 1));
        }
        if self.obstacles.is_none() {
            self.obstacles = Some(self.find_obstacles()?);
        }
        let (route_finder, Some(obstacles)) = (self.story.route_finder(), &self.obstacles) else {
            return Ok(Route::new());
        };
        let mut route = route_finder.route(start, goal, &obstacles.avoided, most);
        if route.is_empty() && obstacles.absent != obstacles.avoided {
            route = route_finder.route(start, goal, &obstacles.absent, most);
        }
        self.spend(route.len() + route_finder.room_count() / ROOMS_PER_STEP).map(|()| route)
    }

    /// The first exit from one room to another, if nothing could ever shut it.
    fn open_step(&self, start: ThingId, goal: ThingId) -> Option<DirectionId> {
        let way = self.declared(start).iter().find(|exit| exit.to == Some(goal))?.direction;
        self.only_declared(start, way).filter(|exit| exit.door.is_none() && exit.when.is_none()).map(|_| way)
    }

    fn find_obstacles(&mut self) -> Run<Obstacles> {
        let (story, Obstacles { mut avoided, mut absent }) = (self.story, Obstacles::default());
        self.spend(story.route_finder().gates().len() / 8)?;
        for &Gate { room, door, conditional } in story.route_finder().gates() {
            let [is_hidden, is_locked] =
                [TraitId::HIDDEN, TraitId::LOCKED].map(|id| door.is_some_and(|door| self.world().has(door, id)));
            let (mut is_absent, mut is_barred) = (is_hidden, is_locked);
            if let Some(exit) = conditional.filter(|_| !is_hidden).map(|at| &self.declared(room)[at]) {
                let way = self.exit(Some(room), Some(exit.direction))?.filter(|it| (it.to, it.door) == (exit.to, door));
                is_absent = way.is_none();
                is_barred = is_barred || !way.map_or(Ok(false), |way| self.is_passable(Some(room), way))?;
            }
            avoided.push(is_absent || is_barred);
            absent.push(is_absent);
        }
        Ok(Obstacles { avoided, absent })
    }

    fn is_obstructed(&mut self, room: ThingId, way: CurrentExit) -> Run<bool> {
        Ok(way.door.is_some_and(|door| self.world().has(door, TraitId::LOCKED))
            || !self.is_passable(Some(room), way)?)
    }

    /// A route that is found without the route finder, and perhaps through visited rooms only.
    pub(super) fn route(&mut self, start: ThingId, goal: ThingId, is_known: bool) -> Run<Vec<DirectionId>> {
        let mut route = self.search(start, goal, is_known, true)?;
        if route.is_empty() {
            route = self.search(start, goal, is_known, false)?;
        }
        route.reverse();
        Ok(route)
    }

    /// A shortest route, last step first.
    fn search(
        &mut self,
        start: ThingId,
        goal: ThingId,
        is_known: bool,
        avoids_obstacles: bool,
    ) -> Run<Vec<DirectionId>> {
        let mut came_by = FxHashMap::with_capacity_and_hasher(USUAL_ROOMS, Default::default());
        let mut frontier = VecDeque::with_capacity(USUAL_ROOMS);
        came_by.insert(start, None);
        frontier.push_back(start);
        while !came_by.contains_key(&goal)
            && let Some(room) = frontier.pop_front()
        {
            self.spend(1)?;
            for way in self.exits(Some(room))? {
                if let Some(next) = way.to.filter(|&next| !is_known || self.world().has(next, TraitId::VISITED))
                    && let Entry::Vacant(entry) = came_by.entry(next)
                    && !(avoids_obstacles && self.is_obstructed(room, way)?)
                {
                    entry.insert(Some((room, way.direction)));
                    frontier.push_back(next);
                }
            }
        }
        let step_to = |room: &ThingId| came_by.get(room).copied().flatten();
        Ok(std::iter::successors(step_to(&goal), |(room, _)| step_to(room)).map(|(_, way)| way).collect())
    }
}
