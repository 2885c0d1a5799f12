//! Every sort of value is saved and undone, and outlives edits to its story.

use std::sync::Arc;

use prithee_compiler::{SourceFile, compile};
use prithee_engine::{Game, Identity, SaveBody};
use proptest::collection::vec;

use crate::support::{for_all, hall, say, start};

const STORY: &str = r#"
unit money "$0.00"
values heat: cold, warm
record debt(lender, sum: money)
table fares(place, price, remark)
  hall, 2, "Turn {turn_count}."
  nut, 5, "Far."
function bow(guest) gives text = "Bows."
function sniff(guest) gives text = "Sniffs."
var greeting = bow
var purse = $1
var ratio = 1
var level = cold
var owed: list of debt
var ages = ["Ann": 0.5]
var lesson = action wait
action toss
  grammar "toss <item>"
  report "Tossed."
question sure(bill: debt, deed: action): yes_no "Sure?"
  on yes: "{joined([bill], "")} {deed}"
instead jump
  now fares[nut].price += 1
  now greeting = sniff
  now purse += $0.25
  now ratio = 3
  now level = warm
  now owed += debt(nut, $2)
  now ages["Bob"] = 1.25
  now lesson = action toss nut
  ask sure(debt(hall, $3), lesson)
instead sing: "{joined([fares], "")} {greeting(nut)} {purse} {ratio} {level} {joined([owed], "")} {joined([ages], "")} {lesson}"
"#;

const SUNG: &str =
    "(hall, 2, Turn 1.) and (nut, 6, Far.) Sniffs. $1.25 3 warm (nut, $2.00) Ann: 0.5 and Bob: 1.25 toss the nut";

fn with_history(game: &Game) -> String {
    SaveBody::with_history(game).to_json(&Identity::of(game.story()), None)
}

/// What a restore says after these replacements in the source, and the game.
fn edited(edits: &[(&str, &str)], more: &str) -> (String, Game) {
    let mut game = hall("thing nut", STORY);
    game.input("jump");
    let source = edits.iter().fold(STORY.to_owned(), |source, (old, new)| source.replace(old, new));
    let mut new = hall("thing nut", &format!("{source}{more}"));
    (new.restore(&with_history(&game)).unwrap().text.to_string(), new)
}

#[test]
fn every_value_is_restored_and_undone() {
    let (_, mut game) = edited(&[], "");
    assert_eq!(say(&mut game, "yes"), "(hall, $3.00) toss the nut");
    assert_eq!(say(&mut game, "sing"), SUNG);
    assert!(say(&mut game, "sing").starts_with("(hall, 2, Turn 2.)"));
    game.input("undo. undo. undo");
    assert_eq!(
        say(&mut game, "sing"),
        "(hall, 2, Turn 0.) and (nut, 5, Far.) Bows. $1.00 1 cold nothing Ann: 0.5 wait"
    );
}

#[test]
fn renamed_lines_carry_every_value_over() {
    let edits = [
        ("money", "cash"),
        ("heat", "warmth"),
        ("warm\n", "mild\n"),
        ("debt", "loan"),
        ("price", "cost"),
        ("sniff", "snub"),
        ("toss", "lob"),
        ("fares", "tolls"),
        ("sum:", "due:"),
    ];
    let lines: String = edits
        .iter()
        .map(|(old, new)| {
            format!("renamed {} to {}\n", old.trim_end_matches([':', '\n']), new.trim_end_matches([':', '\n']))
        })
        .collect();
    let (greeting, mut game) = edited(&edits, &lines);
    assert!(!greeting.contains("carried over"), "{greeting}");
    assert_eq!(say(&mut game, "yes"), "(hall, $3.00) lob the nut");
    assert_eq!(say(&mut game, "sing"), SUNG.replace("warm", "mild").replace("toss", "lob"));
}

