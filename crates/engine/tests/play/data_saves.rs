//! Every sort of value is saved and undone, and outlives edits to its story.

use std::sync::Arc;

use prithee_compiler::{SourceFile, compile};
use prithee_engine::{Contents, Game, Identity};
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
    Contents::with_history(game).sealed(&Identity::of(game.story()), None)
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
