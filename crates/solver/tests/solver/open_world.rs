//! Stories that change the player, the map, the senses or the grammar.

use prithee_solver::{Outcome, SearchCoverage};

use crate::support::{AMPLE, assert_unwinnable, outcome, story, survey, walkthrough};

const ROOF: &str = "room roof\n  instead jump: win \"W\"";

#[test]
fn an_exit_made_in_play_is_taken() {
    for change in ["now hall.up = roof", "join_rooms(here, up, roof)", "for way in [up]: set_exit(hall, way, roof)"] {
        assert_eq!(walkthrough(&story(&format!("  instead sing\n    {change}\n{ROOF}"))).len(), 3, "{change}");
    }
    assert_unwinnable(&story(&format!("  instead sing: now roof.up = hall\n{ROOF}")));
    assert_unwinnable(&story(&format!("  up to roof\n  on start: now hall.up = nothing\n{ROOF}")));
}

#[test]
fn each_of_several_exits_is_tried() {
    let tides =
        "  up to roof when is_low\n  up to loft\n  instead sing: now is_low = true\nroom loft\nvar is_low = false";
    assert_eq!(walkthrough(&story(&format!("{tides}\n{ROOF}"))).len(), 3);
}

#[test]
fn a_win_as_another_character_is_found() {
    let source = story(&format!("  instead sing: now player = bob\n{ROOF}\n  thing bob is person"));
    assert_eq!(walkthrough(&source), ["sing", "jump"]);
}

#[test]
fn what_a_sense_brings_into_scope_is_tried() {
    let far = "var is_keen = false\ninstead sing: now is_keen = true\nroom roof\n  thing flag";
    for (sense, action) in [("things_seen", "examine"), ("things_felt", "touch"), ("things_heard", "listen")] {
        let rules = format!("on {sense} when is_keen: now things += flag\ninstead {action} flag: win \"W\"");
        assert_eq!(walkthrough(&story(&format!("{far}\n{rules}"))).len(), 2, "{sense}");
    }
    assert_unwinnable(&story(&format!("{far}\non things_seen: now things += flag\nafter take flag: win \"W\"")));
}

#[test]
fn a_pattern_is_typed_only_once_it_applies() {
    let spell = "var is_known = false\naction zap\n  grammar \"frotz\" when is_known\n  do: win \"W\"";
    assert_eq!(walkthrough(&story(&format!("{spell}\ninstead sing: now is_known = true"))), ["sing", "frotz"]);
    assert!(!matches!(outcome(&story(spell), AMPLE), Outcome::Won { .. }));
}

#[test]
fn a_history_makes_another_state() {
    assert_eq!(walkthrough(&story("instead jump when turns_true(player in hall) > 3: win \"W\"")).len(), 4);
}

#[test]
fn a_story_that_looks_actions_up_in_the_history_package_is_solved() {
    let vault = |test: &str| {
        let rooms = "  north to vault\n  thing gong is fixed\n  thing coin\n  thing box is container, openable, fixed\n    \
            thing gem\nroom vault\n  thing altar is supporter, fixed";
        story(&format!("{rooms}\n  every turn: if gem in altar and {test}: win \"W\"\nuse history"))
    };
    let count = |lines: &[String], verb: &str| lines.iter().filter(|line| line.starts_with(verb)).count();
    for (test, verb, times) in
        [("has_tried(action sing)", "sing", 1), ("times_tried(action examine gong) > 1", "examine", 2)]
    {
        let lines = walkthrough(&vault(test));
        assert_eq!(count(&lines, verb), times, "{lines:?}");
    }
    let coverage = survey(&vault("has_tried(action sing)")).coverage;
    assert!(matches!(coverage, SearchCoverage::Sampled { undecided: 0, .. }), "{coverage:?}");
}

#[test]
fn nothing_is_proved_of_a_story_that_reads_lines_itself() {
    let found = outcome(&story("on read_line when typed = \"xyzzy\": win \"W\""), AMPLE);
    assert!(matches!(found, Outcome::Unproven { .. }), "{found}");
}

#[test]
fn what_words_depend_on_counts_where_a_condition_reads_them() {
    let wet = "  instead sing: now is_wet = true\n  thing rock\n  thing pot\nvar is_wet = false";
    let sources = [
        "  instead sing: now story_tense = \"past\"\ninstead jump when contains(message take_done(item: player), \"took\")".into(),
        format!("{wet}\non aside_for when is_wet: return \"(wet)\"\ninstead jump when contains(\"{{a annotated([rock])}}\", \"wet\")"),
        format!("{wet}\non group_name when is_wet: return \"tool\"\ninstead jump when contains(\"{{a annotated([rock, pot])}}\", \"tool\")"),
    ];
    for source in sources {
        assert_eq!(walkthrough(&story(&format!("{source}: win \"W\""))), ["sing", "jump"], "{source}");
    }
}
