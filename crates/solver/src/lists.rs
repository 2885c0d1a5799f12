//! The lists that are worth typing, such as TAKE LAMP AND KEY, which do several things in one turn.

use std::collections::VecDeque;

use prithee_engine::Game;
use prithee_engine::moves::{self, Move};
use prithee_model::ThingId;
use prithee_resolver::Argument;
use prithee_story::SlotKind;
use rustc_hash::FxHashMap;

use crate::analysis::Analysis;
use crate::change::{changes, hash_of};
use crate::group::group_by;
use crate::state_space::ending;

/// The most items that are tried for one action in one state.
const MOST_TRIES: usize = 20_000;
/// How many moves of one action are kept that do the same. One would do, but there may be no words for it.
const MOST_ALIKE: usize = 3;

/// What a move has done before the turn ends: the key of its changes, and a code for the questions that it has asked.
type MoveEffect = (u128, u64);

/// What comes of one more item.
#[derive(Clone, Copy)]
enum ItemResult {
    /// It is gone, or the code broke down.
    Unknown,
    Idle,
    Leads(MoveEffect),
}

/// The game as it stands after each effect, before the turn ends.
struct GamesByEffect<'a> {
    analysis: &'a Analysis,
    /// The second of each is for trying things in. Most change nothing, and taking one back costs less than a fork.
    games: FxHashMap<MoveEffect, [Game; 2]>,
}

impl GamesByEffect<'_> {
    fn try_out(&mut self, effect: MoveEffect, single: &Move) -> ItemResult {
        let Some([before, game]) = self.games.get_mut(&effect) else { return ItemResult::Unknown };
        let mark = game.world().mark();
        let outcome = moves::rehearse(game, single).map_or(ItemResult::Unknown, |asked| {
            let is_untouched = game.world().mark() == mark;
            let changed = if is_untouched { Vec::new() } else { changes(&self.analysis.slice, before, game) };
            if changed.is_empty() && asked.is_empty() {
                return ItemResult::Idle;
            }
            let key = changed.iter().fold(effect.0, |key, change| key ^ change.key());
            ItemResult::Leads((key, if asked.is_empty() { effect.1 } else { hash_of((effect.1, asked)) }))
        });
        if let ItemResult::Leads(next) = outcome
            && !self.games.contains_key(&next)
        {
            let after = &self.games[&effect][1];
            let pair = [after.fork(), after.fork()];
            self.games.insert(next, pair);
        }
        self.games.entry(effect).and_modify(|[_, game]| moves::undo_rehearsal(game, mark));
        outcome
    }
}

/// From the single moves of one action, a few moves for each thing that they or lists of them can achieve, shortest
/// first. Gives nothing if there are too many.
pub fn with_lists(analysis: &Analysis, game: &Game, singles: Vec<Move>) -> Option<Vec<Move>> {
    let slots = singles.first().map_or(&[][..], |step| &game.story().program.actions[step.action.index()].slots);
    let Some(slot) = slots.iter().position(|slot| slot.kind == SlotKind::Thing) else { return Some(singles) };
    let (mut found, mut tries) = (Vec::new(), 0);
    // The items of a list share the other arguments.
    let groups = group_by(singles, |it| format!("{:?}{:?}", &it.arguments[..slot], &it.arguments[slot + 1..]));
    let games = [(MoveEffect::default(), [game.fork(), game.fork()])].into_iter().collect();
    let mut games_by_effect = GamesByEffect { analysis, games };
    for group in &groups {
        explore(&mut games_by_effect, (group, slot), &mut tries, &mut found)?;
    }
    found.sort_by_key(|(step, _)| step.arguments[slot].things().len());
    let mut counts = FxHashMap::<MoveEffect, usize>::default();
    let is_needed = |(_, effect): &(Move, Option<MoveEffect>)| {
        effect.filter(|_| !analysis.sensitivities.notices_current_action).is_none_or(|effect| {
            let count = counts.entry(effect).or_default();
            *count += 1;
            // Most other actions have a move that only lets the turn pass.
            *count <= if effect == MoveEffect::default() { 1 } else { MOST_ALIKE }
        })
    };
    Some(found.into_iter().filter(is_needed).map(|(step, _)| step).collect())
}

/// Adds single moves that differ in one slot, and the lists of them in which each item changes something. Each comes
/// with its effect, if that is known.
fn explore(
    games_by_effect: &mut GamesByEffect,
    (singles, slot): (&[Move], usize),
    tries: &mut usize,
    found: &mut Vec<(Move, Option<MoveEffect>)>,
) -> Option<()> {
    let mut ways = FxHashMap::<MoveEffect, Vec<Vec<ThingId>>>::default();
    // Many lists have one effect, and an item does the same after each of them.
    let mut outcomes = FxHashMap::default();
    let mut waiting = VecDeque::from([(Vec::<ThingId>::new(), MoveEffect::default())]);
    while let Some((begun, so_far)) = waiting.pop_front() {
        let is_first = begun.is_empty();
        for (at, single) in singles.iter().enumerate() {
            let item = single.arguments[slot].things().first().filter(|item| !begun.contains(*item));
            let outcome =
                item.map(|_| *outcomes.entry((so_far, at)).or_insert_with(|| games_by_effect.try_out(so_far, single)));
            let (Some(&item), Some(outcome @ (ItemResult::Idle | ItemResult::Leads(_)))) = (item, outcome) else {
                found.extend(is_first.then(|| (single.clone(), None)));
                continue;
            };
            *tries += usize::from(!is_first);
            (*tries <= MOST_TRIES).then_some(())?;
            let ItemResult::Leads(effect) = outcome else {
                found.extend(is_first.then(|| (single.clone(), Some(so_far))));
                continue;
            };
            let (mut step, items) = (single.clone(), [&begun[..], &[item]].concat());
            step.arguments[slot] = Argument::Things(items.as_slice().into());
            found.push((step, Some(effect)));
            // A list that did the same with only some of these items can go on in every way that this one can.
            let (earlier, has_ended) =
                (ways.entry(effect).or_default(), ending(&games_by_effect.games[&effect][0]).is_some());
            if !has_ended && !earlier.iter().any(|way| way.iter().all(|it| items.contains(it))) {
                earlier.push(items.clone());
                waiting.push_back((items, effect));
            }
        }
    }
    Some(())
}
