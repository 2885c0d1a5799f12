//! Tries the choices in one state, on all cores.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::merit::Merit;
use crate::budget::Budget;
use crate::change::Change;
use crate::choices::{Breadth, Menu};
use crate::puzzle::{Choice, Keys, Position, Puzzle, ending};

/// How many choices are tried between looks at the budget.
const STINT: usize = 64;

/// Where a choice leads. The game there is not kept, since most are never looked at again.
pub struct Successor {
    pub choice: Choice,
    pub keys: Keys,
    pub changes: Vec<Change>,
    pub merit: Merit,
    pub is_goal: bool,
    pub has_ended: bool,
}

#[derive(Default)]
pub struct Expansion {
    /// One for each state that is reached, by a choice that can be typed.
    pub successors: Vec<Successor>,
    pub tried: usize,
    /// Some choices were not tried.
    pub is_partial: bool,
}

type Test<'a, T> = &'a (dyn Fn(&T) -> bool + Sync);

/// The states that can be reached in one move, of those that are `wanted`.
pub fn successors(
    puzzle: &Puzzle,
    (from, breadth): (&Position, Breadth),
    wanted: Test<Keys>,
    is_goal: Test<Position>,
    budget: &Budget,
) -> Expansion {
    let follow = |choice: Choice| {
        let (next, changes) = puzzle.after(from, &choice).filter(|(next, it)| !it.is_empty() && wanted(&next.keys))?;
        let (merit, has_ended) = (Merit::of(puzzle, &choice, &next.game, &changes), ending(&next.game).is_some());
        Some(Successor { choice, keys: next.keys, changes, merit, is_goal: is_goal(&next), has_ended })
    };
    let try_all = |choices: Option<Vec<Choice>>| {
        let mut found = Expansion { is_partial: choices.is_none(), ..Expansion::default() };
        for choice in choices.into_iter().flatten() {
            if found.tried % STINT == STINT - 1 && budget.shortage().is_some() {
                found.is_partial = true;
                break;
            }
            found.tried += 1;
            found.successors.extend(follow(choice));
        }
        budget.spend(found.tried);
        found
    };
    let menu = Menu::new(puzzle, &from.game, breadth);
    let listed = |(actor, lead): &_| budget.shortage().is_none().then(|| menu.commands(*actor, lead)).flatten();
    let parts: Vec<_> = menu.errands().par_iter().map(|errand| try_all(listed(errand))).collect();
    let (mut whole, mut group_of, mut groups) = (Expansion::default(), FxHashMap::default(), Vec::new());
    for part in [try_all(Some(menu.answers()))].into_iter().chain(parts) {
        (whole.tried, whole.is_partial) = (whole.tried + part.tried, whole.is_partial || part.is_partial);
        for next in part.successors {
            let group = *group_of.entry(next.keys.whole).or_insert(groups.len());
            groups.resize_with(groups.len().max(group + 1), Vec::new);
            groups[group].push(next);
        }
    }
    // Finding words costs more than playing, so of the choices that lead to one state, only the first needs them.
    let can_be_typed = |next: &Successor| puzzle.lines(&from.game, &next.choice).is_some();
    whole.successors = groups.into_par_iter().filter_map(|group| group.into_iter().find(can_be_typed)).collect();
    // What is new counts only for the first move that brings it, which should be the plainest.
    whole.successors.sort_by_key(|next| next.changes.len());
    whole
}
