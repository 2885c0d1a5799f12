//! Starting a routine: its registers, and what must be as it was when it ends.

use std::mem::ManuallyDrop;
use std::ops::Index;

use prithee_story::routine::{Arguments, Operand, Register, Routine};
use prithee_story::{Block, Formula, FunctionId};
use prithee_world::Value;

use super::machine::{Level, Run, Runner};
use super::values::{copy, discard};

/// A routine with no more registers than this has them on the stack.
const FEW_REGISTERS: usize = 12;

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
            Some(own) => discard(std::mem::replace(own, value)),
            None => discard(value),
        }
    }

    #[inline(always)]
    pub fn arguments(&self, Arguments { start, end }: Arguments) -> &'f [Operand] {
        &self.routine.arguments[start as usize..end as usize]
    }

    pub fn copies<C: FromIterator<Value>>(&self, operands: &[Operand]) -> C {
        operands.iter().map(|&operand| copy(&self[operand])).collect()
    }
}

impl Runner<'_> {
    #[inline]
    pub(super) fn block(&mut self, block: &Block, args: &[Value]) -> Run<Value> {
        self.run(self.story.block_routine(block), args)
    }

    pub(super) fn blocks(&mut self, blocks: &[Block], args: &[Value]) -> Run<()> {
        blocks.iter().try_for_each(|block| self.block(block, args).map(discard))
    }

    #[inline]
    pub(super) fn formula(&mut self, formula: &Formula, args: &[Value]) -> Run<Value> {
        self.run(self.story.formula_routine(formula), args)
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
    #[inline(never)]
    pub(super) fn call_from(&mut self, caller: &Frame, function: FunctionId, args: &[Operand]) -> Run<Value> {
        let routine = self.story.block_routine(&self.story.program.functions[function.index()].body);
        self.enter(routine, args.iter().map(|&arg| &caller[arg]))
    }

    #[inline(never)]
    fn run(&mut self, routine: &Routine, args: &[Value]) -> Run<Value> {
        self.enter(routine, args.iter())
    }

    #[inline(always)]
    fn enter<'v>(&mut self, routine: &Routine, args: impl Iterator<Item = &'v Value>) -> Run<Value> {
        self.descend(Level::Frame)?;
        // Only the registers that were used are emptied, which is quicker than a drop of them all.
        let (mut few, mut many) = (ManuallyDrop::new([const { Value::Nothing }; FEW_REGISTERS]), Vec::new());
        let registers = match few.get_mut(..routine.registers) {
            Some(few) => few,
            None => self.many_registers(&mut many, routine.registers),
        };
        for (register, arg) in registers.iter_mut().zip(args).take(routine.params) {
            std::mem::forget(std::mem::replace(register, copy(arg)));
        }
        let result = self.execute(Frame { routine, registers });
        registers.iter_mut().for_each(|register| discard(std::mem::take(register)));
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
