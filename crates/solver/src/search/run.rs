//! The states that have been found, and the loop that finds more.

use std::collections::hash_map::Entry;
use std::sync::OnceLock;

use prithee_engine::Game;
use prithee_model::ActionId;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::expand::{Expansion, Successor, successors};
use super::frontier::{Frontier, PathCost, Visit};
use crate::budget::{Budget, LimitReached};
use crate::choices::Breadth;
use crate::gap::Gap;
use crate::state_space::{Choice, Position, StateKeys, StateSpace, StateSpaces, ending, is_won, score};

/// The most states that are looked at together. It does not depend on the number of cores, so neither does the result.
const LARGEST_BATCH: usize = 64;

/// What a search is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// To reach a goal, by any commands.
    Goal,
    /// To reach a goal by promising commands, with no detours.
    DirectGoal,
    /// To list every state and every move between them.
    ListAll,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SearchEnd {
    /// This node is a goal.
    Reached(usize),
    /// Nothing was left to try.
    Exhausted,
    /// Likewise, but the story can react to more than was tried.
    Incomplete(Gap),
    Short(LimitReached),
}

impl SearchEnd {
    /// Whether a thorough search might find more than a quick one that ended in this way.
    pub fn calls_for_more(&self, spaces: &StateSpaces) -> bool {
        match self {
            Self::Reached(_) | Self::Short(_) => false,
            Self::Exhausted => !spaces.quick.analysis.covers(&spaces.thorough.analysis),
            Self::Incomplete(_) => true,
        }
    }
}

/// Looks for a win by all that the story can react to, until about `most` commands have been tried.
pub fn search_thoroughly(spaces: &StateSpaces, from: &Game, budget: &Budget, most: usize) -> SearchEnd {
    let is_goal = |position: &Position| is_won(&position.game);
    Search::new(&spaces.thorough, &Position::new(from), Aim::Goal, &is_goal).run(budget, most)
}

pub struct Node {
    parent: Option<(usize, Choice)>,
    path_cost: PathCost,
    position: OnceLock<Option<Box<Position>>>,
    pub is_goal: bool,
    /// Here the story can react to more than was tried.
    pub has_gap: bool,
    /// When all states are being listed, each move and the node that it leads to.
    pub moves: Vec<(Choice, usize)>,
}

pub struct Search<'a> {
    space: &'a StateSpace,
    aim: Aim,
    is_goal: &'a (dyn Fn(&Position) -> bool + Sync),
    pub nodes: Vec<Node>,
    node_of: FxHashMap<u128, usize>,
    frontier: Frontier,
    /// The highest score so far, and where.
    pub best: (i64, usize),
    is_partial: bool,
    gap: Option<Gap>,
    /// For each move with no words for it: its node, the key of where it leads, and its action.
    unworded: Vec<(usize, u128, ActionId)>,
}

impl<'a> Search<'a> {
    pub fn new(
        space: &'a StateSpace,
        from: &Position,
        aim: Aim,
        is_goal: &'a (dyn Fn(&Position) -> bool + Sync),
    ) -> Self {
        let position = Some(Box::new(from.fork())).into();
        let first = Node {
            parent: None,
            path_cost: PathCost::default(),
            position,
            is_goal: is_goal(from),
            has_gap: false,
            moves: vec![],
        };
        let (widest, score) =
            (if aim == Aim::DirectGoal { Breadth::Promising } else { Breadth::Every }, score(&from.game));
        let (node_of, frontier) = ([(from.keys.whole, 0)].into_iter().collect(), Frontier::new(widest, score));
        Self {
            space,
            aim,
            is_goal,
            nodes: vec![first],
            node_of,
            frontier,
            best: (score, 0),
            is_partial: false,
            gap: None,
            unworded: Vec::new(),
        }
    }

