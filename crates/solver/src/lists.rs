//! The lists that are worth typing, such as TAKE LAMP AND KEY, which do several things in one turn.

use std::collections::VecDeque;

use prithee_engine::{Game, Move};
use prithee_model::ThingId;
use prithee_resolver::Argument;
use prithee_story::SlotKind;
use rustc_hash::FxHashMap;

use crate::analysis::Analysis;
use crate::change::{changes, code};
use crate::puzzle::ending;

/// The most items that are tried for one action in one state.
const MOST_TRIES: usize = 20_000;
/// How many moves of one action are kept that do the same. One would do, but there may be no words for it.
const MOST_ALIKE: usize = 3;

/// What a move has done before the turn ends: the key of its changes, and a code for the questions that it has asked.
type Effect = (u128, u64);

/// A list so far, and the game as it stands before the turn ends.
struct Begun {
    items: Vec<ThingId>,
    game: Game,
    effect: Effect,
}

/// From the single moves of one action, a few moves for each thing that they or lists of them can achieve, shortest
/// first. Gives nothing if there are too many.
pub fn with_lists(analysis: &Analysis, game: &Game, singles: Vec<Move>) -> Option<Vec<Move>> {
    let slots = singles.first().map_or(&[][..], |step| &game.story().program.actions[step.action.index()].slots);
    let Some(slot) = slots.iter().position(|slot| slot.kind == SlotKind::Thing) else { return Some(singles) };
    let (mut found, mut tries) = (Vec::new(), 0);
    // The items of a list share the other arguments.
    let (mut groups, mut group_of) = (Vec::new(), FxHashMap::default());
    for single in singles {
        let others = format!("{:?}{:?}", &single.arguments[..slot], &single.arguments[slot + 1..]);
        let group = *group_of.entry(others).or_insert(groups.len());
        groups.resize_with(groups.len().max(group + 1), Vec::new);
        groups[group].push(single);
    }
    for group in &groups {
        explore(analysis, game, (group, slot), &mut tries, &mut found)?;
    }
    found.sort_by_key(|(step, _)| step.arguments[slot].things().len());
    let mut counts = FxHashMap::<Effect, usize>::default();
    let is_needed = |(_, effect): &(Move, Option<Effect>)| {
        effect.filter(|_| !analysis.notes.heeds_doing).is_none_or(|effect| {
            let count = counts.entry(effect).or_default();
            *count += 1;
            // Most other actions have a move that only lets the turn pass.
            *count <= if effect == Effect::default() { 1 } else { MOST_ALIKE }
        })
    };
    Some(found.into_iter().filter(is_needed).map(|(step, _)| step).collect())
}

/// Adds single moves that differ in one slot, and the lists of them in which each item changes something. Each comes
/// with its effect, if that is known.
fn explore(
    analysis: &Analysis,
    game: &Game,
    (singles, slot): (&[Move], usize),
    tries: &mut usize,
    found: &mut Vec<(Move, Option<Effect>)>,
) -> Option<()> {
    let mut ways = FxHashMap::<Effect, Vec<Vec<ThingId>>>::default();
    let mut waiting = VecDeque::from([Begun { items: Vec::new(), game: game.fork(), effect: Effect::default() }]);
    while let Some(begun) = waiting.pop_front() {
        let is_first = begun.items.is_empty();
        for single in singles {
            let item = single.arguments[slot].things().first().filter(|item| !begun.items.contains(item));
            let mut game = begun.game.fork();
            let Some((&item, asked)) = item.and_then(|item| Some((item, game.rehearse(single)?))) else {
                found.extend(is_first.then(|| (single.clone(), None)));
                continue;
            };
            *tries += usize::from(!is_first);
            (*tries <= MOST_TRIES).then_some(())?;
            let changed = changes(&analysis.slice, &begun.game, &game);
            if changed.is_empty() && asked.is_empty() {
                found.extend(is_first.then(|| (single.clone(), Some(begun.effect))));
                continue;
            }
            let key = changed.iter().fold(begun.effect.0, |key, change| key ^ change.key());
            let effect = (key, if asked.is_empty() { begun.effect.1 } else { code((begun.effect.1, asked)) });
            let (mut step, items) = (single.clone(), [&begun.items[..], &[item]].concat());
            step.arguments[slot] = Argument::Things(items.as_slice().into());
            found.push((step, Some(effect)));
            // A list that did the same with only some of these items can go on in every way that this one can.
            let earlier = ways.entry(effect).or_default();
            if ending(&game).is_none() && !earlier.iter().any(|way| way.iter().all(|it| items.contains(it))) {
                earlier.push(items.clone());
                waiting.push_back(Begun { items, game, effect });
            }
        }
    }
    Some(())
}