#[test]
fn new_fields_and_wider_types_lose_nothing() {
    let edits = [
        ("(place, price, remark)\n  hall, 2,", "(place, seats, price: decimal, remark)\n  hall, 10, 2,"),
        ("nut, 5,", "nut, 20, 5,"),
        ("sum: money)", "sum: money, is_due = true)"),
        ("ratio = 1", "ratio = 1.5"),
        ("cold, warm", "icy, cold, warm"),
        ("\"Turn {turn_count}.\"", "\"Near.\""),
    ];
    let (greeting, mut game) = edited(&edits, "");
    assert!(!greeting.contains("carried over"), "{greeting}");
    let sung = say(&mut game, "sing");
    assert!(
        sung.contains("(hall, 10, 2, Near.) and (nut, 20, 6, Far.) Sniffs. $1.25 3 warm (nut, $2.00, yes)"),
        "{sung}"
    );
}

#[test]
fn what_no_longer_fits_is_named_and_starts_afresh() {
    let edits = [
        ("sniff(guest) gives text = \"Sniffs.\"", "sniff(n: number) gives text = \"{n}\""),
        ("greeting = sniff", "greeting = bow"),
        ("warm", "hot"),
        ("purse = $1", "purse = 1.0"),
        ("+= $0.25", "+= 1"),
    ];
    let (greeting, mut game) = edited(&edits, "");
    assert!(["greeting", "level", "purse"].iter().all(|name| greeting.contains(name)), "{greeting}");
    assert!(say(&mut game, "sing").contains("Bows. 1 3 cold"));
}

#[test]
fn a_declaration_moves_into_a_package_and_out_again() {
    let own = "values sky: clear, grey\nvar above = clear\nvar drops = [0]\nkind puddle is thing\n  var depth = 0\nthing cloud\n\
               after jump\n  now above = grey\n  now drops += 7\n  move cloud to here\n  let made = create puddle\n  now made.depth += 3\n  award 1\n";
    let show = "room hall\ninstead sing: \"{above} {drops} {holder_of(cloud)} {(every puddle).depth} {score}\"\n";
    let game = |is_packaged: bool| {
        let file = |name: &str, text: String| SourceFile { name: name.into(), text };
        let main = format!("story \"Rain\"\n{}{show}", if is_packaged { "use weather\n" } else { own });
        let files = [file("main.story", main)]
            .into_iter()
            .chain(is_packaged.then(|| file("weather/weather.story", own.into())));
        let compiled = compile(&files.collect::<Vec<_>>());
        start(&Arc::new(compiled.story.unwrap_or_else(|| panic!("{:#?}", compiled.diagnostics))))
    };
    for is_packaged in [false, true] {
        let (mut old, mut new) = (game(is_packaged), game(!is_packaged));
        old.input("jump");
        let greeting = new.restore(&old.save()).unwrap().text.to_string();
        assert!(!greeting.contains("carried over"), "{greeting}");
        assert_eq!(say(&mut new, "sing"), "grey 0 and 7 hall 3 1");
        new.input("jump");
        assert!(say(&mut new, "sing").ends_with("3 and 3 1"));
    }
}

const LEDGER: &str = r#"
record entry(id: number, marks: list of number)
var rows: list of entry
var tally: map of number to number
on start
  now rows = [entry(n, [n mod 2]) for n in 1 to SIZE]
  for n in 1 to SIZE: now tally[n * 2] = 0
  now slate.lines = [n mod 3 for n in 1 to SIZE]
action change
  grammar "change <sort: number> at <n: number>"
  do
    if sort = 0: now rows = without_item(rows, 1) + entry(turn_count, [])
    if sort = 1: now rows = inserted(rows, n, entry(0, [n]))
    if sort = 2
      for r in rows where r.id = n or r.id = SIZE - n: now r.marks += n
    if sort = 3: now tally[n] += 1
    if sort = 4: now tally -= n
    if sort = 5
      now slate.lines[n] = 0
      now slate.lines[SIZE - n] = 1
    if sort = 6: move slate to (player if slate in hall else hall)
  report "Changed."
"#;

