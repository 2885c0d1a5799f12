//! From a saved value, in this edition's names, to one of the type that its place has now.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use prithee_model::{DirectionId, SmolStr, ThingId};
use prithee_story::{Story, Type, TypeId, Types};
use prithee_world::{
    ActionValue, Amount, Assigned, Decimal, Key, NamedId, ProseId, RecordId, RelationId, Subject, UnitId, Value, World,
};
use rustc_hash::FxHashMap;

use super::spans;
use super::value::{SavedValue, find_action, find_function};

/// A story's prose by its keys, once any is asked for.
pub(super) type Passages = OnceCell<FxHashMap<SmolStr, ProseId>>;

/// Why a value cannot be carried over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Loss {
    /// It names something that the story no longer has, or a thing that has left its kind. A list does without it.
    Gone,
    /// Its place has another type now. So has a list that it is in.
    Mistyped,
}

type Read = Result<Value, Loss>;

pub(super) struct Reader<'a> {
    story: &'a Story,
    types: &'a Types,
    /// It says which kinds each thing is of.
    world: &'a World,
    passages: &'a Passages,
    find: &'a dyn Fn(&str) -> Option<ThingId>,
    /// Some part of a value was left out.
    pub is_partial: bool,
}

impl SavedValue {
    /// The value, unless any of it is not of the type or names something that the story no longer has.
    pub fn value(&self, story: &Story, world: &World, ty: TypeId) -> Option<Value> {
        let (passages, find) = (Passages::default(), |key: &str| story.thing(world, key));
        let mut reader = Reader::new(story, world, &passages, &find);
        reader.read(self, ty, None).ok().filter(|_| !reader.is_partial)
    }

    /// As much of the value as any game of the story can have.
    pub(super) fn declared_part(&self, story: &Story, ty: TypeId, first: &Value) -> Option<Value> {
        let renames = &story.program.renames;
        let renamed = |key: &str| story.thing(&story.start, &renames.iter().find(|it| it.old == key)?.new);
        let (passages, find) =
            (Passages::default(), |key: &str| story.thing(&story.start, key).or_else(|| renamed(key)));
        Reader::new(story, &story.start, &passages, &find).read(self, ty, Some(first)).ok()
    }
}

impl<'a> Reader<'a> {
    pub fn new(
        story: &'a Story,
        world: &'a World,
        passages: &'a Passages,
        find: &'a dyn Fn(&str) -> Option<ThingId>,
    ) -> Self {
        Self { story, types: &story.program.types, world, passages, find, is_partial: false }
    }

    /// `first` is what the story declares for this place, which has any fields that are new.
    pub fn read(&mut self, saved: &SavedValue, ty: TypeId, first: Option<&Value>) -> Read {
        let (program, types) = (&self.story.program, self.types);
        let is_any = ty == TypeId::UNKNOWN;
        let size = |digits: &str| Decimal::from_str_exact(digits).map_err(|_| Loss::Mistyped);
        match (saved, &types[ty]) {
            (SavedValue::Nothing, _) if is_any || types.may_be_nothing(ty) => Ok(Value::Nothing),
            (SavedValue::Truth(truth), Type::Truth | Type::Unknown) => Ok(Value::Truth(*truth)),
            (SavedValue::Number(number), Type::Number | Type::Unknown) => Ok(Value::Number(*number)),
            (SavedValue::Number(number), Type::Decimal) => Ok(Decimal::from(*number).into()),
            (SavedValue::Digits(digits) | SavedValue::Decimal(digits), Type::Decimal)
            | (SavedValue::Decimal(digits), Type::Unknown) => size(digits).map(Value::from),
            (SavedValue::Digits(digits) | SavedValue::Decimal(digits), Type::Number | Type::Unknown) => {
                digits.parse().map(Value::Number).map_err(|_| Loss::Mistyped)
            }
            (SavedValue::Amount(key, digits), wanted) => {
                let unit = types.units.iter().position(|it| it.key == *key).map(UnitId::at);
                let unit = unit.filter(|&unit| is_any || *wanted == Type::Amount(unit)).ok_or(Loss::Mistyped)?;
                Ok(Amount { size: size(digits)?, unit: Some(unit) }.into())
            }
            (SavedValue::Named(_, key), Type::Named(set)) => self.named(set.index(), key),
            (SavedValue::Named(set, key), Type::Unknown) => {
                self.named(types.value_sets.iter().position(|it| it.key == *set).ok_or(Loss::Gone)?, key)
            }
            // A state may have become named values.
            (SavedValue::Text(text), Type::Named(set)) => self.named(set.index(), &text.to_string()),
            (SavedValue::Text(text), Type::State(words)) if !words.has(&text.to_string()) => Err(Loss::Gone),
            (SavedValue::Text(text), _) if is_any || types.is_text(ty) => Ok(Value::Text(Arc::clone(text))),
            (SavedValue::Spans(pieces), _) => {
                self.read(&SavedValue::Text(Arc::new(spans::restore(self.story, pieces, self.find))), ty, first)
            }
            (SavedValue::Passage(key), Type::Text | Type::Unknown) => Ok(Value::Prose(self.passage(key)?, None)),
            (SavedValue::Prose { key, this, actor, locals }, Type::Text | Type::Unknown) => {
                Ok(Value::Assigned(Arc::new(Assigned {
                    prose: self.passage(key)?,
                    this: this.as_deref().map(|this| self.thing(this)).transpose()?,
                    actor: self.thing(actor)?,
                    locals: locals.iter().map(|it| self.read(it, TypeId::UNKNOWN, None)).collect::<Result<_, _>>()?,
                })))
            }
            (SavedValue::Thing(key), Type::Kind(kind)) => {
                (self.find)(key).filter(|&thing| self.world.has(thing, *kind)).map(Value::Thing).ok_or(Loss::Gone)
            }
            (SavedValue::Thing(key), _) if is_any || types.is_thing(ty) => self.thing(key).map(Value::Thing),
            (SavedValue::Subject { thing, words }, Type::Topic | Type::Unknown) => {
                let thing = thing.as_deref().and_then(self.find);
                Ok(Value::Subject(Arc::new(Subject { thing, words: Arc::clone(words) })))
            }
            (SavedValue::Direction(key), Type::Direction | Type::Unknown) => {
                Ok(DirectionId::at(program.directions.iter().position(|it| it.key == *key).ok_or(Loss::Gone)?).into())
            }
            (SavedValue::Function(key) | SavedValue::Relation(key), Type::Function(..) | Type::Unknown) => {
                self.function(key, matches!(saved, SavedValue::Relation(_)), ty).ok_or(Loss::Gone)
            }
            (SavedValue::Action { key, actor, slots }, Type::Action | Type::Unknown) => self.action(key, actor, slots),
            (SavedValue::List(items), Type::List(item) | Type::Table(item)) => self.list(items, *item, first),
            (SavedValue::List(items), Type::Unknown) => self.list(items, ty, None),
            (SavedValue::Map(parts), Type::Map(key, item)) => self.map(parts, [*key, *item], first),
            (SavedValue::Map(parts), Type::Unknown) => self.map(parts, [ty; 2], None),
            (SavedValue::Record(key, fields), Type::Record(id)) => self.record(key, fields, *id, &|_| first),
            (SavedValue::Record(key, fields), Type::Unknown) => {
                let id = types.records.iter().position(|it| it.key == *key).ok_or(Loss::Gone)?;
                self.record(key, fields, RecordId::at(id), &|_| None)
            }
            _ => Err(Loss::Mistyped),
        }
    }

