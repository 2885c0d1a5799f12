//! The inner loop, for the instructions that only read the world and cannot fail. Most are of that sort.
//!
//! It is kept apart from the rest, so that the little that it needs can stay in the processor's registers.

use prithee_model::ThingId;
use prithee_story::routine::{Arguments, Instruction, Op};
use prithee_story::{BinaryOp, Builtin, Exit};
use prithee_world::{TraitId, Value};

use super::frame::Frame;
use super::machine::Runner;
use super::values::{copy, plainly_equal};

impl Runner<'_> {
    /// Runs the instructions from `next` on, and gives the position of the first that it cannot run.
    #[inline(never)]
    pub(super) fn run_plain(&mut self, frame: &mut Frame, mut next: usize) -> usize {
        let mut frame = Frame { routine: frame.routine, registers: frame.registers };
        let instructions = &frame.routine.instructions[..];
        loop {
            let instruction = &instructions[next];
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
        macro_rules! give_copy {
            ($value:expr) => {{
                frame.assign(instruction.to, $value);
                return Some(false);
            }};
        }
        let outcome = match instruction.op {
            Op::Copy(from) => match frame.routine.constants.get(from.as_constant()) {
                Some(constant) => give_copy!(constant),
                None => give!(copy(&frame[from])),
            },
            Op::Actor => give!(Value::Thing(self.actor)),
            Op::Here => give!(world.room_of(self.actor).into()),
            Op::This => give!(self.this.into()),
            Op::Variable(id) => give_copy!(self.variable(id)),
            Op::Property(owner, id) => match self.story.property(world, frame[owner].thing()?, id) {
                Value::Prose(prose, _) => give!(Value::Prose(*prose, frame[owner].thing())),
                value => give_copy!(value),
            },
            Op::Holder(of) => give!(frame[of].thing().and_then(|it| world.holder(it)).into()),
            Op::Room(of) => give!(frame[of].thing().and_then(|it| world.room_of(it)).into()),
            Op::Light(of) => give!(frame[of].thing().is_some_and(|it| world.has_light(it)).into()),
            Op::Count(items) => give!(Value::Number(count(&frame[items])? as i64)),
            Op::Word(value) => return matches!(frame[value], Value::Text(_)).then_some(false),
            Op::Clear => give!(Value::Nothing),
            Op::Binary(op, left, right) => give!(Value::Number(match (op, &frame[left], &frame[right]) {
                (BinaryOp::Add, Value::Number(left), Value::Number(right)) => left.checked_add(*right)?,
                (BinaryOp::Subtract, Value::Number(left), Value::Number(right)) => left.checked_sub(*right)?,
                _ => return None,
            })),
            Op::Builtin(Builtin::Turns, _) => give!(Value::Number(world.progress().turn.into())),
            Op::Builtin(Builtin::Destination, args) => give!(self.plain_exit(frame, args)?.to.into()),
            Op::Builtin(Builtin::Door, args) => give!(self.plain_exit(frame, args)?.door.into()),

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
            Op::Holds(Builtin::Passable, args) => {
                self.plain_exit(frame, args).filter(|it| it.when.is_none())?.to.is_some()
            }

            Op::Loop(source) if self.plain_contents(&frame[source])?.is_empty() => true,
            Op::LoopFitting(pattern, holder)
                if !self.plain_contents(&frame[holder])?.iter().any(|&it| world.fits(it, pattern)) =>
            {
                true
            }
            Op::LoopEvery(id) if world.members(id).len() == 0 => true,
            Op::Next(register) if self.has_steps_left() => {
                let Some(thing) = self.work.next_thing() else { return self.work.end_spent_loop().then_some(true) };
                frame.set(register, Value::Thing(thing));
                self.charge(1);
                return Some(false);
            }
            _ => return None,
        };
        Some(outcome == instruction.when)
    }

    /// The exit that a room and a direction name, if it is there and is simply as it was declared.
    #[inline(always)]
    fn plain_exit(&self, frame: &Frame, args: Arguments) -> Option<&Exit> {
        let &[room, way] = frame.arguments(args) else { return None };
        let (&Value::Thing(room), &Value::Direction(way)) = (&frame[room], &frame[way]) else { return None };
        self.unchanged_exit(room, way)
    }

    /// All that is present in a thing that is no room, unless that is too much to go through without a charge.
    #[inline(always)]
    fn plain_contents(&self, holder: &Value) -> Option<&[ThingId]> {
        const FEW: usize = 16;
        let (world, &Value::Thing(holder)) = (self.world(), holder) else { return None };
        Some(world.contents(holder)).filter(|contents| contents.len() <= FEW && !world.has(holder, TraitId::ROOM))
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