fn ledger(size: usize) -> Game {
    hall("thing slate\n  var lines = [0]", &LEDGER.replace("SIZE", &size.to_string()))
}

#[test]
fn a_step_of_history_holds_only_what_changed() {
    let mut game = ledger(1000);
    for sort in 0..7 {
        let before = with_history(&game).len();
        assert_eq!(say(&mut game, &format!("change {sort} at 40")), "Changed.");
        assert!(with_history(&game).len() < before + 1000, "{sort}");
    }
}

#[test]
fn restored_history_undoes_any_series_of_changes() {
    let first = ledger(12);
    for_all(24, vec((0..7, 1..12), 1..12), |changes| {
        let (mut game, mut past) = (first.fork(), Vec::new());
        for (sort, at) in changes {
            past.push(game.world().fork());
            game.input(&format!("change {sort} at {at}"));
        }
        let mut restored = first.fork();
        restored.restore(&with_history(&game)).unwrap();
        for earlier in past.into_iter().rev() {
            restored.input("undo");
            assert!(*restored.world() == earlier);
        }
    });
}

/// Restores one game in another, and gives the names of what could not be carried over.
fn carry(old: &Game, new: &mut Game) -> String {
    let save = with_history(old);
    let reply = new.restore(&save).unwrap().text.to_string();
    let names = reply.split_once("carried over: ").and_then(|(_, rest)| rest.lines().next());
    names.unwrap_or_default().trim_end_matches('.').to_owned()
}

/// Plays some lines, and restores the game after these replacements in the source.
fn revised(source: &str, lines: &[&str], edits: &[(&str, &str)]) -> (Game, String) {
    let mut old = hall("", source);
    lines.iter().for_each(|line| _ = say(&mut old, line));
    let edit = |source: String, (from, to): &(&str, &str)| {
        assert!(source.contains(from), "{from}");
        source.replace(from, to)
    };
    let mut new = hall("", &edits.iter().fold(source.to_owned(), edit));
    let lost = carry(&old, &mut new);
    (new, lost)
}

/// What SING says in a game that was saved after JUMP, and what was lost.
fn sung(source: &str, edits: &[(&str, &str)]) -> [String; 2] {
    let (mut game, lost) = revised(source, &["jump"], edits);
    [say(&mut game, "sing"), lost]
}

const COIN: &str = "private var tally = 0\nprivate thing coin\n";

/// Each package has a `tally` and a `coin` of its own, which the action of its name changes.
fn with_packages(packages: &[&str], own: &str) -> Game {
    let package = |name: &&str| SourceFile {
        name: format!("{name}/{name}.story"),
        text: format!(
            "{COIN}action {name}\n  grammar \"{name}\"\n  do\n    now tally += 100\n    move coin to player\n  report \"{{tally}}\"\n"
        ),
    };
    let uses: String = packages.iter().map(|name| format!("use {name}\n")).collect();
    let main = SourceFile { name: "main.story".into(), text: format!("story \"Q\"\n{uses}room hall\n{own}") };
    let compiled = compile(&[main].into_iter().chain(packages.iter().map(package)).collect::<Vec<_>>());
    start(&Arc::new(compiled.story.unwrap_or_else(|| panic!("{:#?}", compiled.diagnostics))))
}

#[test]
fn a_declaration_that_is_gone_is_not_taken_for_its_namesake() {
    let own = "var tally = 0\nthing coin\ninstead sing: \"{tally} {1 if coin in player else 0}\"\n\
               instead jump\n  now tally = 7\n  move coin to player\n";
    let after = |line: &str, mut old: Game, mut new: Game, next: &str| {
        old.input(line);
        let lost = carry(&old, &mut new);
        [lost, say(&mut new, next)]
    };
    let both = || with_packages(&["rain"], own);
    assert_eq!(after("rain", both(), with_packages(&[], own), "sing"), ["rain::coin and rain::tally", "0 0"]);
    assert_eq!(after("jump", both(), with_packages(&["rain"], ""), "rain"), ["coin and tally", "100"]);
    let (two, one) = (with_packages(&["rain", "snow"], ""), with_packages(&["snow"], ""));
    assert_eq!(after("rain", two, one, "snow"), ["rain::coin and rain::tally", "100"]);
    let renamed = with_packages(&[], &format!("{}renamed tally to total\n", own.replace("tally", "total")));
    assert_eq!(after("rain", both(), renamed, "sing"), ["rain::coin and rain::tally", "0 0"]);
}

