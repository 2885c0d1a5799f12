//! The loop that runs a routine's instructions.

use std::mem::ManuallyDrop;

use prithee_model::ThingId;
use prithee_story::Location;
use prithee_story::routine::{Op, Operand, Register, Routine};
use prithee_world::{PropertyId, Value, VariableId};

use super::frame::Frame;
use super::machine::{Level, Run, Runner, Stop};
use super::values::{copy, plainly_equal};

impl Runner<'_> {
    /// Tells where the routine has left its result.
    #[inline(never)]
    pub(super) fn execute(&mut self, frame: &mut Frame) -> Run<Operand> {
        self.descend(Level::Frame)?;
        let (this, was_testing, depths, mut next) = (self.this, self.testing, self.work.depths(), 0);
        let mut result = self.instructions(frame, was_testing, &mut next);
        if let Err(stop) = &mut result {
            self.work.unwind(depths);
            self.locate_fault(stop, frame.routine, next);
        }
        (self.this, self.testing) = (this, was_testing);
        self.ascend(Level::Frame);
        result
    }

    /// A fault is laid at the innermost line of the story's own that was running, or failing that of the library's.
    #[cold]
    fn locate_fault(&self, stop: &mut Stop, routine: &Routine, next: usize) {
        let is_library = |at: Location| self.story.program.is_library(at);
        if let (Stop::Fault(fault), Some(&here)) = (stop, routine.places.get(next.wrapping_sub(1)))
            && (fault.at == self.at || is_library(fault.at) && !is_library(here))
        {
            fault.at = here;
        }
    }

    /// `next` is left just after the instruction that stopped short, if one did.
    #[inline(always)]
    fn instructions(&mut self, frame: &mut Frame, was_testing: bool, next: &mut usize) -> Run<Operand> {
        let instructions = &frame.routine.instructions[..];
        loop {
            let instruction = &instructions[*next];
            *next += 1;
            // Whether there were enough is asked at each round of a loop, and at the end.
            self.charge(instruction.steps.into());
            // For whatever may run more code, or word some prose.
            macro_rules! slowly {
                ($result:expr) => {{
                    self.testing = instruction.is_testing.unwrap_or(was_testing);
                    $result?
                }};
            }
            macro_rules! give {
                ($value:expr) => {{
                    let value = $value;
                    frame.set(instruction.to, value);
                    continue;
                }};
            }
            let outcome = match instruction.op {
                Op::Copy(from) => give!(copy(&frame[from])),
                Op::Actor => give!(Value::Thing(self.actor)),
                Op::Here => give!(self.world().room_of(self.actor).into()),
                Op::This => give!(self.this.into()),
                Op::Variable(id) => give!(copy(self.variable(id))),
                Op::Property(owner, id) => give!(self.read_property(&frame[owner], id)?),
                Op::Holder(of) => give!(frame[of].thing().and_then(|it| self.world().holder(it)).into()),
                Op::Room(of) => give!(frame[of].thing().and_then(|it| self.world().room_of(it)).into()),
                Op::Light(of) => give!(frame[of].thing().is_some_and(|it| self.world().has_light(it)).into()),
                Op::Count(items) => give!(Value::Number(match &frame[items] {
                    Value::List(items) => items.len() as i64,
                    other => self.map(other)?.len() as i64,
                })),
                Op::Binary(op, left, right) => give!(slowly!(self.operate(op, &frame[left], &frame[right]))),
                Op::Builtin(builtin, args) => give!(slowly!(self.builtin(builtin, frame, frame.arguments(args)))),
                Op::Call(function, args) => give!(slowly!(self.call_from(frame, function, frame.arguments(args)))),
                Op::Task(at) => give!(slowly!(self.task(&frame.routine.tasks[at as usize], frame))),
                Op::Word(value) if matches!(frame[value], Value::Text(_)) => continue,
                Op::Word(value) => give!(slowly!(self.text(&frame[value]).map(Value::Text))),
                Op::Clear => give!(Value::Nothing),
                Op::Gather => give!(Value::Number(self.work.gathered.len() as i64)),
                Op::Collect(start) => give!(self.collect(&frame[start])?),

                Op::Jump => true,
                Op::IsTrue(value) => self.truth(&frame[value])?,
                Op::Has(pattern, thing) => {
                    frame[thing].thing().map_or(pattern.fits_nothing(), |it| self.world().fits(it, pattern))
                }
                Op::Equal(left, right) => match plainly_equal(&frame[left], &frame[right]) {
                    Some(is_equal) => is_equal,
                    None => slowly!(self.equal(&frame[left], &frame[right])),
                },
                Op::Less(left, right) => match (&frame[left], &frame[right]) {
                    (Value::Number(left), Value::Number(right)) => left < right,
                    (left, right) => slowly!(self.is_less(left, right)),
                },
                Op::Holds(builtin, args) => {
                    let truth = ManuallyDrop::new(slowly!(self.builtin(builtin, frame, frame.arguments(args))));
                    self.truth(&truth)?
                }
                Op::In(a, b) => frame[a].thing().zip(frame[b].thing()).is_some_and(|(a, b)| self.world().is_in(a, b)),
                Op::Within(a, b) => {
                    frame[a].thing().zip(frame[b].thing()).is_some_and(|(a, b)| self.world().is_within(a, b))
                }

                Op::Loop(source) => self.is_bare(&frame[source]) || !self.begin_loop(&frame[source])?,
                Op::LoopEvery(id) => self.world().members(id).len() == 0 || !self.begin_loop_of_trait(id)?,
                Op::Next(register) => {
                    match self.work.next_thing() {
                        Some(thing) => frame.set(register, Value::Thing(thing)),
                        None => match self.work.next_other() {
                            Some(item) => frame.set(register, item),
                            None => {
                                *next = instruction.to as usize;
                                continue;
                            }
                        },
                    }
                    self.step(1)?;
                    continue;
                }
                Op::Round => self.step(1).map(|()| true)?,
                Op::Leave => {
                    self.work.end_loop();
                    continue;
                }
                Op::Keep(item) => {
                    self.work.keep(&frame[item]);
                    continue;
                }

                Op::Host(function, given) => match slowly!(self.ask_host(function, frame.registers)) {
                    Some(value) => {
                        frame.set(given.as_register() as Register, value);
                        return Ok(given);
                    }
                    None => continue,
                },
                Op::Return(value) => return self.step(0).map(|()| value),
            };
            if outcome == instruction.when {
                *next = instruction.to as usize;
            }
        }
    }

    #[inline]
    pub(super) fn variable(&self, id: VariableId) -> &Value {
        self.world().variable(id).unwrap_or_else(|| &self.story.program.variables[id.index()].initial)
    }

    #[inline(always)]
    pub(super) fn property(&self, thing: ThingId, id: PropertyId) -> Value {
        match self.story.property(self.world(), thing, id) {
            Value::Prose(prose, _) => Value::Prose(*prose, Some(thing)),
            value => copy(value),
        }
    }

    #[inline(never)]
    fn read_property(&self, owner: &Value, id: PropertyId) -> Run<Value> {
        let Some(thing) = owner.thing() else { return Err(self.no_owner(id)) };
        Ok(self.property(thing, id))
    }

    #[cold]
    fn no_owner(&self, id: PropertyId) -> Box<Stop> {
        self.fault(format!("`nothing` has no `{}`", self.story.program.properties[id.index()].key))
    }
}
