//! Finds every dead end, in a story small enough for all its states to be listed.

use std::collections::VecDeque;

use prithee_engine::Game;
use prithee_world::TraitId;

use crate::budget::{Budget, Task};
use crate::findings::{Certainty, DeadEnd, DeadEndReport, SearchCoverage};
use crate::gap::Gap;
use crate::script::{DeadEndKind, dead_end};
use crate::search::{Aim, Search, SearchEnd, search_thoroughly};
use crate::state_space::{Choice, Position, StateSpace, StateSpaces, is_portable, is_won};

/// Listing is not begun if it would have to get through more than this many arrangements of the portable things in each
/// second.
const HOPELESS_RATE: f64 = 1_000.0;

/// The states of one state space, all listed.
struct Listing {
    /// Each with the game that it leaves.
    dead_ends: Vec<(DeadEnd, Game)>,
    coverage: SearchCoverage,
    states: usize,
    /// How many of them were not seen to lead to a win.
    unwon: usize,
}

/// Lists the quick state space, and then the thorough one. The first shows whether the second has a chance of
/// finishing, and is used if it does not.
pub fn list_all(spaces: &StateSpaces, budget: &Budget) -> Option<DeadEndReport> {
    let list = |space, share| list(spaces, space, &budget.share(Task::Listing, share));
    let survey = |it: Listing| DeadEndReport {
        dead_ends: it.dead_ends.into_iter().map(|it| it.0).collect(),
        coverage: it.coverage,
    };
    if spaces.quick.analysis.covers(&spaces.thorough.analysis) {
        return list(&spaces.thorough, 0.5).map(survey);
    }
    let quick = list(&spaces.quick, 0.5)?;
    Some(list(&spaces.thorough, 0.7).map_or_else(|| confirm(spaces, quick, budget), survey))
}

/// Keeps those dead ends of a quick listing that a thorough search finds no way out of.
fn confirm(spaces: &StateSpaces, Listing { dead_ends, states, unwon, .. }: Listing, budget: &Budget) -> DeadEndReport {
    let shares = (1..=dead_ends.len()).rev().map(|left| 1.0 / left as f64);
    let judge = |((found, game), share): ((DeadEnd, Game), f64)| {
        let is_over = found.certainty == Certainty::Lost;
        match (!is_over)
            .then(|| search_thoroughly(spaces, &game, &budget.share(Task::FindingDeadEnds, share), usize::MAX))
        {
            None | Some(SearchEnd::Exhausted) => Some(found),
            Some(SearchEnd::Short(_)) => Some(DeadEnd { certainty: Certainty::Suspected, ..found }),
            Some(SearchEnd::Reached(_) | SearchEnd::Incomplete(_)) => None,
        }
    };
    let dead_ends = dead_ends.into_iter().zip(shares).filter_map(judge).collect();
    DeadEndReport { dead_ends, coverage: SearchCoverage::Incomplete { states, undecided: unwon, gap: Gap::Limit } }
}

fn list(spaces: &StateSpaces, space: &StateSpace, budget: &Budget) -> Option<Listing> {
    let is_goal = |position: &Position| is_won(&position.game);
    let mut search = Search::new(space, &space.opening, Aim::ListAll, &is_goal);
    // With a history, every move leads to a new state.
    let is_hopeless = !space.analysis.history.records.is_empty()
        || arrangements(space) > HOPELESS_RATE * budget.time_left().as_secs_f64();
    let mut gap = match (!is_hopeless).then(|| search.run(budget, usize::MAX))? {
        SearchEnd::Exhausted => None,
        SearchEnd::Incomplete(gap) => Some(gap),
        SearchEnd::Reached(_) | SearchEnd::Short(_) => return None,
    };
    let nodes = &search.nodes;
    let winnable = leading_to(&search, nodes.iter().map(|node| node.is_goal).collect());
    // A move with no words for it matters only if it might be a way out of a dead end, or into one.
    let mut is_open: Vec<_> = nodes.iter().map(|node| node.has_gap).collect();
    let matters =
        |&(from, target, _): &(usize, Option<usize>, _)| target.is_none_or(|it| winnable[it] != winnable[from]);
    gap = gap.or(search.unworded().find(matters).map(|(_, _, gap)| gap));
    search.unworded().filter(|_| gap.is_some()).for_each(|(from, ..)| is_open[from] = true);
    let may_be_won = leading_to(&search, is_open.iter().zip(&winnable).map(|(open, won)| *open || *won).collect());

    let dead_ends = dead_ends(spaces, space, &search, &winnable, &may_be_won)?;
    let count = |flags: &[bool]| flags.iter().filter(|&&flag| !flag).count();
    let (states, unwon, unwinnable) = (nodes.len(), count(&winnable), count(&may_be_won));
    let coverage = match gap.or(space.analysis.seed_gap()) {
        None => SearchCoverage::Exhaustive { states, unwinnable },
        Some(gap) => SearchCoverage::Incomplete { states, undecided: unwon - unwinnable, gap },
    };
    Some(Listing { dead_ends, coverage, states, unwon })
}

