//! A generated game with much going on: people on patrol, locked doors, a talker with many topics, and turn rules.

use std::fmt::Write;

use fastrand::Rng;

use crate::world::{coined, exits};

const ROOMS: usize = 300;
const THINGS: usize = 2_500;
const MOVERS: usize = 40;
const TOPICS: usize = 1_500;
const TURN_RULES: usize = 200;

/// The source of a town that has `size` times as much of everything.
pub fn story(size: usize) -> String {
    let (rooms, mut random) = (ROOMS * size, Rng::with_seed(1));
    let mut source = String::from("story \"Town\"\n  start r0\nvar ticks = 0\nvar steps = 0\nvar curfew = false\n");
    source += "after go by any: now steps += 1\ninstead jump: \"{steps} steps.\"\n";
    for room in 0..rooms {
        _ = writeln!(source, "room r{room} \"Street {room}\"\n  \"This is street number {room}.\"");
        for (way, to) in exits(room, rooms) {
            // One way south in ten has a door, and one way east in fifty a condition.
            let gate = match way {
                "south" if room % 10 == 5 => format!(" through d{room}"),
                "north" if to % 10 == 5 => format!(" through d{to}"),
                "east" if room % 50 == 7 => " when not curfew else \"Not now.\"".into(),
                _ => String::new(),
            };
            _ = writeln!(source, "  {way} to r{to}{gate}");
        }
        for thing in (room..THINGS * size).step_by(rooms) {
            _ = writeln!(source, "  thing t{thing} \"{} crate\"", coined(thing));
        }
    }
    for room in (5..rooms - rooms.isqrt()).step_by(10) {
        _ = writeln!(source, "thing d{room} \"gate\" is door{}", if room % 30 == 5 { ", locked" } else { "" });
    }
    for mover in 0..MOVERS * size {
        let [start, second, third] = [(); 3].map(|()| random.usize(..rooms));
        _ = writeln!(source, "thing m{mover} \"{} guard\" is person, patrolling", coined(mover));
        _ = writeln!(source, "  starts_in r{start}\n  patrol = [r{start}, r{second}, r{third}]");
    }
    source += "thing sage is person, following\n  starts_in r0\n";
    for topic in 0..TOPICS * size {
        let when = if topic % 4 == 3 { " when ticks > 0" } else { "" };
        _ = writeln!(source, "  topic q{topic} \"{}\" is suggested{when}\n    \"Answer {topic}.\"", subject(topic));
    }
    for rule in 0..TURN_RULES * size {
        _ = writeln!(
            source,
            "every turn when turn_count mod 7 = {} and t{rule} not in player: now ticks += 1",
            rule % 7
        );
    }
    source
}

fn subject(topic: usize) -> String {
    format!("{} affair", coined(topic))
}

/// Lines that suit a town of any size, each with what its reply must hold.
pub fn lines(count: usize, is_talk: bool) -> Vec<(String, String)> {
    let line = |turn: usize| match (turn % 6, turn * 4 % TOPICS) {
        (_, topic) if is_talk => (format!("ask sage about {}", subject(topic)), format!("Answer {topic}.")),
        (0, _) => ("south".into(), "This is street".into()),
        (1, _) => ("north".into(), "street number 0.".into()),
        (2, _) => (format!("take {} crate", coined(0)), "You take".into()),
        (3, _) => ("drop it".into(), "You drop".into()),
        (4, _) => ("wait".into(), "Time passes".into()),
        _ => ("jump".into(), "steps.".into()),
    };
    (0..count).map(line).collect()
}
