//! Starting a routine: its registers, and what must be as it was when it ends.

use std::mem::ManuallyDrop;
use std::ops::Index;

use prithee_story::routine::{Arguments, Operand, Register, Routine};
use prithee_story::{Block, Formula, FunctionId};
use prithee_world::Value;

use super::machine::{Level, Run, Runner};
use super::values::{copy, discard, is_plain};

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
        match self.registers.get_mut(register as usize) {
            Some(own) if is_plain(own) => std::mem::forget(std::mem::replace(own, value)),
            Some(own) => *own = value,
            None => discard(value),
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

impl Runner<'_> {
    #[inline]
    pub(super) fn block(&mut self, block: &Block, args: &[Value]) -> Run<Value> {
        self.enter(self.story.block_routine(block), args, None)
    }

    pub(super) fn blocks(&mut self, blocks: &[Block], args: &[Value]) -> Run<()> {
        blocks.iter().try_for_each(|block| self.block(block, args).map(discard))
    }

    #[inline]
    pub(super) fn formula(&mut self, formula: &Formula, args: &[Value]) -> Run<Value> {
        self.enter(self.story.formula_routine(formula), args, None)
    }

    /// Whether a condition holds. A missing one does.
    #[inline]
    pub(super) fn formula_holds(&mut self, condition: Option<&Formula>, args: &[Value]) -> Run<bool> {
        let Some(condition) = condition else { return Ok(true) };
        let truth = ManuallyDrop::new(self.freeze(|runner| runner.formula(condition, args))?);
        self.truth(&truth)
    }

    #[inline]
    pub(super) fn call(&mut self, function: FunctionId, args: &[Value]) -> Run<Value> {
        self.block(&self.story.program.functions[function.index()].body, args)
    }

    /// A call from one routine to another.
    #[inline]
    pub(super) fn call_from(&mut self, caller: &Frame, function: FunctionId, args: &[Operand]) -> Run<Value> {
        let routine = self.story.block_routine(&self.story.program.functions[function.index()].body);
        self.enter(routine, &[], Some(&(caller, args)))
    }

    /// The arguments are `values`, or else those operands of a `caller`.
    #[inline(never)]
    fn enter(&mut self, routine: &Routine, values: &[Value], caller: Option<&(&Frame, &[Operand])>) -> Run<Value> {
        self.descend(Level::Frame)?;
        // Only the registers that own something are emptied, which is quicker than a drop of them all.
        let (mut few, mut many) = (ManuallyDrop::new([const { Value::Nothing }; FEW_REGISTERS]), Vec::new());
        let registers = match few.get_mut(..routine.registers) {
            Some(few) => few,
            None => self.many_registers(&mut many, routine.registers),
        };
        let fill = |register: &mut Value, value| std::mem::forget(std::mem::replace(register, value));
        let params = registers[..routine.params].iter_mut();
        match caller {
            None => params.zip(values).for_each(|(register, value)| fill(register, copy(value))),
            Some(&(caller, args)) => params.zip(args).for_each(|(register, &arg)| fill(register, copy(&caller[arg]))),
        }
        if let Some(register) = registers.get_mut(routine.actor as usize) {
            fill(register, Value::Thing(self.actor));
        }
        let result = self.execute(Frame { routine, registers });
        registers.iter_mut().filter(|it| !is_plain(it)).for_each(|register| *register = Value::Nothing);
        self.ascend(Level::Frame);
        result
    }

    #[cold]
    fn many_registers<'r>(&mut self, registers: &'r mut Vec<Value>, count: usize) -> &'r mut [Value] {
        self.charge(count / 8);
        registers.resize(count, Value::Nothing);
        registers
    }
}
