//! What an expression gives, and what a property or variable holds.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use prithee_model::{ActionId, DirectionId, Noun, Text, ThingId};
use rust_decimal::{Decimal, RoundingStrategy};
use serde::{Deserialize, Serialize};

use crate::id::{FunctionId, NamedId, ProseId, RecordId, RelationId, UnitId};
use crate::order::Key;

/// Serializing is for the journal and for images. A save has its own form of each value, which goes by names.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
// With a narrower tag, values are copied in odd pieces.
#[repr(u32)]
pub enum Value {
    #[default]
    Nothing,
    Truth(bool),
    Number(i64),
    Thing(ThingId),
    Direction(DirectionId),
    Named(NamedId),
    Function(FunctionId),
    /// As a value, a relation is a condition of two things.
    Relation(RelationId),
    Amount(Arc<Amount>),
    /// Text, which includes the word that a `state` holds.
    Text(Arc<Text>),
    /// A table is a list of records.
    List(Arc<Vec<Value>>),
    /// With its fields, in the order declared.
    Record(RecordId, Arc<Vec<Value>>),
    Map(Arc<BTreeMap<Key, Value>>),
    Action(Arc<ActionValue>),
    /// Text that is yet to be worded, and the thing that `this` means in it. A program leaves the thing out: it is
    /// filled in when the property is read.
    Prose(ProseId, Option<ThingId>),
    /// Prose that `now` has put somewhere. It too is worded each time it is read.
    Assigned(Arc<Assigned>),
    /// What fills a topic slot. It acts as its thing, and prints as its words.
    Subject(Arc<Subject>),
    /// A thing as a sentence shows it, with its count and aside. It acts as the thing.
    #[serde(skip)]
    Noun(Arc<Noun>),
}

/// A decimal, or so much of a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Amount {
    pub size: Decimal,
    pub unit: Option<UnitId>,
}

/// The places to which a quotient or a square root is rounded.
pub const QUOTIENT_PLACES: u32 = 10;

/// A size to so many decimal places, with halves going away from zero.
pub fn rounded(size: Decimal, places: u32) -> Decimal {
    size.round_dp_with_strategy(places, RoundingStrategy::MidpointAwayFromZero)
}

/// An action that can be tried later.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ActionValue {
    pub action: ActionId,
    pub actor: ThingId,
    /// In slot order. Any that are missing from the end are empty.
    pub args: Vec<Value>,
}

/// A piece of the story's prose, with what its names stood for where it was assigned.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assigned {
    pub prose: ProseId,
    pub this: Option<ThingId>,
    pub actor: ThingId,
    /// By position in the frame. Those that the prose does not use are `nothing`.
    pub locals: Vec<Value>,
}

/// What the player asked or told about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Subject {
    /// The topic or thing that the words name, if any.
    pub thing: Option<ThingId>,
    pub words: Arc<Text>,
}

impl Value {
    pub fn text(words: &str) -> Self {
        Text::plain(words).into()
    }

    /// Many texts are empty, and those share one allocation.
    fn of_text(text: Text) -> Self {
        static EMPTY: LazyLock<Arc<Text>> = LazyLock::new(Arc::default);
        Self::Text(if text.size() == 0 { Arc::clone(&EMPTY) } else { Arc::new(text) })
    }

    /// So do the lists that are empty.
    #[inline]
    fn list(items: Vec<Value>) -> Self {
        static EMPTY: LazyLock<Arc<Vec<Value>>> = LazyLock::new(Arc::default);
        Self::List(if items.is_empty() { Arc::clone(&EMPTY) } else { Arc::new(items) })
    }

    pub fn subject(thing: Option<ThingId>, words: &str) -> Self {
        Self::Subject(Arc::new(Subject { thing, words: Arc::new(Text::plain(words)) }))
    }

    /// Roughly how much memory it would take if it shared none.
    #[inline]
    pub fn bytes(&self) -> usize {
        if self.is_plain() { size_of::<Self>() } else { size_of::<Self>().saturating_add(self.held_bytes()) }
    }

    #[inline(never)]
    fn held_bytes(&self) -> usize {
        match self {
            Self::Text(text) => text.memory(),
            Self::Amount(_) => size_of::<Amount>(),
            Self::List(items) | Self::Record(_, items) => total_bytes(items.iter()),
            Self::Map(entries) => total_bytes(entries.iter().flat_map(|(key, value)| [&key.0, value])),
            Self::Action(action) => total_bytes(&action.args),
            Self::Assigned(assigned) => total_bytes(&assigned.locals),
            Self::Subject(subject) => subject.words.memory(),
            _ => 0,
        }
    }

    /// Whether it is one of the commonest values, which own nothing.
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        matches!(self, Self::Nothing | Self::Truth(_) | Self::Number(_) | Self::Thing(_) | Self::Direction(_))
    }

    /// Whether it is text, worded or not.
    #[inline]
    pub fn is_text(&self) -> bool {
        matches!(self, Self::Text(_) | Self::Prose(..) | Self::Assigned(_))
    }

    /// The size of a number, a decimal or an amount.
    #[inline]
    pub fn size(&self) -> Option<Decimal> {
        match self {
            Self::Number(number) => Some(Decimal::from(*number)),
            Self::Amount(amount) => Some(amount.size),
            _ => None,
        }
    }

    #[inline]
    pub fn direction(&self) -> Option<DirectionId> {
        if let Self::Direction(way) = self { Some(*way) } else { None }
    }

    /// The thing that this is or stands for.
    #[inline]
    pub fn thing(&self) -> Option<ThingId> {
        match self {
            Self::Thing(thing) => Some(*thing),
            _ if self.is_plain() => None,
            _ => self.thing_meant(),
        }
    }

    #[cold]
    fn thing_meant(&self) -> Option<ThingId> {
        match self {
            Self::Subject(subject) => subject.thing,
            Self::Noun(noun) => Some(noun.thing),
            _ => None,
        }
    }
}

const _: () = assert!(size_of::<Value>() <= 16);

pub(crate) fn total_bytes<'a>(values: impl IntoIterator<Item = &'a Value>) -> usize {
    values.into_iter().map(Value::bytes).fold(0, usize::saturating_add)
}

macro_rules! value_from {
    ($($source:ty => $make:expr,)*) => {
        $(impl From<$source> for Value {
            #[inline]
            fn from(source: $source) -> Self {
                $make(source)
            }
        })*
    };
}

value_from! {
    () => |()| Self::Nothing,
    Vec<Value> => Self::list,
    bool => Self::Truth,
    i64 => Self::Number,
    ThingId => Self::Thing,
    DirectionId => Self::Direction,
    Text => Self::of_text,
    Amount => |amount| Self::Amount(Arc::new(amount)),
    Decimal => |size| Self::from(Amount { size, unit: None }),
    Noun => |noun| Self::Noun(Arc::new(noun)),
}

impl<T: Into<Value>> From<Option<T>> for Value {
    #[inline]
    fn from(value: Option<T>) -> Self {
        if let Some(value) = value { value.into() } else { Self::Nothing }
    }
}

impl<T: Into<Value>> FromIterator<T> for Value {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::List(Arc::new(items.into_iter().map(Into::into).collect()))
    }
}
