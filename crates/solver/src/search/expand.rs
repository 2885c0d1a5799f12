//! Tries the choices in one state, on all cores.

use prithee_engine::moves;
use prithee_model::ActionId;
use prithee_story::Mark;
use rayon::iter::Either;
use rayon::prelude::*;

use super::merit::Merit;
use crate::analysis::MovePattern;
use crate::budget::Budget;
use crate::change::StateChange;
use crate::choices::{Breadth, OpenChoices};
use crate::gap::Gap;
use crate::group::group_by;
use crate::state_space::{Choice, Position, StateKeys, StateSpace, ending};

/// How many choices are tried between looks at the budget.
const CHOICES_PER_CHECK: usize = 64;

/// Where a choice leads. The game there is not kept, since most are never looked at again.
pub struct Successor {
    pub choice: Choice,
    pub keys: StateKeys,
    pub changes: Vec<StateChange>,
    pub merit: Merit,
    pub is_goal: bool,
    pub has_ended: bool,
}

#[derive(Default)]
pub struct Expansion {
    /// One for each state that is reached, by a choice that can be typed.
    pub successors: Vec<Successor>,
    pub tried: usize,
    /// A limit was reached before every choice had been tried.
    pub is_partial: bool,
    pub gap: Option<Gap>,
    /// The key of each state that only a move with no words for it leads to, and that move's action.
    pub unworded: Vec<(u128, ActionId)>,
}

type Test<'a, T> = &'a (dyn Fn(&T) -> bool + Sync);

/// The states that can be reached in one move, of those that are `wanted`.
pub fn successors(
    space: &StateSpace,
    (from, breadth): (&Position, Breadth),
    wanted: Test<StateKeys>,
    is_goal: Test<Position>,
    budget: &Budget,
) -> Expansion {
    let try_all = |choices: Vec<Choice>| {
        let mut found = Expansion::default();
        for choice in choices {
            if found.tried % CHOICES_PER_CHECK == CHOICES_PER_CHECK - 1 && budget.limit_reached().is_some() {
                found.is_partial = true;
                break;
            }
            found.tried += 1;
            let Some((mut next, mut changes)) = space.after(from, &choice) else { continue };
            let fault = next.fault.take().filter(|_| found.gap.is_none() && space.lines(&from.game, &choice).is_some());
            found.gap = found.gap.or(fault);
            if !changes.is_empty() && wanted(&next.keys) {
                let (merit, has_ended) =
                    (Merit::of(space, &choice, &next.game, &changes), ending(&next.game).is_some());
                let is_goal = is_goal(&next);
                // Every move adds to a history, so that must not make a state look new.
                changes.retain(|change| !space.is_history(change.part));
                found.successors.push(Successor { choice, keys: next.keys, changes, merit, is_goal, has_ended });
            }
        }
        budget.spend(found.tried);
        found
    };
    let (menu, actions) = (OpenChoices::new(space, &from.game, breadth), &from.game.story().program.actions);
    // A command ends an open question before it runs, unless it is `meta`.
    let is_asking = from.game.query().is_some();
    let interrupted = (is_asking && breadth == Breadth::Every).then(|| moves::interrupted(&from.game)).flatten();
    let interrupted = interrupted.as_ref().map(|game| OpenChoices::new(space, game, breadth));
    let mut patterns = Vec::new();
    for (menu, is_interrupted) in [(&menu, false)].into_iter().chain(interrupted.iter().map(|it| (it, true))) {
        let is_its_own = |(_, pattern): &(_, MovePattern)| {
            !is_asking || actions[pattern.action.index()].is(Mark::Meta) != is_interrupted
        };
        patterns.extend(menu.patterns_by_actor().into_iter().filter(is_its_own).map(|pattern| (menu, pattern)));
    }
    let run = |(menu, (actor, pattern)): &(&OpenChoices, (_, MovePattern))| {
        if budget.limit_reached().is_some() {
            return Expansion { is_partial: true, ..Expansion::default() };
        }
        let too_many = || Some(Gap::TooManyMoves(actions[pattern.action.index()].key.to_string()));
        menu.commands(*actor, pattern).map_or_else(|| Expansion { gap: too_many(), ..Expansion::default() }, try_all)
    };
    let parts: Vec<_> = patterns.par_iter().map(run).collect();
    let gap = menu.gap().or_else(|| interrupted.as_ref()?.gap());
    merge(space, from, gap, [try_all(menu.answers())].into_iter().chain(parts))
}

/// Makes one expansion of several, with one successor for each state that they reach.
fn merge(space: &StateSpace, from: &Position, gap: Option<Gap>, parts: impl Iterator<Item = Expansion>) -> Expansion {
    let (mut whole, mut all) = (Expansion { gap, ..Expansion::default() }, Vec::new());
    for part in parts {
        whole.tried += part.tried;
        whole.is_partial |= part.is_partial;
        whole.gap = whole.gap.or(part.gap);
        all.extend(part.successors);
    }
    let groups = group_by(all, |next: &Successor| next.keys.whole);

    // Finding words costs more than playing, so of the choices that lead to one state, only the first needs them.
    let can_be_typed = |next: &Successor| space.lines(&from.game, &next.choice).is_some();
    let word = |mut group: Vec<Successor>| match group.iter().position(can_be_typed) {
        Some(at) => Either::Left(group.swap_remove(at)),
        None => Either::Right(group.swap_remove(0)),
    };
    let (worded, unworded): (_, Vec<_>) = groups.into_par_iter().partition_map(word);
    let of_move =
        |next: Successor| if let Choice::Do(step) = next.choice { Some((next.keys.whole, step.action)) } else { None };
    (whole.successors, whole.unworded) = (worded, unworded.into_iter().filter_map(of_move).collect());
    // What is new counts only for the first move that brings it, which should be the plainest.
    whole.successors.sort_by_key(|next| next.changes.len());
    whole
}
