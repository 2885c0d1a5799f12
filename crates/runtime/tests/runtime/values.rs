//! What expressions and statements about data come to, and how they fault.

use crate::play::Play;

const DATA: &str = r#"
unit money "$0.00"
unit time
  clock "am", "pm" by duration
unit duration "0 hours", "1 hour" = 60
values heat: cold, warm, hot
table fares(place, price, remark)
  hall, 2, "Turn {turn_count}."
  yard, 5, "Steep."
table bags(owner, sizes: list of number)
  hall, [1]
var scores = [3, 1, 2]
var ages = ["Bob": 45, "ann": 31]
var grid: map of number to map of number to list of number
var sums: list of money
relation knows
condition is_beside(a, b) = a != b and holder_of(a) = holder_of(b) and a in hall
function doubled(n: number) gives number = n * 2
function grow() gives number
  now scores += 100
  return 7
kind candle is thing
  var height = 1
function burn(wick: candle): now wick.height -= 1
room hall
  thing rock
  thing ape is person
  thing flask
    state level: "full", "empty"
  thing jar
    state level: "sealed", "full"
room yard
"#;

/// Runs each body, whose lines are parted by `;`, and compares what it says or the start of why it faults.
fn check(cases: &[(&str, &str)]) {
    let rule = |(at, (body, _)): (usize, &(&str, &str))| {
        // `joined` prints even those values that `say` refuses.
        let line =
            |line: &str| line.strip_prefix("say ").map_or(line.into(), |it| format!("say joined([({it})], \"\")"));
        let lines: Vec<_> = body.split("; ").map(line).collect();
        format!("action case{at}\n  grammar \"case{at}\"\n  do\n    {}\n", lines.join("\n    "))
    };
    let mut play = Play::new(&format!("{DATA}{}", cases.iter().enumerate().map(rule).collect::<String>()));
    let (start, mut wrong) = (play.world.mark(), Vec::new());
    for (at, (body, expected)) in cases.iter().enumerate() {
        match play.attempt(&format!("case{at}")) {
            Ok(said) if said == *expected => {}
            Err(fault) if expected.strip_prefix("! ").is_some_and(|it| fault.reason.contains(it)) => {}
            other => wrong.push(format!("{body}\n  gave {other:?}\n  not {expected}")),
        }
        play.world.rollback(start);
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn numbers_and_amounts() {
    check(&[
        ("say 0.1 + 0.2 = 0.3", "yes"),
        ("say [1.0 / 3, 2.50 * 2, -7.5 mod 2]", "0.3333333333, 5, and 0.5"),
        ("say [round(-2.5), floor(-0.1), ceiling(0.1), abs(-3)]", "-3, -1, 1, and 3"),
        ("say \"{rounded(1.005, 2)} {rounded(1250, -2)} {rounded($1.26, 1)} {rounded(5, -99)}\"", "1.01 1300 $1.30 0"),
        (
            "say \"{power(2, 62)} {power(2.0, -2)} {power(0.5, 9000000000)} {power(0, 0)}\"",
            "4611686018427387904 0.25 0 1",
        ),
        (
            "say [square_root(2), square_root(0), square_root(0.0001), square_root(144)]",
            "1.4142135624, 0, 0.01, and 12",
        ),
        (
            "say \"{$10 / 4} {$10 / $4} {2 * $1.5} {sum(sums)} {max($1, $2)} {if $0 = 0}yes{end}\"",
            "$2.50 2.5 $3.00 $0.00 $2.00 yes",
        ),
        ("say [11 pm + 2 hours, 1 am - 2 hours]", "1:00 am and 11:00 pm"),
        ("say [1 am - 11 pm, 9 pm mod 2 hours]", "2 hours and 1 hour"),
        ("now fares -= hall; say fares.price", "5"),
        ("say fares[rock].price", "! rock"),
        ("say [1 am in 10 pm to 2 am, 3 am in 10 pm to 2 am]", "yes and no"),
        ("say [next_of(cold), next_of(hot), previous_of(cold), min(hot, warm)]", "warm, hot, cold, and warm"),
        ("say power(2, 63)", "! too large"),
        ("say power(2, -1)", "! write it as a decimal"),
        ("let x = 10.5; while true: now x = x * x", "! too large"),
        ("say 1.5 / turn_count", "! divides by zero"),
        ("say square_root(-1)", "! below zero"),
        ("say formatted(1, story_title)", "! needs a `0`"),
        ("say chance(1, 0)", "! out of 0"),
    ]);
}

#[test]
fn ranges() {
    check(&[
        ("say [count(3 to 1), count(1 to 1), sum(10 to 1 by -4)]", "0, 1, and 18"),
        ("say warm to hot", "warm and hot"),
        (
            "say [4 in 0 to 9000000000000 by 2, 5 in 0 to 10 by 2, 12 in 0 to 10 by 2, 2.5 in 1 to 5]",
            "yes, no, no, and yes",
        ),
        ("say first n in 1 to 9000000000000 where n * n > 50", "8"),
        ("for n in 9223372036854775806 to 9223372036854775807: add \"{n mod 10}\"", "6 7"),
        ("for n in 1 to 9000000000000: now scores[1] = n", "! steps"),
        ("say count(1 to 9000000000000)", "! more than 500000 items"),
        ("say 1 to 5 by turn_count", "! cannot go by 0"),
    ]);
}

#[test]
fn text() {
    check(&[
        ("say joined(words(\"Don't, well-known—3.5 (ok)!\"), \"/\")", "Don't/well-known/3.5/ok"),
        ("say [length(\"né 👨‍👩‍👧\"), count(letters(\"abc\")), count(split(\"a,,b\", \",\"))]", "4, 3, and 3"),
        ("say title_case(\"o'neil de ávila\") + uppercase(\" ß\")", "O'neil De Ávila SS"),
        ("say replaced(\"a-b-c\", \"-\", \"+\") + replaced(\"d\", \"\", \"x\")", "a+b+cd"),
        ("say excerpt(\"héllo\", 2, 99) + excerpt(\"abc\", 3, 1) + trimmed(\" x \")", "éllox"),
        (
            "say \"[\" + padded_left(\"é\", 2) + padded_right(\"ab\", 1) + repeated(\"-\", 2) + repeated(\"x\", -1) + \"]\"",
            "[ éab--]",
        ),
        ("say [starts_with(\"Abc\", \"aB\"), ends_with(\"Abc\", \"b\")]", "yes and no"),
        (
            "say joined(match(\"Please, put Mr. Ed on top on it!\", \"[please] put|set <a> on <b>\"), \"/\")",
            "Mr. Ed/top on it",
        ),
        (
            "say [matches(\"a b c\", \"(a|a b) c\"), matches(\"a\", \"a <b>\"), matches(\"a b\", \"a\")]",
            "yes, no, and no",
        ),
        ("say numbers_in(\"-3.5 or 1,000\")", "-3.5 and 1000"),
        ("say matches(\"a\", \"(a\")", "! never closed"),
        ("say matches(repeated(\"a \", 9000), repeated(\"<x> \", 9000))", "! steps"),
        ("say repeated(\"ab\", 9000000000000000000)", "! longer than"),
        ("say padded_left(\"\", 9000000000000000000)", "! longer than"),
        ("say replaced(repeated(\"a\", 99999), \"a\", repeated(\"b\", 99999))", "! longer than"),
        ("say joined(1 to 99999, repeated(\"b\", 99999))", "! longer than"),
    ]);
}

#[test]
fn lists() {
    check(&[
        ("say sorted([\"b\", \"C\", \"a\"]) + distinct([\"a\", \"A\", \"a\"])", "a, b, C, a, and A"),
        ("say slice(scores, -5, 2) + inserted([8], 2, 9) + without_item(reversed(scores), 1)", "3, 1, 8, 9, 1, and 3"),
        (
            "say [position_of(scores, 2), position_of(scores, 9), last_of(scores), least(scores), greatest(scores)]",
            "3, 0, 2, 1, and 3",
        ),
        ("say [sorted(shuffled(1 to 50)) = (1 to 50), shuffled(1 to 50) = (1 to 50)]", "yes and no"),
        ("say each n in 1 to 6 order by n mod 2 descending", "1, 3, 5, 2, 4, and 6"),
        ("say (1 to 20) - (2 to 19)", "1 and 20"),
        ("now scores = 1 to 99; now scores -= 1 to 97 by 2; now scores -= 4 to 98; say scores", "2 and 99"),
        ("now scores += grow(); say scores", "3, 1, 2, and 7"),
        ("let copy = scores; now scores[1] = 9; now scores += 4; say copy", "3, 1, and 2"),
        ("say scores[4]", "! no item 4 in a list of 3"),
        ("say first n in scores where n > 5", "! none passes"),
        ("say least(sums)", "! an empty list has no least"),
    ]);
}

#[test]
fn tables_and_maps() {
    check(&[
        ("say [yard in fares, rock in fares, fares[rock] = nothing]", "yes, no, and yes"),
        (
            "for f in fares order by f.price descending;   now f.price += 1;   add \"{f.price}\"; add \"{fares.price}\"",
            "6 3 3 and 6",
        ),
        ("for f in fares;   now fares[f.place].price = 0;   now f.price += 1; say fares.price", "1 and 1"),
        ("let r = copy_of(fares[yard]); now r.price = 9; say [r.price, fares[yard].price]", "9 and 5"),
        ("say fares[yard]", "(yard, 5, Steep.)"),
        ("now ages[\"Cy\"] += 2; now ages -= \"Bob\"; now ages += [\"ann\": 1]; say ages", "ann: 1 and Cy: 2"),
        (
            "now grid[1][2] += 3; now grid[1][2] += 4; now grid[1][5] = []; say [count(grid[1]), sum(grid[1][2])]",
            "2 and 7",
        ),
        (
            "say [ages = [\"ann\": 31, \"Bob\": 45], \"bob\" in ages, ages - [\"Bob\"] = [\"ann\": 31]]",
            "yes, no, and yes",
        ),
        ("for f in fares;   now fares = reversed(fares);   now f.price = 0", "! the list has changed"),
        ("now fares[rock].price = 1", "! no row for `rock`"),
        ("say fares[rock].price", "! this table has no row for `rock`"),
        ("say ages[\"Cy\"]", "! no key \"Cy\""),
        (
            "let seen_at: map of number to truth = [:]; for n in 1 to 200000: now seen_at[n] = true",
            "! more than 100000 keys",
        ),
        ("for n in 1 to 40;   for f in fares: now f.remark = \"{f.price}.\"; say fares.remark", "2. and 5."),
    ]);
}

/// Each of these would run out of steps if a change cost all that its cell is in.
#[test]
fn a_change_costs_only_its_cell() {
    check(&[
        ("for n in 1 to 30000: now scores += n; for n in 1 to 30000: now scores[n] += 1; say count(scores)", "30003"),
        ("for n in 1 to 20000: now grid[n][1] += n; say count(grid)", "20000"),
        (
            "for n in 1 to 20000: now fares += row(rock, n, \"\"); for f in fares: now f.price = 1; say sum(fares.price)",
            "20002",
        ),
        ("for b in bags;   for n in 1 to 30000: now b.sizes += n; say count(bags[hall].sizes)", "30001"),
        ("let own = [0]; for n in 1 to 30000: now own += n; say count(own)", "30001"),
        ("for n in 1 to 90000;   let held = scores;   now scores += n", "! steps"),
    ]);
}

#[test]
fn functions_and_actions() {
    check(&[
        ("let f = doubled; say [f(2), f(f(2))]", "4 and 8"),
        (
            "now player knows ape; now ape knows rock; now rock knows player; say path_between(player, rock, knows) + reachable_from(ape, knows)",
            "ape, two rocks, and yourself",
        ),
        ("say [count(path_between(player, rock, knows)), count(path_between(rock, rock, knows))]", "0 and 0"),
        ("say path_between(rock, jar, is_beside)", "jar"),
        (
            "let last = player; for n in 1 to 20000;   let made = create candle;   now last knows made;   now last = made; say count(path_between(player, last, knows))",
            "20000",
        ),
        (
            "say [(action put_in rock, jar), (action go north), (action take rock by ape), (action look)]",
            "put the rock in the jar, go north, ape, take the rock, and look",
        ),
        ("say [(action unlock jar), (action unlock jar, rock)]", "unlock the jar and unlock the jar with the rock"),
        (
            "let a = action take rock; say [a = (action take rock), a = (action take jar), a = (action take rock by ape), a is take]",
            "yes, no, no, and yes",
        ),
        (
            "let a = action take rock; try a by ape quietly; say [holder_of(rock), actor_of(a)] + things_of(a)",
            "ape, yourself, and rock",
        ),
    ]);
}

#[test]
fn a_value_of_the_wrong_type_is_named() {
    check(&[
        ("let w = lowercase(\"emtpy\"); now flask.level = w", "! \"emtpy\""),
        (
            "let w = \"sealed\"; let it = holder_of(player) if false else flask; now it.level = w",
            "! `flask.level` must be one of \"full\", \"empty\", and cannot be \"sealed\"",
        ),
        ("now flask.level = flask.level + story_title", "! this is \"fullTest\""),
        ("now flask.level = \"{if true}empty{else}full{end}\"; say flask.level", "empty"),
        ("for it in hall: burn(it)", "! a thing of the kind `candle` is needed here, but this is `"),
    ]);
}
