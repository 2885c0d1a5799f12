//! Starting a routine: its registers, and what must be as it was when it ends.

use std::mem::ManuallyDrop;
use std::ops::Index;
use std::sync::Arc;

use prithee_model::ThingId;
use prithee_story::routine::{Arguments, Operand, Register, Routine};
use prithee_story::{Action, Block, Formula, FunctionId, Stage};
use prithee_world::Value;

use super::machine::{Run, Runner};
use super::values::{copy, discard};

/// Where a routine's arguments are.
#[derive(Clone, Copy)]
pub(super) enum Given<'g> {
    Values(&'g [Value]),
    /// In the frame of the routine that calls it.
    Operands(&'g Frame<'g>, &'g [Operand]),
}

/// The values that a running routine can name.
pub(super) struct Frame<'f> {
    pub routine: &'f Routine,
    pub registers: &'f mut [Value],
}

impl Index<Operand> for Frame<'_> {
    type Output = Value;

    #[inline(always)]
    fn index(&self, operand: Operand) -> &Value {
        match self.registers.get(operand.as_register()) {
            Some(value) => value,
            None => &self.routine.constants[operand.as_constant()],
        }
    }
}

impl<'f> Frame<'f> {
    /// The registers must all be `nothing`.
    #[inline(always)]
    pub fn new(routine: &'f Routine, registers: &'f mut [Value], given: Given, actor: ThingId) -> Self {
        let params = registers[..routine.params as usize].iter_mut();
        match given {
            Given::Values(args) => params.zip(args).for_each(|(param, arg)| copy_into(param, arg)),
            Given::Operands(caller, args) => params.zip(args).for_each(|(param, &arg)| copy_into(param, &caller[arg])),
        }
        if let Some(register) = registers.get_mut(routine.actor as usize) {
            fill(register, Value::Thing(actor));
        }
        Self { routine, registers }
    }

    /// Drops whatever its registers own.
    #[inline(always)]
    pub fn finish(self) {
        self.registers.iter_mut().for_each(empty);
    }

    #[inline(always)]
    pub fn set(&mut self, register: Register, value: Value) {
        let value = ManuallyDrop::new(value);
        let Some(own) = self.registers.get_mut(register as usize) else {
            return discard(ManuallyDrop::into_inner(value));
        };
        empty(own);
        fill(own, ManuallyDrop::into_inner(value));
    }

    /// Sets a register to a copy of a value. In a loop it often holds that very text already, as a blank one.
    #[inline(always)]
    pub fn assign(&mut self, register: Register, value: &Value) {
        let Some(own) = self.registers.get_mut(register as usize) else { return };
        if !matches!((&*own, value), (Value::Text(own), Value::Text(text)) if Arc::ptr_eq(own, text)) {
            empty(own);
            copy_into(own, value);
        }
    }

    /// Moves a value out of a register, or copies a constant.
    #[inline(always)]
    fn take(&mut self, operand: Operand) -> Value {
        match self.registers.get_mut(operand.as_register()) {
            Some(value) => std::mem::take(value),
            None => copy(&self[operand]),
        }
    }

    #[inline(always)]
    pub fn arguments(&self, Arguments { start, end }: Arguments) -> &'f [Operand] {
        &self.routine.arguments[start as usize..end as usize]
    }

    pub fn copies(&self, operands: &[Operand]) -> Vec<Value> {
        operands.iter().map(|&operand| copy(&self[operand])).collect()
    }
}

/// Drops whatever a register owns.
#[inline(always)]
fn empty(register: &mut Value) {
    #[cold]
    #[inline(never)]
    fn release(register: &mut Value) {
        *register = Value::Nothing;
    }
    if !register.is_plain() {
        release(register);
    }
}

/// For a register that owns nothing. A thing, which is the commonest value, is written straight into it.
#[inline(always)]
fn copy_into(register: &mut Value, value: &Value) {
    match *value {
        Value::Thing(thing) => fill(register, Value::Thing(thing)),
        _ => copy_other_into(register, value),
    }
}

