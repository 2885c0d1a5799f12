//! A little of what `scripts/fuzz` does, so that its parts keep working and what it found stays fixed.

use prithee_fuzz::{SHIPPED, TARGETS, check_dialogues, check_program, soak};

#[test]
fn random_lines_break_no_invariant() {
    for (story, name) in SHIPPED.iter().enumerate() {
        let tally = soak(story, 1, 200);
        assert_eq!(tally.failures, [""; 0], "{name}");
        assert!(tally.acted > 50 && tally.rejected > 20 && tally.repaired > 0, "{name}: {tally:?}");
    }
}

#[test]
fn each_target_takes_its_seeds() {
    for target in TARGETS {
        let seeds = (target.seeds)();
        assert!(seeds.len() > 20, "{}", target.name);
        seeds.iter().step_by(seeds.len() / 10).for_each(|seed| (target.run)(seed));
    }
}

fn check_programs(seeds: std::ops::Range<u64>) {
    let [whole, broken] = seeds.map(check_program).fold([0, 0], |sum, own| [sum[0] + own[0], sum[1] + own[1]]);
    assert!(whole > broken && broken > 0, "{whole} lines ran to their end, and {broken} broke down");
}

#[test]
fn random_programs_are_undone_and_saved_whole() {
    check_programs(0..40);
}

#[test]
#[ignore = "takes minutes; run it after a change to values, their functions or saves"]
fn many_more_programs_are_too() {
    check_programs(40..5_000);
}

#[test]
fn random_dialogues_are_undone_and_saved_whole() {
    let answers: usize = (0..30).map(check_dialogues).sum();
    assert!(answers > 100, "only {answers} choices were made");
}
