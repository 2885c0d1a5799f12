//! Values whose types are known only in play, and what is said when they are wrong.

use prithee_story::{Type, TypeId};
use prithee_world::Value;

use super::machine::{Run, Runner, Stop};

/// How many of a state's words a fault lists.
const LISTED: usize = 12;

impl Runner<'_> {
    /// The value, if it is of the type. Prose is worded where a state is wanted.
    pub(super) fn narrowed(&mut self, value: Value, ty: TypeId) -> Run<Value> {
        let value = self.as_words(&value, ty)?.unwrap_or(value);
        self.check_type(&value, ty, |_| None).map(|()| value)
    }

    fn as_words(&mut self, value: &Value, ty: TypeId) -> Run<Option<Value>> {
        match value {
            Value::Prose(..) | Value::Assigned(_) if !self.takes_prose(ty) => Ok(Some(Value::Text(self.text(value)?))),
            Value::List(_) | Value::Map(_) => {
                let inner = self.item_type(ty);
                self.with_parts(value, |runner, part| runner.as_words(part, inner))
            }
            _ => self.weigh(value, 0).map(|()| None),
        }
    }

    /// For a value that has been weighed. `place` names where it is going.
    #[inline]
    pub(super) fn check_type(&self, value: &Value, ty: TypeId, place: impl Fn(&Self) -> Option<String>) -> Run<()> {
        if self.types().admits(self.world(), ty, value) { Ok(()) } else { Err(self.misfit(value, ty, place(self))) }
    }

    #[cold]
    fn misfit(&self, value: &Value, ty: TypeId, place: Option<String>) -> Box<Stop> {
        let types = self.types();
        let parts: Vec<_> = match (&types[ty], value) {
            (Type::List(item) | Type::Table(item), Value::List(items)) => items.iter().map(|it| (it, *item)).collect(),
            (Type::Map(key, item), Value::Map(all)) => {
                all.iter().flat_map(|it| [(&it.0.0, *key), (it.1, *item)]).collect()
            }
            _ => Vec::new(),
        };
        if let Some((part, ty)) = parts.into_iter().find(|(part, ty)| !types.admits(self.world(), *ty, part)) {
            return self.misfit(part, ty, place.map(|place| format!("each item of {place}")));
        }
        let wanted = match &types[ty] {
            Type::State(words) => {
                let listed: Vec<_> = words.in_order.iter().take(LISTED).map(|word| format!("\"{word}\"")).collect();
                format!("one of {}{}", listed.join(", "), if words.in_order.len() > LISTED { "…" } else { "" })
            }
            _ => self.story.program.type_described(ty),
        };
        let found = self.described(value);
        self.fault(match place {
            Some(place) => format!("{place} must be {wanted}, and cannot be {found}"),
            None => format!("{wanted} is needed here, but this is {found}"),
        })
    }

    /// The very value where that is short, and otherwise its sort.
    pub(super) fn described(&self, value: &Value) -> String {
        match value {
            Value::Text(text) => format!("\"{:.60}\"", text.to_string()),
            Value::Number(number) => number.to_string(),
            Value::Amount(amount) => self.amount_written(amount, '.'),
            Value::Named(id) => format!("`{}`", self.types().named_values[id.index()].key),
            Value::Direction(way) => format!("`{}`", self.story.program.directions[way.index()].key),
            _ => value.thing().map_or(sort_of(value).into(), |it| format!("`{}`", self.story.key(self.world(), it))),
        }
    }

    #[cold]
    pub(super) fn mismatch(&self, wanted: &str, found: &Value) -> Box<Stop> {
        self.fault(format!("{wanted} is needed here, but this is {}", sort_of(found)))
    }
}

fn sort_of(value: &Value) -> &'static str {
    match value {
        Value::Truth(_) => "a truth",
        Value::Number(_) => "a number",
        Value::Amount(amount) if amount.unit.is_none() => "a decimal",
        Value::Amount(_) => "an amount",
        Value::Direction(_) => "a direction",
        Value::Named(_) => "a named value",
        Value::Function(_) | Value::Relation(_) => "a function",
        Value::Text(_) | Value::Prose(..) | Value::Assigned(_) => "text",
        Value::List(_) => "a list",
        Value::Record(..) => "a record",
        Value::Map(_) => "a map",
        Value::Action(_) => "an action",
        _ if value.thing().is_some() => "a thing",
        _ => "`nothing`",
    }
}
