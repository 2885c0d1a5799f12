//! The tests that open a routine. Most conditions, and most turn rules with nothing to do, go no further.

use std::mem::ManuallyDrop;
use std::ops::Index;

use prithee_story::routine::{Instruction, Op, Operand, Routine};
use prithee_world::Value;

use super::frame::{Given, fill_with_copy, give_usual};
use super::machine::{Run, Runner};
use super::values::{count, plainly_equal};

/// What a routine can name before it has set any register.
struct WithoutFrame<'v> {
    routine: &'v Routine,
    args: &'v [Value],
    actor: &'v Value,
}

impl Index<Operand> for WithoutFrame<'_> {
    type Output = Value;

    #[inline(always)]
    fn index(&self, operand: Operand) -> &Value {
        match self.routine.constants.get(operand.as_constant()) {
            Some(constant) => constant,
            None if operand.as_register() == self.routine.actor as usize => self.actor,
            None => self.args.get(operand.as_register()).unwrap_or(&Value::Nothing),
        }
    }
}

impl Runner<'_> {
    /// Runs a routine, and makes it a frame only if its first tests do not settle it.
    #[inline(never)]
    pub(super) fn run_routine(&mut self, routine: &Routine, args: &[Value], result: &mut Value) -> Run<()> {
        let actor = ManuallyDrop::new(Value::Thing(self.actor));
        let (values, mut next) = (WithoutFrame { routine, args, actor: &actor }, 0);
        loop {
            let &Instruction { ref op, to, when, steps, .. } = &routine.instructions[next];
            match (op, self.plain_outcome(op, &values)) {
                (_, Some(outcome)) => next = if outcome == when { to as usize } else { next + 1 },
                (&Op::Return(operand), _) => {
                    self.step(steps.into())?;
                    if !give_usual(operand, result) {
                        fill_with_copy(result, &values[operand]);
                    }
                    return Ok(());
                }
                _ => return self.execute(routine, Given::Values(args), next, result),
            }
            self.charge(steps.into());
        }
    }

    /// The outcome of a test, if it can be told at a glance.
    #[inline(always)]
    fn plain_outcome(&self, op: &Op, values: &WithoutFrame) -> Option<bool> {
        let world = self.world();
        match *op {
            Op::Has(pattern, it) => Some(self.fits(&values[it], pattern)),
            Op::In(thing, holder) => Some(self.is_in(&values[thing], &values[holder])),
            Op::Equal(left, right) => plainly_equal(&values[left], &values[right]),
            Op::VariableIs(id, other) => plainly_equal(self.variable(id), &values[other]),
            Op::VariableIsEmpty(id) => count(self.variable(id)).map(|count| count == 0),
            Op::LoopEvery(id) => (world.members(id).len() == 0).then_some(true),
            _ => None,
        }
    }
}
