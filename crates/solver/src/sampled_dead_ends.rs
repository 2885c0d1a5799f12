//! Looks for dead ends one move off the walkthrough, in a story that has too many states to list.

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::budget::Budget;
use crate::change::hash_of;
use crate::choices::Breadth;
use crate::findings::{Certainty, DeadEnd, DeadEndReport, SearchCoverage};
use crate::script::{DeadEndKind, dead_end};
use crate::search::{Aim, Search, SearchEnd, Successor, search_thoroughly, successors};
use crate::shorten::replay;
use crate::state_space::{Choice, Position, StateSpace, StateSpaces, is_won};

/// How many commands each move's search may try, round by round. Most moves are settled at once.
const ROUNDS: [usize; 4] = [0, 5_000, 50_000, 500_000];
/// How many moves are judged together. Once one is a dead end, later batches pass over others of its sort.
const BATCH: usize = 16;

/// A move off the walkthrough.
struct SideStep {
    /// How many of the walkthrough's moves come before it.
    after: usize,
    choice: Choice,
    sort: u64,
}

enum Verdict {
    Harmless,
    Fatal(Certainty),
    Undecided,
}

struct Sampler<'a> {
    spaces: &'a StateSpaces,
    /// The state space in which the walkthrough was found.
    space: &'a StateSpace,
    walkthrough: &'a [Choice],
    /// The position before each of the walkthrough's moves.
    positions: Vec<Position>,
    /// The same, by their core keys.
    position_of: FxHashMap<u128, usize>,
    budget: &'a Budget<'a>,
}

pub fn sample(spaces: &StateSpaces, space: &StateSpace, walkthrough: &[Choice], budget: &Budget) -> DeadEndReport {
    let mut choices = walkthrough.iter();
    let next = |from: &Position| Some(space.after(from, choices.next()?)?.0);
    let positions: Vec<_> = std::iter::successors(Some(space.opening.fork()), next).take(walkthrough.len()).collect();
    let position_of = positions.iter().enumerate().map(|(at, position)| (position.keys.core, at)).collect();
    let sampler = Sampler { spaces, space, walkthrough, positions, position_of, budget };
    let mut open = sampler.side_steps();
    let (moves, mut fatal_sorts, mut dead_ends) = (open.len(), FxHashSet::default(), Vec::new());
    for most in ROUNDS {
        let mut waiting = std::mem::take(&mut open).into_iter().peekable();
        while waiting.peek().is_some() {
            let batch: Vec<_> =
                waiting.by_ref().filter(|step: &SideStep| !fatal_sorts.contains(&step.sort)).take(BATCH).collect();
            let verdicts: Vec<_> = batch.par_iter().map(|step| sampler.judge(step, most)).collect();
            for (step, verdict) in batch.into_iter().zip(verdicts) {
                match verdict {
                    Verdict::Fatal(_) if fatal_sorts.contains(&step.sort) => {}
                    Verdict::Fatal(certainty) => match sampler.show(&step, certainty) {
                        Some(found) => {
                            fatal_sorts.insert(step.sort);
                            dead_ends.push(found);
                        }
                        None => open.push(step),
                    },
                    Verdict::Undecided => open.push(step),
                    Verdict::Harmless => {}
                }
            }
        }
    }
    dead_ends.sort_by_key(|found| (found.certainty, found.script.lines.len()));
    DeadEndReport { dead_ends, coverage: SearchCoverage::Sampled { moves, undecided: open.len() } }
}

impl Sampler<'_> {
    /// The promising moves from each position. One that only puts something down or shuts it is taken once.
    fn side_steps(&self) -> Vec<SideStep> {
        let from = |(after, position): (usize, &Position)| {
            let expansion = successors(self.space, (position, Breadth::Promising), &|_| true, &|_| false, self.budget);
            let others = expansion.successors.into_iter().filter(|next| next.choice != self.walkthrough[after]);
            let step = |next: Successor| {
                let (end, _) = self.space.after(position, &next.choice)?;
                let sort = hash_of(DeadEndKind::of(&self.spaces.quick, &position.game, &end.game));
                Some((next.merit.is_detour, SideStep { after, choice: next.choice, sort }))
            };
            others.filter_map(step).collect::<Vec<_>>()
        };
        let mut side_steps: Vec<_> = self.positions.par_iter().enumerate().flat_map_iter(from).collect();
        let mut detours = FxHashSet::default();
        side_steps.retain(|(is_detour, step)| !is_detour || detours.insert(hash_of(format!("{:?}", step.choice))));
        side_steps.sort_by_key(|(is_detour, _)| *is_detour);
        side_steps.into_iter().map(|(_, step)| step).collect()
    }

    fn judge(&self, step: &SideStep, most: usize) -> Verdict {
        let end =
            self.budget.limit_reached().is_none().then(|| self.space.after(&self.positions[step.after], &step.choice));
        let Some((from, _)) = end.flatten() else { return Verdict::Undecided };
        let rejoins = |position: &Position, at: usize| {
            position.keys.whole == self.positions[at].keys.whole
                || replay(self.space, &position.game, &self.walkthrough[at..], &is_won, self.budget).is_some()
        };
        let is_safe =
            |it: &Position| is_won(&it.game) || self.position_of.get(&it.keys.core).is_some_and(|&at| rejoins(it, at));
        if most == 0 && rejoins(&from, step.after) {
            return Verdict::Harmless;
        }
        let search = |aim, most| Search::new(self.space, &from, aim, &is_safe).run(self.budget, most);
        let end = match search(Aim::DirectGoal, most) {
            SearchEnd::Reached(_) => return Verdict::Harmless,
            SearchEnd::Short(_) => return Verdict::Undecided,
            SearchEnd::Exhausted | SearchEnd::Incomplete(_) => search(Aim::Goal, most.max(ROUNDS[2])),
        };
        let thorough = || search_thoroughly(self.spaces, &from.game, self.budget, most.max(ROUNDS[2]));
        match if end.calls_for_more(self.spaces) { thorough() } else { end } {
            SearchEnd::Reached(_) => Verdict::Harmless,
            SearchEnd::Exhausted => Verdict::Fatal(Certainty::Proven),
            SearchEnd::Incomplete(_) => Verdict::Undecided,
            SearchEnd::Short(_) => Verdict::Fatal(Certainty::Suspected),
        }
    }

    fn show(&self, step: &SideStep, certainty: Certainty) -> Option<DeadEnd> {
        let path = [&self.walkthrough[..step.after], std::slice::from_ref(&step.choice)].concat();
        dead_end(self.space, &path, &self.space.after(&self.positions[step.after], &step.choice)?.0, certainty)
    }
}
