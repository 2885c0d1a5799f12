//! Generates lock-and-key stories: a tree of rooms, each door's key somewhere that can be reached before it.

use std::fmt::Write;

use prithee_world::draw_below;

const WAYS: [&str; 8] = ["north", "south", "east", "west", "northeast", "southwest", "up", "down"];

#[derive(Clone, Copy, Default)]
pub struct Maze {
    pub seed: u64,
    pub rooms: usize,
    pub junk: usize,
    /// Keys are in closed boxes.
    pub boxes: bool,
    /// Some rooms are dark, and a lamp is in the first.
    pub darkness: bool,
    /// Some rooms have a furnace that destroys what is put in it, or a lever that jams the last door for good.
    pub traps: bool,
}

/// A word of letters alone, since a number in a name is another matter.
fn word(number: usize) -> String {
    let syllables = ["ba", "de", "fi", "go", "ku", "la", "me", "ni", "po", "ru"];
    format!("{number:03}").bytes().map(|digit| syllables[usize::from(digit - b'0')]).collect()
}

impl Maze {
    pub fn source(self) -> String {
        let mut dice = self.seed;
        let mut below = |bound: usize| draw_below(&mut dice, bound as u64) as usize;
        let (mut bodies, mut used) = (vec![String::new(); self.rooms], vec![[false; WAYS.len()]; self.rooms]);
        let mut source = "story \"Maze\"\nvar jammed = false\n".to_owned();
        for room in 1..self.rooms {
            let mut tries = std::iter::repeat_with(|| (room - 1 - below(room.min(3)), below(WAYS.len())));
            let (from, way) = tries.find(|&(from, way)| !used[from][way]).unwrap();
            (used[from][way], used[room][way ^ 1]) = (true, true);
            let (name, hiding) = (word(room), below(room));
            writeln!(bodies[from], "  {} to r{room} through {name}_door", WAYS[way]).unwrap();
            writeln!(source, "thing {name}_door is door, locked\n  key {name}_key").unwrap();
            let chest = format!("  thing {name}_box is container, openable\n  ");
            writeln!(bodies[hiding], "{}  thing {name}_key", if self.boxes { &chest } else { "" }).unwrap();
            if self.traps && room % 3 == 1 {
                writeln!(bodies[hiding], "  thing {name}_furnace is container, fixed").unwrap();
                writeln!(source, "after put_in any, {name}_furnace: remove item").unwrap();
                writeln!(bodies[from], "  thing {name}_lever is fixed\n    after pull: now jammed = true").unwrap();
            }
        }
        for junk in 0..self.junk {
            writeln!(bodies[below(self.rooms)], "  thing {}_pebble", word(junk)).unwrap();
        }
        bodies[0].push_str(if self.darkness { "  thing lamp is switchable, light_source\n" } else { "" });
        bodies[self.rooms - 1].push_str("  thing prize\n    after take when not jammed: win \"Yours.\"\n");
        for (room, body) in bodies.iter().enumerate() {
            let dark = if self.darkness && room % 2 == 1 { " is dark" } else { "" };
            write!(source, "room r{room} \"{} hall\"{dark}\n{body}", word(room)).unwrap();
        }
        source
    }
}
