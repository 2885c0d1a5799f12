//! Where a piece of code stands, and what its reading shows that a search must allow for.

use prithee_model::{ActionId, SmolStr, ThingId};
use prithee_story::{Filter, Local, Program, Slot, SlotKind, Type};

use crate::gap::Gap;

/// A sort of value of which a player can type more than could ever be listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Input {
    Number,
    /// A decimal or an amount.
    Size,
    Words,
    Topic,
}

impl Input {
    /// None for a thing, a direction or a named value.
    pub fn of(program: &Program, slot: &Slot) -> Option<Self> {
        match (slot.kind, &program.types[slot.ty]) {
            (SlotKind::Thing | SlotKind::Direction, _) | (SlotKind::Text, Type::Named(_)) => None,
            (SlotKind::Number, _) => Some(Self::Number),
            (SlotKind::Topic, _) => Some(Self::Topic),
            (SlotKind::Text, Type::Decimal | Type::Amount(_)) => Some(Self::Size),
            (SlotKind::Text, _) => Some(Self::Words),
        }
    }

    /// What to call the values of it that were not tried.
    pub fn gap(self) -> fn(String) -> Gap {
        match self {
            Self::Number | Self::Size => Gap::Number,
            Self::Words | Self::Topic => Gap::Words,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Context {
    /// What `this` can be, if that is known.
    pub this: Vec<ThingId>,
    /// The actions whose slots are the code's parameters.
    pub actions: Vec<ActionId>,
    /// The parameters that hold what the player typed.
    pub typed: Vec<(Local, Input)>,
    pub occasion: Occasion,
    /// The code runs as time passes.
    pub is_timed: bool,
}

impl Context {
    pub fn of(this: Vec<ThingId>) -> Self {
        Self { this, ..Self::default() }
    }

    pub fn of_actions(ids: &[ActionId], program: &Program) -> Self {
        let slots = ids.iter().flat_map(|id| (0..).zip(&program.actions[id.index()].slots));
        let typed = slots.filter_map(|(at, slot)| Some((at, Input::of(program, slot)?)));
        Self { actions: ids.into(), typed: typed.collect(), ..Self::default() }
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
    pub heeds_combined_moves: bool,
    /// The story can react to a thing that is named from memory.
    pub heeds_memory: bool,
    /// It can ask which action is being done, and so tell apart two that change nothing.
    pub heeds_doing: bool,
}
