//! A value as a save holds it.

use std::sync::Arc;

use prithee_model::{ActionId, SmolStr, Text};
use prithee_story::{FunctionId, LIBRARY_PREFIX, Program, Story};
use prithee_world::{ProseId, Value, World};
use serde::{Deserialize, Serialize};

use super::patch::Splice;
use super::spans::{self, SavedPiece};

/// What comes before the key of a story's function that hides one of the library's.
const STORY_PREFIX: &str = "story/";

/// A value, by source names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedValue {
    Nothing,
    Truth(bool),
    Number(i64),
    /// A number that JavaScript would round.
    Digits(SmolStr),
    Decimal(SmolStr),
    /// The unit, and the size.
    Amount(SmolStr, SmolStr),
    /// The type, and the value.
    Named(SmolStr, SmolStr),
    Thing(SmolStr),
    Direction(SmolStr),
    Function(SmolStr),
    Relation(SmolStr),
    Text(Arc<Text>),
    /// Text that has spans.
    Spans(Vec<SavedPiece>),
    List(Vec<SavedValue>),
    /// Each key, followed by its value.
    Map(Vec<SavedValue>),
    /// The type, and the fields.
    Record(SmolStr, Vec<(SmolStr, SavedValue)>),
    Action {
        key: SmolStr,
        actor: SmolStr,
        slots: Vec<(SmolStr, SavedValue)>,
    },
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
    /// Such prose, as a table or a list was declared with it.
    Passage(SmolStr),
    /// Only in undo history: the later value, with these changes.
    Patched(Vec<Splice>),
}

impl SavedValue {
    pub fn of(story: &Story, world: &World, value: &Value) -> Self {
        let (program, types) = (&story.program, &story.program.types);
        let (key, of) = (|thing| story.key(world, thing), |value| Self::of(story, world, value));
        let prose_key = |id: ProseId| program.prose[id.index()].key.clone().unwrap_or_default();
        match value {
            Value::Nothing => Self::Nothing,
            Value::Prose(id, _) => Self::Passage(prose_key(*id)),
            Value::Assigned(assigned) => Self::Prose {
                key: prose_key(assigned.prose),
                this: assigned.this.map(key),
                actor: key(assigned.actor),
                locals: assigned.locals.iter().map(of).collect(),
            },
            Value::Truth(truth) => Self::Truth(*truth),
            Value::Number(number) if number.unsigned_abs() >> f64::MANTISSA_DIGITS == 0 => Self::Number(*number),
            Value::Number(number) => Self::Digits(number.to_string().into()),
            Value::Amount(amount) => match (amount.unit, amount.size.normalize().to_string().into()) {
                (Some(unit), size) => Self::Amount(types.units[unit.index()].key.clone(), size),
                (None, size) => Self::Decimal(size),
            },
            Value::Named(id) => {
                let named = &types.named_values[id.index()];
                Self::Named(types.value_sets[named.set.index()].key.clone(), named.key.clone())
            }
            Value::Thing(thing) => Self::Thing(key(*thing)),
            Value::Noun(noun) => Self::Thing(key(noun.thing)),
            Value::Direction(way) => Self::Direction(program.directions[way.index()].key.clone()),
            Value::Function(id) => Self::Function(function_key(program, *id)),
            Value::Relation(id) => Self::Relation(program.relations[id.index()].clone()),
            Value::Text(text) if text.has_spans() => Self::Spans(spans::save(story, text, key)),
            Value::Text(text) => Self::Text(Arc::clone(text)),
            Value::List(items) => Self::List(items.iter().map(of).collect()),
            Value::Map(entries) => Self::Map(entries.iter().flat_map(|(key, value)| [&key.0, value]).map(of).collect()),
            Value::Record(id, values) => {
                let record = &types.records[id.index()];
                let names = record.fields.iter().map(|field| field.name.clone());
                Self::Record(record.key.clone(), names.zip(values.iter().map(of)).collect())
            }
            Value::Action(invocation) => {
                let action = &program.actions[invocation.action.index()];
                let prefix = if action.is_superseded { LIBRARY_PREFIX } else { "" };
                // A first value has only the arguments that were written.
                let args = invocation.args.iter().map(of).chain(std::iter::repeat(Self::Nothing));
                Self::Action {
                    key: [prefix, &action.key].into_iter().collect(),
                    actor: key(invocation.actor),
                    slots: action.slots.iter().map(|slot| slot.name.clone()).zip(args).collect(),
                }
            }
            Value::Subject(subject) => {
                Self::Subject { thing: subject.thing.map(key), words: Arc::clone(&subject.words) }
            }
        }
    }

    /// The values directly inside it.
    pub(super) fn parts(&self) -> impl Iterator<Item = &Self> {
        let (plain, named) = match self {
            Self::List(parts) | Self::Map(parts) | Self::Prose { locals: parts, .. } => (&parts[..], &[][..]),
            Self::Record(_, parts) | Self::Action { slots: parts, .. } => (&[][..], &parts[..]),
            _ => (&[][..], &[][..]),
        };
        plain.iter().chain(named.iter().map(|(_, part)| part))
    }
}

/// A bare name means what it would in the story's source, whatever functions the library gains or loses.
fn function_key(program: &Program, id: FunctionId) -> SmolStr {
    let key = &program.functions[id.index()].key;
    match key.strip_prefix(STORY_PREFIX) {
        Some(own) => own.into(),
        None if find_function(program, key) == Some(id) => key.clone(),
        None => [LIBRARY_PREFIX, key].into_iter().collect(),
    }
}

pub(super) fn find_function(program: &Program, key: &str) -> Option<FunctionId> {
    let own = program.functions.iter().position(|it| it.key.strip_prefix(STORY_PREFIX) == Some(key));
    let bare = key.strip_prefix(LIBRARY_PREFIX);
    own.or_else(|| program.functions.iter().position(|it| it.key == key || Some(&*it.key) == bare)).map(FunctionId::at)
}

pub(super) fn find_action(program: &Program, key: &str) -> Option<ActionId> {
    let (is_superseded, key) = key.strip_prefix(LIBRARY_PREFIX).map_or((false, key), |key| (true, key));
    program.actions.iter().rposition(|it| it.key == key && it.is_superseded == is_superseded).map(ActionId::at)
}
