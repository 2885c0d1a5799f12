//! What a menu may offer to do with a thing, without giving a puzzle away.

use prithee_model::{ActionId, Orderable, ThingId};
use prithee_runtime::Runner;
use prithee_story::Mark;

use super::candidate::{Candidate, Filler, move_of};
use super::wording::Phrasing;
use super::{finding, names};
use crate::game::Game;

/// The most moves that are worded for one menu.
const MOST_ITEMS: usize = 200;

/// Lines for the evident moves that name a thing, each with its things and topics in the order of their slots.
pub fn menu_for(game: &Game, thing: ThingId) -> Vec<(String, Vec<ThingId>)> {
    let mut candidates = finding::evident_candidates(game);
    candidates.retain(|it| it.things().any(|own| own == thing));
    let examines = |action: ActionId| game.story.program.actions[action.index()].is(Mark::Examines);
    candidates.order_by_key(|it| (!examines(it.action), it.things().next() != Some(thing), it.things().count()));
    let item = |it: &Candidate| {
        let named = |filler: &Filler| if let Filler::Thing(it) | Filler::Topic(it) = *filler { Some(it) } else { None };
        Some((
            Phrasing::of(game).line_with_printed_names(&move_of(game, it))?,
            it.fillers.iter().filter_map(named).collect(),
        ))
    };
    candidates.iter().take(MOST_ITEMS).filter_map(item).collect()
}

/// What the player can perceive, with one of each set of copies. A name has its states where another thing shares it.
pub fn labelled_scope(game: &Game) -> Vec<(ThingId, String)> {
    let things = names::one_of_each(game, game.scope().iter().copied().filter(|&it| it != game.player()).collect());
    let name = |thing| game.story.name(&game.world, thing).text.as_str();
    let mut counts = rustc_hash::FxHashMap::<_, usize>::default();
    things.iter().for_each(|&thing| *counts.entry(name(thing)).or_default() += 1);
    let label = |&thing: &ThingId| {
        let states = (counts[name(thing)] > 1).then(|| Runner::reading(&game.story, &game.world).state_words(thing));
        let states = states.and_then(Result::ok).unwrap_or_default();
        (thing, Vec::from_iter(states.iter().map(|state| state.qualifier.as_str()).chain([name(thing)])).join(" "))
    };
    things.iter().map(label).collect()
}
