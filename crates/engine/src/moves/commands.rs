//! The commands that make sense now.

use prithee_model::{ActionId, QueryType, ThingId};
use prithee_resolver::Argument;
use prithee_runtime::Runner;
use prithee_story::{Mark, Phase, Rule, Slot, SlotKind};
use prithee_world::TraitId;
use rustc_hash::FxHashSet;
use smallvec::smallvec;

use super::phrasebook::{Move, Phrasebook};
use crate::game::Game;

impl Game {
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
        let actions = self.story.program.actions.iter().enumerate().filter(|(_, action)| !action.is(Mark::Meta));
        let (in_view, known) = (self.one_of_each(self.scope().iter().copied()), self.one_of_each(self.known_things()));
        let fillers =
            |slot: &Slot, earlier: &[Argument]| self.evident(slot, earlier, if slot.known { &known } else { &in_view });
        actions
            .flat_map(|(action, _)| self.moves(&book, self.player(), ActionId::at(action), &fillers))
            .filter(|step| self.has_an_outcome(step) && self.is_expected(step))
            .filter_map(|step| self.line_for(&book, &step))
            .filter(|line| listed.insert(line.clone()))
            .collect()
    }

    /// Whether a move could get more than the library's stock reply. Most of its actions, on most things, cannot.
    fn has_an_outcome(&self, step: &Move) -> bool {
        let program = &self.story.program;
        let action = &program.actions[step.action.index()];
        let is_social = || step.things().count() == 1 && step.things().all(|it| self.world.has(it, TraitId::PERSON));
        // As in EXAMINE MAP WITH SPOON.
        let is_extra = |(slot, argument): (&Slot, &Argument)| {
            slot.optional && slot.default.is_none() && !argument.things().is_empty()
        };
        let has_extra = action.slots.iter().zip(&step.arguments).skip(1).any(is_extra);
        let is_stock =
            program.is_library(action.at) && (has_extra || action.effects.is_empty() && !action.is(Mark::Glance));
        let thing = |slot: usize| step.arguments.get(slot).and_then(|it| it.things().first().copied()).into();
        let bears_on_it = |rule: &Rule| {
            !program.is_library(rule.at)
                && rule.actions.contains(&step.action)
                // A rule for `any` action makes none of them worth trying.
                && rule.actions.len() < program.actions.len() / 2
                && rule.arguments.iter().enumerate().all(|(slot, filter)| filter.admits(&self.world, &thing(slot)))
        };
        let at_hand = || step.things().chain(self.world.room_of(step.actor));
        let rules = |phase| self.story.rules.rules(step.action, phase, true, at_hand());
        let mut rules = [Phase::Before, Phase::Instead, Phase::Report, Phase::After].into_iter().flat_map(rules);
        !is_stock
            || step.things().next().is_none()
            || is_social()
            || rules.any(|id| bears_on_it(&program.rules[id.index()]))
    }

    /// No line means the second of two copies, so looking for one would be wasted.
    fn one_of_each(&self, things: impl Iterator<Item = ThingId>) -> Vec<ThingId> {
        let looks = |thing| {
            let states = Runner::reading(&self.story, &self.world).state_words(thing).unwrap_or_default();
            (self.story.name(&self.world, thing), self.world.holder(thing), states)
        };
        let mut seen = FxHashSet::default();
        things.filter(|&thing| seen.insert(looks(thing))).collect()
    }

    /// What the player can tell might fill a slot. Of two things one is carried, or the pairs would swamp the rest.
    fn evident(&self, slot: &Slot, earlier: &[Argument], things: &[ThingId]) -> Vec<Argument> {
        let (player, world) = (self.player(), &self.world);
        let named = || earlier.iter().flat_map(Argument::things).copied();
        let is_carried = |thing| world.is_within(thing, player);
        let is_free = named().next().is_none() || named().any(is_carried);
        let fits =
            |&thing: &ThingId| thing != player && named().all(|it| it != thing) && (is_free || is_carried(thing));
        let one = |thing| Argument::Things(smallvec![thing]);
        match slot.kind {
            SlotKind::Thing => things.iter().copied().filter(fits).map(one).collect(),
            SlotKind::Direction => {
                let ways = self.ways_from(world.room_of(player)).into_iter().filter(|way| way.to.is_some());
                ways.map(|way| Argument::Direction(way.direction)).collect()
            }
            SlotKind::Topic => named().flat_map(|speaker| self.topics(speaker)).map(|it| self.subject(it)).collect(),
            SlotKind::Number | SlotKind::Text => Vec::new(),
        }
    }
}
