//! Where things might get to: whether someone could ever be in a thing, and whether a person could ever hold one.

use prithee_model::ThingId;
use prithee_story::{Mark, Story};
use prithee_world::TraitId;
use rustc_hash::FxHashMap;

use super::Forecast;
use crate::lint::changes::ThingChange;

pub(super) struct Whereabouts {
    /// The traits that let a thing be got into.
    seats: Vec<TraitId>,
    /// The story has its own say in what can be entered, or in who can be picked up.
    has_own_checks: bool,
    /// All that each person holds at the start, however deep.
    belongings: FxHashMap<ThingId, Vec<ThingId>>,
    /// Whether each person who has been asked about might come by anything more.
    gainers: FxHashMap<ThingId, bool>,
}

impl Whereabouts {
    pub fn new(Story { program, start, .. }: &Story) -> Self {
        let traits = (0..).map(TraitId).zip(&program.traits);
        let vehicle = traits.filter(|(_, it)| it.key == "vehicle").map(|(id, _)| id);
        let actions = program.actions.iter().filter(|action| action.is(Mark::Enters) || action.is(Mark::Takes));
        let mut belongings = FxHashMap::<_, Vec<_>>::default();
        for thing in (0..program.things.len()).map(ThingId::at) {
            for person in start.holders(thing).filter(|&it| start.has(it, TraitId::PERSON)) {
                belongings.entry(person).or_default().push(thing);
            }
        }
        Self {
            seats: vehicle.chain([TraitId::ENTERABLE]).collect(),
            has_own_checks: actions.flat_map(|action| &action.checks).any(|check| !program.is_library(check.at)),
            belongings,
            gainers: FxHashMap::default(),
        }
    }
}

impl Forecast<'_> {
    /// Whether someone might ever be in or on a thing.
    pub fn may_be_enclosed(&mut self, person: ThingId) -> bool {
        let start = &self.story.start;
        self.whereabouts.has_own_checks
            || start.holder(person).is_some_and(|holder| !start.has(holder, TraitId::ROOM))
            || self.fixed_trait(person, TraitId::PERSON) != Some(true)
            || self.may_change(person, ThingChange::Enclose)
            || self.whereabouts.seats.clone().into_iter().any(|id| self.may_exist(id))
    }

    /// Whether a thing might ever be within a holder, or with no thing, whether anything might. Only people are followed.
    pub fn may_hold(&mut self, holder: ThingId, thing: Option<ThingId>) -> bool {
        let start = &self.story.start;
        let holds_at_start = match thing {
            Some(thing) => start.holders(thing).any(|it| it == holder),
            None => self.whereabouts.belongings.contains_key(&holder),
        };
        holds_at_start || !start.has(holder, TraitId::PERSON) || self.may_gain(holder)
    }

    fn may_gain(&mut self, person: ThingId) -> bool {
        if let Some(&known) = self.whereabouts.gainers.get(&person) {
            return known;
        }
        // Finding out may lead back to this same question, which then gets the safe answer.
        self.whereabouts.gainers.insert(person, true);
        let Story { program, start, .. } = self.story;
        let held = self.whereabouts.belongings.get(&person).cloned().unwrap_or_default();
        let may_gain = person == program.player
            || self.changes.directs_others
            || self.fixed_trait(person, TraitId::OBEDIENT) != Some(false)
            || self.may_change(person, ThingChange::Receive)
            || held.into_iter().any(|it| start.has(it, TraitId::PERSON) || self.may_change(it, ThingChange::Receive));
        self.whereabouts.gainers.insert(person, may_gain);
        may_gain
    }
}
