//! Searches a story for a win, and for moves after which there is none.
//!
//! The `analysis` module reads the compiled story to learn which parts of the world can affect its ending. The `search`
//! module goes through states by playing the real engine, and takes two states to be the same if they agree on those
//! parts. Once a win is found, `all_dead_ends` lists every state if the story is small enough, and otherwise
//! `sampled_dead_ends` looks one move off the walkthrough. Whatever is reported has first been typed, line by line,
//! into a fresh game.

mod all_dead_ends;
mod analysis;
mod budget;
mod change;
mod choices;
mod findings;
mod gap;
mod group;
mod guesses;
mod lists;
mod regtest;
mod sampled_dead_ends;
mod script;
mod search;
mod shorten;
mod state_space;
#[cfg(test)]
mod testing;

use std::sync::atomic::AtomicU64;

use prithee_engine::Game;

use budget::{Budget, ProgressListener};
pub use budget::{LimitReached, Limits, SearchProgress, Task};
pub use findings::{Certainty, CheckedScript, DeadEnd, DeadEndReport, Outcome, SearchCoverage, TIMEOUT};
pub use gap::Gap;
use script::script;
use search::{Aim, Search, SearchEnd};
use shorten::shorten;
use state_space::{Choice, Position, StateSpace, StateSpaces, is_won, score};

const STACK: usize = 16 << 20;

/// Searches from a game's present state. `on_outcome` hears of the win as soon as it is known, and says whether to go
/// on and look for dead ends.
pub fn solve(
    game: &Game,
    limits: Limits,
    listener: ProgressListener,
    on_outcome: impl FnOnce(&Outcome) -> bool,
) -> Option<DeadEndReport> {
    // A worker thread may start one search while it waits within another, and the story's code may then nest as deep as
    // it is allowed. So the threads need large stacks.
    let _already_built = rayon::ThreadPoolBuilder::new().stack_size(STACK).build_global();
    let commands = AtomicU64::new(0);
    let budget = Budget::new(limits, &commands, listener);
    let Some(spaces) = StateSpaces::new(game, &budget) else {
        on_outcome(&Outcome::Unknown {
            limit: budget.limit_reached().unwrap_or(LimitReached::Time),
            states: 0,
            best: None,
        });
        return None;
    };
    let (space, outcome, walkthrough) = find_win(&spaces, &budget);
    let walkthrough = on_outcome(&outcome).then_some(walkthrough)??;
    let listed = all_dead_ends::list_all(&spaces, &budget);
    Some(listed.unwrap_or_else(|| {
        sampled_dead_ends::sample(&spaces, space, &walkthrough, &budget.share(Task::FindingDeadEnds, 1.0))
    }))
}

/// Searches the quick state space, and then the thorough one if that could find more. It gives the space that decided
/// the outcome, the outcome, and the moves of any win.
fn find_win<'p>(spaces: &'p StateSpaces, budget: &Budget) -> (&'p StateSpace, Outcome, Option<Vec<Choice>>) {
    let is_goal = |position: &Position| is_won(&position.game);
    let search = |space: &'p StateSpace| {
        let mut search = Search::new(space, &space.opening, Aim::Goal, &is_goal);
        let end = search.run(&budget.share(Task::Winning, 0.95), usize::MAX);
        let (highest, best) = search.best;
        let path = search.path_to(if let SearchEnd::Reached(goal) = end { goal } else { best });
        (space, end, search.nodes.len(), highest, path)
    };
    let quick = search(&spaces.quick);
    let (space, end, states, highest, path) =
        if quick.1.calls_for_more(spaces) { search(&spaces.thorough) } else { quick };
    let budget = budget.share(Task::Shortening, 0.5);
    let limit = match end {
        SearchEnd::Exhausted => {
            let gap = space.analysis.seed_gap();
            return (space, gap.map_or(Outcome::Unwinnable { states }, |gap| Outcome::Unproven { states, gap }), None);
        }
        SearchEnd::Incomplete(gap) => return (space, Outcome::Unproven { states, gap }, None),
        SearchEnd::Short(limit) => limit,
        SearchEnd::Reached(_) => {
            let path = shorten(space, path.clone(), &is_won, &budget);
            if let Some(script) = script(space, &path, is_won) {
                return (space, Outcome::Won(script), Some(path));
            }
            LimitReached::Size
        }
    };
    let is_best = |game: &Game| score(game) >= highest;
    let best = script(space, &shorten(space, path, &is_best, &budget), is_best).filter(|it| !it.lines.is_empty());
    (space, Outcome::Unknown { limit, states, best }, None)
}
