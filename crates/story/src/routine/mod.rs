//! A block or formula in the form that is run: a list of instructions that work on numbered registers.
//!
//! Each is lowered from the typed tree the first time that it runs. The first registers are the tree's locals, and the
//! rest hold values that are part of the way to being worked out.

mod lowering;
mod task;

use std::sync::OnceLock;

use prithee_world::{FunctionId, PropertyId, TraitId, TraitPattern, Value, VariableId};

pub(crate) use self::lowering::{lower_block, lower_formula, lower_stage};
pub use self::task::{ActionOperands, RangeOperands, Saying, SideEffect, Task, WhichAction, Writing};
use crate::builtin::Builtin;
use crate::code::BinaryOp;
use crate::source::Location;

pub type Register = u32;

/// Where an instruction puts a result that is not wanted.
pub const NOWHERE: Register = Register::MAX;

#[derive(Debug, Default)]
// What every run reads comes first, so as to lie in one line of the processor's cache.
#[repr(C, align(64))]
pub struct Routine {
    pub params: u32,
    pub registers: u32,
    /// The register that is to hold the actor, if it needs one.
    pub actor: Register,
    pub instructions: Vec<Instruction>,
    pub constants: Vec<Value>,
    /// The arguments of every call, one list after another.
    pub arguments: Vec<Operand>,
    pub tasks: Vec<Task>,
    pub side_effects: Vec<SideEffect>,
    /// Where a fault in each instruction is reported.
    pub places: Vec<Location>,
}

/// A register or a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Operand(i32);

impl Operand {
    /// Every routine's first constants are these, so that the commonest results can be told without fetching them.
    pub const FALSE: Self = Self::constant(0);
    pub const TRUE: Self = Self::constant(1);
    pub const NOTHING: Self = Self::constant(2);

    fn register(register: Register) -> Self {
        Self(register as i32)
    }

    const fn constant(position: usize) -> Self {
        Self(!(position as i32))
    }

    /// A constant's is past the end of any frame.
    #[inline]
    pub fn as_register(self) -> usize {
        self.0 as u32 as usize
    }

    #[inline]
    pub fn as_constant(self) -> usize {
        !self.0 as u32 as usize
    }
}

/// A stretch of [`Routine::arguments`].
#[derive(Clone, Copy, Debug)]
pub struct Arguments {
    pub start: u32,
    pub end: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Instruction {
    pub op: Op,
    /// The register for its result, or else the instruction that it may jump to.
    pub to: u32,
    /// A test jumps if its outcome is this.
    pub when: bool,
    /// How many statements begin here.
    pub steps: u8,
    /// Whether any text is worded only in order to test it. With none, that is as it was for the caller.
    pub is_testing: Option<bool>,
}

/// The commonest instructions. Any other is a [`Task`] or a [`SideEffect`].
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub enum Op {
    // These give a value.
    Copy(Operand),
    Actor,
    Here,
    This,
    Variable(VariableId),
    Property(Operand, PropertyId),
    Holder(Operand),
    Room(Operand),
    Count(Operand),
    /// Whether there is light where someone is, in a story that has no say in that.
    Light(Operand),
    /// Where a room's exit in a direction leads.
    RoomToward(Operand, Operand),
    DoorToward(Operand, Operand),
    Binary(BinaryOp, Operand, Operand),
    Builtin(Builtin, Arguments),
    Call(FunctionId, Arguments),
    /// By position in [`Routine::tasks`].
    Task(u32),
    /// Words any prose in this register, which is also the one for its result.
    Word(Operand),
    /// Empties a register. A list that stayed in it would have to be copied when its owner next changed it.
    Clear,

    /// By position in [`Routine::side_effects`].
    SideEffect(u32),

    // These are tests.
    Jump,
    IsTrue(Operand),
    Has(TraitPattern, Operand),
    Holds(Builtin, Arguments),
    Equal(Operand, Operand),
    VariableIs(VariableId, Operand),
    IsEmpty(Operand),
    VariableIsEmpty(VariableId),
    Less(Operand, Operand),
    In(Operand, Operand),
    Within(Operand, Operand),
    Passable(Operand, Operand),

    /// Begins a loop through a list, a map's keys or what a thing holds, or jumps if there is nothing there.
    Loop(Operand),
    /// Likewise, through those of the things in a holder that fit.
    LoopFitting(TraitPattern, Operand),
    /// Likewise, through everything with a trait.
    LoopEvery(TraitId),
    /// Puts the next item of the innermost loop in a register, or else ends that loop and jumps.
    Next(Register),
    /// Ends the innermost loop early.
    Leave,
    /// Ends a round of a `while`, and jumps to the next.
    Round,

    /// Begins a list, and gives its place among those that are being gathered.
    Gather,
    Keep(Operand),
    /// Gives the list that was begun at this place.
    Collect(Operand),

    /// Returns what the host gives for this function, by way of this register, if it gives anything.
    Host(FunctionId, Operand),
    Return(Operand),
}

/// What lowering has worked out about a block or formula.
#[derive(Debug, Default)]
pub struct Lowered {
    /// Its routine, once it has run.
    pub(crate) routine: OnceLock<Box<Routine>>,
    /// For a function, how many parts inlining it would add, or none if it is never inlined.
    inline_parts: OnceLock<Option<u8>>,
}

/// The routines for each [`Stage`](crate::Stage) of an action, once it has run.
#[derive(Debug, Default)]
pub struct LoweredStages(pub(crate) [OnceLock<Box<[Routine]>>; 4]);

/// A copy of some code may be changed, so it starts afresh.
impl Clone for Lowered {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Clone for LoweredStages {
    fn clone(&self) -> Self {
        Self::default()
    }
}
