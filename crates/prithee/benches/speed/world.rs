//! Generated worlds, as source for Prithee and for Inform 6.

use std::fmt::Write;

use fastrand::Rng;

const ADJECTIVES: &str = "amber ashen battered blunt bronze chipped copper crimson curved damp dented frayed gilded \
    grey hollow indigo ivory leaden mossy oaken painted pale pewter polished round scarlet slender sooty square tawny";
const NOUNS: &str = "acorn badge bead bottle buckle chisel compass crayon dart fork glove goblet horn jug kettle ladle \
    locket mallet marble medal peg pencil pipe quill saucer sieve spool thimble token trowel";
const CONTAINERS: &str = "barrel bin casket coffer locker";
const SYLLABLES: [&str; 10] = ["bo", "da", "fe", "gi", "ka", "lu", "mo", "ne", "ri", "tu"];

/// A room holds one fixed, closed container, and then portable things.
pub const THINGS_IN_ROOM: usize = 10;

/// Rooms in a grid, whose things have overlapping names.
pub struct World {
    /// Each room's directions, and where they lead.
    pub exits: Vec<Vec<(&'static str, usize)>>,
    /// The name of each thing, room by room.
    pub names: Vec<String>,
}

impl World {
    pub fn new(things: usize) -> Self {
        let (mut random, rooms) = (Rng::with_seed(1), things / THINGS_IN_ROOM);
        Self {
            exits: (0..rooms).map(|room| exits(room, rooms)).collect(),
            names: (0..rooms).flat_map(|room| names(room, &mut random)).collect(),
        }
    }

    pub fn story(&self) -> String {
        let mut source = String::from("story \"Grid\"\n");
        for (room, exits) in self.exits.iter().enumerate() {
            _ = writeln!(source, "\nroom r{room} \"Room {room}\"\n  \"This is room number {room}.\"");
            for (way, to) in exits {
                _ = writeln!(source, "  {way} to r{to}");
            }
            for thing in room * THINGS_IN_ROOM..(room + 1) * THINGS_IN_ROOM {
                let traits = if is_container(thing) { " is container, openable, fixed" } else { "" };
                _ = writeln!(source, "  thing t{thing} \"{}\"{traits}", self.names[thing]);
                _ = writeln!(source, "    \"{}\"", description(thing));
            }
        }
        source
    }

    pub fn inform(&self) -> String {
        let mut source = String::from("Constant Story \"Grid\";\nInclude \"parser\";\nInclude \"verblib\";\n");
        for (room, exits) in self.exits.iter().enumerate() {
            let ways: String = exits.iter().map(|(way, to)| format!(", {}_to r{to}", &way[..1])).collect();
            let about = format!("description \"This is room number {room}.\"{ways}");
            _ = writeln!(source, "Object r{room} \"Room {room}\" with {about} has light;");
        }
        for (thing, name) in self.names.iter().enumerate() {
            let (room, words) = (thing / THINGS_IN_ROOM, name.replace(' ', "' '"));
            let about = format!("name '{words}', description \"{}\"", description(thing));
            let traits = if is_container(thing) { " has container openable static" } else { "" };
            _ = writeln!(source, "Object t{thing} \"{name}\" r{room} with {about}{traits};");
        }
        source + "[ Initialise; location = r0; lookmode = 2; ];\nInclude \"grammar\";\n"
    }
}

/// What EXAMINE says of a thing.
pub fn description(thing: usize) -> String {
    format!("It is item {thing}.")
}

/// The source of one room with this many portable things, and their names.
pub fn crowded_room(things: usize) -> (String, Vec<String>) {
    let (adjectives, nouns) = (words(ADJECTIVES), words(NOUNS));
    let name = |thing: usize| {
        format!("{} {} {}", adjectives[thing % adjectives.len()], coined(thing / 30), nouns[thing / 7 % nouns.len()])
    };
    let names: Vec<_> = (0..things).map(name).collect();
    let mut source = String::from("story \"Crowd\"\nroom hall\n");
    for (thing, name) in names.iter().enumerate() {
        _ = writeln!(source, "  thing t{thing} \"{name}\"\n    \"{}\"", description(thing));
    }
    (source, names)
}

fn is_container(thing: usize) -> bool {
    thing.is_multiple_of(THINGS_IN_ROOM)
}

pub fn exits(room: usize, rooms: usize) -> Vec<(&'static str, usize)> {
    let width = rooms.isqrt();
    let ways = [
        ("north", room.checked_sub(width)),
        ("south", Some(room + width)),
        ("west", (!room.is_multiple_of(width)).then(|| room - 1)),
        ("east", (!(room + 1).is_multiple_of(width)).then_some(room + 1)),
    ];
    ways.into_iter().filter_map(|(way, to)| Some((way, to.filter(|&to| to < rooms)?))).collect()
}

fn names(room: usize, random: &mut Rng) -> Vec<String> {
    let own_word = coined(room);
    let mut adjectives = random.choose_multiple(words(ADJECTIVES), 4);
    adjectives.push(&own_word);
    let nouns = random.choose_multiple(words(NOUNS), 5);
    let mut names: Vec<_> =
        adjectives.iter().flat_map(|first| nouns.iter().map(move |noun| format!("{first} {noun}"))).collect();
    random.shuffle(&mut names);
    names.truncate(THINGS_IN_ROOM);
    names[0] = format!("{} {}", adjectives[random.usize(..5)], words(CONTAINERS)[random.usize(..5)]);
    names
}

/// A word for each number, so that the vocabulary grows with the world.
pub fn coined(number: usize) -> String {
    format!("{number:04}").bytes().map(|digit| SYLLABLES[usize::from(digit - b'0')]).collect()
}

fn words(list: &str) -> Vec<&str> {
    list.split(' ').collect()
}
