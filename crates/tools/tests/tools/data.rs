//! What the tools make of tables, amounts, named values, functions and actions as values, and packages.

use prithee::{Game, Story};
use prithee_tools::testing::{RegTestScript, TestRunner};
use prithee_tools::{Debugger, package_warnings, warnings};

use crate::warnings::warns;

const MARKET: &str = r#"values heat: cold, warm, hot
unit money "$0.00"
record debt(lender, sum: money)
table fares(place, price, remark)
  hall, 2, "Mind the step."
  yard, 5, "Up to {the yard}."
var depth = 2.0
var purse = $1.50
var level = warm
var worst = debt(hall, $3)
var ages = ["Ann = A": 31]
var scores = [3, 1, 2]
var many = 1 to 300
var deed = action take pan
function bow(guest) = "A bow to {the guest}."
function sniff(guest) = "A sniff at {the guest}."
function add_up(n: number) = n
var greetings = [bow, sniff]
kind vessel is thing
  thing lid is part
    var wear = 0
var favourite: vessel
room hall
  thing pan is vessel
    state fill: "empty", "full"
  thing rock
  instead wait: "{depth}, {purse}, {level}, {fares.price}, {worst.sum}, {ages["Ann = A"]}, {greetings[1](rock)}"
room yard
"#;

/// The reply to each line.
fn replies<const N: usize>(lines: [&str; N]) -> [String; N] {
    let (mut debugger, story) = Debugger::attach(&Story::from_source(MARKET).unwrap_or_else(|it| panic!("{it}")));
    let mut game = Game::new(&story, 0);
    lines.map(|line| debugger.command(&mut game, line).map_or_else(|| game.input(line).text(), |aside| aside.text))
}

#[test]
fn every_value_is_shown_as_it_would_be_written() {
    let [all, many, cell] = replies(["/show", "/show many", "/show fares[yard]"]);
    let wanted = r#"
fares = 2 rows
  place: hall, price: 2, remark: "Mind the step."
  place: yard, price: 5, remark: (prose that varies)
depth = 2.0
purse = $1.50
level = warm
worst = debt(lender: hall, sum: $3.00)
ages = ["Ann = A": 31]
scores = [3, 1, 2]
many = 300 items
  1
"#;
    for part in [wanted, "  10\n  … and 290 more\n", "deed = action take pan\ngreetings = [bow, sniff]\n"] {
        assert!(all.contains(part), "no {part} in {all}");
    }
    assert!(many.ends_with("  200\n  … and 100 more"), "{many}");
    assert_eq!(cell, "fares[yard] = row(place: yard, price: 5, remark: (prose that varies))");
}

#[test]
fn a_value_or_one_cell_can_be_set_and_undone() {
    let [before, .., set, _, undone] = replies([
        "z",
        "/set depth = 0.25",
        "/set purse = $2",
        "/set level = hot",
        "/set fares[yard].price = 9",
        "/set worst.sum = $0.10",
        "/set ages[\"Ann = A\"] = 32",
        "/set greetings[1] = sniff",
        "z",
        "undo",
        "/show ages",
    ]);
    assert_eq!(before, "2, $1.50, warm, 2 and 5, $3.00, 31, A bow to the rock.");
    assert_eq!(set, "0.25, $2.00, hot, 2 and 9, $0.10, 32, A sniff at the rock.");
    assert_eq!(undone, "ages = [\"Ann = A\": 32]");
    let [_, added, _, undone] = replies(["/set ages[Cy] = 8", "/show ages", "undo", "/show ages"]);
    assert_eq!([added, undone], ["ages = [\"Ann = A\": 31, \"Cy\": 8]", "ages = [\"Ann = A\": 31]"]);
    assert_eq!(replies(["/set pan.lid.wear = 2", "/show pan.lid.wear"])[1], "pan.lid.wear = 2");
}

#[test]
fn what_a_type_does_not_admit_is_refused() {
    for (line, reason) in [
        ("/set depth = deep", "not a decimal"),
        ("/set purse = 5", "not an amount of `money`, such as $5.00"),
        ("/set level = hott", "did you mean `hot`?"),
        ("/set pan.fill = emtpy", "none of its words: empty, full"),
        ("/set favourite = rock", "not a thing of the kind `vessel`"),
        ("/set scores[4] = 1", "no item 4 in a list of 3"),
        ("/set scores[1] = 1.5", "not a number"),
        ("/set scores = 1", "cannot be set whole"),
        ("/set fares[rock].price = 1", "no row for `rock`"),
        ("/set fares[hall].prise = 1", "did you mean `price`?"),
        ("/set depth.size = 1", "has no fields"),
        ("/set scores[1 = 1", "write `.FIELD` or `[KEY]`"),
        ("/set greetings[1] = add_up", "not a function(thing) gives text"),
        ("/show ages[Cy]", "no entry"),
    ] {
        let [before, reply, after] = replies(["/show", line, "/show"]);
        assert!(reply.contains(reason) && before == after, "{line}: {reply}");
    }
}

