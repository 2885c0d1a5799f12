//! Decides which state to look at next.
//!
//! States that have passed the same milestones form a stage, within which those with something new come first. One
//! lane is greedy, and takes the stage that has come furthest. That alone would never leave a large dead end, so a
//! second lane takes the stage that has, or lacks, a milestone as few of the states looked at so far do.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::expand::Successor;
use crate::change::hash_of;
use crate::choices::Breadth;

/// What a detour costs, against 1 for a state that is only a new mix of what has been seen.
const DETOUR: u32 = 2;
/// What it costs to be in a state that differs from an earlier one only in how much time has passed.
const REPEAT: u32 = 3;

/// A way of choosing the next state.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Lane {
    Greedy,
    Rare,
    /// Goes back to states to try every command there, and not only the promising ones.
    Wide,
}

/// What a command costs each lane. The one that has spent least goes next.
const PRICES: [usize; 3] = [1, 4, 8];
/// What each lane has spent to begin with. An easy story is over before the others get a turn.
const HANDICAPS: [usize; 3] = [0, 2_000, 20_000];

/// How a state was reached. It decides where the states that follow it go in the queues.
#[derive(Clone, Copy, Default)]
pub struct PathCost {
    stage: usize,
    /// The cost of the detours since the last progress, and the moves made since.
    detours: u32,
    steps: u32,
}

/// A state to look at. The least comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Visit {
    cost: u32,
    steps: u32,
    pub node: usize,
    pub breadth: Breadth,
    stage: usize,
    lane: Lane,
}

/// The score, then the worth of the milestones.
type Headway = (i64, i32);

#[derive(Default)]
struct Stage {
    /// In order.
    milestones: Vec<u64>,
    headway: Headway,
    seen: FxHashSet<u64>,
    visits: BinaryHeap<Reverse<Visit>>,
}

pub struct Frontier {
    widest: Breadth,
    stages: Vec<Stage>,
    stage_of: FxHashMap<u64, usize>,
    cores: FxHashSet<u128>,
    greedy: BinaryHeap<(Headway, Reverse<Visit>)>,
    /// The stages, by how common each was when it was last judged. That can only have grown since.
    rare: BinaryHeap<(Reverse<u32>, Headway, Reverse<usize>)>,
    wide: BinaryHeap<(Headway, Reverse<Visit>)>,
    taken: FxHashSet<usize>,
    /// How many visits were to a stage with each milestone.
    uses: FxHashMap<u64, usize>,
    spent: [usize; 3],
    /// A wide visit, which may cost a great deal, has yet to be charged for.
    owes_wide: bool,
}

impl Frontier {
    /// With the first state, node 0, waiting.
    pub fn new(widest: Breadth, score: i64) -> Self {
        let (stage_of, cores, greedy, rare, wide, taken, uses) = Default::default();
        let stages = vec![Stage { headway: (score, 0), ..Stage::default() }];
        let (spent, owes_wide) = (HANDICAPS, false);
        let mut frontier = Self { widest, stages, stage_of, cores, greedy, rare, wide, taken, uses, spent, owes_wide };
        frontier.queue(0, PathCost::default(), 0);
        frontier
    }

    /// Whether a move from a state achieves something that its path has not.
    pub fn is_progress(&self, from: PathCost, next: &Successor) -> bool {
        let stage = &self.stages[from.stage];
        let is_first = |&(id, worth): &(u64, i32)| worth > 0 && stage.milestones.binary_search(&id).is_err();
        next.merit.score > stage.headway.0 || next.merit.milestones.iter().any(is_first)
    }

    /// Puts a new state in line.
    pub fn add(&mut self, node: usize, from: PathCost, next: &Successor) -> PathCost {
        let stage = self.stage_after(from.stage, next);
        let path_cost = if self.stages[stage].headway > self.stages[from.stage].headway {
            PathCost { stage, detours: 0, steps: 0 }
        } else {
            PathCost { stage, detours: from.detours + DETOUR * u32::from(next.merit.is_detour), steps: from.steps + 1 }
        };
        let seen = &mut self.stages[stage].seen;
        let news = next.changes.iter().filter(|change| seen.insert(hash_of((change.part, change.new)))).count();
        let staleness = match (self.cores.insert(next.keys.core), news > 0) {
            (true, true) => 0,
            (true, false) | (false, true) => 1,
            (false, false) => REPEAT,
        };
        self.queue(node, path_cost, staleness);
        path_cost
    }

