//! What is known about a block of code before it is read, and what the story turns out to be sensitive to.

use prithee_model::{ActionId, SmolStr, ThingId};
use prithee_story::{Filter, Local, Program, Slot, SlotKind, Type};

use crate::gap::Gap;

/// A sort of value of which a player can type more than could ever be listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TypedKind {
    Number,
    /// A decimal or an amount.
    Size,
    Words,
    Topic,
}

impl TypedKind {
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
pub struct BlockContext {
    /// What `this` can be, if that is known.
    pub this: Vec<ThingId>,
    /// The actions whose slots are the code's parameters.
    pub actions: Vec<ActionId>,
    /// The parameters that hold what the player typed.
    pub typed: Vec<(Local, TypedKind)>,
    pub runs_when: RunsWhen,
    /// The code runs as time passes.
    pub is_timed: bool,
}

impl BlockContext {
    pub fn of(this: Vec<ThingId>) -> Self {
        Self { this, ..Self::default() }
    }

    pub fn of_actions(ids: &[ActionId], program: &Program) -> Self {
        let slots = ids.iter().flat_map(|id| (0..).zip(&program.actions[id.index()].slots));
        let typed = slots.filter_map(|(at, slot)| Some((at, TypedKind::of(program, slot)?)));
        Self { actions: ids.into(), typed: typed.collect(), ..Self::default() }
    }
}

/// When some code can run.
#[derive(Clone, Debug, Default)]
pub enum RunsWhen {
    #[default]
    Always,
    /// While the question of this key is open.
    Question(SmolStr),
    /// Where someone is in such a room, and each argument has something to fit it.
    Rule { room: Filter, arguments: Vec<Filter> },
}

#[derive(Clone, Debug, Default)]
pub struct Sensitivities {
    /// What the story can react to that no list of commands covers.
    pub gaps: Vec<(RunsWhen, Gap)>,
    /// The story can tell several things done in one turn, as by a list or GO TO, from the same done one by one.
    pub notices_combined_moves: bool,
    /// The story can react to a thing that is named from memory.
    pub notices_remembered_things: bool,
    /// It can ask which action is being done, and so tell apart two that change nothing.
    pub notices_current_action: bool,
}