    fn thing(&self, key: &str) -> Result<ThingId, Loss> {
        (self.find)(key).ok_or(Loss::Gone)
    }

    fn passage(&self, key: &str) -> Result<ProseId, Loss> {
        let all =
            || self.story.program.prose.iter().zip(0..).filter_map(|(it, id)| Some((it.key.clone()?, ProseId(id))));
        self.passages.get_or_init(|| all().collect()).get(key).copied().ok_or(Loss::Gone)
    }

    fn named(&self, set: usize, key: &str) -> Read {
        let mut ids = self.types.value_sets[set].values.clone().map(NamedId);
        ids.find(|id| self.types.named_values[id.index()].key == key).map(Value::Named).ok_or(Loss::Gone)
    }

    /// A relation may have become a condition, or the other way about.
    fn function(&self, key: &str, was_relation: bool, ty: TypeId) -> Option<Value> {
        let (program, types) = (&self.story.program, self.types);
        let function = find_function(program, key).filter(|id| self.fits(program.functions[id.index()].ty, ty));
        let takes_relation = match &types[ty] {
            Type::Function(params, gives) => {
                *gives == TypeId::TRUTH && params.len() == 2 && params.iter().all(|&param| types.is_thing(param))
            }
            _ => true,
        };
        let relation = program.relations.iter().position(|own| takes_relation && own == key).map(RelationId::at);
        let (function, relation) = (function.map(Value::Function), relation.map(Value::Relation));
        if was_relation { relation.or(function) } else { function.or(relation) }
    }

    /// Whether every value of one type is of the other.
    fn fits(&self, own: TypeId, wanted: TypeId) -> bool {
        let types = self.types;
        match (&types[own], &types[wanted]) {
            _ if own == wanted => true,
            (_, Type::Unknown | Type::NoValue) | (Type::State(_), Type::Text) => true,
            (_, Type::Thing | Type::Topic) => types.is_thing(own),
            (Type::Kind(own), Type::Kind(wanted)) => {
                self.story.program.traits[own.index()].kind.as_ref().is_some_and(|kind| kind.traits.contains(wanted))
            }
            (Type::List(own) | Type::Table(own), Type::List(wanted) | Type::Table(wanted)) => self.fits(*own, *wanted),
            (Type::Function(params, gives), Type::Function(given, wanted)) => {
                // A condition is simply false of a thing of another kind.
                let takes = |(&param, &arg): (&TypeId, &TypeId)| {
                    self.fits(arg, param) || *gives == TypeId::TRUTH && types.is_thing(arg) && types.is_thing(param)
                };
                params.len() == given.len() && params.iter().zip(given.iter()).all(takes) && self.fits(*gives, *wanted)
            }
            _ => false,
        }
    }

