//! A little of what `scripts/fuzz` does, so that its parts keep working and what it found stays fixed.

use prithee_fuzz::{SHIPPED, TARGETS, soak};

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
