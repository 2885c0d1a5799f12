//! Starting a routine: its registers, and what must be as it was when it ends.

use std::mem::ManuallyDrop;
use std::ops::Index;

use prithee_story::routine::{Arguments, Operand, Register, Routine};
use prithee_story::{Action, Block, Formula, FunctionId, Stage};
use prithee_world::Value;

use super::glance::Glimpse;
use super::machine::{Run, Runner};
use super::values::{copy, discard};

/// A routine with no more registers than this has them on the stack.
const FEW_REGISTERS: usize = 14;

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
    #[inline(always)]
    pub fn set(&mut self, register: Register, value: Value) {
        let value = ManuallyDrop::new(value);
        let Some(own) = self.registers.get_mut(register as usize) else {
            return discard(ManuallyDrop::into_inner(value));
        };
        empty(own);
        fill(own, ManuallyDrop::into_inner(value));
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
    #[inline(never)]
    fn release(register: &mut Value) {
        *register = Value::Nothing;
    }
    if !register.is_plain() {
        release(register);
    }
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

    /// A call from one routine to another.
    #[inline(never)]
    pub(super) fn call_from(&mut self, caller: &Frame, function: FunctionId, args: &[Operand]) -> Run<Value> {
        let args = args.iter().map(|&arg| &caller[arg]);
        self.enter(self.routine_of(function), args, |_, frame, result| Ok(frame.take(result)))
    }

    #[inline]
    fn evaluate(&mut self, routine: &Routine, args: &[Value]) -> Run<Value> {
        self.glance(routine, args, |it| Some(it.to_value())).map_or_else(|| self.evaluate_in_frame(routine, args), Ok)
    }

    #[inline(never)]
    fn evaluate_in_frame(&mut self, routine: &Routine, args: &[Value]) -> Run<Value> {
        self.enter(routine, args.iter(), |_, frame, result| Ok(frame.take(result)))
    }

    #[inline]
    fn run_routine(&mut self, routine: &Routine, args: &[Value]) -> Run<()> {
        self.glance(routine, args, |_| Some(())).map_or_else(|| self.run_routine_in_frame(routine, args), Ok)
    }

    #[inline(never)]
    fn run_routine_in_frame(&mut self, routine: &Routine, args: &[Value]) -> Run<()> {
        self.enter(routine, args.iter(), |_, _, _| Ok(()))
    }

    #[inline]
    fn test(&mut self, routine: &Routine, args: &[Value]) -> Run<bool> {
        let truth = |it: Glimpse| if let Value::Truth(truth) = it.value()? { Some(*truth) } else { None };
        self.glance(routine, args, truth).map_or_else(|| self.test_in_frame(routine, args), Ok)
    }

    #[inline(never)]
    fn test_in_frame(&mut self, routine: &Routine, args: &[Value]) -> Run<bool> {
        self.freeze(|runner| runner.enter(routine, args.iter(), |runner, frame, result| runner.truth(&frame[result])))
    }

    #[inline]
    fn routine_of(&self, function: FunctionId) -> &'a Routine {
        self.story.block_routine(&self.story.program.functions[function.index()].body)
    }

    /// `read` is told where the routine has left its result.
    #[inline(always)]
    fn enter<'v, T>(
        &mut self,
        routine: &Routine,
        args: impl Iterator<Item = &'v Value>,
        read: impl FnOnce(&Self, &mut Frame, Operand) -> Run<T>,
    ) -> Run<T> {
        // Only the registers that own something are emptied, which is quicker than a drop of them all.
        let (mut few, mut many) = (ManuallyDrop::new([const { Value::Nothing }; FEW_REGISTERS]), None);
        let registers = match few.get_mut(..routine.registers) {
            Some(few) => few,
            None => self.many_registers(&mut many, routine.registers),
        };
        registers[..routine.params].iter_mut().zip(args).for_each(|(register, arg)| fill(register, copy(arg)));
        if let Some(register) = registers.get_mut(routine.actor as usize) {
            fill(register, Value::Thing(self.actor));
        }
        let mut frame = Frame { routine, registers };
        let result = self.execute(&mut frame).and_then(|result| read(self, &mut frame, result));
        let result = ManuallyDrop::new(result);
        frame.registers.iter_mut().for_each(empty);
        ManuallyDrop::into_inner(result)
    }

    #[cold]
    fn many_registers<'r>(&mut self, registers: &'r mut Option<Box<[Value]>>, count: usize) -> &'r mut [Value] {
        self.charge(count as u32 / 8);
        registers.insert(vec![Value::Nothing; count].into())
    }
}
