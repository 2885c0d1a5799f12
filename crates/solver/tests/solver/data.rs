//! Stories that keep what matters in tables, amounts, named values, functions and actions.

use prithee_solver::{Gap, Outcome};

use crate::support::{AMPLE, assert_unwinnable, outcome, story, walkthrough};

/// SING does the one thing, and JUMP wins once the other holds.
fn singing(declared: &str, effect: &str, condition: &str) -> String {
    story(&format!("{declared}\ninstead sing\n  {effect}\ninstead jump when {condition}: win \"W\""))
}

fn paying(slot: &str, condition: &str) -> String {
    let units = "unit money \"$0.00\"\nunit time\n  clock \"am\", \"pm\"\nvalues heat: cold, warm, hot\nvar purse = $7";
    story(&format!("{units}\naction offer\n  grammar \"bid <it: {slot}>\"\n  do: if {condition}: win \"W\""))
}

#[track_caller]
fn assert_songs(source: &str, count: usize) {
    assert_eq!(walkthrough(source), [vec!["sing"; count], vec!["jump"]].concat(), "{source}");
}

const FARES: &str = "var tide = 0\ntable fares(place, price, remark)\n  hall, 1, \"Tide {tide}\"";

#[test]
fn a_change_to_one_cell_makes_another_state() {
    for (declared, effect, condition) in [
        (FARES, "now fares[hall].price += 1", "fares[hall].price = 3"),
        (FARES, "for fare in fares: now fare.price += 1", "sum(fares.price) = 3"),
        (FARES, "now fares += row(hall, 1, \"\")", "count(fares) = 3"),
        (FARES, "now tide += 1", "fares[hall].remark = \"Tide 2\""),
        ("var visits = [hall: 0]", "now visits[here] += 1", "visits[hall] = 2"),
        ("var at = 1\nvar bits = [0, 0]", "now bits[at] = 1\n  now at = 2", "bits = [1, 1]"),
        ("var by = 0\nvar n = 0", "let all = [0]\n  now all[1] += by\n  now n = all[1]\n  now by = 5", "n = 5"),
        ("var n = 0\nvar last = 0", "for i in [1, 2] order by i * n: now last = i\n  now n = -1", "last = 1"),
    ] {
        assert_songs(&singing(declared, effect, condition), 2);
    }
}

#[test]
fn decimals_and_amounts_are_told_apart_wherever_the_story_could() {
    assert_songs(&singing("var depth = 0.0", "now depth += 0.25", "depth > 0.5 and depth < 1"), 3);
    assert_songs(&singing("var n = 0", "now n += 1", "n > 2.5"), 3);
    assert_songs(&singing("unit money \"$0.00\"\nvar purse = $1", "now purse -= $0.40", "purse < 0"), 3);
    // Past the latest time that is asked about, it still comes round again.
    let clock = "unit time\n  clock \"am\", \"pm\" by span\nunit span \"0 hours\" = 60\nvar hour = 6:00 pm";
    assert_songs(&singing(clock, "now hour += 2 hours", "hour < 1:00 am"), 3);
    assert_eq!(walkthrough(&story("var due = 2.5\ninstead jump when turn_count > due: win \"W\"")).len(), 4);
}

#[test]
fn a_size_that_only_grows_stops_counting_past_what_it_is_compared_with() {
    assert_unwinnable(&singing("var depth = 0.0", "now depth += 0.5", "depth in 0.6 to 0.9"));
}

#[test]
fn a_function_value_may_be_any_function_that_is_used_as_one() {
    let jobs = "var n = 0\nfunction rest()\n  \"No.\"\nfunction work()\n  now n += 1";
    assert_songs(&singing(&format!("{jobs}\nvar job = rest"), "job()\n  now job = work", "n = 1"), 2);
    assert_songs(&singing(&format!("{jobs}\nvar all = [rest, work]"), "for job in all: job()", "n = 2"), 2);
    assert_songs(&singing("var n = 0\nfunction ready() = n = 2\nvar test = ready", "now n += 1", "test()"), 2);
    assert_songs(&singing("relation knows\nvar link = knows", "now player knows hall", "link(player, hall)"), 1);
    let near = "var n = 0\nthing star\nfunction near(one, other) = n = 2 and other = star";
    assert_songs(&singing(near, "now n += 1", "star in reachable_from(player, near)"), 2);
    assert_unwinnable(&singing(&format!("{jobs}\nvar job = rest"), "job()", "n = 1"));
}

