//! Rooms, and the exits between them paired with their ways back.

use prithee_model::{DirectionId, ThingId};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::program::{LIBRARY_PREFIX, Program};

/// A column and a row, or a step between two. East and south are positive.
pub type Cell = (i32, i32);

const COMPASS: [(&str, Cell); 8] = [
    ("north", (0, -1)),
    ("northeast", (1, -1)),
    ("east", (1, 0)),
    ("southeast", (1, 1)),
    ("south", (0, 1)),
    ("southwest", (-1, 1)),
    ("west", (-1, 0)),
    ("northwest", (-1, -1)),
];

/// One end of a link.
#[derive(Clone, Copy, Debug)]
pub struct End {
    /// A position among the chart's rooms.
    pub room: usize,
    /// The exit that leaves by this end. The far end of a one-way link has none.
    pub way: Option<DirectionId>,
    /// Where the way points, if that is on the compass.
    pub heading: Option<Cell>,
    pub is_conditional: bool,
    pub is_made_in_play: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub from: End,
    pub to: End,
    pub door: Option<ThingId>,
    /// For a link that is off the compass, where its far end looks best.
    pub leaning: Cell,
}

impl Link {
    /// Where its far end lies, if the compass says.
    pub fn step(&self) -> Option<Cell> {
        self.from.heading.or(self.to.heading.map(|(x, y)| (-x, -y)))
    }
}

/// An exit that leads to a room.
#[derive(Clone, Copy, Debug)]
pub struct Opening {
    pub direction: DirectionId,
    pub to: ThingId,
    pub door: Option<ThingId>,
    pub is_conditional: bool,
    pub is_made_in_play: bool,
}

fn name_of(program: &Program, way: DirectionId) -> &str {
    program.directions[way.index()].key.trim_start_matches(LIBRARY_PREFIX)
}

/// Where a direction points, if it is on the compass.
pub fn heading_of(program: &Program, way: DirectionId) -> Option<Cell> {
    COMPASS.iter().find(|it| it.0 == name_of(program, way)).map(|it| it.1)
}

/// How many levels a direction goes up.
pub fn rise_of(program: &Program, way: DirectionId) -> i32 {
    i32::from(name_of(program, way) == "up") - i32::from(name_of(program, way) == "down")
}

pub struct Chart {
    /// The player's first room comes first.
    pub rooms: Vec<ThingId>,
    pub links: Vec<Link>,
}

impl Chart {
    /// Each room comes with its exits. Those that lead to none of the rooms are left out.
    pub fn new(program: &Program, rooms: &[(ThingId, Vec<Opening>)]) -> Self {
        let positions: FxHashMap<_, _> = rooms.iter().map(|room| room.0).zip(0..).collect();
        let end = |room: usize, exit: Option<&Opening>| End {
            room,
            way: exit.map(|exit| exit.direction),
            heading: exit.and_then(|exit| heading_of(program, exit.direction)),
            is_conditional: exit.is_some_and(|exit| exit.is_conditional),
            is_made_in_play: exit.is_some_and(|exit| exit.is_made_in_play),
        };
        let exits = |room: usize| rooms[room].1.iter().enumerate().map(move |(at, exit)| ((room, at), exit));
        let (mut links, mut drawn) = (Vec::new(), FxHashSet::default());
        // Ways back that are opposites are paired first, and then any that are left.
        for wants_opposite in [true, false] {
            for (own @ (room, _), exit) in (0..rooms.len()).flat_map(exits) {
                let Some(&to) = positions.get(&exit.to).filter(|_| !drawn.contains(&own)) else { continue };
                let opposite = program.directions[exit.direction.index()].opposite;
                let back = exits(to).find(|(other, it)| {
                    (it.to, it.door) == (rooms[room].0, exit.door)
                        && to != room
                        && !drawn.contains(other)
                        && (!wants_opposite || Some(it.direction) == opposite)
                });
                if back.is_some() || !wants_opposite {
                    drawn.extend(back.map(|back| back.0).into_iter().chain([own]));
                    let leaning = if rise_of(program, exit.direction) > 0 { (1, -1) } else { (-1, 1) };
                    let (from, to) = (end(room, Some(exit)), end(to, back.map(|back| back.1)));
                    links.push(Link { from, to, door: exit.door, leaning });
                }
            }
        }
        Self { rooms: rooms.iter().map(|room| room.0).collect(), links }
    }
}
