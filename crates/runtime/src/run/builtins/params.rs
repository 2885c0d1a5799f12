//! The types that a built-in function may give its parameters.

use std::collections::BTreeMap;
use std::sync::Arc;

use prithee_model::{DirectionId, Text, ThingId};
use prithee_world::{ActionValue, Decimal, Key, NamedId, Value};

use crate::run::machine::{Run, Runner};

pub(super) trait Param<'v>: Sized {
    fn of(run: &mut Runner, value: &'v Value) -> Run<Self>;
}

macro_rules! params {
    ($run:ident, $value:ident: $($ty:ty => $make:expr,)*) => {
        $(impl<'v> Param<'v> for $ty {
            #[inline]
            fn of(#[allow(unused_variables)] $run: &mut Runner, $value: &'v Value) -> Run<Self> {
                $make
            }
        })*
    };
}

params! { run, value:
    &'v Value => Ok(value),
    bool => run.truth(value),
    i64 => run.number(value),
    Decimal => run.size(value),
    ThingId => run.thing(value),
    Option<ThingId> => Ok(value.thing()),
    Option<DirectionId> => Ok(value.direction()),
    NamedId => if let Value::Named(id) = value { Ok(*id) } else { Err(run.mismatch("a named value", value)) },
    Arc<Text> => run.text(value),
    String => run.plain(value),
    &'v [Value] => run.list(value).map(|items| &items[..]),
    &'v BTreeMap<Key, Value> => run.map(value),
    Option<&'v ActionValue> => Ok(if let Value::Action(action) = value { Some(&**action) } else { None }),
}