#[test]
fn a_stored_action_is_followed() {
    let nudge = "var n = 0\naction nudge\n  meta\n  do: now n += 1";
    assert_songs(&singing(&format!("{nudge}\nvar deed = action nudge"), "try deed", "n = 2"), 2);
    assert_songs(
        &singing(&format!("{nudge}\nvar deed = action wait"), "try deed\n  now deed = action nudge", "n = 1"),
        2,
    );
    let mimic = "var last = action wait\nafter listen: now last = current_action";
    assert_eq!(
        walkthrough(&story(&format!("{mimic}\ninstead jump when last is listen: win \"W\""))),
        ["listen", "jump"]
    );
}

#[test]
fn typed_values_are_tried_from_each_stretch_between_the_constants() {
    for (slot, condition, line) in [
        ("heat", "it > cold and it < hot", "bid warm"),
        ("decimal", "it > 0.5 and it < 0.6", "bid 0.55"),
        ("number", "it > 40.5 and it < 41.5", "bid 41"),
        ("money", "it in $12.30 to $12.40 and it != $12.30 and it != $12.40", "bid $12.35"),
        ("money", "it = purse", "bid $7.00"),
        ("time", "it = 9:30 pm", "bid 9:30 pm"),
    ] {
        assert_eq!(walkthrough(&paying(slot, condition)), [line]);
    }
    let codes = "var codes = [\"owl\": 1, \"elm\": 2]\n";
    assert_eq!(walkthrough(&(paying("text", "it in codes and codes[it] = 2") + codes)), ["bid elm"]);
    assert_unwinnable(&(paying("text", "it in codes and codes[it] = 3") + codes));
    assert_unwinnable(&paying("heat", "it > hot"));
    assert_unwinnable(&paying("money", "it > $5 and it < $4"));
}

#[test]
fn what_cannot_be_listed_is_never_called_unwinnable() {
    let kept = "var last = action wait\naction twirl\n  grammar \"twirl <n: number>\"\n  do: if n = 1: now last = current_action";
    for (source, gap) in [
        (paying("decimal", "it * it = 1.5129"), Gap::Number as fn(_) -> _),
        // No amount that the format prints lies between these.
        (paying("money", "it > $1 and it < $1.01"), Gap::Number),
        (paying("text", "it > \"mmm\" and it < \"mmn\" and length(it) = 9"), Gap::Words),
        (paying("text", "length(it) = 40"), Gap::Words),
        (paying("text", "matches(it, \"i am <name> the <title>\") and length(it) > 30"), Gap::Words),
        (story(&format!("{kept}\ninstead jump when length(\"{{last}}\") = 14: win \"W\"")), Gap::Number),
    ] {
        let found = outcome(&source, AMPLE);
        let is_right = |own: &Gap| std::mem::discriminant(own) == std::mem::discriminant(&gap(String::new()));
        assert!(matches!(&found, Outcome::Unproven { gap, .. } if is_right(gap)), "{source}{found}");
    }
}

#[test]
fn a_draw_in_prose_counts_only_where_the_prose_does() {
    assert_unwinnable(&singing("var a = false", "\"{random(1, 6)} and {shuffled([1, 2])}\"", "a"));
    let source = singing("var said = \"\"", "now said = worded(\"{random(1, 3)}\")", "said = \"3\"");
    assert_eq!(walkthrough(&source).last().unwrap(), "jump");
}

#[test]
fn an_original_and_the_parts_of_a_kind_are_followed() {
    let replaced = "var n = 0\nfunction work()\n  now n += 1\nreplace function work()\n  original()";
    assert_songs(&singing(replaced, "work()", "n = 2"), 2);
    let chest = "kind chest is thing\n  thing lid is part\n    instead touch: win \"W\"";
    assert_eq!(walkthrough(&singing(chest, "if count(every chest) = 0: move create chest to hall", "false")).len(), 2);
}

#[test]
fn what_decides_a_break_matters() {
    let effect = "now tide += 1\n  now depth = 0\n  for n in 1 to 5\n    if n > tide: break\n    now depth = n";
    assert_songs(&singing("var tide = 0\nvar depth = 0", effect, "depth = 3"), 3);
}
