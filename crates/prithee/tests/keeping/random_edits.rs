//! Random play, random edits, and what must be true of the restored game.

use fastrand::Rng;
use prithee::Game;

use crate::support::{holder, say, story};

const NAMES: [&str; 7] = ["anvil", "basket", "candle", "drum", "easel", "flute", "globe"];
const SORTS: [&str; 5] = ["", " is container", " is supporter", " is container, enterable", " is wearable"];

#[derive(Clone)]
struct Thing {
    name: &'static str,
    id: String,
    sort: &'static str,
    /// The position of an earlier thing, or none for the room.
    holder: Option<usize>,
    points: i64,
}

fn source(things: &[Thing], before: &str) -> String {
    fn write(things: &[Thing], holder: Option<usize>, depth: usize, out: &mut String) {
        for (at, thing) in things.iter().enumerate().filter(|(_, thing)| thing.holder == holder) {
            *out += &format!("{}thing {} \"{}\"{}\n", "  ".repeat(depth), thing.id, thing.name, thing.sort);
            write(things, Some(at), depth + 1, out);
        }
    }
    let mut out = format!("story \"Shed\"\n  ifid \"AAAAAAAA\"\n{before}room shed\n");
    write(things, None, 1, &mut out);
    for Thing { name, id, points, .. } in things {
        out += &format!("after examine {id}: award {points}\n");
        out += &if id == name { String::new() } else { format!("renamed {name} to {id}\n") };
    }
    out
}

fn nest(things: &mut [Thing], luck: &mut Rng) {
    luck.shuffle(things);
    (0..things.len()).for_each(|at| things[at].holder = (at > 0 && luck.usize(..3) == 0).then(|| luck.usize(..at)));
}

#[test]
fn a_restored_world_is_one_that_play_could_reach() {
    for seed in 0..60 {
        let mut luck = Rng::with_seed(seed);
        let thing =
            |name: &'static str| Thing { name, id: name.into(), sort: SORTS[luck.usize(..5)], holder: None, points: 1 };
        let mut things = NAMES.map(thing).to_vec();
        nest(&mut things, &mut luck);
        let first = story(&source(&things, ""));
        let (mut game, mut examined) = (Game::new(&first, 0), Vec::new());
        for _ in 0..25 {
            let [a, b] = [(); 2].map(|()| NAMES[luck.usize(..7)]);
            let lines = ["take A", "take A", "put A in B", "put A on B", "wear A", "enter A", "drop A", "x A"];
            let score = game.last_turn().status().score;
            say(&mut game, &lines[luck.usize(..8)].replace('A', a).replace('B', b));
            examined.extend((game.last_turn().status().score > score).then_some(a));
        }
        let (save, before) = (game.save(), game.things());
        let mut same = Game::new(&first, 0);
        same.restore(&save).unwrap();
        assert_eq!(same.save(), save, "seed {seed}");

        things.retain(|_| luck.usize(..8) > 0);
        for thing in &mut things {
            match luck.usize(..5) {
                0 => thing.sort = SORTS[luck.usize(..5)],
                1 => thing.id = format!("new_{}", thing.name),
                2 => thing.points = 3,
                _ => {}
            }
        }
        nest(&mut things, &mut luck);
        let edited = source(&things, ["", "room attic\n"][luck.usize(..2)]);
        let mut game = Game::new(&story(&edited), 0);
        let said = game.restore(&save).unwrap_or_else(|error| panic!("seed {seed}: {error}")).text();
        let context = format!("seed {seed}\n{edited}\n{said}");

        let sort_of = |id: &str| things.iter().find(|thing| thing.id == id).map(|thing| thing.sort);
        assert!(sort_of(&holder(&game, "player")).is_none_or(|sort| sort.contains("enterable")), "{context}");
        assert!(said.contains("Shed"), "{context}");
        for gone in NAMES.iter().filter(|name| things.iter().all(|thing| thing.name != **name)) {
            assert!(said.contains(gone), "{gone} is not reported: {context}");
        }
        for thing in &things {
            let (mut game, place) = (game.fork(), holder(&game, &thing.id));
            if before[thing.name].holder.as_deref() == Some("player") {
                assert_eq!(place, "player", "{context}");
                assert!(say(&mut game.fork(), &format!("drop {}", thing.name)).contains("You drop"), "{context}");
            }
            let is_part = say(&mut game.fork(), &format!("take {}", thing.name)).contains("part of");
            let can_hold = sort_of(&place).is_none_or(|sort| sort.contains("container") || sort.contains("supporter"));
            assert!(!place.is_empty() && (can_hold || is_part), "{} is in {place}: {context}", thing.id);
            let score = game.last_turn().status().score;
            say(&mut game, &format!("x {}", thing.name));
            let due = if examined.contains(&thing.name) { 0 } else { thing.points };
            assert_eq!(game.last_turn().status().score - score, due, "{}: {context}", thing.id);
        }
    }
}
