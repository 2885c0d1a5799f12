//! Shortest ways between rooms. What is worked out is kept, so that a character's step costs the same on any map.
//!
//! Nothing here is game state: an answer depends only on the map and the obstacles, so all games of a story share it.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use prithee_model::{DirectionId, ThingId};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::program::Program;
use crate::thing::Exit;

/// How many distances are kept, at four bytes each, before the oldest are forgotten.
const MOST_DISTANCES: usize = 1 << 24;
/// How many sets of obstacles are kept at once.
const MOST_CHARTS: usize = 16;

/// Whether each of the [`gates`](RouteFinder::gates) is shut.
pub type ShutGates = SmallVec<[bool; 16]>;

/// The directions to go in, one after another.
pub type Route = SmallVec<[DirectionId; 4]>;

/// What stands in the way at one moment.
#[derive(Clone, Debug, Default)]
pub struct Obstacles {
    /// The gates that a way should go around.
    pub avoided: ShutGates,
    /// Those that are not there at all.
    pub absent: ShutGates,
}

/// An exit that has a door or a condition. All are looked at in each turn, so what is needed of them is kept together.
#[derive(Clone, Copy, Debug)]
pub struct Gate {
    pub room: ThingId,
    pub door: Option<ThingId>,
    /// Its position among the room's exits, if it has a condition or comes after one of its direction that has.
    pub conditional: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
struct RouteEdge {
    /// The room at its other end, by number.
    room: u32,
    way: DirectionId,
    gate: Option<u32>,
}

#[derive(Debug, Default)]
pub struct RouteFinder {
    numbers: FxHashMap<ThingId, u32>,
    leaving: Vec<Vec<RouteEdge>>,
    arriving: Vec<Vec<RouteEdge>>,
    gates: Vec<Gate>,
    /// The latest used is the last.
    charts: Mutex<Vec<CachedSearches>>,
}

/// The searches made with one set of gates shut, by goal.
#[derive(Debug)]
struct CachedSearches {
    shut: ShutGates,
    floods: FxHashMap<u32, PartialSearch>,
}

/// A search outward from a goal, which goes only as far as it has had to.
#[derive(Debug)]
struct PartialSearch {
    /// For each room, one more than its distance from the goal, or 0 if it has not been reached.
    depths: Vec<u32>,
    frontier: VecDeque<u32>,
}

impl RouteFinder {
    pub(crate) fn new(program: &Program) -> Self {
        let mut route_finder = Self::default();
        for (room, declared) in (0..).map(ThingId).zip(&program.things) {
            for (position, exit) in declared.exits.iter().enumerate() {
                let Some(to) = exit.to else { continue };
                let (from, to) = (route_finder.number(room), route_finder.number(to));
                let is_conditional = |it: &Exit| it.direction == exit.direction && it.when.is_some();
                let conditional = declared.exits.iter().any(is_conditional).then_some(position);
                let gate = (exit.door.is_some() || conditional.is_some()).then_some(route_finder.gates.len() as u32);
                route_finder.gates.extend(gate.map(|_| Gate { room, door: exit.door, conditional }));
                route_finder.leaving[from as usize].push(RouteEdge { room: to, way: exit.direction, gate });
                route_finder.arriving[to as usize].push(RouteEdge { room: from, way: exit.direction, gate });
            }
        }
        route_finder
    }

    fn number(&mut self, room: ThingId) -> u32 {
        *self.numbers.entry(room).or_insert_with(|| {
            self.leaving.push(Vec::new());
            self.arriving.push(Vec::new());
            self.leaving.len() as u32 - 1
        })
    }

    pub fn room_count(&self) -> usize {
        self.leaving.len()
    }

    pub fn gates(&self) -> &[Gate] {
        &self.gates
    }

    /// Up to `most` steps of a shortest way, or none if there is no way. Among equals, earlier exits come first.
    pub fn route(&self, start: ThingId, goal: ThingId, shut: &ShutGates, most: usize) -> Route {
        let (Some(&start), Some(&goal)) = (self.numbers.get(&start), self.numbers.get(&goal)) else {
            return Route::new();
        };
        let mut charts = self.charts.lock().unwrap_or_else(PoisonError::into_inner);
        let flood = self.flood(&mut charts, shut, goal);
        let is_open = |link: &&RouteEdge| link.gate.is_none_or(|gate| !shut[gate as usize]);
        while flood.depths[start as usize] == 0
            && let Some(room) = flood.frontier.pop_front()
        {
            for link in self.arriving[room as usize].iter().filter(is_open) {
                if flood.depths[link.room as usize] == 0 {
                    flood.depths[link.room as usize] = flood.depths[room as usize] + 1;
                    flood.frontier.push_back(link.room);
                }
            }
        }
        let onward = |room: u32| {
            let nearer = flood.depths[room as usize].checked_sub(1).filter(|&depth| depth > 0)?;
            self.leaving[room as usize].iter().filter(is_open).find(|link| flood.depths[link.room as usize] == nearer)
        };
        let (mut route, mut room) = (Route::new(), start);
        while route.len() < most
            && let Some(link) = onward(room)
        {
            route.push(link.way);
            room = link.room;
        }
        route
    }

    fn flood<'c>(&self, charts: &'c mut Vec<CachedSearches>, shut: &ShutGates, goal: u32) -> &'c mut PartialSearch {
        if charts.last().is_none_or(|chart| chart.shut != *shut) {
            let known = charts.iter().rposition(|chart| chart.shut == *shut).map(|at| charts.remove(at));
            charts.push(known.unwrap_or_else(|| CachedSearches { shut: shut.clone(), floods: FxHashMap::default() }));
        }
        if charts.last().is_some_and(|chart| !chart.floods.contains_key(&goal)) {
            let distances = charts.iter().map(|chart| chart.floods.len()).sum::<usize>() * self.room_count();
            match &mut charts[..] {
                [only] if distances > MOST_DISTANCES => only.floods.clear(),
                all if distances > MOST_DISTANCES || all.len() > MOST_CHARTS => drop(charts.remove(0)),
                _ => {}
            }
        }
        let last = charts.len() - 1;
        charts[last].floods.entry(goal).or_insert_with(|| {
            let mut depths = vec![0; self.room_count()];
            depths[goal as usize] = 1;
            PartialSearch { depths, frontier: VecDeque::from([goal]) }
        })
    }
}
