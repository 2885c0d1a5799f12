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

use prithee_story::{Builtin, Effect, Expr, TypeId, with_builtins};
use prithee_world::Value;

use self::params::Param;
use super::machine::{Level, Run, Runner};
use super::values::discard;

type Call = fn(&mut Runner, &[Expr]) -> Run<Value>;

macro_rules! dispatch {
    ($($group:ident {
        $($variant:ident $effect:ident $name:ident($($param:ident: $ty:literal),*) $gives:literal $summary:literal;)*
    })*) => {
        /// In the order of [`Builtin`], each with whether it only tests text.
        static CALLS: &[(Call, bool)] = &[$($((
            |run, args| {
                #[allow(unused_mut, unused_variables)]
                let mut args = args.iter();
                $(let $param = args.next().map_or(Ok(Value::Nothing), |arg| run.eval(arg))?;)*
                run.descend(Level::Frame)?;
                let mut call = || {
                    $(let $param = Param::of(run, &$param)?;)*
                    $group::$name(run, $($param),*).map(Value::from)
                };
                let value = call();
                $(discard($param);)*
                run.ascend(Level::Frame);
                value
            },
            only_tests_text(Effect::$effect, &[$($ty),*], $gives),
        ),)*)*];
    };
}

with_builtins!(dispatch);

/// Such a function's text is never shown, so its varying prose stays as it is.
const fn only_tests_text(effect: Effect, params: &[&str], gives: &str) -> bool {
    matches!(effect, Effect::Computes)
        && matches!(params, [first, ..] if matches!(first.as_bytes(), b"text"))
        && matches!(gives.as_bytes(), b"truth" | b"number")
}

impl Runner<'_> {
    /// A function may give a number where the call's type is a decimal or an amount.
    #[inline]
    pub(super) fn builtin(&mut self, builtin: Builtin, args: &[Expr], ty: TypeId) -> Run<Value> {
        let (call, is_test) = CALLS[builtin as usize];
        match self.as_test(is_test || self.testing, |runner| call(runner, args)) {
            Ok(Value::Number(number)) if ty != TypeId::NUMBER => Ok(self.number_as(number, ty)),
            other => other,
        }
    }
}
