//! Whether anything in the story could ever change a thing's traits, or move it.

use prithee_model::ThingId;
use prithee_story::{Filter, Match};
use prithee_world::TraitId;

use super::{ActionStage, Forecast};
use crate::lint::changes::ThingChange;

impl Forecast<'_> {
    /// Whether a thing has a trait, if that never changes.
    pub fn fixed_trait(&mut self, thing: ThingId, id: TraitId) -> Option<bool> {
        let has = self.story.start.has(thing, id);
        let ends_with_move = has && [TraitId::PART, TraitId::WIDESPREAD].contains(&id);
        let may_change = self.may_change(thing, ThingChange::Trait(id, !has))
            || ends_with_move && self.may_change(thing, ThingChange::Move);
        (!may_change).then_some(has)
    }

    pub fn may_change(&mut self, thing: ThingId, change: ThingChange) -> bool {
        let Some(targets) = self.changes.targets.get(&change) else { return false };
        if targets.is_any || targets.named.contains(&thing) {
            return true;
        }
        if self.assumed.contains(&(thing, change)) {
            return false;
        }
        self.assumed.push((thing, change));
        let kept = (std::mem::take(&mut self.deciding_traits), std::mem::take(&mut self.reasons), self.becomes_another);
        let may_change = self.deeper(true, |it| {
            targets.having.iter().any(|&id| it.fixed_trait(thing, id) != Some(false))
                || targets.slots.iter().any(|&(action, slot)| {
                    let mut args = vec![None; slot];
                    args.push(Some(thing.into()));
                    it.may_reach(ActionStage::Checked, action, None, &args)
                })
        });
        (self.deciding_traits, self.reasons, self.becomes_another) = kept;
        self.assumed.pop();
        may_change
    }

    /// Whether anything at all might have a trait or kind.
    pub fn may_exist(&mut self, id: TraitId) -> bool {
        if let Some(&known) = self.existing.get(&id) {
            return known;
        }
        let mut things = (0..self.story.program.things.len()).map(ThingId::at);
        let may_exist = self.changes.creates || things.any(|thing| self.fixed_trait(thing, id) != Some(false));
        *self.existing.entry(id).or_insert(may_exist)
    }

    /// Whether a filter might admit a thing.
    pub fn may_admit(&mut self, filter: &Filter, thing: ThingId) -> bool {
        filter.0.is_empty()
            || filter.0.iter().any(|alternative| match *alternative {
                Match::Thing(own) => own == thing,
                Match::Trait(id) => self.fixed_trait(thing, id) != Some(false),
                Match::Direction(_) | Match::Named(_) | Match::Player => false,
            })
    }
}