#[inline(never)]
fn copy_other_into(register: &mut Value, value: &Value) {
    fill(register, value.clone());
}

/// For a register that owns nothing.
#[inline(always)]
fn fill(register: &mut Value, value: Value) {
    std::mem::forget(std::mem::replace(register, value));
}

impl<'a> Runner<'a> {
    /// Runs a block for its value.
    #[inline]
    pub(super) fn block(&mut self, block: &Block, args: &[Value]) -> Run<Value> {
        self.evaluate(self.story.block_routine(block), args)
    }

    /// Runs a block for what it does.
    #[inline]
    pub(super) fn run_block(&mut self, block: &Block, args: &[Value]) -> Run<()> {
        self.run_routine(self.story.block_routine(block), args)
    }

    #[inline]
    pub(super) fn run_stage(&mut self, action: &Action, stage: Stage, args: &[Value]) -> Run<()> {
        self.story.stage_routines(action, stage).iter().try_for_each(|routine| self.run_routine(routine, args))
    }

    #[inline]
    pub(super) fn formula(&mut self, formula: &Formula, args: &[Value]) -> Run<Value> {
        self.evaluate(self.story.formula_routine(formula), args)
    }

    /// Whether a condition holds. A missing one does.
    #[inline]
    pub(super) fn formula_holds(&mut self, condition: Option<&Formula>, args: &[Value]) -> Run<bool> {
        condition.map_or(Ok(true), |condition| self.test(self.story.formula_routine(condition), args))
    }

    #[inline]
    pub(super) fn function_holds(&mut self, function: FunctionId, args: &[Value]) -> Run<bool> {
        self.test(self.routine_of(function), args)
    }

    #[inline]
    pub(super) fn call(&mut self, function: FunctionId, args: &[Value]) -> Run<Value> {
        self.evaluate(self.routine_of(function), args)
    }

    #[inline]
    pub(super) fn run_function(&mut self, function: FunctionId, args: &[Value]) -> Run<()> {
        self.run_routine(self.routine_of(function), args)
    }

    /// What a function gives, unless that is blank text.
    #[inline(never)]
    pub(super) fn call_for_words(&mut self, function: FunctionId, args: &[Value]) -> Run<Option<Value>> {
        self.execute(self.routine_of(function), Given::Values(args), |_, frame, result| {
            Ok((!matches!(&frame[result], Value::Text(text) if text.is_blank())).then(|| frame.take(result)))
        })
    }

    /// A call from one routine to another.
    #[inline(never)]
    pub(super) fn call_from(&mut self, caller: &Frame, function: FunctionId, args: &[Operand]) -> Run<Value> {
        self.execute(
            self.routine_of(function),
            Given::Operands(caller, args),
            |_, frame, result| Ok(frame.take(result)),
        )
    }

    #[inline(never)]
    fn evaluate(&mut self, routine: &Routine, args: &[Value]) -> Run<Value> {
        self.execute(routine, Given::Values(args), |_, frame, result| Ok(frame.take(result)))
    }

    #[inline(never)]
    fn run_routine(&mut self, routine: &Routine, args: &[Value]) -> Run<()> {
        self.execute(routine, Given::Values(args), |_, _, _| Ok(()))
    }

    #[inline(never)]
    fn test(&mut self, routine: &Routine, args: &[Value]) -> Run<bool> {
        let read = |runner: &Self, frame: &mut Frame, result| match result {
            Operand::FALSE | Operand::TRUE => Ok(result == Operand::TRUE),
            _ => runner.truth(&frame[result]),
        };
        self.freeze(|runner| runner.execute(routine, Given::Values(args), read))
    }

    #[inline]
    fn routine_of(&self, function: FunctionId) -> &'a Routine {
        self.story.block_routine(&self.story.program.functions[function.index()].body)
    }
}
