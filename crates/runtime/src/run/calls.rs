//! The ways to run a block, a formula or a function.

use std::mem::ManuallyDrop;

use prithee_story::routine::{Operand, Routine};
use prithee_story::{Action, Block, Formula, FunctionId, Stage};
use prithee_world::Value;

use super::frame::{Frame, Given};
use super::machine::{Run, Runner};
use super::values::discard;

impl<'a> Runner<'a> {
    /// Runs a block for its value.
    #[inline]
    pub(super) fn block(&mut self, block: &Block, args: &[Value]) -> Run<Value> {
        self.evaluate(self.story.block_routine(block), args)
    }

    /// Runs a block for what it does.
    #[inline]
    pub(super) fn run_block(&mut self, block: &Block, args: &[Value]) -> Run<()> {
        self.block(block, args).map(discard)
    }

    #[inline]
    pub(super) fn run_stage(&mut self, action: &Action, stage: Stage, args: &[Value]) -> Run<()> {
        // A stage nearly always needs a frame, so its first tests are not tried without one.
        self.story.stage_routines(action, stage).iter().try_for_each(|routine| {
            result_of(|result| self.execute(routine, Given::Values(args), 0, result)).map(discard)
        })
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
        self.call(function, args).map(discard)
    }

    /// A call from one routine to another.
    #[inline]
    pub(super) fn call_from(&mut self, caller: &Frame, function: FunctionId, args: &[Operand]) -> Run<Value> {
        result_of(|result| self.execute(self.routine_of(function), Given::Operands(caller, args), 0, result))
    }

    #[inline]
    fn evaluate(&mut self, routine: &Routine, args: &[Value]) -> Run<Value> {
        result_of(|result| self.run_routine(routine, args, result))
    }

    #[inline]
    fn test(&mut self, routine: &Routine, args: &[Value]) -> Run<bool> {
        let mut truth = ManuallyDrop::new(Value::Nothing);
        self.freeze(|runner| runner.run_routine(routine, args, &mut truth))?;
        self.truth(&truth)
    }

    #[inline]
    fn routine_of(&self, function: FunctionId) -> &'a Routine {
        self.story.block_routine(&self.story.program.functions[function.index()].body)
    }
}

/// A routine writes its result where it is told to, which is quicker than to return it. One that fails writes none.
#[inline(always)]
fn result_of(run: impl FnOnce(&mut Value) -> Run<()>) -> Run<Value> {
    let mut result = ManuallyDrop::new(Value::Nothing);
    run(&mut result).map(|()| ManuallyDrop::into_inner(result))
}
