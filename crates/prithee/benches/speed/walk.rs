//! An endless walk through a generated world, in commands that succeed and raise no question.

use fastrand::Rng;

use crate::world::{THINGS_IN_ROOM, World, description};

const MOST_HELD: usize = 6;

pub struct WalkLine {
    pub line: String,
    /// What the reply must say, where that does not depend on the engine.
    pub expected: Option<String>,
}

struct Room {
    floor: Vec<usize>,
    boxed: Vec<usize>,
    is_open: bool,
}

pub struct Walk<'w> {
    world: &'w World,
    random: Rng,
    rooms: Vec<Room>,
    here: usize,
    held: Vec<usize>,
}

impl<'w> Walk<'w> {
    pub fn new(world: &'w World) -> Self {
        let room = |first| Room { floor: (first + 1..first + THINGS_IN_ROOM).collect(), boxed: vec![], is_open: false };
        let rooms = (0..world.names.len()).step_by(THINGS_IN_ROOM).map(room).collect();
        Self { world, random: Rng::with_seed(2), rooms, here: 0, held: Vec::new() }
    }

    /// A command drawn by its share of a hundred, unless it cannot be done here.
    fn draw(&mut self) -> Option<WalkLine> {
        let (names, is_open) = (&self.world.names, self.rooms[self.here].is_open);
        let container = &names[self.here * THINGS_IN_ROOM];
        let line = match self.random.u8(..100) {
            0..10 => "look".to_owned(),
            10..15 => "inventory".to_owned(),
            15..30 => {
                let &(way, to) = self.random.choice(&self.world.exits[self.here])?;
                self.here = to;
                format!("go {way}")
            }
            share @ 30..40 if is_open == (share >= 36) => {
                self.rooms[self.here].is_open = !is_open;
                format!("{} {container}", if is_open { "close" } else { "open" })
            }
            40..60 => {
                let thing = self.pick([self.loose(), self.held.clone()].concat())?;
                return Some(WalkLine {
                    line: format!("examine {}", names[thing]),
                    expected: Some(description(thing)),
                });
            }
            60..80 if self.held.len() < MOST_HELD => {
                let thing = self.lift(self.loose())?;
                self.held.push(thing);
                format!("take {}", names[thing])
            }
            80..92 => {
                let thing = self.lift(self.held.clone())?;
                self.rooms[self.here].floor.push(thing);
                format!("drop {}", names[thing])
            }
            92.. if is_open => {
                let thing = self.lift(self.held.clone())?;
                self.rooms[self.here].boxed.push(thing);
                format!("put {} in {container}", names[thing])
            }
            _ => return None,
        };
        Some(WalkLine { line, expected: None })
    }

    /// What could be taken.
    fn loose(&self) -> Vec<usize> {
        let Room { floor, boxed, is_open } = &self.rooms[self.here];
        floor.iter().chain(boxed.iter().filter(|_| *is_open)).copied().collect()
    }

    /// One of these things, whose name nothing else in sight shares.
    fn pick(&mut self, mut things: Vec<usize>) -> Option<usize> {
        let (names, in_sight) = (&self.world.names, [self.loose(), self.held.clone()].concat());
        things.retain(|&thing| in_sight.iter().all(|&other| other == thing || names[other] != names[thing]));
        self.random.choice(things)
    }

    /// Picks a thing, and takes it from where it is.
    fn lift(&mut self, things: Vec<usize>) -> Option<usize> {
        let thing = self.pick(things)?;
        let Room { floor, boxed, .. } = &mut self.rooms[self.here];
        for place in [floor, boxed, &mut self.held] {
            place.retain(|&other| other != thing);
        }
        Some(thing)
    }
}

impl Iterator for Walk<'_> {
    type Item = WalkLine;

    fn next(&mut self) -> Option<WalkLine> {
        std::iter::repeat_with(|| self.draw()).flatten().next()
    }
}

/// Checks that a transcript of these steps describes the right things, in the right order.
pub fn check(steps: &[WalkLine], transcript: &str) -> anyhow::Result<()> {
    let mut rest = transcript;
    for (line, expected) in steps.iter().filter_map(|step| Some((&step.line, step.expected.as_ref()?))) {
        rest = rest.split_once(expected).ok_or_else(|| anyhow::anyhow!("`{line}` did not say \"{expected}\""))?.1;
    }
    Ok(())
}
