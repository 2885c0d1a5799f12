//! The solver claims no more than it searched: it finds the win, or says that it might have missed one.

use prithee_solver::{Certainty, Gap, Outcome, SearchCoverage};

use crate::support::{AMPLE, outcome, survey, walkthrough};

const TWO_ROOMS: &str = "kind book is thing
room west_end
  east to east_end
  thing atlas is book, fixed
room east_end
  thing ann \"Ann\" is person
";
/// With fewer actions, a search of them all is quick.
const SPARE: &str = "story \"T\"\n  omit dealings, liquids, shifting, tinkering, violence\n";
const BELLS: &str = "var rung = 0
room hall
  thing bell is fixed
  thing gong is fixed
every turn: now rung = 0
";

#[track_caller]
fn assert_wins_by(source: &str, line: &str) {
    let lines = walkthrough(source);
    assert!(lines.iter().any(|own| own.to_lowercase().contains(line)), "{lines:?}");
}

fn asking(kind: &str, handlers: &str) -> String {
    format!("room hall\n  instead jump: ask riddle\nquestion riddle: {kind} \"Well?\"\n  {handlers}\n")
}

fn dialling(slot: &str, rest: &str) -> String {
    format!(
        "room hall\n  thing dial is fixed\n    var setting = 0\n    var code = 47\naction spin\n  grammar \"twirl <typed: {slot}>\"\n{rest}\n"
    )
}

#[test]
fn a_thing_that_is_only_remembered_can_be_a_topic() {
    let rule = "instead tell ann, any book: win \"W\"\n";
    assert_eq!(walkthrough(&format!("{TWO_ROOMS}{rule}")), ["go east", "tell Ann about atlas"]);
    assert_wins_by(&format!("story \"T\"\n  start east_end\n{TWO_ROOMS}{rule}"), "go west");
    assert_wins_by(
        &format!("story \"T\"\n  start east_end\n{TWO_ROOMS}instead tell ann when subject is book: win \"W\"\n"),
        "atlas",
    );
}

#[test]
fn a_topic_keeps_its_words_wherever_it_goes() {
    let absent = "thing bob \"Bob\" is person\n  topic secret\n    win \"W\"\n";
    for rule in [
        "instead ask ann: redirect ask bob, subject",
        "instead ask ann: discuss(bob, subject)",
        "instead ask ann: raise_subject(bob, subject, \"No.\")",
        "var last: topic\nbefore ask ann: now last = subject\ninstead jump: discuss(bob, last)",
    ] {
        assert_wins_by(&format!("{SPARE}room hall\n  thing ann \"Ann\" is person\n{absent}{rule}\n"), "secret");
    }
}

#[test]
fn a_rule_on_any_action_is_reached_by_every_action() {
    assert_wins_by(&format!("{TWO_ROOMS}before any atlas when player in east_end: win \"W\"\n"), "atlas");
    assert_wins_by("room hall\n  north to yard\nroom yard\nbefore any when doing go_back: win \"W\"\n", "back");
    assert_wins_by("room hall\nbefore any hall: win \"W\"\n", "hall");
}

#[test]
fn a_thing_can_be_named_twice_and_a_copy_by_its_number() {
    assert_wins_by("room hall\n  thing rope is fixed\ninstead tie rope, rope: win \"W\"\n", "rope to rope");
    assert_wins_by(
        "room hall\n  thing coin\n    copies 2\naction ogle\n  grammar \"ogle <item>\"\n  do: if item != coin and item != player and coin in hall and item in hall: win \"W\"\n",
        "second coin",
    );
}

#[test]
fn a_question_can_run_out_of_time_or_be_interrupted() {
    assert_eq!(walkthrough(&asking("yes_no", "timeout 5\n  insistent\n  on timeout: win \"W\"")), ["jump", "{timer}"]);
    let hidden = "on interrupt: move gem to hall\nthing gem\n  instead rub: win \"W\"\nevery turn: remove gem";
    assert_eq!(walkthrough(&asking("yes_no", hidden)), ["jump", "rub gem"]);
}

