//! Rules about a thing that stays `hidden`, or stays inside one that does. Nobody can name such a thing.

use prithee_model::{ActionId, ThingId};
use prithee_story::{Match, Rule, Slot, SlotKind};
use prithee_world::TraitId;
use rustc_hash::FxHashMap;

use super::changes::{PossibleChanges, ThingChange};
use super::forecast::Forecast;
use super::story_facts::StoryFacts;
use super::warning::WhyDead;

/// A thing, and what hides it for good: itself, or a holder.
type Hidden = (ThingId, ThingId);

pub(super) struct HidingCheck<'s> {
    facts: &'s StoryFacts<'s>,
    changes: &'s PossibleChanges,
    /// For each trait or kind that has been asked about, one thing that has it, if all such stay hidden.
    sorts: FxHashMap<TraitId, Option<Hidden>>,
}

impl<'s> HidingCheck<'s> {
    pub fn new(facts: &'s StoryFacts<'s>, changes: &'s PossibleChanges) -> Self {
        Self { facts, changes, sorts: FxHashMap::default() }
    }

    pub fn cause(&mut self, forecast: &mut Forecast, rule: &Rule, action: ActionId) -> Option<WhyDead> {
        let program = &self.facts.story.program;
        // Of the library's defaults, only that for the key to a lock may give what the actor does not perceive.
        let is_perceived = |slot: &Slot| {
            slot.kind == SlotKind::Thing
                && slot.default.as_ref().is_none_or(|it| program.is_library(it.at) && slot.name != "tool")
        };
        let slots = program.actions[action.index()].slots.iter().zip(&rule.arguments);
        let (thing, cover) = slots.filter(|(slot, _)| is_perceived(slot)).find_map(|(_, filter)| {
            let hidden: Option<Vec<_>> = filter.0.iter().map(|it| self.hidden(forecast, it)).collect();
            hidden?.first().copied()
        })?;
        let [key, cover_key] = [thing, cover].map(|it| &program.things[it.index()].key);
        let why = match thing == cover {
            true => format!("`{key}` is always `hidden`, so nobody can name it"),
            false => format!("`{key}` is always within `{cover_key}`, which is always `hidden`"),
        };
        Some((
            why,
            format!(
                "write `now {cover_key} is not hidden` in a rule about something else, or make it `scenery` and not `hidden`"
            ),
        ))
    }

    fn hidden(&mut self, forecast: &mut Forecast, wanted: &Match) -> Option<Hidden> {
        match *wanted {
            Match::Thing(thing) => self.cover(thing),
            Match::Trait(id) if !self.changes.creates => {
                if let Some(&known) = self.sorts.get(&id) {
                    return known;
                }
                let things = self.facts.things().map(|(thing, _)| thing);
                let members = things.filter(|&thing| forecast.fixed_trait(thing, id) != Some(false));
                let hidden: Option<Vec<_>> = members.map(|thing| self.cover(thing)).collect();
                *self.sorts.entry(id).or_insert(hidden.and_then(|all| all.first().copied()))
            }
            Match::Trait(_) | Match::Direction(_) | Match::Named(_) | Match::Player => None,
        }
    }

    fn cover(&self, thing: ThingId) -> Option<Hidden> {
        let (facts, start) = (self.facts, &self.facts.story.start);
        let player = facts.story.program.player;
        for it in [thing].into_iter().chain(start.holders(thing)) {
            let holds_player = it == player || start.holders(player).any(|holder| holder == it);
            if holds_player || start.has(it, TraitId::ROOM) || self.is_target(it, ThingChange::Expose) {
                return None;
            }
            if start.has(it, TraitId::HIDDEN) {
                let may_be_entered = facts.may_move_anywhere && it != thing || facts.destinations.contains(&it);
                return (!may_be_entered).then_some((thing, it));
            }
            let may_roam = [TraitId::PERSON, TraitId::WIDESPREAD].iter().any(|&id| start.has(it, id));
            if may_roam || self.is_target(it, ThingChange::Move) {
                return None;
            }
        }
        None
    }

    /// Whether code might make the change to a thing that is in no action's slot.
    fn is_target(&self, thing: ThingId, change: ThingChange) -> bool {
        let may_have = |&id: &TraitId| {
            self.facts.story.start.has(thing, id) || self.changes.targets.contains_key(&ThingChange::Trait(id, true))
        };
        let targets = self.changes.targets.get(&change);
        targets.is_some_and(|it| it.is_any || it.named.contains(&thing) || it.having.iter().any(may_have))
    }
}
