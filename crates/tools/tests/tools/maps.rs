//! Maps, read back from their SVG.

use std::collections::BTreeMap;

use prithee::Story;

fn drawn(source: &str) -> String {
    prithee_tools::map(&Story::from_source(source).unwrap_or_else(|error| panic!("{error}")))
}

/// The corner of each room, by its id. No two may share one.
fn rooms(svg: &str) -> BTreeMap<&str, (i32, i32)> {
    let boxes = svg.lines().filter(|line| line.contains("class=\"room\""));
    let found: BTreeMap<_, _> = boxes
        .map(|line| {
            let after = |mark: &str| line.split_once(mark).unwrap().1.split(['"', '<']).next().unwrap();
            (after("<title>"), (after(" x=\"").parse().unwrap(), after(" y=\"").parse().unwrap()))
        })
        .collect();
    assert_eq!(found.values().collect::<std::collections::BTreeSet<_>>().len(), found.len(), "rooms overlap");
    found
}

const WAYS: [(&str, (i32, i32)); 8] = [
    ("north", (0, -1)),
    ("south", (0, 1)),
    ("east", (1, 0)),
    ("west", (-1, 0)),
    ("northeast", (1, -1)),
    ("southwest", (-1, 1)),
    ("northwest", (-1, -1)),
    ("southeast", (1, 1)),
];

fn source(exits: &[(usize, &str, usize)], count: usize) -> String {
    let room = |room| {
        let own = exits.iter().filter(|exit| exit.0 == room).map(|(_, way, to)| format!("  {way} to r{to} one_way\n"));
        format!("room r{room}\n{}", own.collect::<String>())
    };
    (0..count).map(room).collect()
}

#[track_caller]
fn runs_true(exits: &[(usize, &str, usize)], count: usize) {
    let svg = drawn(&source(exits, count));
    let rooms = rooms(&svg);
    for &(from, way, to) in exits {
        let [from, to] = [from, to].map(|room| rooms[&format!("r{room}")[..]]);
        assert!(WAYS.contains(&(way, ((to.0 - from.0).signum(), (to.1 - from.1).signum()))), "{way} in {exits:?}");
    }
}

#[test]
fn a_loop_with_unequal_sides_is_stretched() {
    runs_true(&[(0, "east", 1), (1, "east", 2), (2, "east", 3), (3, "south", 4), (0, "south", 5), (5, "east", 4)], 6);
}

#[test]
fn every_exit_of_a_branching_map_points_its_own_way_and_a_maze_still_gives_each_room_a_place() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..3 {
        let mut exits: Vec<(usize, &str, usize)> = Vec::new();
        while exits.len() < 60 {
            let (is_tree, way) = (exits.len() < 24, WAYS[random.usize(..8)].0);
            let (from, to) =
                (random.usize(..=exits.len().min(24)), if is_tree { exits.len() + 1 } else { random.usize(..25) });
            exits.extend(exits.iter().all(|it| (it.0, it.1) != (from, way)).then_some((from, way, to)));
        }
        runs_true(&exits[..24], 25);
        assert_eq!(rooms(&drawn(&source(&exits, 25))).len(), 25);
    }
}

#[test]
fn doors_conditions_stairs_and_one_way_exits_are_marked() {
    let svg = drawn(
        "room hall\n  east to yard through gate\n  up to loft when gate is open\n  south to pit one_way\n  west \"No.\"\n\
         room yard\nroom loft\nroom pit\nroom island\nthing gate \"iron gate\" is door, locked",
    );
    let count = |class: &str| svg.matches(&format!("class=\"{class}\"")).count();
    assert_eq!(["room", "exit", "door", "one-way", "condition"].map(count), [5, 3, 1, 1, 1]);
    assert!([">iron gate<", ">(locked)<", ">up<", ">down<"].iter().all(|label| svg.contains(label)), "{svg}");
    assert!(rooms(&svg)["loft"].1 < rooms(&svg)["hall"].1);
}

#[test]
fn an_authors_words_stay_text() {
    let svg = drawn("story \"<b>&\"\nroom hall \"</text><script>\"");
    assert!(svg.contains("&lt;b&gt;&amp;") && !svg.contains("<script") && !svg.contains("<b>"), "{svg}");
}

#[test]
fn a_one_way_exit_bends_before_any_other() {
    let svg = drawn("room a\n  north to d one_way\n  east to b\nroom b\n  east to c\nroom c\n  south to d\nroom d");
    let [a, b, c, d] = ["a", "b", "c", "d"].map(|room| rooms(&svg)[room]);
    assert!(a.1 == b.1 && b.1 == c.1 && a.0 < b.0 && b.0 < c.0 && c.0 == d.0 && c.1 < d.1, "{svg}");
}

#[test]
fn any_number_of_rooms_can_lead_one_way_to_the_same_place() {
    let exits: Vec<_> = (1..200).map(|room| (room, "north", 0)).collect();
    runs_true(&exits, 200);
}
