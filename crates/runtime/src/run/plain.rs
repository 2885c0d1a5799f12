//! The inner loop, for the instructions that only read the world and cannot fail. Most are of that sort.
//!
//! It is kept apart from the rest, so that the little that it needs can stay in the processor's registers.

use prithee_model::ThingId;
use prithee_story::routine::{Instruction, Op};
use prithee_world::{TraitId, Value};

use super::frame::Frame;
use super::machine::Runner;
use super::values::{copy, plainly_equal};

impl Runner<'_> {
    /// Runs the instructions from `next` on, and gives the position of the first that it cannot run.
    #[inline(never)]
    pub(super) fn run_plain(&mut self, frame: &mut Frame, mut next: usize) -> usize {
        let mut frame = Frame { routine: frame.routine, registers: frame.registers };
        loop {
            let instruction = &frame.routine.instructions[next];
            match self.plain_instruction(instruction, &mut frame) {
                Some(true) => next = instruction.to as usize,
                Some(false) => next += 1,
                None => return next,
            }
            self.charge(instruction.steps.into());
        }
    }

    /// Tells whether the instruction jumps. It gives nothing if the instruction is not plain, or these values are not.
    #[inline(always)]
    fn plain_instruction(&mut self, instruction: &Instruction, frame: &mut Frame) -> Option<bool> {
        let world = self.world();
        macro_rules! give {
            ($value:expr) => {{
                let value = $value;
                frame.set(instruction.to, value);
                return Some(false);
            }};
        }
        let outcome = match instruction.op {
            Op::Copy(from) => give!(copy(&frame[from])),
            Op::Actor => give!(Value::Thing(self.actor)),
            Op::Here => give!(world.room_of(self.actor).into()),
            Op::This => give!(self.this.into()),
            Op::Variable(id) => give!(copy(self.variable(id))),
            Op::Property(owner, id) => give!(self.property(frame[owner].thing()?, id)),
            Op::Holder(of) => give!(frame[of].thing().and_then(|it| world.holder(it)).into()),
            Op::Room(of) => give!(frame[of].thing().and_then(|it| world.room_of(it)).into()),
            Op::Light(of) => give!(frame[of].thing().is_some_and(|it| world.has_light(it)).into()),
            Op::Count(items) => give!(Value::Number(count(&frame[items])? as i64)),
            Op::Word(value) => return matches!(frame[value], Value::Text(_)).then_some(false),
            Op::Clear => give!(Value::Nothing),

            Op::Jump => true,
            Op::IsTrue(value) => plainly_equal(&frame[value], &Value::Truth(true))?,
            Op::Has(pattern, it) => frame[it].thing().map_or(pattern.fits_nothing(), |it| world.fits(it, pattern)),
            Op::Equal(left, right) => plainly_equal(&frame[left], &frame[right])?,
            Op::VariableIs(id, other) => plainly_equal(self.variable(id), &frame[other])?,
            Op::IsEmpty(items) => count(&frame[items])? == 0,
            Op::VariableIsEmpty(id) => count(self.variable(id))? == 0,
            Op::Less(left, right) => match (&frame[left], &frame[right]) {
                (Value::Number(left), Value::Number(right)) => left < right,
                _ => return None,
            },
            Op::In(a, b) => frame[a].thing().zip(frame[b].thing()).is_some_and(|(a, b)| world.is_in(a, b)),
            Op::Within(a, b) => frame[a].thing().zip(frame[b].thing()).is_some_and(|(a, b)| world.is_within(a, b)),

            Op::Loop(source) if matches!(frame[source], Value::Thing(it) if self.is_bare(it)) => true,
            Op::LoopEvery(id) if world.members(id).len() == 0 => true,
            Op::Next(register) if self.has_steps_left() => {
                frame.set(register, Value::Thing(self.work.next_thing()?));
                self.charge(1);
                return Some(false);
            }
            _ => return None,
        };
        Some(outcome == instruction.when)
    }

    /// Whether it holds nothing, as most things do.
    #[inline(always)]
    fn is_bare(&self, thing: ThingId) -> bool {
        self.world().contents(thing).is_empty() && !self.world().has(thing, TraitId::ROOM)
    }
}

#[inline(always)]
fn count(items: &Value) -> Option<usize> {
    match items {
        Value::List(items) => Some(items.len()),
        Value::Map(entries) => Some(entries.len()),
        _ => None,
    }
}
