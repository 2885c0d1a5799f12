//! Finding the moves after which there is no win.

use prithee_solver::{Certainty, DeadEndReport, SearchCoverage};

use crate::support::{play, survey, walkthrough};

const CLOAK: &str = include_str!("../../../../stories/cloak/cloak.story");

fn last_moves(survey: &DeadEndReport) -> Vec<(&str, Certainty)> {
    survey.dead_ends.iter().map(|found| (found.script.lines.last().unwrap().as_str(), found.certainty)).collect()
}

#[test]
fn cloak_of_darkness_is_won() {
    assert_eq!(walkthrough(CLOAK).len(), 5);
}

#[test]
fn every_state_of_cloak_of_darkness_is_listed() {
    let found = survey(CLOAK);
    assert!(matches!(found.coverage, SearchCoverage::Exhaustive { unwinnable: 1.., .. }), "{found}");
    assert_eq!(found.dead_ends.len(), 1, "{found}");
    for dead_end in &found.dead_ends {
        assert_eq!(dead_end.certainty, Certainty::Proven);
        let mut game = play(CLOAK, &dead_end.script);
        let reply = game.input("n. w. drop cloak. e. s. read message").text.to_string();
        assert!(reply.contains("You have lost"), "{found}");
    }
}

#[test]
fn a_story_without_dead_ends_has_none() {
    let found = survey("story \"Safe\"\nroom hall\n  thing cake is edible\n  instead jump: win \"Up.\"\n");
    assert!(matches!(found.coverage, SearchCoverage::Exhaustive { unwinnable: 0, .. }) && found.dead_ends.is_empty());
}

#[test]
fn a_large_story_is_sampled_and_only_what_was_searched_is_called_proven() {
    let story = "story \"Large\"
room hall
  north to vault through gate
  down to pit one_way
  east to yard
  thing biscuit is edible
  instead jump: lose \"Ouch.\"
room pit
room yard
  thing pebble
    copies 12
room vault
thing gate is door, locked
  key biscuit
every turn when player in vault: win \"In.\"
";
    let found = survey(story);
    assert!(matches!(found.coverage, SearchCoverage::Sampled { undecided: 0, .. }), "{found}");
    let moves = last_moves(&found);
    for wanted in [("go down", Certainty::Proven), ("jump", Certainty::Lost), ("eat biscuit", Certainty::Suspected)] {
        assert!(moves.contains(&wanted), "{found}");
    }
    assert!(moves.iter().all(|(line, _)| ["go down", "jump", "eat biscuit"].contains(line)), "{found}");
}
