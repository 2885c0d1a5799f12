//! Rooms, and the exits between them paired with their ways back.

use prithee_model::{DirectionId, ThingId};
use prithee_story::{Exit, Story};
use prithee_world::TraitId;
use rustc_hash::{FxHashMap, FxHashSet};

/// A column and a row, or a step between two. East and south are positive.
pub(super) type Cell = (i32, i32);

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
pub(super) struct End {
    /// A position among the chart's rooms.
    pub room: usize,
    /// The exit that leaves by this end. The far end of a one-way link has none.
    pub way: Option<DirectionId>,
    /// Where the way points, if that is on the compass.
    pub heading: Option<Cell>,
    pub is_conditional: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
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

pub(super) struct Chart {
    /// The player's first room comes first.
    pub rooms: Vec<ThingId>,
    pub links: Vec<Link>,
}

impl Chart {
    pub fn of(story: &Story) -> Self {
        let (program, start) = (&story.program, story.start.room_of(story.program.player));
        let mut rooms: Vec<_> = story.start.members(TraitId::ROOM).collect();
        rooms.sort_by_key(|&room| (Some(room) != start, room));
        let positions: FxHashMap<_, _> = rooms.iter().copied().zip(0..).collect();
        let key = |way: DirectionId| program.directions[way.index()].key.as_str();
        let end = |room: ThingId, exit: Option<&Exit>| End {
            room: positions[&room],
            way: exit.map(|exit| exit.direction),
            heading: exit.and_then(|exit| COMPASS.iter().find(|it| it.0 == key(exit.direction))).map(|it| it.1),
            is_conditional: exit.is_some_and(|exit| exit.when.is_some()),
        };
        let (mut links, mut drawn) = (Vec::new(), FxHashSet::default());
        // Ways back that are opposites are paired first, and then any that are left.
        for wants_opposite in [true, false] {
            for (room, exit) in
                rooms.iter().flat_map(|&room| program.things[room.index()].exits.iter().map(move |it| (room, it)))
            {
                let Some(to) = exit.to.filter(|_| !drawn.contains(&(room, exit.direction))) else { continue };
                let opposite = program.directions[exit.direction.index()].opposite;
                let back = program.things[to.index()].exits.iter().find(|it| {
                    (it.to, it.door) == (Some(room), exit.door)
                        && to != room
                        && !drawn.contains(&(to, it.direction))
                        && (!wants_opposite || Some(it.direction) == opposite)
                });
                if back.is_some() || !wants_opposite {
                    drawn.extend(back.map(|back| (to, back.direction)).into_iter().chain([(room, exit.direction)]));
                    let leaning = if key(exit.direction) == "up" { (1, -1) } else { (-1, 1) };
                    links.push(Link { from: end(room, Some(exit)), to: end(to, back), door: exit.door, leaning });
                }
            }
        }
        Self { rooms, links }
    }
}