const FARES: &str = r#"
table fares(place, price, remark)
  "inn", 2, "stpe"
  "mill", 5, "far"
  "pier", 7, "wet"
instead jump: now fares["inn"].price = 3
instead wait
  now fares = without_item(fares, 2)
  now fares += row("tor", 1, "high")
instead listen: now fares = reversed(fares)
instead sing: "{joined(fares.place, " ")}/{joined(fares.price, " ")}/{joined(fares.remark, " ")}"
"#;

fn fares(lines: &[&str], edits: &[(&str, &str)]) -> String {
    let (mut game, lost) = revised(FARES, lines, edits);
    assert_eq!(lost, "");
    say(&mut game, "sing")
}

const ISLE: (&str, &str) = ("\"wet\"\n", "\"wet\"\n  \"isle\", 9, \"new\"\n");

#[test]
fn the_cells_of_a_table_that_play_has_left_alone_follow_an_edit() {
    let edits = [("2, \"stpe\"", "4, \"step\""), ("5, ", "6, "), ISLE];
    assert_eq!(fares(&["jump"], &edits), "inn mill pier isle/3 6 7 9/step far wet new");
    let renames = [("price", "cost"), ("table", "renamed price to cost\ntable"), ("5, ", "6, ")];
    assert_eq!(fares(&["jump"], &renames), "inn mill pier/3 6 7/stpe far wet");

    let (mut game, _) = revised(FARES, &["jump", "wait"], &edits);
    game.input("undo");
    assert_eq!(say(&mut game, "sing"), "inn mill pier isle/3 6 7 9/step far wet new");
}

#[test]
fn rows_come_and_go_and_move_as_either_side_had_them() {
    assert_eq!(fares(&["wait"], &[("5, ", "6, "), ISLE]), "inn pier isle tor/2 7 9 1/stpe wet new high");
    assert_eq!(fares(&["listen"], &[ISLE]), "pier mill inn isle/7 5 2 9/wet far stpe new");
    let removals = [("  \"inn\", 2, \"stpe\"\n", ""), ("  \"pier\", 7, \"wet\"\n", "")];
    assert_eq!(fares(&["jump"], &removals), "inn mill/3 5/stpe far");
}

#[test]
fn rows_with_one_key_go_by_their_order_unless_both_sides_have_changed_one() {
    let source = FARES.replace("\"mill\"", "\"inn\"");
    assert_eq!(sung(&source, &[("far\"", "near\"")]), ["inn inn pier/3 5 7/stpe near wet", ""]);
    let first = ("remark)\n  \"inn\"", "remark)\n  \"inn\", 0, \"free\"\n  \"inn\"");
    assert_eq!(sung(&source, &[first, ("7, ", "8, ")]), ["inn inn pier/3 5 8/stpe far wet", "fares"]);
}

#[test]
fn entries_and_fields_that_play_has_left_alone_follow_an_edit() {
    let source = r#"
record pack(food: number, gear: map of text to number)
var ages = ["Ann": 31, "Bob": 4, "Cy": 1]
var seen: map of text to number
thing mule
  var load = pack(1, ["rope": 1, "peg": 2])
instead jump
  now ages["Ann"] = 32
  now ages -= "Cy"
  now seen["owl"] = 1
  now mule.load.gear["rope"] = 0
instead sing: "{joined([ages], "")}/{joined([seen], "")}/{mule.load.food} {joined([mule.load.gear], "")}"
"#;
    let edits = [
        ("31, \"Bob\": 4", "30, \"Bob\": 5, \"Di\": 6"),
        ("\"Cy\": 1]", "\"Cy\": 2]"),
        ("seen: map of text to number", "seen = [\"bat\": 2]"),
        ("pack(1, [\"rope\": 1, \"peg\": 2])", "pack(8, [\"rope\": 3, \"peg\": 4])"),
    ];
    let [said, lost] = sung(source, &edits);
    assert_eq!(said.replace(',', ""), "Ann: 32 Bob: 5 and Di: 6/bat: 2 and owl: 1/8 peg: 4 and rope: 0");
    assert_eq!(lost, "");
}

