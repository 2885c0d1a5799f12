//! What a menu may offer to do with a thing, without giving a puzzle away.

use prithee_model::{Orderable, ThingId};
use prithee_runtime::Runner;
use prithee_story::Mark;

use super::candidates::Filler;
use crate::game::Game;

/// The most moves that are worded for one menu.
const MOST_ITEMS: usize = 200;

impl Game {
    /// Lines for the evident moves that name a thing, each with its things and topics in the order of their slots.
    pub fn menu_for(&self, thing: ThingId) -> Vec<(String, Vec<ThingId>)> {
        let mut candidates = self.evident_candidates();
        candidates.retain(|it| it.things().any(|own| own == thing));
        let examines = |action: prithee_model::ActionId| self.story.program.actions[action.index()].is(Mark::Examines);
        candidates.order_by_key(|it| (!examines(it.action), it.things().next() != Some(thing), it.things().count()));
        let item = |it: &super::candidates::Candidate| {
            let named =
                |filler: &Filler| if let Filler::Thing(it) | Filler::Topic(it) = *filler { Some(it) } else { None };
            Some((self.line_to_show(&self.move_of(it))?, it.fillers.iter().filter_map(named).collect()))
        };
        candidates.iter().take(MOST_ITEMS).filter_map(item).collect()
    }

    /// What the player can perceive, with one of each set of copies. A name has its states where another thing shares it.
    pub fn labelled_scope(&self) -> Vec<(ThingId, String)> {
        let things = self.one_of_each(self.scope().iter().copied().filter(|&it| it != self.player()).collect());
        let name = |thing| self.story.name(&self.world, thing).text.as_str();
        let mut counts = rustc_hash::FxHashMap::<_, usize>::default();
        things.iter().for_each(|&thing| *counts.entry(name(thing)).or_default() += 1);
        let label = |&thing: &ThingId| {
            let states =
                (counts[name(thing)] > 1).then(|| Runner::reading(&self.story, &self.world).state_words(thing));
            let states = states.and_then(Result::ok).unwrap_or_default();
            (thing, Vec::from_iter(states.iter().map(|state| state.qualifier.as_str()).chain([name(thing)])).join(" "))
        };
        things.iter().map(label).collect()
    }
}
