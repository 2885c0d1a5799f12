//! Holds the solver's claims against a search that knows nothing of a story's code, and only types lines.

use std::collections::{HashSet, VecDeque};

use prithee_engine::{Game, moves};
use prithee_model::{Ending, ThingId};
use prithee_solver::{Certainty, Outcome, solve};
use prithee_world::VariableId;

use crate::random_story::{DATA, PLAIN, RandomStory, Stock};
use crate::support::{AMPLE, play, send, start};

/// With a timer the states have no end.
const MOST_STATES: usize = 400;

/// All of a game's state, but for the count of turns where the story has no use for it.
fn whole_state(game: &Game, story: &RandomStory) -> String {
    let world = game.world();
    let thing =
        |it| (world.holder(it), world.traits(it).collect::<Vec<_>>(), world.properties(it), world.last_seen(it));
    let things: Vec<_> = (0..world.thing_count()).map(ThingId::at).map(thing).collect();
    let variables: Vec<_> =
        (0..game.story().program.variables.len()).map(|at| world.variable(VariableId::at(at))).collect();
    format!(
        "{things:?}{variables:?}{}{:?}",
        moves::waiting_questions(game),
        story.is_timed.then(|| world.progress().turn)
    )
}

fn win_from(game: Game, story: &RandomStory) -> Option<Vec<&'static str>> {
    let (mut seen, mut waiting) = (HashSet::new(), VecDeque::from([(game, Vec::new())]));
    while let Some((game, path)) = waiting.pop_front() {
        match game.world().progress().ending {
            Some(Ending::Won) => return Some(path),
            None if seen.len() < MOST_STATES && seen.insert(whole_state(&game, story)) => {}
            _ => continue,
        }
        for &line in &story.lines {
            let mut next = game.fork();
            send(&mut next, line);
            waiting.push_back((next, [&path[..], &[line]].concat()));
        }
    }
    None
}

/// How many stories were won, proven to have no win, and left unproven, and how many dead ends were proven.
fn check(stock: &Stock, seeds: impl IntoIterator<Item = u64>) -> [usize; 4] {
    let mut counts = [0; 4];
    for seed in seeds {
        let (story, mut found) = (RandomStory::new(seed, stock), None);
        let (source, game) = (&story.source, start(&story.source));
        let survey = solve(&game, AMPLE, &|_| (), |outcome| found.replace(outcome.clone()).is_none());
        match found.unwrap() {
            Outcome::Won(script) => {
                assert_eq!(play(source, &script).world().progress().ending, Some(Ending::Won));
                counts[0] += 1;
            }
            Outcome::Unwinnable { .. } => {
                assert_eq!(win_from(game, &story), None, "seed {seed} was said to have no win:\n{source}");
                counts[1] += 1;
            }
            Outcome::Unproven { gap, .. } => {
                let has_sum = ["turns * turns", "30 + n", "sum * 3"].iter().any(|sum| source.contains(sum));
                assert!(has_sum, "seed {seed} has nothing that cannot be searched, but {gap}:\n{source}");
                counts[2] += 1;
            }
            unknown @ Outcome::Unknown { .. } => panic!("seed {seed}: {unknown}{source}"),
        }
        for dead_end in survey.iter().flat_map(|it| &it.dead_ends).filter(|it| it.certainty == Certainty::Proven) {
            let (way_out, lines) = (win_from(play(source, &dead_end.script), &story), &dead_end.script.lines);
            assert_eq!(way_out, None, "seed {seed} was said to be stuck after {lines:?}:\n{source}");
            counts[3] += 1;
        }
    }
    counts
}

#[test]
fn no_claim_about_a_random_story_is_false() {
    // These have few states, and between them every sort of verdict.
    let counts = check(&PLAIN, [0, 1, 3, 4, 5, 8, 10, 16, 20]);
    assert!(counts.iter().all(|&count| count > 0), "{counts:?}");
}

#[test]
fn no_claim_about_a_random_story_with_data_is_false() {
    // A dead end is rare among these stories. The last has some.
    let counts = check(&DATA, (0..8).chain([434]));
    assert!(counts.iter().all(|&count| count > 0), "{counts:?}");
}

#[test]
#[ignore = "takes minutes; run it with --release after a change to the solver or the library"]
fn no_claim_about_many_more_is_false() {
    println!("won, without a win, unproven, dead ends: {:?}", [PLAIN, DATA].map(|stock| check(&stock, 0..500)));
}
