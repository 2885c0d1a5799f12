//! Well-typed programs over every sort of value, made at random. Their code may break down, but nothing may panic, and
//! whatever it does must be undone and saved whole.

use fastrand::Rng;
use prithee::{Event, Game, Story};

use crate::invariants::{check_reply, check_save, check_undo};

const SETTING: &str = r#"values heat: cold, warm, hot
unit money "$0.00"
unit time
  clock "am", "pm" by duration
unit duration "0 minutes"
record debt(lender, sum: money, marks: list of number)
table fares(place, price: decimal, remark)
  hall, 2, "Turn {turn_count}."
  rock, 0.5, "Plain."
relation knows
function double(n: number) = n * 2
function negate(n: number) = 0 - n
var whole = 1
var size = 0.5
var purse = $5
var hour = 11:50 pm
var level = cold
var note = "a b"
var flag = false
var chosen: thing = rock
var scores = [3, 1, 2]
var worst = debt(hall, $1, [1])
var ages = ["Ann": 31]
var hoards: map of heat to list of number
var sum_of = double
var deed = action touch rock
room hall
  thing rock
    var marks = [0]
  thing ape is person
"#;

/// Each sort of value, with the places that hold one and the ways to make one. `<sort>` stands for a value. Those that
/// need no other value come first.
#[rustfmt::skip]
const SORTS: &[(&str, &[&str], &[&str])] = &[
    ("number", &["whole", "scores[<number> + 0]", "scores[1]", "ages[<text>]", "worst.marks[1]", "rock.marks[1]"], &[
        "1", "2", "0", "whole", "9223372036854775807", "(<number> + <number>)", "(<number> * <number>)", "(<number> / <number>)",
        "count(<list>)", "sum(<list>)", "round(<decimal>)", "length(<text>)", "sum_of(<number>)", "position_of(<list>, <number>)",
        "count(<map>)", "random(1, 3)", "power(<number>, <number>)", "(first n in <list> order by n descending)",
    ]),
    ("decimal", &["size", "fares[<thing>].price"], &[
        "0.1", "size", "79228162514264337593543950.335", "(<decimal> + <number>)", "(<decimal> * <decimal>)",
        "(<decimal> / <decimal>)", "(<money> / <money>)", "square_root(<decimal>)", "rounded(<decimal>, <number>)",
        "sum(fares.price)", "min(<decimal>, <decimal>)",
    ]),
    ("money", &["purse", "worst.sum"], &[
        "$0.05", "purse", "(<money> - <money>)", "(<money> * <decimal>)", "(<money> / <number>)", "abs(<money>)",
    ]),
    ("time", &["hour"], &["hour", "12:45 am", "(<time> + 45 minutes)", "(<time> - (<time> - <time>))"]),
    ("heat", &["level"], &["warm", "level", "next_of(<heat>)", "pick(every heat)", "max(<heat>, <heat>)"]),
    ("text", &["note", "fares[<thing>].remark"], &[
        "\"Ann\"", "note", "\"é ß\"", "\"{purse} at {hour}, {random(1, 2)}\"", "\"{deed}, {scores}\"", "(<text> + <text>)",
        "uppercase(<text>)", "excerpt(<text>, <number>, <number>)", "joined(<list>, <text>)", "replaced(<text>, <text>, <text>)",
        "padded_left(<text>, <number>)", "formatted(<decimal>, \"#,##0.0\")", "fares[<thing>].remark", "last_of(words(<text>))",
    ]),
    ("truth", &["flag"], &[
        "true", "flag", "(<decimal> > <number>)", "(<text> in <map>)", "(<list> = <list>)", "(<action> = <action>)",
        "(<thing> in fares)", "matches(<text>, \"a <rest>\")", "(<heat> < <heat>)", "(<debt> != <debt>)", "(deed is take)",
    ]),
    ("thing", &["chosen", "worst.lender"], &["rock", "hall", "chosen", "actor_of(<action>)", "only(path_between(player, <thing>, knows))"]),
    ("list", &["scores", "worst.marks", "hoards[<heat>]", "rock.marks"], &[
        "scores", "[1, 2]", "[<number>, <number>]", "(<number> to 3)", "sorted(<list>)", "shuffled(<list>)", "(<list> - <list>)",
        "slice(<list>, <number>, <number>)", "inserted(<list>, <number>, <number>)", "[n + 1 for n in <list>]", "values_of(<map>)",
    ]),
    ("debt", &["worst"], &["worst", "debt(<thing>, <money>, <list>)"]),
    ("map", &["ages"], &["ages", "[\"Bob\": 2]", "[<text>: <number>]", "(<map> + <map>)"]),
    ("function", &["sum_of"], &["double", "negate", "pick([double, negate])"]),
    ("action", &["deed"], &["deed", "(action jump)", "(action take (<thing>))", "(action drop rock by ape)", "current_action"]),
];
/// The sorts that `+=` and `-=` take.
const ADDED: [&str; 4] = ["number", "decimal", "money", "list"];
const STATEMENTS: &[&str] = &[
    "now fares += row(<thing>, <decimal>, <text>)",
    "now fares = reversed(fares)",
    "now fares = without_item(fares, <number>)",
    "for fare in fares where <truth>: now fare.price += <decimal>",
    "for name in ages: now ages[name] -= <number>",
    "for name in ages where <truth>: break",
    "now ages -= <text>",
    "now player knows rock",
    "if deed is not listen: try deed",
    "say <text>",
    "\"{fares.remark} {keys_of(hoards)} {worst.sum} {size} {level}\"",
];
/// Each has a rule.
const LINES: [&str; 4] = ["jump", "sing", "wait", "smell"];
const DEEPEST: usize = 3;

