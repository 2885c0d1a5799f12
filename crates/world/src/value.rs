//! What an expression gives, and what a property or variable holds.

use std::sync::Arc;

use prithee_model::{DirectionId, Noun, Text, ThingId};
use serde::{Deserialize, Serialize};

use crate::id::ProseId;

/// Serializing is for the journal, which keeps whole whatever is skipped here.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Value {
    #[default]
    Nothing,
    Truth(bool),
    Number(i64),
    Thing(ThingId),
    Direction(DirectionId),
    /// Text, which includes the word that a `state` holds.
    #[serde(skip)]
    Text(Arc<Text>),
    #[serde(skip)]
    List(Arc<Vec<Value>>),
    /// Text that is yet to be worded, and the thing that `this` means in it. A program leaves the thing out: it is
    /// filled in when the property is read.
    #[serde(skip)]
    Prose(ProseId, Option<ThingId>),
    /// Prose that `now` has put somewhere. It too is worded each time it is read.
    #[serde(skip)]
    Assigned(Arc<Assigned>),
    /// What fills a topic slot. It acts as its thing, and prints as its words.
    #[serde(skip)]
    Subject(Arc<Subject>),
    /// A thing as a sentence shows it, with its count and aside. It acts as the thing.
    #[serde(skip)]
    Noun(Arc<Noun>),
}

/// A piece of the story's prose, with what its names stood for where it was assigned.
#[derive(Clone, Debug, PartialEq)]
pub struct Assigned {
    pub prose: ProseId,
    pub this: Option<ThingId>,
    pub actor: ThingId,
    /// By position in the frame. Those that the prose does not use are `nothing`.
    pub locals: Vec<Value>,
}

/// What the player asked or told about.
#[derive(Clone, Debug, PartialEq)]
pub struct Subject {
    /// The topic or thing that the words name, if any.
    pub thing: Option<ThingId>,
    pub words: Arc<Text>,
}

impl Value {
    pub fn text(words: &str) -> Self {
        Text::plain(words).into()
    }

    pub fn subject(thing: Option<ThingId>, words: &str) -> Self {
        Self::Subject(Arc::new(Subject { thing, words: Arc::new(Text::plain(words)) }))
    }

    /// Roughly how much memory it would take if it shared none.
    pub fn bytes(&self) -> usize {
        size_of::<Self>().saturating_add(match self {
            Self::Text(text) => text.memory(),
            Self::List(items) => items.iter().map(Self::bytes).fold(0, usize::saturating_add),
            Self::Assigned(assigned) => assigned.locals.iter().map(Self::bytes).fold(0, usize::saturating_add),
            Self::Subject(subject) => subject.words.memory(),
            _ => 0,
        })
    }

    /// Whether it is text, worded or not.
    #[inline]
    pub fn is_text(&self) -> bool {
        matches!(self, Self::Text(_) | Self::Prose(..) | Self::Assigned(_))
    }

    /// The thing that this is or stands for.
    #[inline]
    pub fn thing(&self) -> Option<ThingId> {
        match self {
            Self::Thing(thing) => Some(*thing),
            Self::Subject(subject) => subject.thing,
            Self::Noun(noun) => Some(noun.thing),
            _ => None,
        }
    }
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
    bool => Self::Truth,
    i64 => Self::Number,
    ThingId => Self::Thing,
    DirectionId => Self::Direction,
    Text => |text| Self::Text(Arc::new(text)),
    Noun => |noun| Self::Noun(Arc::new(noun)),
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Nothing, Into::into)
    }
}

impl<T: Into<Value>> FromIterator<T> for Value {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::List(Arc::new(items.into_iter().map(Into::into).collect()))
    }
}
