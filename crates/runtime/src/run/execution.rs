//! Runs a routine. The inner loop in `plain.rs` does all that it can, and the outer loop here does the rest.

use std::mem::ManuallyDrop;

use prithee_model::ThingId;
use prithee_story::Location;
use prithee_story::routine::{Op, Operand, Register, Routine};
use prithee_world::{PropertyId, Value, VariableId};

use super::frame::{Frame, Given};
use super::machine::{Level, Run, Runner, Stop};
use super::values::copy;

/// A routine with no more registers than this has them on the stack.
const FEW_REGISTERS: usize = 12;

impl Runner<'_> {
    /// `read` takes from the frame what the caller wants of the result.
    #[inline(always)]
    pub(super) fn execute<T>(
        &mut self,
        routine: &Routine,
        given: Given,
        read: impl FnOnce(&Self, &mut Frame, Operand) -> Run<T>,
    ) -> Run<T> {
        // Only the registers that own something are emptied, which is quicker than a drop of them all.
        let (mut few, mut many) = (ManuallyDrop::new([const { Value::Nothing }; FEW_REGISTERS]), None);
        let registers = match few.get_mut(..routine.registers as usize) {
            Some(registers) => registers,
            None => many.insert(self.many_registers(routine)),
        };
        let mut frame = Frame::new(routine, registers, given, self.actor);
        let next = if routine.instructions[0].may_be_plain { self.run_plain(&mut frame, 0) } else { 0 };
        let instruction = &routine.instructions[next];
        let result = match instruction.op {
            // Most conditions, and most rules that have nothing to do, are over already.
            Op::Return(result) if self.has_steps_left() => {
                self.charge(instruction.steps.into());
                Ok(result)
            }
            _ => self.run_rest(&mut frame, next),
        };
        let result = result.and_then(|operand| read(self, &mut frame, operand));
        frame.finish();
        result
    }

    #[cold]
    fn many_registers(&mut self, routine: &Routine) -> Vec<Value> {
        self.charge(routine.registers / 8);
        vec![Value::Nothing; routine.registers as usize]
    }

    /// Tells where the routine has left its result.
    #[inline(never)]
    fn run_rest(&mut self, frame: &mut Frame, mut next: usize) -> Run<Operand> {
        self.descend(Level::Frame)?;
        let (this, was_testing, depths) = (self.this, self.testing, self.work.depths());
        let mut result = self.instructions(frame, was_testing, &mut next);
        if let Err(stop) = &mut result {
            self.work.unwind(depths);
            self.locate_fault(stop, frame.routine.places[next]);
        }
        (self.this, self.testing) = (this, was_testing);
        self.ascend(Level::Frame);
        result
    }

    /// A fault is laid at the innermost line of the story's own that was running, or failing that of the library's.
    #[cold]
    fn locate_fault(&self, stop: &mut Stop, here: Location) {
        let is_library = |at: Location| self.story.program.is_library(at);
        if let Stop::Fault(fault) = stop
            && (fault.at == self.at || is_library(fault.at) && !is_library(here))
        {
            fault.at = here;
        }
    }

    /// `next` is an instruction that the inner loop could not run. It is left at the one that stopped short, if one did.
    #[inline(always)]
    fn instructions(&mut self, frame: &mut Frame, was_testing: bool, next: &mut usize) -> Run<Operand> {
        loop {
            let instruction = &frame.routine.instructions[*next];
            // Whether there were enough is asked at each round of a loop, and at the end.
            self.charge(instruction.steps.into());
            self.testing = instruction.is_testing.unwrap_or(was_testing);
            let test = |outcome: bool| outcome == instruction.when;
            macro_rules! give {
                ($value:expr) => {{
                    let value = $value;
                    frame.set(instruction.to, value);
                    false
                }};
            }
            let jumps = match instruction.op {
                Op::Binary(op, left, right) => give!(self.operate(op, &frame[left], &frame[right])?),
                Op::Builtin(builtin, args) => give!(self.builtin(builtin, frame, frame.arguments(args))?),
                Op::Call(function, args) => give!(self.call_from(frame, function, frame.arguments(args))?),
                Op::Task(at) => give!(self.task(&frame.routine.tasks[at as usize], frame)?),
                Op::Word(value) => give!(Value::Text(self.text(&frame[value])?)),
                Op::Gather => give!(Value::Number(self.work.gathered.len() as i64)),
                Op::Collect(start) => give!(self.collect(&frame[start])?),

                Op::Equal(left, right) => test(self.equal(&frame[left], &frame[right])?),
                Op::VariableIs(id, other) => test(self.variable_equals(id, &frame[other])?),
                Op::Less(left, right) => test(self.is_less(&frame[left], &frame[right])?),
                Op::Holds(builtin, args) => {
                    let truth = ManuallyDrop::new(self.builtin(builtin, frame, frame.arguments(args))?);
                    test(self.truth(&truth)?)
                }

                Op::Loop(source) => !self.begin_loop(&frame[source])?,
                Op::LoopFitting(pattern, holder) => !self.begin_loop_of_fitting(&frame[holder], pattern)?,
                Op::LoopEvery(id) => !self.begin_loop_of_trait(id)?,
                Op::Next(register) => match self.work.next_item() {
                    Some(item) => {
                        frame.set(register, item);
                        self.step(1).map(|()| false)?
                    }
                    None => true,
                },
                Op::Round => self.step(1).map(|()| true)?,
                Op::Leave => {
                    self.work.end_loop();
                    false
                }
                Op::Keep(item) => {
                    self.work.keep(&frame[item]);
                    false
                }

                Op::Host(function, given) => match self.ask_host(function, frame.registers)? {
                    Some(value) => {
                        frame.set(given.as_register() as Register, value);
                        return Ok(given);
                    }
                    None => false,
                },
                Op::Return(value) => return self.step(0).map(|()| value),
                op => return Err(self.wrong_value(op, frame)),
            };
            *next = if jumps { instruction.to as usize } else { *next + 1 };
            if frame.routine.instructions[*next].may_be_plain {
                *next = self.run_plain(frame, *next);
            }
        }
    }

    /// The fault of an instruction that is always plain, unless it is given a value of the wrong sort.
    #[cold]
    fn wrong_value(&self, op: Op, frame: &Frame) -> Box<Stop> {
        match op {
            Op::Property(_, id) => {
                self.fault(format!("`nothing` has no `{}`", self.story.program.properties[id.index()].key))
            }
            Op::IsTrue(value) => self.mismatch("a truth", &frame[value]),
            Op::Count(items) | Op::IsEmpty(items) => self.mismatch("a list", &frame[items]),
            Op::VariableIsEmpty(id) => self.mismatch("a list", self.variable(id)),
            _ => unreachable!("the inner loop runs it with any values"),
        }
    }

    #[inline]
    pub(super) fn variable(&self, id: VariableId) -> &Value {
        self.world().variable(id).unwrap_or_else(|| &self.story.program.variables[id.index()].initial)
    }

    #[inline(never)]
    fn variable_equals(&mut self, id: VariableId, other: &Value) -> Run<bool> {
        self.equal(&self.variable(id).clone(), other)
    }

    #[inline(never)]
    pub(super) fn property(&self, thing: ThingId, id: PropertyId) -> Value {
        match self.story.property(self.world(), thing, id) {
            Value::Prose(prose, _) => Value::Prose(*prose, Some(thing)),
            value => copy(value),
        }
    }
}