    fn stage_after(&mut self, from: usize, next: &Successor) -> usize {
        let old = &self.stages[from];
        let firsts = || next.merit.milestones.iter().filter(|(id, _)| old.milestones.binary_search(id).is_err());
        if firsts().next().is_none() && next.merit.score == old.headway.0 {
            return from;
        }
        let headway = (next.merit.score, old.headway.1 + firsts().map(|(_, worth)| worth).sum::<i32>());
        let mut milestones: Vec<_> = old.milestones.iter().copied().chain(firsts().map(|(id, _)| *id)).collect();
        milestones.sort_unstable();
        *self.stage_of.entry(hash_of((&milestones, headway.0))).or_insert_with(|| {
            self.stages.push(Stage { milestones, headway, ..Stage::default() });
            self.stages.len() - 1
        })
    }

    fn queue(&mut self, node: usize, PathCost { stage, detours, steps }: PathCost, staleness: u32) {
        let (cost, breadth) = (detours + staleness, Breadth::Promising);
        let (visit, own) = (Visit { cost, steps, node, breadth, stage, lane: Lane::Rare }, &mut self.stages[stage]);
        if own.visits.is_empty() {
            self.rare.push((Reverse(0), own.headway, Reverse(stage)));
        }
        own.visits.push(Reverse(visit));
        self.greedy.push((own.headway, Reverse(Visit { lane: Lane::Greedy, ..visit })));
    }

    pub fn next(&mut self) -> Option<Visit> {
        let [greedy, rare, wide] = self.spent;
        if wide < greedy.min(rare) && !self.owes_wide && !self.wide.is_empty() {
            self.owes_wide = true;
        } else if let Some(visit) = self.promising(greedy <= rare) {
            return Some(visit);
        }
        self.wide.pop().map(|(_, Reverse(visit))| visit)
    }

    /// Both of these lanes hold every state, so when one runs out there are no more.
    fn promising(&mut self, is_greedy: bool) -> Option<Visit> {
        loop {
            let visit = if is_greedy { self.greedy.pop()?.1.0 } else { self.rarest()? };
            if self.taken.insert(visit.node) {
                let (stage, again) =
                    (&self.stages[visit.stage], Visit { breadth: self.widest, lane: Lane::Wide, ..visit });
                stage.milestones.iter().for_each(|&id| *self.uses.entry(id).or_default() += 1);
                self.wide.extend((visit.breadth < self.widest).then_some((stage.headway, Reverse(again))));
                return Some(visit);
            }
        }
    }

    /// Charges a visit's lane for the commands that were tried.
    pub fn charge(&mut self, visit: Visit, tried: usize) {
        self.spent[visit.lane as usize] += tried * PRICES[visit.lane as usize];
        self.owes_wide &= visit.lane != Lane::Wide;
    }

    fn rarest(&mut self) -> Option<Visit> {
        loop {
            let (Reverse(judged), headway, Reverse(at)) = self.rare.pop()?;
            let commonness = self.commonness(&self.stages[at]);
            let visit = if commonness <= judged { self.stages[at].visits.pop() } else { None };
            if !self.stages[at].visits.is_empty() {
                self.rare.push((Reverse(commonness), headway, Reverse(at)));
            }
            if let Some(Reverse(visit)) = visit {
                return Some(visit);
            }
        }
    }

    /// Roughly, the logarithm of how many visits were like the stage in its most unusual respect.
    fn commonness(&self, stage: &Stage) -> u32 {
        let had = stage.milestones.iter().map(|id| self.uses.get(id).copied().unwrap_or(0));
        let lacked = self.uses.iter().filter(|(id, _)| stage.milestones.binary_search(id).is_err());
        (had.chain(lacked.map(|(_, uses)| self.taken.len().saturating_sub(*uses))).min().unwrap_or(0) + 1).ilog2()
    }
}