/// The source of a story.
pub(crate) fn program(seed: u64) -> String {
    let (mut rng, mut source) = (Rng::with_seed(seed), SETTING.to_owned());
    for line in LINES {
        source += &format!("instead {line}\n");
        for _ in 0..rng.usize(1..4) {
            source += &format!("  {}\n", statement(&mut rng));
        }
        source += "  \"Done.\"\n";
    }
    source
}

fn statement(rng: &mut Rng) -> String {
    if rng.u8(..4) == 0 {
        return filled(STATEMENTS[rng.usize(..STATEMENTS.len())], rng, 1);
    }
    let (sort, places, _) = SORTS[rng.usize(..SORTS.len())];
    let sign = if ADDED.contains(&sort) { ["=", "+=", "-="][rng.usize(..3)] } else { "=" };
    let place = filled(places[rng.usize(..places.len())], rng, DEEPEST);
    format!("now {place} {sign} {}", filled(&format!("<{sort}>"), rng, 0))
}

fn filled(form: &str, rng: &mut Rng, depth: usize) -> String {
    let mut made = form.to_owned();
    for (sort, _, ways) in SORTS {
        let hole = format!("<{sort}>");
        let plain = ways.iter().take_while(|way| !way.contains('<')).count();
        while made.contains(&hole) {
            let way = ways[rng.usize(..if depth < DEEPEST { ways.len() } else { plain })];
            made = made.replacen(&hole, &filled(way, rng, depth + 1), 1);
        }
    }
    made
}

/// Plays the program that a seed makes. It gives how many of its lines ran to their end, and how many broke down.
pub fn check_program(seed: u64) -> [usize; 2] {
    let source = program(seed);
    let story = Story::from_source(&source).unwrap_or_else(|error| panic!("seed {seed} is not well typed: {error}"));
    prithee_tools::warnings(&story);
    let (mut game, mut rng, mut counts) = (Game::new(&story, seed), Rng::with_seed(seed), [0; 2]);
    for _ in 0..10 {
        let line = LINES[rng.usize(..LINES.len())];
        check_save(&game, Game::new(&story, 0), line);
        check_undo(&game, line);
        let turn = game.input(line);
        check_reply(turn);
        counts[usize::from(turn.events().any(|event| matches!(event, Event::Fault { .. })))] += 1;
    }
    counts
}
