//! Lists moves, and the commands that make sense now.

use prithee_model::{ActionId, QueryType, ThingId};
use prithee_resolver::{Argument, Scene};
use prithee_runtime::Runner;
use prithee_story::{Slot, SlotType};
use prithee_world::TraitId;
use rustc_hash::FxHashSet;
use smallvec::{SmallVec, smallvec};

use super::phrasebook::{Move, Phrasebook};
use crate::game::Game;

/// What may fill the next slot, given what is in those before it.
pub type Fillers<'a> = &'a dyn Fn(&Slot, &[Argument]) -> Vec<Argument>;

impl Game {
    /// Every way to fill an action's slots that its grammar has a form for. No thing is named twice.
    pub fn moves(&self, book: &Phrasebook, actor: ThingId, action: ActionId, fillers: Fillers) -> Vec<Move> {
        let slots = &self.story.program.actions[action.index()].slots;
        let mut moves = Vec::new();
        for family in book.families(action) {
            let mut filled: Vec<SmallVec<[Argument; 2]>> = vec![SmallVec::new()];
            for (at, slot) in slots.iter().enumerate() {
                for earlier in std::mem::take(&mut filled) {
                    let options = if family.has(at) { fillers(slot, &earlier) } else { vec![Argument::Nothing] };
                    let fresh = options.into_iter().filter(|it| it.things().is_empty() || !earlier.contains(it));
                    filled.extend(fresh.map(|last| earlier.iter().cloned().chain([last]).collect()));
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

    /// The lines that make sense now: the answers that the active query offers, or else commands.
    pub fn commands(&self) -> Vec<String> {
        if let Some(query) = self.query() {
            let count = if query.kind == QueryType::FreeText { 0 } else { query.options.len() };
            return (0..count).filter_map(|index| self.answer_for(index)).collect();
        }
        if self.has_ended() {
            return Vec::new();
        }
        let (book, mut listed) = (Phrasebook::new(&self.story), FxHashSet::default());
        let actions = self.story.program.actions.iter().enumerate().filter(|(_, action)| !action.meta);
        let fillers = |slot: &Slot, earlier: &[Argument]| self.evident(slot, earlier);
        actions
            .flat_map(|(action, _)| self.moves(&book, self.player(), ActionId::at(action), &fillers))
            .filter(|step| self.is_expected(step))
            .filter_map(|step| self.line_for(&book, &step))
            .filter(|line| listed.insert(line.clone()))
            .collect()
    }

    /// What the player can tell might fill a slot. Of two things one is carried, or the pairs would swamp the rest.
    fn evident(&self, slot: &Slot, earlier: &[Argument]) -> Vec<Argument> {
        let (player, world) = (self.player(), &self.world);
        let named = || earlier.iter().flat_map(Argument::things).copied();
        let is_carried = |thing| world.is_within(thing, player);
        let is_free = named().next().is_none() || named().any(is_carried);
        let fits = |&thing: &ThingId| thing != player && (is_free || is_carried(thing));
        let one = |thing| Argument::Things(smallvec![thing]);
        match slot.kind {
            SlotType::Thing if slot.known => self.known_things().filter(fits).map(one).collect(),
            SlotType::Thing => self.scope().iter().copied().filter(fits).map(one).collect(),
            SlotType::Direction => {
                let room = world.room_of(player).and_then(|room| self.story.program.things.get(room.index()));
                let exits = room.into_iter().flat_map(|room| &room.exits).filter(|exit| exit.to.is_some());
                let shown = exits.filter(|exit| exit.door.is_none_or(|door| !world.has(door, TraitId::HIDDEN)));
                shown.map(|exit| Argument::Direction(exit.direction)).collect()
            }
            SlotType::Topic => named().flat_map(|speaker| self.topics(speaker)).map(|it| self.subject(it)).collect(),
            SlotType::Number | SlotType::Text => Vec::new(),
        }
    }
}
