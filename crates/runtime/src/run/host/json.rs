//! A story's values as JSON, and back again by their types.

use std::collections::BTreeMap;
use std::sync::Arc;

use prithee_model::{ActionId, SmolStr, ThingId};
use prithee_story::{Type, TypeId};
use prithee_world::{ActionValue, Amount, Decimal, Key, RecordId, Value};
use serde_json::{Map, Number, Value as Json, json};

use super::lookup::{literal, position, thing_called, unknown};
use crate::limits;
use crate::run::machine::{Run, Runner};

/// A name that a value can be given for, its type, and what it is if left out.
pub(super) type Wanted<'w> = (&'w SmolStr, TypeId, Option<Value>);

impl Runner<'_> {
    /// Prose is worded, and does not move on.
    pub(super) fn json_of(&mut self, value: &Value) -> Run<Json> {
        let (program, types) = (&self.story.program, self.types());
        let key = |runner: &Self, thing: ThingId| Json::from(runner.story.key(runner.world(), thing).as_str());
        self.spend(1)?;
        Ok(match value {
            Value::Nothing => Json::Null,
            Value::Truth(truth) => (*truth).into(),
            Value::Number(number) => (*number).into(),
            Value::Amount(amount) => amount.size.normalize().to_string().parse().map_or(Json::Null, Json::Number),
            Value::Thing(thing) => key(self, *thing),
            Value::Noun(noun) => key(self, noun.thing),
            Value::Subject(it) => it.thing.map_or_else(|| it.words.to_string().into(), |thing| key(self, thing)),
            Value::Direction(way) => program.directions[way.index()].key.as_str().into(),
            Value::Named(id) => types.named_values[id.index()].key.as_str().into(),
            Value::Function(id) => program.functions[id.index()].key.trim_start_matches("story/").into(),
            Value::Relation(id) => program.relations[id.index()].as_str().into(),
            Value::Text(_) | Value::Prose(..) | Value::Assigned(_) => self.freeze(|runner| runner.plain(value))?.into(),
            Value::List(items) => items.iter().map(|item| self.json_of(item)).collect::<Run<_>>()?,
            Value::Record(id, values) => {
                self.json_by_name(types.records[id.index()].fields.iter().map(|field| &field.name), values)?.into()
            }
            Value::Map(entries) => Json::Object(entries.iter().map(|it| self.json_entry(it)).collect::<Run<_>>()?),
            Value::Action(invocation) => {
                let action = &program.actions[invocation.action.index()];
                let values = self.json_by_name(action.slots.iter().map(|slot| &slot.name), &invocation.args)?;
                json!({ "action": action.key, "actor": key(self, invocation.actor), "values": values })
            }
        })
    }

    fn json_entry(&mut self, (key, value): (&Key, &Value)) -> Run<(String, Json)> {
        let key = self.json_of(&key.0)?;
        Ok((key.as_str().map_or_else(|| key.to_string(), String::from), self.json_of(value)?))
    }

    pub(super) fn json_by_name<'n>(
        &mut self,
        names: impl Iterator<Item = &'n SmolStr>,
        values: &[Value],
    ) -> Run<Map<String, Json>> {
        names.zip(values).map(|(name, value)| Ok((name.to_string(), self.json_of(value)?))).collect()
    }

    /// The error says where in the value the trouble is.
    pub(super) fn value_from(&self, json: &Json, ty: TypeId) -> Result<Value, String> {
        let (story, world, types) = (self.story, self.world(), self.types());
        let misfit = || format!("{} is needed, but this is {}", story.program.type_described(ty), shown(json));
        match (&types[ty], json) {
            (_, Json::Null) if types.may_be_nothing(ty) => Ok(Value::Nothing),
            (Type::Truth, Json::Bool(truth)) => Ok((*truth).into()),
            (Type::Number, Json::Number(number)) => whole_of(number).map(Value::from),
            (Type::Decimal, Json::Number(number)) => size_of(number).map(Value::from),
            (&Type::Amount(unit), Json::Number(number)) => {
                let size = types.units[unit.index()].wrapped(size_of(number)?);
                Ok(Amount { size, unit: Some(unit) }.into())
            }
            (Type::Text, Json::String(words)) if words.len() > limits::TEXT_BYTES => {
                Err(format!("a text may have up to {} MB", limits::TEXT_BYTES >> 20))
            }
            (Type::Text, Json::String(words)) => Ok(Value::text(words)),
            (Type::Topic, Json::String(words)) => Ok(match story.thing(world, words) {
                Some(thing) => Value::subject(Some(thing), &story.name(world, thing).text),
                None => Value::subject(None, words),
            }),
            (&(Type::List(item) | Type::Table(item)), Json::Array(items)) => self.list_of(items, item),
            (&Type::Map(keys, values), Json::Object(entries)) => self.map_of(entries, keys, values),
            (&Type::Record(id), Json::Object(_) | Json::Array(_)) => self.record_of(id, json),
            (Type::Action, Json::Object(parts)) => {
                let word = |name| parts.get(name).and_then(Json::as_str);
                let action = word("action").ok_or("an action is written {\"action\": ID, \"values\": […]}")?;
                let invocation = self.action_of(action, parts.get("values").unwrap_or_default(), word("actor"))?;
                Ok(Value::Action(Arc::new(invocation)))
            }
            (Type::Truth | Type::Number | Type::List(_) | Type::Table(_) | Type::Map(..) | Type::Record(_), _) => {
                Err(misfit())
            }
            (_, Json::String(words)) => literal(story, world, ty, words),
            _ => Err(misfit()),
        }
    }

    fn list_of(&self, items: &[Json], ty: TypeId) -> Result<Value, String> {
        if items.len() > limits::LIST_ITEMS {
            return Err(format!("a list cannot have more than {} items", limits::LIST_ITEMS));
        }
        let item = |(at, item)| self.value_from(item, ty).map_err(|reason| format!("in item {at}, {reason}"));
        (1..).zip(items).map(item).collect::<Result<Vec<_>, _>>().map(Value::from)
    }

    fn map_of(&self, entries: &Map<String, Json>, keys: TypeId, values: TypeId) -> Result<Value, String> {
        if entries.len() > limits::MAP_ENTRIES {
            return Err(format!("a map cannot have more than {} keys", limits::MAP_ENTRIES));
        }
        let entry = |(key, value): (&String, _)| {
            // A key that is no string is written as its JSON.
            let parsed = || serde_json::from_str(key).ok().and_then(|key| self.value_from(&key, keys).ok());
            let own = self.value_from(&key.as_str().into(), keys).or_else(|reason| parsed().ok_or(reason));
            let both = own.and_then(|own| Ok((Key(own), self.value_from(value, values)?)));
            both.map_err(|reason| format!("at the key {key:.60}, {reason}"))
        };
        entries.iter().map(entry).collect::<Result<BTreeMap<_, _>, _>>().map(|all| Value::Map(Arc::new(all)))
    }

    fn record_of(&self, id: RecordId, json: &Json) -> Result<Value, String> {
        let fields = self.types().records[id.index()].fields.iter();
        let values =
            self.values_from(json, "a field", fields.map(|it| (&it.name, it.ty, it.usual.clone())).collect())?;
        Ok(Value::Record(id, Arc::new(values)))
    }

    pub(super) fn action_of(&self, name: &str, values: &Json, actor: Option<&str>) -> Result<ActionValue, String> {
        let (story, world) = (self.story, self.world());
        let action = ActionId::at(position(name, "an action", story.program.actions.iter().map(|it| it.key.as_str()))?);
        let slots = story.program.actions[action.index()].slots.iter();
        let wanted = slots.map(|it| (&it.name, it.ty, (it.optional || it.default.is_some()).then_some(Value::Nothing)));
        let args = self.values_from(values, "a slot", wanted.clone().collect())?;
        if let Some((slot, _)) = wanted.zip(&args).find(|(slot, arg)| slot.2.is_none() && **arg == Value::Nothing) {
            return Err(format!("`{}` cannot be null", slot.0));
        }
        Ok(ActionValue { action, actor: actor.map_or(Ok(world.player()), |it| thing_called(story, world, it))?, args })
    }

    /// From a list that has them in order, or an object that has them by name.
    pub(super) fn values_from(&self, given: &Json, sort: &str, wanted: Vec<Wanted>) -> Result<Vec<Value>, String> {
        let names = || wanted.iter().map(|it| it.0.as_str());
        match given {
            Json::Array(all) if all.len() > wanted.len() => {
                let names = names().collect::<Vec<_>>().join(", ");
                return Err(format!("{} values were given for ({names})", all.len()));
            }
            Json::Object(all) => {
                if let Some(stray) = all.keys().find(|&key| names().all(|name| name != key)) {
                    return Err(unknown(stray, &format!("{sort} of it"), names()));
                }
            }
            Json::Array(_) | Json::Null => {}
            other => return Err(format!("its values must be in a list or an object, but this is {}", shown(other))),
        }
        let value = |(at, (name, ty, usual)): (usize, &Wanted)| match given.get(at).or(given.get(name.as_str())) {
            Some(Json::Null) | None if usual.is_some() => Ok(usual.clone().unwrap_or_default()),
            Some(json) => self.value_from(json, *ty).map_err(|reason| format!("for `{name}`, {reason}")),
            None => Err(format!("no value was given for `{name}`")),
        };
        wanted.iter().enumerate().map(value).collect()
    }
}

fn whole_of(number: &Number) -> Result<i64, String> {
    /// From here on, a float may be another whole number than the one that was written.
    const FIRST_INEXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
    match (number.as_i64(), number.as_f64().filter(|float| float.fract() == 0.0)) {
        (Some(whole), _) => Ok(whole),
        (_, None) => Err(format!("a whole number is needed, but this is {number}")),
        (_, Some(float)) if float.abs() < FIRST_INEXACT => Ok(float as i64),
        _ => Err(format!("a whole number this large must be written as an integer, and be at most {}", i64::MAX)),
    }
}

/// A float is taken as its shortest digits, so 0.1 is exactly a tenth. Places that a decimal lacks are rounded off.
fn size_of(number: &Number) -> Result<Decimal, String> {
    let digits = number.as_f64().filter(|_| number.is_f64()).map_or_else(|| number.to_string(), |it| it.to_string());
    digits.parse::<Decimal>().map(|size| size.normalize()).map_err(|_| format!("{number} is too large for a decimal"))
}

fn shown(json: &Json) -> String {
    match json {
        Json::Array(_) => "a list".into(),
        Json::Object(_) => "an object".into(),
        Json::String(words) => format!("the text \"{words:.60}\""),
        other => other.to_string(),
    }
}
