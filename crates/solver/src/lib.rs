//! Searches a story for a win, and for moves after which there is none.
//!
//! `analysis` reads the compiled story to learn what counts, `search` goes through states by playing the real engine,
//! and whatever is reported has first been typed, line by line, into a fresh game.

mod analysis;
mod budget;
mod census;
mod change;
mod choices;
mod findings;
mod gap;
mod group;
mod guesses;
mod lists;
mod probe;
mod puzzle;
mod regtest;
mod script;
mod search;
mod shorten;

use std::sync::atomic::AtomicU64;

use prithee_engine::Game;

use budget::{Budget, Listener};
pub use budget::{LimitReached, Limits, Progress, Task};
pub use findings::{Certainty, Coverage, DeadEnd, Outcome, Script, Survey, TIMEOUT};
pub use gap::Gap;
use puzzle::{Choice, Position, Puzzle, Puzzles, is_won, score};
use script::script;
use search::{Aim, End, Search};
use shorten::shorten;

const STACK: usize = 16 << 20;

/// Searches from a game's present state. `on_outcome` hears of the win as soon as it is known, and says whether to go
/// on and look for dead ends.
pub fn solve(
    game: &Game,
    limits: Limits,
    listener: Listener,
    on_outcome: impl FnOnce(&Outcome) -> bool,
) -> Option<Survey> {
    // A worker may take up one search within another, and a story's code may then go as deep as it is allowed.
    let _already_built = rayon::ThreadPoolBuilder::new().stack_size(STACK).build_global();
    let commands = AtomicU64::new(0);
    let budget = Budget::new(limits, &commands, listener);
    let Some(puzzles) = Puzzles::new(game, &budget) else {
        on_outcome(&Outcome::Unknown {
            limit: budget.limit_reached().unwrap_or(LimitReached::Time),
            states: 0,
            best: None,
        });
        return None;
    };
    let (puzzle, outcome, walkthrough) = find_win(&puzzles, &budget);
    let walkthrough = on_outcome(&outcome).then_some(walkthrough)??;
    let listed = census::census(&puzzles, &budget);
    Some(listed.unwrap_or_else(|| probe::probe(&puzzles, puzzle, &walkthrough, &budget.share(Task::Probing, 1.0))))
}

/// With the puzzle that gave the outcome.
fn find_win<'p>(puzzles: &'p Puzzles, budget: &Budget) -> (&'p Puzzle, Outcome, Option<Vec<Choice>>) {
    let is_goal = |position: &Position| is_won(&position.game);
    let search = |puzzle: &'p Puzzle| {
        let mut search = Search::new(puzzle, &puzzle.opening, Aim::Goal, &is_goal);
        let end = search.run(&budget.share(Task::Winning, 0.95), usize::MAX);
        let (highest, best) = search.best;
        let path = search.path_to(if let End::Reached(goal) = end { goal } else { best });
        (puzzle, end, search.nodes.len(), highest, path)
    };
    let quick = search(&puzzles.quick);
    let (puzzle, end, states, highest, path) =
        if quick.1.calls_for_more(puzzles) { search(&puzzles.thorough) } else { quick };
    let budget = budget.share(Task::Shortening, 0.5);
    let limit = match end {
        End::Exhausted => {
            let gap = puzzle.analysis.seed_gap();
            return (puzzle, gap.map_or(Outcome::Unwinnable { states }, |gap| Outcome::Unproven { states, gap }), None);
        }
        End::Incomplete(gap) => return (puzzle, Outcome::Unproven { states, gap }, None),
        End::Short(limit) => limit,
        End::Reached(_) => {
            let path = shorten(puzzle, path.clone(), &is_won, &budget);
            if let Some(script) = script(puzzle, &path, is_won) {
                return (puzzle, Outcome::Won(script), Some(path));
            }
            LimitReached::Size
        }
    };
    let is_best = |game: &Game| score(game) >= highest;
    let best = script(puzzle, &shorten(puzzle, path, &is_best, &budget), is_best).filter(|it| !it.lines.is_empty());
    (puzzle, Outcome::Unknown { limit, states, best }, None)
}
