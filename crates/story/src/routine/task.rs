//! The rarer instructions. Most do the work of the statement or expression of the same name.

use prithee_language::Form;
use prithee_model::{ActionId, Ending, Join, SmolStr, Style};
use prithee_world::{CounterId, ProseId, RecordId, RelationId, TraitId, TraitPattern};

use super::{Operand, Register};
use crate::code::{Access, BinaryOp, Local, MessageCall, Place, Variation};
use crate::id::QuestionId;
use crate::source::Location;
use crate::types::TypeId;

/// A rarer instruction that gives a value.
#[derive(Debug)]
#[repr(u8)]
pub enum Task {
    Related(RelationId, Operand, Operand),
    Has(Operand, TraitId),
    IsAction(Operand, ActionId),
    /// Whether the one is in the other, which may be a table.
    Among {
        wanted: Operand,
        whole: Operand,
        is_table: bool,
    },
    InRange(Operand, RangeOperands),
    Cell {
        whole: Operand,
        whole_ty: TypeId,
        access: Access<Operand>,
        ty: TypeId,
    },
    Widen(Operand, TypeId),
    Narrow(Operand, TypeId),
    Range(RangeOperands),
    Record(RecordId, Vec<Operand>),
    Map(Vec<[Operand; 2]>),
    Action(ActionOperands),
    Every(TraitId),
    /// Those things in a list or a holder that fit.
    Fitting(Operand, TraitPattern),
    Doing(Vec<ActionId>),
    Marked(CounterId),
    Create(TraitId),
    Apply(Operand, Vec<Operand>),
    Try(ActionOperands),
    Message(MessageCall<Operand>),
    /// Prose that is to be kept unworded, with these locals.
    Capture(ProseId, Vec<Local>),
    /// Which of so many pieces of varying prose is next.
    Vary(Variation, usize),
    /// Ends the prose that is being [written](SideEffect::Write), and gives its text.
    Written,
    /// Where the innermost loop's item is in its source.
    Position,
    Read(Place<Operand>),
}

/// A rarer instruction that gives no value.
#[derive(Debug)]
#[repr(u8)]
pub enum SideEffect {
    Write(Writing),
    /// The fault for a `first` that has found nothing.
    NoFirst,

    LoopRange(RangeOperands),
    /// Begins a loop through what has been gathered since this place: a key, a position and an item, over and over.
    LoopSorted {
        gathered: Operand,
        is_descending: bool,
    },
    SetThis(Operand),

    Say(Operand, Saying),
    SayMessage(MessageCall<Operand>, Saying),
    /// Comes before the words of a `refuse`, and stops the action at once if nobody is there to read them.
    Refusing(Location),
    Set {
        place: Place<Operand>,
        value: Operand,
        is_deferred: bool,
    },
    /// `old` has what was [`Read`](Task::Read) there, if working out the change may have altered it.
    Update {
        place: Place<Operand>,
        op: BinaryOp,
        change: Operand,
        old: Option<Register>,
    },
    SetTrait(Operand, TraitId, bool),
    SetRelation(RelationId, Operand, Operand, bool),
    Move(Operand, Operand),
    Rename(Operand, Vec<Operand>),
    First(ActionOperands),
    Redirect {
        attempt: ActionOperands,
        is_library: bool,
    },
    Continue,
    Ask(QuestionId, Vec<Operand>),
    Award(CounterId, Operand),
    Mark(CounterId, bool),
    End(Ending),

    // Only a story that is watched has these.
    NoteEntry(Location),
    NoteStatement(Location),
}

/// The ends of a range, and any step.
#[derive(Clone, Copy, Debug)]
pub struct RangeOperands {
    pub ends: [Operand; 2],
    pub step: Option<Operand>,
}

/// An action, and who is to do it if that is said.
#[derive(Debug)]
pub struct ActionOperands {
    pub action: WhichAction,
    pub actor: Option<Operand>,
    pub quietly: bool,
}

/// How code names an action.
#[derive(Debug)]
pub enum WhichAction {
    Written(ActionId, Vec<Operand>),
    Stored(Operand),
}

#[derive(Clone, Copy, Debug)]
pub enum Saying {
    Plain(Join),
    /// The words are the reason why the action stops.
    Refusal,
}

/// One step in wording some prose.
#[derive(Debug)]
pub enum Writing {
    /// With about how many bytes there will be.
    Begin(usize),
    Words(Box<str>),
    Value(Operand, Option<Form>),
    Verb(SmolStr),
    NumberWords(Operand),
    Open(Style),
    Close,
}
