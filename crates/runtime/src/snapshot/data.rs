//! The saved form of a world. Every string is a key from the story's source.

use std::collections::BTreeMap;
use std::sync::Arc;

use prithee_model::{DirectionId, Ending, SmolStr, Text, ThingId};
use prithee_story::Story;
use prithee_world::{Assigned, ProseId, Subject, Value, World};
use serde::{Deserialize, Serialize};

use super::edition::Edition;
use super::placing::Oddity;
use super::spans::{self, SavedPiece};

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    pub(super) turn: u32,
    /// In hexadecimal, since JavaScript would round a number this large.
    pub(super) random: String,
    pub(super) ending: Option<Ending>,
    /// The kind of each thing made in play, oldest first.
    pub(super) created: Vec<SmolStr>,
    pub(super) things: BTreeMap<SmolStr, SavedThing>,
    pub(super) variables: BTreeMap<SmolStr, SavedValue>,
    /// The relation, and its two things.
    pub(super) relations: Vec<[SmolStr; 3]>,
    /// The counter, its `this`, and its count.
    pub(super) counters: Vec<(SmolStr, Option<SmolStr>, u32)>,
    /// Format 1 has none.
    pub(super) edition: Option<Edition>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct SavedThing {
    /// Its holder if it has moved, is the player or began with the player: empty for off stage.
    #[serde(skip_serializing_if = "is_default")]
    pub holder: Option<SmolStr>,
    #[serde(skip_serializing_if = "is_default")]
    pub traits: BTreeMap<SmolStr, bool>,
    #[serde(skip_serializing_if = "is_default")]
    pub properties: BTreeMap<SmolStr, SavedValue>,
    /// The printed name, then the others.
    #[serde(skip_serializing_if = "is_default")]
    pub names: Vec<SmolStr>,
    /// The holder and the room.
    #[serde(skip_serializing_if = "is_default")]
    pub seen: Option<[SmolStr; 2]>,
    #[serde(skip_serializing_if = "is_default")]
    pub used: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub oddities: Vec<Oddity>,
}

/// A value, by source names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedValue {
    Nothing,
    Truth(bool),
    Number(i64),
    /// A number that JavaScript would round.
    Digits(SmolStr),
    Thing(SmolStr),
    Direction(SmolStr),
    Text(Arc<Text>),
    /// Text that has spans.
    Spans(Vec<SavedPiece>),
    List(Vec<SavedValue>),
    Subject {
        thing: Option<SmolStr>,
        words: Arc<Text>,
    },
    /// Prose that is worded each time it is read.
    Prose {
        key: SmolStr,
        this: Option<SmolStr>,
        actor: SmolStr,
        locals: Vec<SavedValue>,
    },
}

impl SavedValue {
    pub fn of(story: &Story, world: &World, value: &Value) -> Self {
        let key = |thing| story.key(world, thing);
        match value {
            // The only prose that the runtime lets anything keep is assigned.
            Value::Nothing | Value::Prose(..) => Self::Nothing,
            Value::Assigned(assigned) => Self::Prose {
                key: story.program.prose_keys[assigned.prose.index()].clone().unwrap_or_default(),
                this: assigned.this.map(key),
                actor: key(assigned.actor),
                locals: assigned.locals.iter().map(|local| Self::of(story, world, local)).collect(),
            },
            Value::Truth(truth) => Self::Truth(*truth),
            Value::Number(number) if number.unsigned_abs() >> f64::MANTISSA_DIGITS == 0 => Self::Number(*number),
            Value::Number(number) => Self::Digits(number.to_string().into()),
            Value::Thing(thing) => Self::Thing(key(*thing)),
            Value::Noun(noun) => Self::Thing(key(noun.thing)),
            Value::Direction(way) => Self::Direction(story.program.directions[way.index()].key.clone()),
            Value::Text(text) if text.has_spans() => Self::Spans(spans::save(story, text, key)),
            Value::Text(text) => Self::Text(Arc::clone(text)),
            Value::List(items) => Self::List(items.iter().map(|item| Self::of(story, world, item)).collect()),
            Value::Subject(subject) => {
                Self::Subject { thing: subject.thing.map(key), words: Arc::clone(&subject.words) }
            }
        }
    }

    /// The value, unless it names something that the story no longer has.
    pub fn value(&self, story: &Story, world: &World) -> Option<Value> {
        self.resolve(story, &|key| story.thing(world, key))
    }

    pub(super) fn resolve(&self, story: &Story, find: &dyn Fn(&str) -> Option<ThingId>) -> Option<Value> {
        Some(match self {
            Self::Nothing => Value::Nothing,
            Self::Truth(truth) => Value::Truth(*truth),
            Self::Number(number) => Value::Number(*number),
            Self::Digits(digits) => Value::Number(digits.parse().ok()?),
            Self::Thing(key) => find(key)?.into(),
            Self::Direction(key) => {
                DirectionId::at(story.program.directions.iter().position(|it| it.key == *key)?).into()
            }
            Self::Text(text) => Value::Text(Arc::clone(text)),
            Self::Spans(pieces) => spans::restore(story, pieces, find).into(),
            Self::List(items) => items.iter().map(|item| item.resolve(story, find)).collect::<Option<Value>>()?,
            Self::Prose { key, this, actor, locals } => Value::Assigned(Arc::new(Assigned {
                prose: ProseId::at(story.program.prose_keys.iter().position(|own| own.as_ref() == Some(key))?),
                this: this.as_deref().map_or(Some(None), |this| find(this).map(Some))?,
                actor: find(actor)?,
                locals: locals.iter().map(|local| local.resolve(story, find)).collect::<Option<_>>()?,
            })),
            Self::Subject { thing, words } => {
                Value::Subject(Arc::new(Subject { thing: thing.as_deref().and_then(find), words: Arc::clone(words) }))
            }
        })
    }
}
