//! The types of values, in more detail than a running story needs.

use std::rc::Rc;

use prithee_language::ArgType;
use prithee_model::{SmolStr, id_type};
use prithee_story::{Shape, SlotKind, Type};
use prithee_world::Value;
use rustc_hash::FxHashSet;

id_type! {
    /// The declaration of a thing, a room or a kind.
    ShapeId
}

/// The words of a state.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words {
    pub in_order: Vec<SmolStr>,
    known: FxHashSet<SmolStr>,
}

impl Words {
    /// Says whether the word is new.
    pub fn add(&mut self, word: &str) -> bool {
        let is_new = self.known.insert(word.into());
        self.in_order.extend(is_new.then(|| word.into()));
        is_new
    }

    pub fn has(&self, word: &str) -> bool {
        self.known.contains(word)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Ty {
    /// As a wish, anything will do. As a finding, the value is faulty and has been reported, or is an empty list's item.
    #[default]
    Any,
    /// What a function without `gives` gives.
    Unit,
    Nothing,
    Number,
    Text,
    /// Text that is one of these words.
    State(Rc<Words>),
    Truth,
    Direction,
    /// With the thing that it is, or a kind that it is of, if that is known.
    Thing(Option<ShapeId>),
    Topic,
    List(Rc<Ty>),
}

impl Ty {
    pub const THING: Self = Self::Thing(None);

    pub fn list(self) -> Self {
        Self::List(Rc::new(self))
    }

    /// How many lists within lists.
    pub fn depth(&self) -> usize {
        if let Self::List(item) = self { 1 + item.depth() } else { 0 }
    }

    /// Whether a value of this type can stand where `wanted` is needed.
    pub fn fits(&self, wanted: &Self) -> bool {
        match (self, wanted) {
            (Self::Unit, _) => false,
            (Self::Any, _) | (_, Self::Any) => true,
            (Self::Nothing, Self::Direction) => true,
            (Self::Nothing | Self::Thing(_) | Self::Topic, Self::Thing(_) | Self::Topic) => true,
            (Self::Text | Self::State(_), Self::Text | Self::State(_)) => true,
            (Self::List(item), Self::List(wanted)) => item.fits(wanted),
            _ => self == wanted,
        }
    }

    /// The type that covers both, if there is one.
    pub fn join(&self, other: &Self) -> Option<Self> {
        match (self, other) {
            _ if self == other => Some(self.clone()),
            (Self::List(one), Self::List(other)) => Some(one.join(other)?.list()),
            (Self::Any, known) | (known, Self::Any) => Some(known.clone()),
            (Self::Nothing, known) | (known, Self::Nothing) => Self::Nothing.fits(known).then(|| known.loose()),
            _ => self.fits(other).then(|| if *self == Self::Topic { Self::THING } else { self.loose() }),
        }
    }

    /// The type of a name that starts with a value of this type, and may later hold others.
    pub fn loose(&self) -> Self {
        match self {
            Self::Nothing | Self::Thing(_) => Self::THING,
            Self::State(_) => Self::Text,
            Self::List(item) if **item == Self::Any => Self::THING.list(),
            Self::List(item) => item.loose().list(),
            other => other.clone(),
        }
    }

    pub fn lowered(&self) -> Type {
        match self {
            Self::Number => Type::Number,
            Self::Text | Self::State(_) => Type::Text,
            Self::Truth => Type::Truth,
            Self::Direction => Type::Direction,
            Self::Topic => Type::Topic,
            Self::List(item) => Type::List(Box::new(item.lowered())),
            Self::Any | Self::Unit | Self::Nothing | Self::Thing(_) => Type::Thing,
        }
    }

    /// The value of a variable that has been given none.
    pub fn blank(&self) -> Value {
        match self {
            Self::Number => Value::Number(0),
            Self::Text => Value::text(""),
            Self::State(words) => Value::text(words.in_order.first().map_or("", |word| word)),
            Self::Truth => Value::Truth(false),
            Self::List(_) => Value::List(Default::default()),
            _ => Value::Nothing,
        }
    }

    /// As it is written in a story.
    pub fn written(&self) -> String {
        match self {
            Self::Number => "number",
            Self::Text | Self::State(_) => "text",
            Self::Truth => "truth",
            Self::Direction => "direction",
            Self::Topic => "topic",
            Self::List(item) => return format!("list of {}", item.written()),
            _ => "thing",
        }
        .to_owned()
    }

    /// As it is spoken of in a diagnostic.
    pub fn described(&self) -> String {
        match self {
            Self::Unit => "no value".to_owned(),
            Self::Nothing => "`nothing`".to_owned(),
            Self::Text | Self::State(_) => "text".to_owned(),
            Self::Truth => "true or false".to_owned(),
            Self::List(item) if **item == Self::Any => "a list".to_owned(),
            Self::List(item) if !matches!(**item, Self::List(_)) => format!("a list of {}s", item.written()),
            _ => format!("a {}", self.written()),
        }
    }
}

impl From<SlotKind> for Ty {
    fn from(slot: SlotKind) -> Self {
        match slot {
            SlotKind::Thing => Self::THING,
            SlotKind::Number => Self::Number,
            SlotKind::Direction => Self::Direction,
            SlotKind::Text => Self::Text,
            SlotKind::Topic => Self::Topic,
        }
    }
}

impl From<ArgType> for Ty {
    fn from(argument: ArgType) -> Self {
        match argument {
            ArgType::Number => Self::Number,
            ArgType::Truth => Self::Truth,
            ArgType::Text => Self::Text,
            ArgType::Thing => Self::THING,
            ArgType::Things => Self::THING.list(),
            ArgType::Texts => Self::Text.list(),
        }
    }
}

impl From<Shape> for Ty {
    fn from(shape: Shape) -> Self {
        match shape {
            Shape::Number => Self::Number,
            Shape::Text => Self::Text,
            Shape::Truth => Self::Truth,
            Shape::Direction => Self::Direction,
            Shape::Thing => Self::THING,
            Shape::Topic => Self::Topic,
            Shape::Things => Self::THING.list(),
            Shape::Directions => Self::Direction.list(),
            Shape::List => Self::Any.list(),
            Shape::Item => Self::Any,
            Shape::Unit => Self::Unit,
        }
    }
}
