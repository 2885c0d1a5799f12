//! The registers of a running routine.

use std::mem::ManuallyDrop;
use std::ops::Index;
use std::sync::Arc;

use prithee_model::ThingId;
use prithee_story::routine::{Arguments, Operand, Register, Routine};
use prithee_world::Value;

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
    registers: &'f mut [Value],
    /// Some register has been given a value that owns memory. In most routines none ever is.
    may_own: bool,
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
        let (params, mut may_own) = (registers[..routine.params as usize].iter_mut(), false);
        let mut pass = |param: &mut Value, arg: &Value| match *arg {
            Value::Thing(thing) => fill(param, Value::Thing(thing)),
            Value::Direction(way) => fill(param, Value::Direction(way)),
            _ => may_own |= fill_with_copy(param, arg),
        };
        match given {
            Given::Values(args) => params.zip(args).for_each(|(param, arg)| pass(param, arg)),
            Given::Operands(caller, args) => params.zip(args).for_each(|(param, &arg)| pass(param, &caller[arg])),
        }
        if let Some(register) = registers.get_mut(routine.actor as usize) {
            fill(register, Value::Thing(actor));
        }
        Self { routine, registers, may_own }
    }

    #[inline(always)]
    pub fn registers(&self) -> &[Value] {
        self.registers
    }

    pub fn registers_mut(&mut self) -> &mut [Value] {
        self.may_own = true;
        self.registers
    }

    #[inline(always)]
    pub fn set(&mut self, register: Register, value: Value) {
        let value = ManuallyDrop::new(value);
        let Some(own) = self.registers.get_mut(register as usize) else {
            return discard(ManuallyDrop::into_inner(value));
        };
        empty(own);
        self.may_own |= !value.is_plain();
        fill(own, ManuallyDrop::into_inner(value));
    }

    /// Sets a register to a copy of a value. In a loop it often holds that very text already, as a blank one.
    #[inline(always)]
    pub fn assign(&mut self, register: Register, value: &Value) {
        match (value, self.registers.get_mut(register as usize)) {
            (&Value::Thing(thing), _) => self.set(register, Value::Thing(thing)),
            (Value::Text(text), Some(Value::Text(own))) if Arc::ptr_eq(own, text) => {}
            (_, Some(own)) => {
                empty(own);
                self.may_own |= fill_with_copy(own, value);
            }
            (_, None) => {}
        }
    }

    /// Moves a value out of a register, or copies a constant. `into` must own nothing.
    #[inline(never)]
    pub fn take(&mut self, operand: Operand, into: &mut Value) {
        match self.registers.get_mut(operand.as_register()) {
            Some(value) => std::mem::swap(value, into),
            None => _ = fill_with_copy(into, &self[operand]),
        }
    }

    /// Drops whatever its registers own.
    #[inline(always)]
    pub fn finish(&mut self) {
        if self.may_own {
            self.registers.iter_mut().for_each(empty);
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

/// For a register that owns nothing. It returns whether the register now owns memory.
#[inline(never)]
pub(super) fn fill_with_copy(register: &mut Value, value: &Value) -> bool {
    // A clone is written in pieces and then read whole, which stalls the processor.
    match value {
        Value::Text(text) => fill(register, Value::Text(Arc::clone(text))),
        Value::List(items) => fill(register, Value::List(Arc::clone(items))),
        _ => fill(register, copy(value)),
    }
    !value.is_plain()
}

/// For a register that owns nothing.
#[inline(always)]
fn fill(register: &mut Value, value: Value) {
    std::mem::forget(std::mem::replace(register, value));
}

/// Writes a routine's result if it is one of the commonest, and tells whether it is. `result` is `nothing` so far.
#[inline(always)]
pub(super) fn give_usual(operand: Operand, result: &mut Value) -> bool {
    let is_truth = matches!(operand, Operand::FALSE | Operand::TRUE);
    if is_truth {
        fill(result, Value::Truth(operand == Operand::TRUE));
    }
    is_truth || operand == Operand::NOTHING
}