#[test]
fn code_that_is_reached_only_by_a_value_is_not_warned_of() {
    warns(
        r#"
table trips(name, goal, prize)
  "up", attic, gem
action nudge
  slot item
action budge
action grudge
var deeds = [action nudge ghost, action jump by ann]
question riddle: yes_no "Well?"
function reveal(it)
  now it is not hidden
  ask riddle
var job = reveal
room hall
  thing ghost is hidden
  thing moth is hidden
  thing ann "Ann" is person
  instead wait
    for deed in deeds: try deed
    now deeds += action budge
    job(moth)
    move player to trips["up"].goal
    move trips["up"].prize to player
room attic
room cellar #! unreachable-room
thing gem
after nudge ghost: "Boo."
after budge: "Oof."
after grudge: "Hm." #! dead-rule
after wave by ann: "She waves."
after touch moth: "Dust."
after take gem: "Cold."
"#,
    );
}

#[test]
fn an_original_and_the_parts_of_a_kind_are_not_warned_of() {
    warns(
        r#"
kind guard is person
  thing sword
    instead touch: "Sharp."
  thing helmet is part
    after examine: "Dented."
room hall
  thing tall_guard is guard
  thing short_guard is guard
  thing box is container, openable
  thing rock
instead named humming sing
  "Mm."
  continue
replace sing.humming
  instead sing: original()
instead sing: "La."
replace function reach(item)
  original(item)
after open box: "Creak."
"#,
    );
}

const WEATHER: &str = "var is_raining = false
room cloud
after jump: \"Splash.\"
after sing: \"Thunder.\"
action gust
after gust: \"Whoosh.\"
";

fn using_weather(own: &str) -> Story {
    let files = [("main.story", &*format!("use weather\nroom lane\n{own}")), ("packages/weather/rain.story", WEATHER)];
    Story::from_sources(files).unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn a_package_is_warned_of_only_for_what_holds_in_every_story() {
    let stories = [using_weather("room shed\n"), using_weather("instead wait: try gust\n")];
    let places =
        |found: Vec<prithee::Diagnostic>| Vec::from_iter(found.iter().map(|it| format!("{}:{}", it.file, it.line)));
    assert_eq!(places(warnings(&stories[0])), ["main.story:3"]);
    assert_eq!(places(package_warnings("weather", &stories[..1])).len(), 2);
    assert_eq!(places(package_warnings("weather", &stories)), ["packages/weather/rain.story:2"]);
}

#[test]
fn coverage_is_of_the_story_or_else_of_the_package_across_its_stories() {
    let script = RegTestScript::parse("* a\n> jump\n* b\n> sing\n").unwrap();
    let (first, second) = (using_weather("after wait: \"Drip.\"\n"), using_weather(""));
    assert_eq!(TestRunner::new(&first).coverage().rules.total, 1);
    let earlier = TestRunner::of_package(&first, "weather", None);
    assert_eq!(earlier.run(&script, &script.tests[0]), []);
    let later = TestRunner::of_package(&second, "weather", Some(&earlier));
    assert_eq!(later.run(&script, &script.tests[1]), []);
    let missed: Vec<_> = later.coverage().rules.unreached.into_iter().map(|it| it.place).collect();
    assert_eq!(missed, ["packages/weather/rain.story:6"]);
}

#[test]
fn prose_in_a_table_is_covered_but_its_keys_are_not() {
    let source = "table jokes(name, words)\n  \"cat\", \"A cat walks in.\"\n  \"dog\", \"A dog walks in.\"
room hall\n  instead wait: say jokes[\"cat\"].words\n";
    let (runner, script) =
        (TestRunner::new(&Story::from_source(source).unwrap()), RegTestScript::parse("* a\n> z").unwrap());
    assert_eq!(runner.run(&script, &script.tests[0]), []);
    let missed = runner.coverage().prose.unreached;
    assert_eq!(Vec::from_iter(missed.iter().map(|it| (&*it.place, &*it.words))), [("main.story:3", "A dog walks in.")]);
}

#[test]
fn a_debug_command_names_what_is_in_a_package_with_or_without_the_package() {
    let (mut debugger, story) = Debugger::attach(&using_weather(""));
    let mut game = Game::new(&story, 0);
    let mut reply = |line| debugger.command(&mut game, line).unwrap().text;
    assert_eq!(reply("/set is_raining = true"), "is_raining = true");
    assert_eq!(reply("/show weather::is_raining"), "weather::is_raining = true");
    assert!(reply("/goto cloud").starts_with("player is in weather::cloud."));
}

#[test]
fn coverage_counts_rules_on_functions_and_each_language_of_a_package() {
    const RAIN: &str = "on before_prompt when turn_count > 9: now score = 1\non before_prompt: now score = 0
in spanish\n  after jump: now score = 0\nin german\n  after sing: now score = 0\n";
    let script = RegTestScript::parse("* a\n> salta").unwrap();
    let runner = ["spanish", "german", "english"].into_iter().fold(None, |earlier: Option<TestRunner>, language| {
        let main = format!("story \"A\"\n  language {language}\nuse rain\nroom lane\n");
        let story = Story::from_sources([("main.story", &*main), ("packages/rain/rain.story", RAIN)]).unwrap();
        let runner = TestRunner::of_package(&story, "rain", earlier.as_ref());
        assert_eq!(runner.run(&script, &script.tests[0]), []);
        Some(runner)
    });
    let rules = runner.unwrap().coverage().rules;
    let missed: Vec<_> = rules.unreached.iter().map(|it| it.place.as_str()).collect();
    assert_eq!((rules.total, missed), (4, vec!["packages/rain/rain.story:1", "packages/rain/rain.story:6"]));
}
