//! Finds every dead end, in a story small enough for all its states to be listed.

use std::collections::VecDeque;

use prithee_world::TraitId;
use rustc_hash::FxHashSet;

use crate::budget::Budget;
use crate::findings::{Certainty, Coverage, Survey};
use crate::puzzle::{Choice, Position, Puzzle, is_portable, is_won};
use crate::script::{dead_end, sort_of_move};
use crate::search::{Aim, End, Search};

/// A census is not begun if it would have to get through more ways than this, each second, of leaving things about.
const HOPELESS_RATE: f64 = 1_000.0;

pub fn census(puzzle: &Puzzle, budget: &Budget) -> Option<Survey> {
    let is_goal = |position: &Position| is_won(&position.game);
    let mut search = Search::new(puzzle, &puzzle.opening, Aim::Census, &is_goal);
    let is_hopeless = arrangements(puzzle) > HOPELESS_RATE * budget.time_left().as_secs_f64();
    if is_hopeless || search.run(budget, usize::MAX) != End::Exhausted {
        return None;
    }
    let winnable = winnable(&search);
    // Breadth first, so that each dead end is shown by a shortest way to it.
    let mut came_by: Vec<Option<(usize, &Choice)>> = vec![None; winnable.len()];
    let (mut waiting, mut sorts, mut dead_ends) = (VecDeque::from([0]), FxHashSet::default(), Vec::new());
    while let Some(node) = waiting.pop_front() {
        for (choice, target) in &search.nodes[node].moves {
            if !winnable[*target] {
                let from = search.position(node)?;
                let (end, changes) = puzzle.after(from, choice)?;
                if sorts.insert(sort_of_move(puzzle, &from.game, &end.game, &changes)) {
                    let steps = std::iter::successors(Some((node, choice)), |step| came_by[step.0]);
                    let mut path: Vec<_> = steps.map(|step| step.1.clone()).collect();
                    path.reverse();
                    dead_ends.push(dead_end(puzzle, &path, &end, Certainty::Proven)?);
                }
            } else if *target != 0 && came_by[*target].is_none() {
                came_by[*target] = Some((node, choice));
                waiting.push_back(*target);
            }
        }
    }
    let unwinnable = winnable.iter().filter(|&&is_winnable| !is_winnable).count();
    Some(Survey { dead_ends, coverage: Coverage::Exhaustive { states: winnable.len(), unwinnable } })
}

/// A rough count of the ways to spread the portable things over the rooms and the player's hands.
fn arrangements(puzzle: &Puzzle) -> f64 {
    let world = puzzle.opening.game.world();
    let portable = world.members(TraitId::THING).filter(|&thing| is_portable(world, thing));
    (world.members(TraitId::ROOM).len() as f64 + 1.0).powf(portable.count() as f64)
}

/// For each node, whether a win can be reached from it.
fn winnable(search: &Search) -> Vec<bool> {
    let mut sources = vec![Vec::new(); search.nodes.len()];
    for (at, node) in search.nodes.iter().enumerate() {
        node.moves.iter().for_each(|(_, target)| sources[*target].push(at));
    }
    let mut winnable: Vec<bool> = search.nodes.iter().map(|node| node.is_goal).collect();
    let mut waiting: Vec<usize> = (0..winnable.len()).filter(|&at| winnable[at]).collect();
    while let Some(node) = waiting.pop() {
        waiting.extend(sources[node].iter().filter(|&&source| !std::mem::replace(&mut winnable[source], true)));
    }
    winnable
}
