//! The lists that are worth typing, such as TAKE LAMP AND KEY, which do several things in one turn.

use prithee_engine::{Game, Move};
use prithee_resolver::Argument;
use prithee_story::SlotType;
use rustc_hash::FxHashSet;

use crate::analysis::Slice;
use crate::change::{changes, code};
use crate::puzzle::ending;

/// The most items that are tried for one action in one state.
const MOST_TRIES: usize = 20_000;

/// A list so far, and the game as it stands before the turn ends.
struct Begun {
    step: Option<Move>,
    game: Game,
    key: u128,
    /// Stands for the questions that it has asked, in order.
    requests: u64,
}

/// From the single moves of one action, a list for each thing that lists can achieve. An item that changes nothing
/// when its turn comes is left out. Gives nothing if there are too many.
pub fn lists(slice: &Slice, game: &Game, singles: &[Move]) -> Option<Vec<Move>> {
    let slots = singles.first().map_or(&[][..], |step| &game.story().program.actions[step.action.index()].slots);
    let Some(slot) = slots.iter().position(|slot| slot.kind == SlotType::Thing) else { return Some(Vec::new()) };
    let others = |step: &Move| [&step.arguments[..slot], &step.arguments[slot + 1..]].concat();
    let (mut found, mut seen, mut tries) = (Vec::new(), FxHashSet::default(), 0);
    let mut waiting = vec![Begun { step: None, game: game.fork(), key: 0, requests: 0 }];
    while let Some(begun) = waiting.pop() {
        let listed = begun.step.as_ref().map_or(&[][..], |step| step.arguments[slot].things());
        let shared = begun.step.as_ref().map(others);
        for single in singles {
            let [item] = single.arguments[slot].things() else { continue };
            if listed.contains(item) || shared.as_ref().is_some_and(|shared| *shared != others(single)) {
                continue;
            }
            tries += usize::from(shared.is_some());
            (tries <= MOST_TRIES).then_some(())?;
            let mut game = begun.game.fork();
            let Some(asked) = game.rehearse(single) else { continue };
            let changed = changes(slice, &begun.game, &game);
            if changed.is_empty() && asked.is_empty() {
                continue;
            }
            let key = changed.iter().fold(begun.key, |key, change| key ^ change.key());
            let requests = if asked.is_empty() { begun.requests } else { code((begun.requests, asked)) };
            let (mut step, mut items) = (single.clone(), [listed, &[*item]].concat());
            step.arguments[slot] = Argument::Things(items.as_slice().into());
            items.sort_unstable();
            if seen.insert((key, requests, items, format!("{:?}", others(single)))) {
                found.extend(shared.is_some().then(|| step.clone()));
                waiting.extend(ending(&game).is_none().then(|| Begun { step: Some(step), game, key, requests }));
            }
        }
    }
    found.sort_by_key(|step| step.things().count());
    Some(found)
}
