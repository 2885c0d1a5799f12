//! Where a piece of code stands, and what its reading shows that a search must allow for.

use prithee_model::{ActionId, SmolStr, ThingId};
use prithee_story::{Action, Filter, Local, SlotKind};

use crate::gap::Gap;

#[derive(Clone, Debug, Default)]
pub struct Context {
    /// What `this` can be, if that is known.
    pub this: Vec<ThingId>,
    /// The actions whose slots are the code's parameters.
    pub actions: Vec<ActionId>,
    /// The parameters that hold a number, words or a topic as the player typed them.
    pub typed: Vec<(Local, SlotKind)>,
    pub occasion: Occasion,
    /// The code runs as time passes.
    pub is_timed: bool,
}

impl Context {
    pub fn of(this: Vec<ThingId>) -> Self {
        Self { this, ..Self::default() }
    }

    pub fn of_actions(ids: &[ActionId], all: &[Action]) -> Self {
        let slots = ids.iter().flat_map(|id| (0..).zip(&all[id.index()].slots)).map(|(at, slot)| (at, slot.kind));
        let is_typed = |(_, kind): &(Local, SlotKind)| match kind {
            SlotKind::Number | SlotKind::Text | SlotKind::Topic => true,
            SlotKind::Thing | SlotKind::Direction => false,
        };
        Self { actions: ids.into(), typed: slots.filter(is_typed).collect(), ..Self::default() }
    }
}

/// When some code can run.
#[derive(Clone, Debug, Default)]
pub enum Occasion {
    #[default]
    Always,
    /// While the question of this key is open.
    Question(SmolStr),
    /// Where someone is in such a room, and each argument has something to fit it.
    Rule { room: Filter, arguments: Vec<Filter> },
}

#[derive(Clone, Debug, Default)]
pub struct Notes {
    /// What the story can react to that no list of commands covers.
    pub gaps: Vec<(Occasion, Gap)>,
    /// The story can tell several things done in one turn, as by a list or GO TO, from the same done one by one.
    pub heeds_haste: bool,
    /// The story can react to a thing that is named from memory.
    pub heeds_memory: bool,
    /// It can ask which action is being done, and so tell apart two that change nothing.
    pub heeds_doing: bool,
}
