//! A rule on any of the library's actions, in any phase, either runs or is warned of.

use std::collections::BTreeSet;
use std::fmt::Write;

use prithee::internals::compiled;
use prithee::{Game, Story};

/// Something for every action to succeed on.
const FURNISHED: &str = r#"
room hall
  north to yard
  east to yard through gate one_way
  thing rock
  thing box is container, openable, lockable, locked
    key brass
  thing tin is container, openable, open, lockable
    key brass
    thing bead
  thing bench is supporter, enterable, fixed
  thing cart is container, vehicle, pushable
  thing lamp is switchable
  thing torch is switchable, light_source, on
  thing bun is edible, drinkable, wearable
  thing bob "Bob" is obedient
    thing pen
    topic stone about rock
      "Hard."
  player
    thing brass
    thing hat is worn
room yard is visited
thing gate is door
"#;
const BARE: &str = "room hall\n  north to yard\n  thing rock\n  thing bob \"Bob\" is person\nroom yard\n";

const THINGS: [&str; 15] = [
    "rock", "bob", "box", "tin", "bench", "cart", "lamp", "torch", "bun", "hat", "brass", "bead", "pen", "yard", "hall",
];
const OPENINGS: [&str; 5] = ["", "north. south", "take rock", "sit on bench", "take tin"];

/// The lines that a pattern's plainest form gives with each choice of things.
fn lines(pattern: &str, things: &[&str]) -> Vec<String> {
    let (mut lines, mut rest) = (vec![String::new()], pattern);
    while !rest.is_empty() {
        let closer = [('(', ')'), ('[', ']')].iter().find(|it| rest.starts_with(it.0)).map_or(' ', |it| it.1);
        let (part, after) = rest.split_once(closer).unwrap_or((rest, ""));
        let choices = match part {
            "<way>" => vec!["north"],
            "<limit>" | "<length>" | "<code>" => vec!["7"],
            "<subject>" => vec!["stone", "yard"],
            _ if part.starts_with('<') => things.to_vec(),
            _ if closer == ']' => vec![""],
            _ => part.trim_start_matches('(').split('|').take(1).collect(),
        };
        lines = lines.iter().flat_map(|line| choices.iter().map(move |word| format!("{line} {word}"))).collect();
        rest = after.trim_start();
    }
    lines
}

/// The actions whose rule in this phase neither runs nor is warned of, or does both.
fn misjudged(world: &str, phase: &str) -> BTreeSet<String> {
    let plain = Story::from_source(world).unwrap();
    let (library, things) = (compiled(&plain), THINGS.into_iter().filter(|it| world.contains(it)).collect::<Vec<_>>());
    let keys: Vec<_> = library.program.actions.iter().map(|action| action.key.as_str()).collect();
    let mut source = world.to_string();
    // An `instead` rule that goes on leaves the other actions as they were.
    let end = if phase == "instead" { "\n  continue" } else { "" };
    keys.iter().for_each(|key| _ = writeln!(source, "{phase} {key}\n  \"Ran {key}.\"{end}"));
    let story = Story::from_source(&source).unwrap_or_else(|error| panic!("{error}"));
    let warned: BTreeSet<_> = prithee_tools::warnings(&story)
        .iter()
        .filter(|it| it.code == "dead-rule")
        .filter_map(|it| source.lines().nth(it.line as usize - 1)?.strip_prefix(phase).map(str::trim))
        .collect();
    let starts = OPENINGS.map(|opening| {
        let mut game = Game::new(&story, 0);
        game.input(opening);
        game
    });
    let runs = |key: &str| {
        let mut lines = library.language.patterns(key).iter().take(2).flat_map(|pattern| lines(pattern, &things));
        let mark = format!("Ran {key}.");
        lines.any(|line| starts.iter().any(|start| start.fork().input(&line).text().contains(&mark)))
    };
    keys.into_iter().filter(|key| runs(key) == warned.contains(key)).map(String::from).collect()
}

#[test]
fn every_rule_runs_where_there_is_something_to_act_on() {
    for phase in ["before", "instead", "report", "after"] {
        assert_eq!(misjudged(FURNISHED, phase), BTreeSet::new(), "{phase}");
    }
}

#[test]
fn every_rule_runs_or_is_warned_of_in_a_bare_room() {
    for phase in ["before", "instead", "report", "after"] {
        assert_eq!(misjudged(BARE, phase), BTreeSet::new(), "{phase}");
    }
}

#[test]
fn a_rule_on_an_errand_runs_once_whichever_way_the_errand_goes() {
    let errands = [
        ("carry_to", "carry rock to bench"),
        ("carry_to", "carry rock to tin"),
        ("carry_to", "carry rock to bob"),
        ("carry_to", "carry rock to yard"),
        ("move_to", "move rock to bench"),
        ("move_to", "move rock to bob"),
        ("move_to", "move rock to yard"),
        ("move_to", "move rock to lamp"),
        ("fetch", "bring me the rock"),
        ("fetch by bob", "bob, bring me the rock"),
        ("go_and_get", "go and get rock"),
        ("go_and_get", "north. go and get rock"),
        ("throw_away", "throw away brass"),
    ];
    let mut amiss = Vec::new();
    for phase in ["before", "instead", "report", "after"] {
        for (rule, line) in errands {
            let story = Story::from_source(&format!("{FURNISHED}{phase} {rule}: \"Ran.\"\n")).unwrap();
            let mut game = Game::new(&story, 0);
            game.input("look");
            let text = game.input(line).text().to_string();
            if text.matches("Ran.").count() != 1
                || prithee_tools::warnings(&story).iter().any(|it| it.code == "dead-rule")
            {
                amiss.push(format!("{phase} {rule} > {line}: {text}"));
            }
        }
    }
    assert!(amiss.is_empty(), "{amiss:#?}");
}