#[test]
fn words_are_typed_in_every_mixture_that_the_story_can_tell_apart() {
    let both = "on answer: if contains(answer, \"red\") and contains(answer, \"fox\") and not contains(answer, \"hen\"): win \"W\"";
    assert_wins_by(&asking("free_text", both), "fox red");
    walkthrough(&asking("free_text", "on answer: if contains(answer, \"red\") and answer != \"red\": win \"W\""));
    walkthrough(&asking("free_text", "on answer: if lowercase(answer) = \"red\" and answer != \"red\": win \"W\""));
    walkthrough(&asking(
        "free_text",
        "on answer: if all it in [\"red\", \"fox\"] where contains(answer, it): win \"W\"",
    ));
    let odd_case = "on answer: if lowercase(answer) = \"red\" and answer not in [\"red\", \"Red\", \"RED\"]: win \"W\"";
    assert_eq!(walkthrough(&asking("free_text", odd_case)), ["jump", "rEd"]);
    walkthrough(&dialling("text", "  do: if contains(typed, \"red\") and contains(typed, \"fox\"): win \"W\""));
    walkthrough(&format!(
        "{TWO_ROOMS}instead ask ann when contains(words_of(subject), \"red\") and contains(words_of(subject), \"fox\"): win \"W\"\n"
    ));
}

#[test]
fn several_things_can_be_done_in_one_turn() {
    assert_wins_by(
        &format!("{SPARE}{BELLS}instead rub bell or gong\n  now rung += 1\n  if rung = 2 and item = bell: win \"W\"\n"),
        "gong and bell",
    );
    let race = "room hall\n  north to path\nroom path\n  north to gate\nroom gate
timer bolt: now shut = true\nvar shut = true
instead jump when player in hall\n  now shut = false\n  start bolt in 2
instead sing when player in gate and not shut: win \"W\"\n";
    assert_wins_by(&format!("{SPARE}{race}"), "gate");
}

#[test]
fn an_errand_is_run_where_it_does_what_plain_moves_cannot() {
    let rooms = "room hall\n  north to yard\n  thing ice\nroom yard\n  thing tub is container, fixed\n";
    let thaw = "every turn when ice in player: remove ice\nafter put_in ice, tub: win \"W\"\n";
    assert_eq!(walkthrough(&format!("{SPARE}{rooms}{thaw}")).len(), 3);
    let far = "room hall\n  north to yard\n  thing crate is fixed\nroom yard\n  thing tower is fixed\n";
    assert_wins_by(&format!("{SPARE}{far}before push crate when target = tower: win \"W\"\n"), "tower");
    let replaced = "replace function walk_to(goal)\n  win \"W\"\n";
    walkthrough(&format!("{SPARE}{rooms}{replaced}"));
}

#[test]
fn errands_add_no_states_to_a_story_that_cannot_tell_them_from_plain_moves() {
    // Nothing reads where the gem was last seen, or which rooms are known. Only the last room is added.
    let found = outcome("room hall\n  north to yard\n  east to shed\n  thing gem\nroom yard\nroom shed\n", AMPLE);
    assert!(matches!(found, Outcome::Unwinnable { states: ..=18 }), "{found}");
}

#[test]
fn what_cannot_be_listed_is_named_in_the_verdict() {
    for (source, gap) in [
        (asking("numeric", "on answer: if answer * answer = 1369: win \"W\""), Gap::Number("test.story:4".into())),
        (asking("free_text", "on answer: if answer + \"!\" = \"boo!\": win \"W\""), Gap::Words("test.story:4".into())),
        (
            asking("free_text", "on answer: if shares_word(answer, \"a b\") and answer = \"c\": win \"W\""),
            Gap::Words("test.story:4".into()),
        ),
        (dialling("number", "  do: if typed * typed = 1369: win \"W\""), Gap::Number("test.story:7".into())),
        (
            "var coin = 0\non start: now coin = random(1, 1000)\nroom hall\n  instead jump: if coin = 0: win \"W\"\n"
                .into(),
            Gap::Chance,
        ),
        (
            "var n = 0\nroom hall\n  instead sing: now n = 1\n  instead jump\n    \"{1 / n}\"\n    win \"W\"\n".into(),
            Gap::Fault("test.story:5".into()),
        ),
    ] {
        let found = outcome(&source, AMPLE);
        assert!(matches!(&found, Outcome::Unproven { gap: own, .. } if *own == gap), "{source}{found}");
        assert!(found.to_string().starts_with("# No win was found in") && found.to_string().contains("not exhaustive"));
    }
}