    /// A slot is known by its name, or if that has changed by its position.
    fn action(&mut self, key: &str, actor: &str, saved: &[(SmolStr, SavedValue)]) -> Read {
        let action = find_action(&self.story.program, key).ok_or(Loss::Gone)?;
        let (slots, mut args) = (&self.story.program.actions[action.index()].slots, Vec::new());
        for (at, slot) in slots.iter().enumerate() {
            let unclaimed = || saved.get(at).filter(|(name, _)| slots.iter().all(|it| it.name != *name));
            args.push(match saved.iter().find(|(name, _)| *name == slot.name).or_else(unclaimed) {
                Some((_, SavedValue::Nothing)) => Value::Nothing,
                Some((_, arg)) => self.read(arg, slot.ty, None).map_err(|_| Loss::Gone)?,
                None if slot.optional || slot.default.is_some() => Value::Nothing,
                None => return Err(Loss::Gone),
            });
        }
        Ok(Value::Action(Arc::new(ActionValue { action, actor: self.thing(actor)?, args })))
    }

    /// Nothing for a part that is gone.
    fn or_left_out<T>(&mut self, part: Result<T, Loss>) -> Result<Option<T>, Loss> {
        self.is_partial |= part.is_err();
        if matches!(part, Err(Loss::Gone)) { Ok(None) } else { part.map(Some) }
    }

    fn list(&mut self, saved: &[SavedValue], ty: TypeId, first: Option<&Value>) -> Read {
        let declared = if let Some(Value::List(rows)) = first { &rows[..] } else { &[] };
        let by_first_column = OnceCell::new();
        let index = || {
            let keyed = declared
                .iter()
                .rev()
                .filter_map(|row| Some((Key(row.inner(&prithee_world::PathStep::At(0))?.clone()), row)));
            keyed.collect::<BTreeMap<_, _>>()
        };
        let first_row = |key: Option<&Value>| by_first_column.get_or_init(index).get(&Key(key?.clone())).copied();
        let mut items = Vec::with_capacity(saved.len());
        for item in saved {
            let item = match (item, &self.types[ty]) {
                (SavedValue::Record(key, fields), Type::Record(id)) => self.record(key, fields, *id, &first_row),
                _ => self.read(item, ty, None),
            };
            items.extend(self.or_left_out(item)?);
        }
        Ok(items.into())
    }

    fn map(&mut self, saved: &[SavedValue], [key_ty, ty]: [TypeId; 2], first: Option<&Value>) -> Read {
        let mut entries = BTreeMap::new();
        for [key, value] in saved.as_chunks().0 {
            let entry = self.read(key, key_ty, None).map(Key).and_then(|key| {
                let first = if let Some(Value::Map(first)) = first { first.get(&key) } else { None };
                Ok((key, self.read(value, ty, first)?))
            });
            entries.extend(self.or_left_out(entry)?);
        }
        Ok(Value::Map(Arc::new(entries)))
    }

    /// `declared` gives the story's own record for this place, by the first field. One that has lost that field is gone.
    fn record<'v>(
        &mut self,
        key: &str,
        saved: &[(SmolStr, SavedValue)],
        id: RecordId,
        declared: &dyn Fn(Option<&Value>) -> Option<&'v Value>,
    ) -> Read {
        let record = &self.types.records[id.index()];
        let own =
            |at: usize, name: &SmolStr| saved.get(at).into_iter().chain(saved).find(|it| it.0 == *name).map(|it| &it.1);
        if record.key != key && record.fields.first().is_none_or(|first| own(0, &first.name).is_none()) {
            return Err(Loss::Mistyped);
        }
        let has_field = |at: usize, name: &SmolStr| {
            record.fields.get(at).into_iter().chain(&record.fields).any(|it| it.name == *name)
        };
        self.is_partial |= saved.iter().enumerate().any(|(at, (name, _))| !has_field(at, name));
        let mut values = Vec::with_capacity(record.fields.len());
        for (at, field) in record.fields.iter().enumerate() {
            let first = || match declared(values.first()) {
                Some(Value::Record(own, fields)) if *own == id => fields.get(at),
                _ => None,
            };
            let has_parts = |saved: &SavedValue| saved.parts().next().is_some();
            let value =
                match own(at, &field.name).map(|it| self.read(it, field.ty, has_parts(it).then(first).flatten())) {
                    Some(Ok(value)) => value,
                    Some(Err(loss)) if at == 0 => return Err(loss),
                    lost => {
                        // Prose that the author has rewritten is no loss.
                        self.is_partial |= lost.is_some()
                            && !(matches!(own(at, &field.name), Some(SavedValue::Passage(_))) && first().is_some());
                        first().or(field.usual.as_ref()).cloned().unwrap_or_else(|| self.types.blank(field.ty))
                    }
                };
            values.push(value);
        }
        Ok(Value::Record(id, Arc::new(values)))
    }
}
