//! Lists moves for a search, which needs more of them than a player is shown.

use prithee_model::{ActionId, ThingId};
use prithee_resolver::Argument;
use prithee_runtime::Runner;
use prithee_story::{SlotKind, SlotSet};
use prithee_world::Value;
use smallvec::SmallVec;

use super::meaning::Move;
use crate::game::Game;

/// Which of an action's conditions its moves must meet. The list of commands asks for all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveFilter {
    /// What it expects of its things.
    Expected,
    /// None. Even a refused move takes a turn and can set off a rule, so a proof has to try it.
    Open,
}

/// Every way to fill an action's slots from their pools that its grammar has a form for. Gives nothing if the
/// steps run out before all are found.
pub fn all_moves(
    game: &Game,
    actor: ThingId,
    action: ActionId,
    pools: &[Vec<Argument>],
    filter: MoveFilter,
) -> Option<Vec<Move>> {
    let (move_index, declared) = (game.story.move_index(), &game.story.program.actions[action.index()]);
    let listing = &move_index.actions[action.index()];
    let thing_slots = declared.slots.iter().zip(0..SlotSet::BITS).filter(|(slot, _)| slot.kind == SlotKind::Thing);
    let thing_slots: SlotSet = thing_slots.fold(0, |all, (_, at)| all | 1 << at);
    let bearing = if filter == MoveFilter::Expected { &listing.conditions[listing.expected.clone()] } else { &[] };
    let conditions: SmallVec<[_; 8]> = bearing.iter().filter(|it| it.slots & !thing_slots == 0).collect();
    let value = |argument: &Argument| Value::from(argument.things().first().copied());
    let values: SmallVec<[Vec<_>; 4]> = pools.iter().map(|pool| pool.iter().map(value).collect()).collect();
    let values: SmallVec<[_; 4]> = values.iter().map(Vec::as_slice).collect();
    let mut moves = Vec::new();
    for family in move_index.book.families(action) {
        let mut add = |chosen: &[u32]| {
            let argument =
                |at: usize| if family.has(at) { pools[at][chosen[at] as usize].clone() } else { Argument::Nothing };
            moves.push(Move { actor, action, arguments: (0..pools.len()).map(argument).collect() });
            true
        };
        let mut runner = Runner::reading(&game.story, &game.world);
        runner.fillings(&conditions, actor, (family.slots, &values[..]), &mut add).then_some(())?;
    }
    Some(moves)
}

/// The things and rooms that the player has seen, here or elsewhere.
pub fn known_things(game: &Game) -> impl Iterator<Item = ThingId> {
    (0..game.world.thing_count()).map(ThingId::at).filter(|&thing| game.world.last_seen(thing).is_some())
}

/// The topics that someone can be asked about now.
pub fn topics_of(game: &Game, speaker: ThingId) -> Vec<ThingId> {
    let topics = Runner::reading(&game.story, &game.world).topics(speaker).unwrap_or_default();
    topics.iter().map(|topic| topic.thing).collect()
}