#[test]
fn what_is_only_held_against_fixed_values_is_searched_in_full() {
    for source in [
        asking("numeric", "on answer: if answer > 500 and answer < 400: win \"W\""),
        asking(
            "free_text",
            "on answer\n    let word = lowercase(answer)\n    \"{word}?\"\n    if word = \"Yes\": win \"W\"",
        ),
        dialling(
            "number",
            "  do: now dial.setting = typed\ninstead jump when dial.setting > 9 and dial.setting < 3: win \"W\"",
        ),
        dialling("number", "  do: if fits(typed): win \"W\"\nfunction fits(n: number) = n = dial.code and n < 10"),
        "room hall\nquestion never: numeric \"?\"\n  on answer: if answer * 2 = 4: win \"W\"\n".into(),
        format!("{SPARE}{TWO_ROOMS}thing bible is book\ninstead tell ann, bible: win \"W\"\n"),
    ] {
        let found = outcome(&source, AMPLE);
        assert!(matches!(found, Outcome::Unwinnable { .. }), "{source}{found}");
    }
}

#[test]
fn a_way_out_that_was_not_tried_makes_no_dead_end() {
    let pits = "room hall\n  down to pit one_way\n  north to cell one_way\n  instead sing: win \"W\"\nroom cell\nroom pit\n  instead jump: ask riddle\n";
    let last_moves = |source: &str| {
        let found = survey(source);
        assert!(found.dead_ends.iter().all(|it| it.certainty == Certainty::Proven), "{found}");
        (found.dead_ends.iter().map(|it| it.script.lines.join("; ")).collect::<Vec<_>>(), found.coverage)
    };
    let (moves, coverage) =
        last_moves(&format!("{pits}question riddle: yes_no \"?\"\n  timeout 5\n  on timeout: move player to hall\n"));
    assert!(moves == ["go north"] && matches!(coverage, SearchCoverage::Exhaustive { .. }), "{moves:?} {coverage:?}");

    let sum =
        format!("{pits}question riddle: numeric \"?\"\n  on answer: if answer * answer = 1369: move player to hall\n");
    let (moves, coverage) = last_moves(&sum);
    assert!(
        moves == ["go north"] && matches!(coverage, SearchCoverage::Incomplete { undecided: 2, .. }),
        "{moves:?} {coverage:?}"
    );

    let (moves, coverage) = last_moves(&format!("{sum}room attic\n  thing pebble\n    copies 20\n"));
    assert!(
        moves == ["go north"] && matches!(coverage, SearchCoverage::Sampled { undecided: 1, .. }),
        "{moves:?} {coverage:?}"
    );
}

#[test]
fn a_rule_on_restart_hides_no_dead_end() {
    let found =
        survey("room hall\n  down to pit one_way\n  instead sing: win \"W\"\nroom pit\nbefore restart: \"Again?\"\n");
    assert_eq!(found.dead_ends.len(), 1, "{found}");
}

#[test]
fn nothing_is_proven_of_what_lasts_or_comes_by_the_clock() {
    assert_wins_by("room hall\n  instead jump: start bell in 2 seconds\ntimer bell: win \"W\"\n", "{timer}");
    let lasting = "lasting var plays = 0\nroom hall\n  instead jump when plays > 3: win \"W\"\n";
    let timed = "var rung = 0\nroom hall\n  on start: start bell in 2 seconds\n  instead jump when rung > 3: win \"W\"\n\
        timer bell: now rung = 1\n";
    for (source, gap) in [(lasting, "commands that came before"), (timed, "how fast the player types")] {
        let found = outcome(&format!("{SPARE}{source}"), AMPLE).to_string();
        assert!(found.contains(gap), "{found}");
    }
}
