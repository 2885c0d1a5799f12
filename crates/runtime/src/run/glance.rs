//! A short cut for routines that only test a few things and return, as most conditions and checks do.
//!
//! Setting up a frame would cost more than the tests. Nothing changes here, so a routine that turns out to need more is
//! simply run in full.

use prithee_model::{DirectionId, ThingId};
use prithee_story::routine::{Op, Operand, Routine};
use prithee_world::Value;

use super::machine::Runner;

const MOST_REGISTERS: usize = 8;

/// A value that is not owned.
#[derive(Clone, Copy)]
#[repr(u32)]
pub(super) enum Glimpse<'v> {
    Nothing,
    Truth(bool),
    Number(i64),
    Thing(ThingId),
    Direction(DirectionId),
    /// It can only be returned.
    Other(&'v Value),
}

impl<'v> Glimpse<'v> {
    #[inline(always)]
    fn of(value: &'v Value) -> Self {
        match *value {
            Value::Thing(thing) => Self::Thing(thing),
            Value::Nothing => Self::Nothing,
            Value::Direction(way) => Self::Direction(way),
            Value::Number(number) => Self::Number(number),
            Value::Truth(truth) => Self::Truth(truth),
            _ => Self::Other(value),
        }
    }

    /// The thing that it is, or `nothing`. There is no answer for any other value.
    #[inline(always)]
    fn thing(self) -> Option<Option<ThingId>> {
        match self {
            Self::Thing(thing) => Some(Some(thing)),
            Self::Nothing => Some(None),
            _ => None,
        }
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Option<bool> {
        match (self, other) {
            (Self::Direction(own), Self::Direction(other)) => Some(own == other),
            (Self::Number(own), Self::Number(other)) => Some(own == other),
            (Self::Truth(own), Self::Truth(other)) => Some(own == other),
            _ => Some(self.thing()? == other.thing()?),
        }
    }
}

impl From<Option<ThingId>> for Glimpse<'_> {
    #[inline(always)]
    fn from(thing: Option<ThingId>) -> Self {
        thing.map_or(Self::Nothing, Self::Thing)
    }
}

impl From<Glimpse<'_>> for Value {
    #[inline]
    fn from(glimpse: Glimpse) -> Self {
        match glimpse {
            Glimpse::Nothing => Self::Nothing,
            Glimpse::Truth(truth) => Self::Truth(truth),
            Glimpse::Number(number) => Self::Number(number),
            Glimpse::Thing(thing) => Self::Thing(thing),
            Glimpse::Direction(way) => Self::Direction(way),
            Glimpse::Other(value) => value.clone(),
        }
    }
}

impl Runner<'_> {
    /// What a routine returns, if that takes only [plain](Op::is_plain) instructions.
    #[inline(always)]
    pub(super) fn glance<'v>(&mut self, routine: &'v Routine, args: &'v [Value]) -> Option<Glimpse<'v>> {
        (routine.may_be_plain && routine.registers <= MOST_REGISTERS).then(|| self.try_plainly(routine, args))?
    }

    #[inline(never)]
    fn try_plainly<'v>(&mut self, routine: &'v Routine, args: &'v [Value]) -> Option<Glimpse<'v>> {
        let (world, mut registers) = (self.world(), [Glimpse::Nothing; MOST_REGISTERS]);
        for (register, arg) in registers.iter_mut().zip(args).take(routine.params) {
            *register = Glimpse::of(arg);
        }
        if let Some(register) = registers.get_mut(routine.actor as usize) {
            *register = Glimpse::Thing(self.actor);
        }
        // What the world holds cannot outlive this borrow of it.
        let plain = |value| match Glimpse::of(value) {
            Glimpse::Nothing => Some(Glimpse::Nothing),
            Glimpse::Truth(truth) => Some(Glimpse::Truth(truth)),
            Glimpse::Number(number) => Some(Glimpse::Number(number)),
            Glimpse::Thing(thing) => Some(Glimpse::Thing(thing)),
            Glimpse::Direction(way) => Some(Glimpse::Direction(way)),
            Glimpse::Other(_) => None,
        };
        let (mut next, mut steps) = (0, 0);
        let result = loop {
            let instruction = &routine.instructions[next];
            (next, steps) = (next + 1, steps + u32::from(instruction.steps));
            let get = |operand: Operand| match registers.get(operand.as_register()) {
                Some(&value) => value,
                None => Glimpse::of(&routine.constants[operand.as_constant()]),
            };
            macro_rules! give {
                ($value:expr) => {{
                    *registers.get_mut(instruction.to as usize)? = $value;
                    continue;
                }};
            }
            let outcome = match instruction.op {
                Op::Copy(from) => give!(get(from)),
                Op::Actor => give!(Glimpse::Thing(self.actor)),
                Op::Here => give!(world.room_of(self.actor).into()),
                Op::This => give!(self.this.into()),
                Op::Variable(id) => give!(plain(self.variable(id))?),
                Op::Property(owner, id) => give!(plain(self.story.property(world, get(owner).thing()??, id))?),
                Op::Holder(of) => give!(get(of).thing()?.and_then(|it| world.holder(it)).into()),
                Op::Room(of) => give!(get(of).thing()?.and_then(|it| world.room_of(it)).into()),

                Op::Jump => true,
                Op::IsTrue(value) => get(value).equals(Glimpse::Truth(true))?,
                Op::Has(pattern, it) => get(it).thing()?.map_or(pattern.fits_nothing(), |it| world.fits(it, pattern)),
                Op::Equal(left, right) => get(left).equals(get(right))?,
                Op::Less(left, right) => match (get(left), get(right)) {
                    (Glimpse::Number(left), Glimpse::Number(right)) => left < right,
                    _ => return None,
                },
                Op::In(a, b) => get(a).thing()?.zip(get(b).thing()?).is_some_and(|(a, b)| world.is_in(a, b)),
                Op::Within(a, b) => get(a).thing()?.zip(get(b).thing()?).is_some_and(|(a, b)| world.is_within(a, b)),
                Op::LoopEvery(id) if world.members(id).len() == 0 => true,
                Op::Return(value) => break get(value),
                _ => return None,
            };
            if outcome == instruction.when {
                next = instruction.to as usize;
            }
        };
        self.step(steps).ok().map(|()| result)
    }
}
