//! A short cut for routines that only test a few things and return, as most conditions and checks do.
//!
//! Setting up a frame would cost more than the tests. Nothing changes here, so a routine that turns out to need more is
//! simply run in full.

use prithee_model::ThingId;
use prithee_story::routine::{Op, Operand, PLAIN_REGISTERS, Routine};
use prithee_world::Value;

use super::machine::Runner;
use super::values::{copy, plainly_equal};

/// A value that is only looked at.
#[derive(Clone, Copy)]
#[repr(u32)]
pub(super) enum Glimpse<'v> {
    /// A register that has not been set, and so has its argument or `nothing`.
    Unset,
    Thing(ThingId),
    Value(&'v Value),
}

impl<'v> Glimpse<'v> {
    #[inline(always)]
    fn of(thing: Option<ThingId>) -> Self {
        thing.map_or(Self::Value(&Value::Nothing), Self::Thing)
    }

    #[inline(always)]
    pub fn value(self) -> Option<&'v Value> {
        if let Self::Value(value) = self { Some(value) } else { None }
    }

    #[inline(always)]
    pub fn to_value(self) -> Value {
        self.value().map_or_else(|| self.thing().into(), copy)
    }

    #[inline(always)]
    fn thing(self) -> Option<ThingId> {
        if let Self::Thing(thing) = self { Some(thing) } else { self.value()?.thing() }
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Option<bool> {
        match (self.value(), other.value()) {
            (Some(own), Some(other)) => plainly_equal(own, other),
            (Some(Value::Thing(_) | Value::Nothing) | None, Some(Value::Thing(_) | Value::Nothing) | None) => {
                Some(self.thing() == other.thing())
            }
            _ => None,
        }
    }
}

impl Runner<'_> {
    /// What `read` makes of a routine's result, if that takes only [plain](Op::is_plain) instructions.
    #[inline(always)]
    pub(super) fn glance<T>(&mut self, routine: &Routine, args: &[Value], read: fn(Glimpse) -> Option<T>) -> Option<T> {
        let mut steps = 0;
        let result = read(routine.may_be_plain.then(|| self.try_plainly(routine, args, &mut steps))??)?;
        self.step(steps).ok().map(|()| result)
    }

    #[inline(never)]
    fn try_plainly<'v>(&'v self, routine: &'v Routine, args: &'v [Value], steps: &mut u32) -> Option<Glimpse<'v>> {
        let (args, mut registers) = (&args[..args.len().min(routine.params)], [Glimpse::Unset; PLAIN_REGISTERS]);
        if let Some(register) = registers.get_mut(routine.actor as usize) {
            *register = Glimpse::Thing(self.actor);
        }
        let (world, mut next) = (self.world(), 0);
        loop {
            let instruction = &routine.instructions[next];
            (next, *steps) = (next + 1, *steps + u32::from(instruction.steps));
            let get = |operand: Operand| match registers.get(operand.as_register()) {
                Some(Glimpse::Unset) => Glimpse::Value(args.get(operand.as_register()).unwrap_or(&Value::Nothing)),
                Some(&glimpse) => glimpse,
                None => Glimpse::Value(&routine.constants[operand.as_constant()]),
            };
            macro_rules! give {
                ($glimpse:expr) => {{
                    *registers.get_mut(instruction.to as usize)? = $glimpse;
                    continue;
                }};
            }
            let outcome = match instruction.op {
                Op::Copy(from) => give!(get(from)),
                Op::Actor => give!(Glimpse::Thing(self.actor)),
                Op::Here => give!(Glimpse::of(world.room_of(self.actor))),
                Op::This => give!(Glimpse::of(self.this)),
                Op::Variable(id) => give!(Glimpse::Value(self.variable(id))),
                Op::Property(owner, id) => match self.story.property(world, get(owner).thing()?, id) {
                    // It would have to be told whose it is.
                    Value::Prose(..) => return None,
                    value => give!(Glimpse::Value(value)),
                },
                Op::Holder(of) => give!(Glimpse::of(get(of).thing().and_then(|it| world.holder(it)))),
                Op::Room(of) => give!(Glimpse::of(get(of).thing().and_then(|it| world.room_of(it)))),
                Op::Light(of) if get(of).thing().is_some_and(|it| world.has_light(it)) => {
                    give!(Glimpse::Value(&Value::Truth(true)))
                }
                Op::Light(_) => give!(Glimpse::Value(&Value::Truth(false))),

                Op::Jump => true,
                Op::IsTrue(value) => plainly_equal(get(value).value()?, &Value::Truth(true))?,
                Op::Has(pattern, it) => get(it).thing().map_or(pattern.fits_nothing(), |it| world.fits(it, pattern)),
                Op::Equal(left, right) => get(left).equals(get(right))?,
                Op::Less(left, right) => match (get(left).value()?, get(right).value()?) {
                    (Value::Number(left), Value::Number(right)) => left < right,
                    _ => return None,
                },
                Op::In(a, b) => get(a).thing().zip(get(b).thing()).is_some_and(|(a, b)| world.is_in(a, b)),
                Op::Within(a, b) => get(a).thing().zip(get(b).thing()).is_some_and(|(a, b)| world.is_within(a, b)),
                Op::LoopEvery(id) if world.members(id).len() == 0 => true,
                Op::Return(value) => return Some(get(value)),
                _ => return None,
            };
            if outcome == instruction.when {
                next = instruction.to as usize;
            }
        }
    }
}