    /// Searches until it has an answer, or has tried about `most` commands.
    pub fn run(&mut self, budget: &Budget, most: usize) -> SearchEnd {
        if self.nodes[0].is_goal && self.aim != Aim::ListAll {
            return SearchEnd::Reached(0);
        }
        let (mut tried, mut rounds) = (0, 0);
        loop {
            // While the way is easy, most of a large batch would be wasted.
            rounds += 1;
            let batch: Vec<Visit> =
                std::iter::from_fn(|| self.frontier.next()).take((1 + rounds / 256).min(LARGEST_BATCH)).collect();
            if batch.is_empty() {
                let unreached = || self.unworded().find(|(_, target, _)| target.is_none()).map(|(.., gap)| gap);
                let end = self.gap.clone().or_else(unreached).map_or(SearchEnd::Exhausted, SearchEnd::Incomplete);
                return if self.is_partial {
                    SearchEnd::Short(budget.limit_reached().unwrap_or(LimitReached::Size))
                } else {
                    end
                };
            }
            let expansions: Vec<Expansion> = batch.par_iter().map(|&visit| self.expand(visit, budget)).collect();
            for (visit, expansion) in batch.into_iter().zip(expansions) {
                tried += expansion.tried;
                self.is_partial |= expansion.is_partial;
                self.nodes[visit.node].has_gap |= expansion.gap.is_some();
                self.gap = self.gap.take().or(expansion.gap);
                self.unworded.extend(expansion.unworded.into_iter().map(|(key, action)| (visit.node, key, action)));
                self.frontier.charge(visit, expansion.tried);
                if let Some(goal) = expansion.successors.into_iter().find_map(|next| self.add(visit.node, next)) {
                    return SearchEnd::Reached(goal);
                }
            }
            if let Some(limit) = budget.limit_reached().or((tried > most).then_some(LimitReached::Size)) {
                return SearchEnd::Short(limit);
            }
        }
    }

    fn expand(&self, visit: Visit, budget: &Budget) -> Expansion {
        let Some(from) = self.position(visit.node) else {
            return Expansion { is_partial: true, ..Expansion::default() };
        };
        if ending(&from.game).is_some() {
            return Expansion::default();
        }
        let wanted = |keys: &StateKeys| self.aim == Aim::ListAll || !self.node_of.contains_key(&keys.whole);
        successors(self.space, (from, visit.breadth), &wanted, self.is_goal, budget)
    }

    /// Gives the new node if it ends the search.
    fn add(&mut self, parent: usize, next: Successor) -> Option<usize> {
        let (node, from) = (self.nodes.len(), self.nodes[parent].path_cost);
        if self.aim == Aim::DirectGoal
            && next.merit.is_detour
            && !next.is_goal
            && !self.frontier.is_progress(from, &next)
        {
            return None;
        }
        let entry = self.node_of.entry(next.keys.whole);
        let is_new = matches!(entry, Entry::Vacant(_));
        let (target, moves) = (*entry.or_insert(node), &mut self.nodes[parent].moves);
        if self.aim == Aim::ListAll && moves.iter().all(|known| known.1 != target) {
            moves.push((next.choice.clone(), target));
        }
        is_new.then_some(())?;
        let path_cost = if next.has_ended { from } else { self.frontier.add(node, from, &next) };
        if next.merit.score > self.best.0 {
            self.best = (next.merit.score, node);
        }
        let (parent, is_goal) = (Some((parent, next.choice)), next.is_goal);
        self.nodes.push(Node {
            parent,
            path_cost,
            position: OnceLock::new(),
            is_goal,
            has_gap: false,
            moves: Vec::new(),
        });
        (is_goal && self.aim != Aim::ListAll).then_some(node)
    }

    /// A node's position. It is made when it is first wanted, by playing the node's move in its parent's position.
    pub fn position(&self, node: usize) -> Option<&Position> {
        let make = || {
            let (parent, choice) = self.nodes[node].parent.as_ref()?;
            Some(Box::new(self.space.after(self.position(*parent)?, choice)?.0.fork()))
        };
        self.nodes[node].position.get_or_init(make).as_deref()
    }

    /// For each move with no words for it: its node, the node that it leads to if other moves do too, and the gap.
    pub fn unworded(&self) -> impl Iterator<Item = (usize, Option<usize>, Gap)> {
        self.unworded.iter().map(|(from, key, action)| {
            let name = &self.space.opening.game.story().program.actions[action.index()].key;
            (*from, self.node_of.get(key).copied(), Gap::Wording(name.to_string()))
        })
    }

    pub fn path_to(&self, node: usize) -> Vec<Choice> {
        let steps = std::iter::successors(self.nodes[node].parent.as_ref(), |step| self.nodes[step.0].parent.as_ref());
        let mut path: Vec<_> = steps.map(|step| step.1.clone()).collect();
        path.reverse();
        path
    }
}
