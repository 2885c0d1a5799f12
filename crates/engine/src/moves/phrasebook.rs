//! Commands as meanings, and the forms in which each action can be typed.

use prithee_model::{ActionId, ThingId};
use prithee_parser::Step;
use prithee_resolver::{Argument, Plan};
use prithee_story::Story;
use smallvec::SmallVec;

/// What a command means: someone does an action, with one thing in each slot, or a list in the first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub actor: ThingId,
    pub action: ActionId,
    pub arguments: SmallVec<[Argument; 2]>,
}

impl Move {
    pub fn things(&self) -> impl Iterator<Item = ThingId> {
        self.arguments.iter().flat_map(Argument::things).copied()
    }

    pub(super) fn plan(&self) -> Plan {
        Plan::new(self.action, self.actor, self.arguments.clone())
    }
}

/// The forms of an action that have the same slots.
#[derive(Debug)]
pub(super) struct Family {
    /// A bit for each slot, by position.
    slots: u32,
    pub forms: Vec<Vec<Step>>,
}

impl Family {
    pub fn has(&self, slot: usize) -> bool {
        self.slots >> slot & 1 == 1
    }
}

/// A story's grammar, by action.
#[derive(Debug)]
pub struct Phrasebook {
    actions: Vec<Vec<Family>>,
    /// Whether a thing may be told from its copies by counting: "second coin".
    pub(super) has_ordinals: bool,
}

impl Phrasebook {
    pub fn new(story: &Story) -> Self {
        let mut actions: Vec<Vec<Family>> = story.program.actions.iter().map(|_| Vec::new()).collect();
        for (action, form) in story.lexicon.grammar.forms(|_, _| true) {
            let slots = form.iter().map(|step| if let Step::Slot(at) = step { 1 << at } else { 0 }).sum();
            let families = &mut actions[action.index()];
            match families.iter_mut().find(|family| family.slots == slots) {
                Some(family) => family.forms.push(form),
                None => families.push(Family { slots, forms: vec![form] }),
            }
        }
        // A form that leaves out a needed slot only shortens a form that has it.
        for (families, action) in actions.iter_mut().zip(&story.program.actions) {
            let needed = action.slots.iter().enumerate().filter(|(_, slot)| !slot.optional).map(|(at, _)| 1 << at);
            let needed = needed.sum::<u32>() & families.iter().fold(0, |all, family| all | family.slots);
            families.retain(|family| family.slots & needed == needed);
        }
        Self { actions, has_ordinals: false }
    }

    pub fn with_ordinals(story: &Story) -> Self {
        Self { has_ordinals: true, ..Self::new(story) }
    }

    /// How many ways there are to fill an action's slots, given how many there are for each.
    pub fn count_moves(&self, action: ActionId, ways: &dyn Fn(usize) -> usize) -> usize {
        let slots = |family: &Family| (0..u32::BITS as usize).filter(|&slot| family.has(slot)).collect::<Vec<_>>();
        let count = |family| slots(family).into_iter().map(ways).fold(1, usize::saturating_mul);
        self.families(action).iter().map(count).fold(0, usize::saturating_add)
    }

    pub(super) fn families(&self, action: ActionId) -> &[Family] {
        &self.actions[action.index()]
    }
}