/// One of each sort of move that leads from a node that can be won to one that surely cannot.
fn dead_ends(
    spaces: &StateSpaces,
    space: &StateSpace,
    search: &Search,
    winnable: &[bool],
    may_be_won: &[bool],
) -> Option<Vec<(DeadEnd, Game)>> {
    let nodes = &search.nodes;
    // Breadth first, so that each dead end is shown by a shortest way to it.
    let mut came_by: Vec<Option<(usize, &Choice)>> = vec![None; nodes.len()];
    let (mut waiting, mut fatal) = (VecDeque::from([0]), Vec::new());
    while let Some(node) = waiting.pop_front() {
        for (choice, target) in &nodes[node].moves {
            if !may_be_won[*target] {
                fatal.push((node, choice));
            } else if winnable[*target] && *target != 0 && came_by[*target].is_none() {
                came_by[*target] = Some((node, choice));
                waiting.push_back(*target);
            }
        }
    }
    fatal.sort_by_key(|(_, choice)| spaces.is_combined(choice));
    let (mut sorts, mut dead_ends) = (Vec::<DeadEndKind>::new(), Vec::new());
    for (node, choice) in fatal {
        let from = search.position(node)?;
        let (end, _) = space.after(from, choice)?;
        let sort = DeadEndKind::of(&spaces.quick, &from.game, &end.game);
        // A list or a GO TO that includes a fatal move is not reported again.
        let is_combined = spaces.is_combined(choice);
        if sorts.iter().all(|known| *known != sort && !(is_combined && sort.includes(known))) {
            let steps = std::iter::successors(Some((node, choice)), |step| came_by[step.0]);
            let mut path: Vec<_> = steps.map(|step| step.1.clone()).collect();
            path.reverse();
            dead_ends.push((dead_end(space, &path, &end, Certainty::Proven)?, end.game));
            sorts.push(sort);
        }
    }
    Some(dead_ends)
}

/// A rough count of the ways to spread the portable things over the rooms and the player's hands.
fn arrangements(space: &StateSpace) -> f64 {
    let world = space.opening.game.world();
    let portable = world.members(TraitId::THING).filter(|&thing| is_portable(world, thing));
    (world.members(TraitId::ROOM).len() as f64 + 1.0).powf(portable.count() as f64)
}

/// For each node, whether one that is marked can be reached from it.
fn leading_to(search: &Search, mut marked: Vec<bool>) -> Vec<bool> {
    let mut sources = vec![Vec::new(); search.nodes.len()];
    for (at, node) in search.nodes.iter().enumerate() {
        node.moves.iter().for_each(|(_, target)| sources[*target].push(at));
    }
    let mut waiting: Vec<usize> = (0..marked.len()).filter(|&at| marked[at]).collect();
    while let Some(node) = waiting.pop() {
        waiting.extend(sources[node].iter().filter(|&&source| !std::mem::replace(&mut marked[source], true)));
    }
    marked
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::testing::{AMPLE, budget, start};

    /// Only a list gets out of the belfry, and nothing gets out of the pit.
    const TOWER: &str = "story \"Tower\"
  omit dealings, liquids, shifting, tinkering, violence
var rung = 0
room hall
  up to belfry one_way
  down to pit one_way
  instead sing: win \"W\"
  instead jump: lose \"L\"
room pit
room belfry
  thing bell is fixed
  thing gong is fixed
instead rub bell or gong
  now rung += 1
  if rung = 2: move player to hall
every turn: now rung = 0
";

    /// Which limit stops a thorough listing depends on the machine, so this begins where one has been stopped.
    fn confirmed(time: Duration) -> Vec<(String, Certainty)> {
        let ample = budget(AMPLE);
        let spaces = StateSpaces::new(&start(TOWER), &ample).unwrap();
        let survey = confirm(&spaces, list(&spaces, &spaces.quick, &ample).unwrap(), &budget(time));
        assert!(matches!(survey.coverage, SearchCoverage::Incomplete { gap: Gap::Limit, .. }), "{survey}");
        let mut found: Vec<_> = survey.dead_ends.iter().map(|it| (it.script.lines.join("; "), it.certainty)).collect();
        found.sort();
        found
    }

    #[test]
    fn a_quick_dead_end_stands_only_if_a_thorough_search_finds_no_way_out() {
        let wanted = [("go down".into(), Certainty::Proven), ("jump".into(), Certainty::Lost)];
        assert_eq!(confirmed(AMPLE), wanted);
    }

    #[test]
    fn a_quick_dead_end_that_there_is_no_time_to_search_is_only_suspected() {
        let wanted = [("go down", Certainty::Suspected), ("go up", Certainty::Suspected), ("jump", Certainty::Lost)];
        assert_eq!(confirmed(Duration::ZERO), wanted.map(|(line, certainty)| (line.to_owned(), certainty)));
    }
}
