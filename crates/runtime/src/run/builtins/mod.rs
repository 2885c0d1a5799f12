//! The functions that the engine gives to every story. Each row of [`with_builtins`] calls the function of its name in
//! the module of its group. Those that only ask about things are lenient with `nothing`.

mod actions;
mod lists;
mod numbers;
mod params;
mod patterns;
mod places;
mod play;
mod requests;
mod routes;
mod showing;
mod text;
mod topics;

use prithee_story::routine::{Arguments, Operand};
use prithee_story::{Builtin, with_builtins};
use prithee_world::Value;

use self::params::Param;
use super::frame::Frame;
use super::machine::{Level, Run, Runner};

type Call = fn(&mut Runner, &Frame, &[Operand]) -> Run<Value>;

macro_rules! dispatch {
    ($($group:ident {
        $($variant:ident $effect:ident $name:ident($($param:ident: $ty:literal),*) $gives:literal $summary:literal;)*
    })*) => {
        /// In the order of [`Builtin`].
        static CALLS: &[Call] = &[$($(
            #[allow(unused_mut, unused_variables)]
            |run, frame, args| {
                let mut args = args.iter();
                $(let $param = Param::of(run, args.next().map_or(&Value::Nothing, |&arg| &frame[arg]))?;)*
                $group::$name(run, $($param),*).map(Value::from)
            },
        )*)*];
    };
}

with_builtins!(dispatch);

impl Runner<'_> {
    #[inline(always)]
    pub(super) fn builtin(&mut self, builtin: Builtin, frame: &Frame, args: Arguments) -> Run<Value> {
        self.descend(Level::Builtin)?;
        let value = CALLS[builtin as usize](self, frame, frame.arguments(args));
        self.ascend(Level::Builtin);
        value
    }
}