#[test]
fn a_changed_cell_whose_column_is_gone_is_named() {
    assert_eq!(sung(FARES, &[("price", "cost")]), ["inn mill pier/2 5 7/stpe far wet", "fares"]);
    assert_eq!(revised(FARES, &["wait"], &[("price", "cost")]).1, "fares");
    assert_eq!(sung(FARES, &[("place", "stop")]), ["inn mill pier/2 5 7/stpe far wet", "fares"]);
}

#[test]
fn a_thing_that_has_left_its_kind_leaves_the_places_that_hold_that_kind() {
    let source = r#"
kind candle is thing
record sconce(height: number, light: candle)
var best: candle
var stock: list of candle
var wall: sconce
thing stub is candle
thing taper is candle
instead jump
  now best = taper
  now stock += taper
  now stock += stub
  now wall = sconce(3, taper)
instead sing: "{best} {stock} {wall.height} {wall.light}"
"#;
    let edits = [("taper is candle", "taper"), ("= taper", "= stub"), ("3, taper", "3, stub")];
    assert_eq!(sung(source, &edits), ["nothing stub 3 nothing", "best, stock, and wall"]);
}

#[test]
fn an_amount_keeps_its_worth_when_its_unit_counts_something_else() {
    let source = "unit len \"0 m\"\nvar rope = 1 m\ninstead jump: now rope = 5 m\ninstead sing: \"{rope / 1 m}\"";
    assert_eq!(sung(source, &[("\"0 m\"", "\"0 cm\"\n  \"0 m\" = 100")]), ["5", ""]);
    assert_eq!(sung(source, &[("\"0 m\"", "\"0 km\"\n  \"0 m\" = 0.001")]), ["5", ""]);
    assert_eq!(sung(source, &[("\"0 m\"", "\"0 m\"\n  \"0 km\" = 1000")]), ["5", ""]);
    assert_eq!(sung(source, &[(" m", " cm")]), ["1", "rope"]);
}

#[test]
fn a_thing_made_in_play_gets_the_parts_that_its_kind_has_gained() {
    let source = r#"
kind chest is container
  thing hasp is part
var newest: chest
instead jump
  now newest = create chest
  move newest to here
instead sing: "{count(every chest)} {1 if holder_of(newest.hasp) = newest else 0}"
"#;
    let edits = [
        ("  thing hasp", "  thing lid is part\n    thing knob is part\n  thing hasp"),
        (
            "else 0}",
            "else 0} {newest.lid} {1 if newest.lid is part and holder_of(newest.lid.knob) = newest.lid else 0}",
        ),
    ];
    let (mut game, lost) = revised(source, &["jump", "jump"], &edits);
    assert_eq!((lost.as_str(), game.world().created().len()), ("", 8));
    assert_eq!(say(&mut game.fork(), "sing"), "2 1 lid 1");

    let mut again = game.fork();
    assert_eq!(carry(&game, &mut again), "");
    assert!(again.world() == game.world());

    game.input("undo");
    assert_eq!((say(&mut game, "sing").as_str(), game.world().created().len()), ("1 1 lid 1", 4));
}

#[test]
fn made_things_that_are_lost_are_named_once_by_their_kind() {
    let source = "kind coin is thing\ninstead jump: move (create coin) to player";
    assert_eq!(revised(source, &["jump", "jump"], &[("coin", "token")]).1, "coin");
}
