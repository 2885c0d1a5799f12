//! Lists moves.

use prithee_model::{ActionId, ThingId};
use prithee_resolver::{Argument, Scene};
use prithee_runtime::Runner;
use prithee_story::{Phrasebook, Slot};
use smallvec::SmallVec;

use super::meaning::Move;
use crate::game::Game;

/// What may fill the next slot, given what is in those before it.
pub type Fillers<'a> = &'a dyn Fn(&Slot, &[Argument]) -> Vec<Argument>;

impl Game {
    /// Every way to fill an action's slots that its grammar has a form for.
    pub fn moves(&self, book: &Phrasebook, actor: ThingId, action: ActionId, fillers: Fillers) -> Vec<Move> {
        let slots = &self.story.program.actions[action.index()].slots;
        let mut moves = Vec::new();
        for family in book.families(action) {
            let mut filled: Vec<SmallVec<[Argument; 2]>> = vec![SmallVec::new()];
            for (at, slot) in slots.iter().enumerate() {
                for earlier in std::mem::take(&mut filled) {
                    let options = if family.has(at) { fillers(slot, &earlier) } else { vec![Argument::Nothing] };
                    filled.extend(options.into_iter().map(|last| earlier.iter().cloned().chain([last]).collect()));
                }
            }
            moves.extend(filled.into_iter().map(|arguments| Move { actor, action, arguments }));
        }
        moves
    }

    /// Whether each of a move's things is what its action expects.
    pub fn is_expected(&self, step: &Move) -> bool {
        let things: SmallVec<[_; 4]> = step.arguments.iter().map(|it| it.things().first().copied()).collect();
        let view = self.view();
        let mut filled = (0..things.len()).filter(|&slot| things[slot].is_some());
        filled.all(|slot| view.suitability(step.action, step.actor, slot, &things).is_expected)
    }

    /// The things and rooms that the player has seen, here or elsewhere.
    pub fn known_things(&self) -> impl Iterator<Item = ThingId> {
        (0..self.world.thing_count()).map(ThingId::at).filter(|&thing| self.world.last_seen(thing).is_some())
    }

    /// The topics that someone can be asked about now.
    pub fn topics(&self, speaker: ThingId) -> Vec<ThingId> {
        let topics = Runner::reading(&self.story, &self.world).topics(speaker).unwrap_or_default();
        topics.iter().map(|topic| topic.thing).collect()
    }

    /// What fills a topic slot with a topic or a thing.
    pub fn subject(&self, thing: ThingId) -> Argument {
        Argument::Topic { thing: Some(thing), words: self.story.name(&self.world, thing).text.to_string() }
    }
}
