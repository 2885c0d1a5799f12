//! Runs a routine, one instruction after another.

use std::mem::ManuallyDrop;
use std::slice::Iter;

use prithee_model::ThingId;
use prithee_story::Location;
use prithee_story::routine::{Instruction, Op, Operand, Register, Routine};
use prithee_world::{PropertyId, TraitPattern, Value, VariableId};

use super::frame::{Frame, Given, give_usual};
use super::machine::{Level, Run, Runner, Stop};
use super::values::{copy, plainly_equal};

/// A routine with no more registers than this has them on the stack.
const FEW_REGISTERS: usize = 12;

impl Runner<'_> {
    /// Runs a routine in a frame, from the instruction at `start`.
    #[inline(never)]
    pub(super) fn execute(&mut self, routine: &Routine, given: Given, start: usize, result: &mut Value) -> Run<()> {
        self.descend(Level::Frame)?;
        // Only the registers that own something are emptied, which is quicker than a drop of them all.
        let (mut few, mut many) = (ManuallyDrop::new([const { Value::Nothing }; FEW_REGISTERS]), None);
        let registers = match few.get_mut(..routine.registers as usize) {
            Some(registers) => registers,
            None => many.insert(self.many_registers(routine)),
        };
        let mut frame = Frame::new(routine, registers, given, self.actor);
        let (this, was_testing, depths) = (self.this, self.testing, self.work.depths());
        let mut rest = routine.instructions[start..].iter();
        let outcome = match self.instructions(&mut frame, was_testing, &mut rest) {
            Ok(operand) => {
                if !give_usual(operand, result) {
                    frame.take(operand, result);
                }
                Ok(())
            }
            Err(stop) => Err(self.abandon(depths, routine.places[routine.places.len() - rest.len() - 1], stop)),
        };
        frame.finish();
        (self.this, self.testing) = (this, was_testing);
        self.ascend(Level::Frame);
        outcome
    }

    #[cold]
    fn many_registers(&mut self, routine: &Routine) -> Vec<Value> {
        self.charge(routine.registers / 8);
        vec![Value::Nothing; routine.registers as usize]
    }

    /// Ends what a routine had begun when it stopped short.
    ///
    /// A fault is laid at the innermost line of the story's own that was running, or failing that of the library's.
    #[cold]
    fn abandon(&mut self, depths: [usize; 3], here: Location, mut stop: Box<Stop>) -> Box<Stop> {
        self.work.unwind(depths);
        let is_library = |at: Location| self.story.program.is_library(at);
        if let Stop::Fault(fault) = &mut *stop
            && (fault.at == self.at || is_library(fault.at) && !is_library(here))
        {
            fault.at = here;
        }
        stop
    }

    /// Tells where the routine has left its result.
    #[inline(always)]
    fn instructions<'r>(
        &mut self,
        frame: &mut Frame<'r>,
        was_testing: bool,
        rest: &mut Iter<'r, Instruction>,
    ) -> Run<Operand> {
        while let Some(instruction) = rest.next() {
            // Whether there were enough is asked at each round of a loop, and at the end.
            self.charge(instruction.steps.into());
            macro_rules! jump_if {
                ($outcome:expr) => {
                    if instruction.when == ($outcome) {
                        *rest = frame.routine.instructions[instruction.to as usize..].iter();
                    }
                };
            }
            macro_rules! give {
                ($value:expr) => {{
                    let value = $value;
                    frame.set(instruction.to, value)
                }};
            }
            // As `?`, for anything that may word some text, and so must know whether that is only in order to test it.
            macro_rules! attempt {
                ($run:expr) => {{
                    self.testing = instruction.is_testing.unwrap_or(was_testing);
                    $run?
                }};
            }
            macro_rules! equal {
                ($left:expr, $right:expr) => {
                    match plainly_equal($left, $right) {
                        Some(is_equal) => is_equal,
                        None => attempt!(self.equal(&$left.clone(), $right)),
                    }
                };
            }
            let world = self.world();
            match instruction.op {
                Op::Copy(from) => match frame.routine.constants.get(from.as_constant()) {
                    Some(constant) => frame.assign(instruction.to, constant),
                    None => give!(copy(&frame[from])),
                },
                Op::Actor => give!(Value::Thing(self.actor)),
                Op::Here => give!(world.room_of(self.actor).into()),
                Op::This => give!(self.this.into()),
                Op::Variable(id) => frame.assign(instruction.to, self.variable(id)),
                Op::Property(owner, id) => {
                    let owner = frame[owner].thing().ok_or_else(|| self.no_owner(id))?;
                    match self.story.property(world, owner, id) {
                        Value::Prose(..) => give!(self.property(owner, id)),
                        value => frame.assign(instruction.to, value),
                    }
                }
                Op::Holder(of) => give!(frame[of].thing().and_then(|it| world.holder(it)).into()),
                Op::Room(of) => give!(frame[of].thing().and_then(|it| world.room_of(it)).into()),
                Op::Light(of) => give!(frame[of].thing().is_some_and(|it| world.has_light(it)).into()),
                Op::RoomToward(room, way) => {
                    give!(attempt!(self.room_toward(frame[room].thing(), frame[way].direction())).into())
                }
                Op::DoorToward(room, way) => {
                    give!(attempt!(self.door_toward(frame[room].thing(), frame[way].direction())).into())
                }
                Op::Count(items) => give!(Value::Number(self.count(&frame[items])? as i64)),
                Op::Word(value) if matches!(frame[value], Value::Text(_)) => {}
                Op::Word(value) => give!(Value::Text(attempt!(self.text(&frame[value])))),
                Op::Clear => give!(Value::Nothing),
                Op::Binary(op, left, right) => give!(attempt!(self.operate(op, &frame[left], &frame[right]))),
                Op::Builtin(builtin, args) => give!(attempt!(self.builtin(builtin, frame, args))),
                Op::Call(function, args) => give!(attempt!(self.call_from(frame, function, frame.arguments(args)))),
                Op::Task(at) => give!(attempt!(self.task(&frame.routine.tasks[at as usize], frame))),
                Op::SideEffect(at) => attempt!(self.side_effect(&frame.routine.side_effects[at as usize], frame)),

                Op::Jump => jump_if!(true),
                Op::IsTrue(value) => jump_if!(self.truth(&frame[value])?),
                Op::Has(pattern, it) => jump_if!(self.fits(&frame[it], pattern)),
                Op::Holds(builtin, args) => {
                    let truth = ManuallyDrop::new(attempt!(self.builtin(builtin, frame, args)));
                    jump_if!(self.truth(&truth)?)
                }
                Op::Equal(left, right) => jump_if!(equal!(&frame[left], &frame[right])),
                Op::VariableIs(id, other) => jump_if!(equal!(self.variable(id), &frame[other])),
                Op::IsEmpty(items) => jump_if!(self.count(&frame[items])? == 0),
                Op::VariableIsEmpty(id) => jump_if!(self.count(self.variable(id))? == 0),
                Op::Less(left, right) => jump_if!(match (&frame[left], &frame[right]) {
                    (Value::Number(left), Value::Number(right)) => left < right,
                    (left, right) => attempt!(self.compare(left, right)).is_lt(),
                }),
                Op::In(thing, holder) => jump_if!(self.is_in(&frame[thing], &frame[holder])),
                Op::Within(thing, holder) => jump_if!(self.is_within(&frame[thing], &frame[holder])),
                Op::Passable(room, way) => {
                    jump_if!(attempt!(self.passable(frame[room].thing(), frame[way].direction())))
                }

                Op::Loop(source) => jump_if!(match frame[source].thing() {
                    Some(holder) => !self.begin_loop_of_fitting(holder, TraitPattern::ANY)?,
                    None => !self.begin_loop(&frame[source])?,
                }),
                Op::LoopFitting(pattern, holder) => jump_if!(match frame[holder].thing() {
                    Some(holder) => !self.begin_loop_of_fitting(holder, pattern)?,
                    None => true,
                }),
                Op::LoopEvery(id) => jump_if!(world.members(id).len() == 0 || !self.begin_loop_of_trait(id)?),
                Op::Next(register) => {
                    self.step(1)?;
                    match self.work.next_thing() {
                        Some(thing) => frame.set(register, Value::Thing(thing)),
                        None => jump_if!(self.work.next_item().map(|item| frame.set(register, item)).is_none()),
                    }
                }
                Op::Round => jump_if!(self.step(1).map(|()| true)?),
                Op::Leave => self.work.end_loop(),

                Op::Gather => give!(Value::Number(self.work.gathered.len() as i64)),
                Op::Keep(item) => self.work.keep(&frame[item]),
                Op::Collect(start) => give!(self.collect(&frame[start])?),

                Op::Host(function, given) => {
                    if let Some(value) = attempt!(self.ask_host(function, frame.registers())) {
                        frame.set(given.as_register() as Register, value);
                        return Ok(given);
                    }
                }
                Op::Return(value) => return self.step(0).map(|()| value),
            }
        }
        Ok(Operand::NOTHING)
    }

    #[inline(always)]
    pub(super) fn fits(&self, value: &Value, pattern: TraitPattern) -> bool {
        value.thing().map_or(pattern.fits_nothing(), |it| self.world().fits(it, pattern))
    }

    #[inline(always)]
    pub(super) fn is_in(&self, thing: &Value, holder: &Value) -> bool {
        thing.thing().zip(holder.thing()).is_some_and(|(thing, holder)| self.world().is_in(thing, holder))
    }

    #[inline(always)]
    pub(super) fn is_within(&self, thing: &Value, holder: &Value) -> bool {
        thing.thing().zip(holder.thing()).is_some_and(|(thing, holder)| self.world().is_within(thing, holder))
    }

    #[cold]
    fn no_owner(&self, id: PropertyId) -> Box<Stop> {
        self.fault(format!("`nothing` has no `{}`", self.story.program.properties[id.index()].key))
    }

    #[inline]
    pub(super) fn variable(&self, id: VariableId) -> &Value {
        self.world().variable(id).unwrap_or_else(|| &self.story.program.variables[id.index()].initial)
    }

    #[inline(never)]
    pub(super) fn property(&self, thing: ThingId, id: PropertyId) -> Value {
        match self.story.property(self.world(), thing, id) {
            Value::Prose(prose, _) => Value::Prose(*prose, Some(thing)),
            value => copy(value),
        }
    }
}
