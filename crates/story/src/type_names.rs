//! Types in words, for authors.

use crate::program::{LIBRARY_PREFIX, Program};
use crate::types::{Bound, Type, TypeId};

impl Program {
    /// As it is written in a story.
    pub fn type_written(&self, id: TypeId) -> String {
        let types = &self.types;
        match &types[id] {
            Type::Unknown | Type::NoValue | Type::Nothing | Type::Thing | Type::Declared(_) => "thing".into(),
            Type::Number => "number".into(),
            Type::Decimal => "decimal".into(),
            Type::Text | Type::State(_) => "text".into(),
            Type::Truth => "truth".into(),
            Type::Direction => "direction".into(),
            Type::Topic => "topic".into(),
            Type::Action => "action".into(),
            Type::Kind(kind) => self.traits[kind.index()].key.trim_start_matches(LIBRARY_PREFIX).into(),
            Type::Named(set) => types.value_sets[set.index()].key.to_string(),
            Type::Amount(unit) => types.units[unit.index()].key.to_string(),
            Type::Record(record) => {
                let key = &types.records[record.index()].key;
                key.strip_suffix("/row").map_or_else(|| key.to_string(), |table| format!("row of {table}"))
            }
            Type::List(item) | Type::Table(item) => format!("list of {}", self.type_written(*item)),
            Type::Map(key, item) => format!("map of {} to {}", self.type_written(*key), self.type_written(*item)),
            Type::Function(params, gives) => {
                let params: Vec<_> = params.iter().map(|&param| self.type_written(param)).collect();
                let gives = (*gives != TypeId::NO_VALUE).then(|| format!(" gives {}", self.type_written(*gives)));
                format!("function({}){}", params.join(", "), gives.unwrap_or_default())
            }
            Type::Generic(bound) => format!("{bound:?}").to_lowercase(),
        }
    }

    /// As it is spoken of in a diagnostic or a fault.
    pub fn type_described(&self, id: TypeId) -> String {
        let is_simple = |item: TypeId| !self.type_written(item).contains([' ', '(']);
        match self.types[id] {
            Type::NoValue => "no value".into(),
            Type::Nothing => "`nothing`".into(),
            Type::Text | Type::State(_) => "text".into(),
            Type::Truth => "true or false".into(),
            Type::Action => "an action".into(),
            Type::Kind(_) => format!("a thing of the kind `{}`", self.type_written(id)),
            Type::Named(_) => format!("a value of `{}`", self.type_written(id)),
            Type::Amount(_) => format!("an amount of `{}`", self.type_written(id)),
            Type::Record(_) => format!("a `{}`", self.type_written(id)),
            Type::Table(_) => "a table".into(),
            Type::Generic(Bound::Item | Bound::Key) => "a value".into(),
            Type::Generic(Bound::Quantity) => "a number, decimal or amount".into(),
            Type::Generic(Bound::Ordered) => "a number, amount, text or named value".into(),
            Type::Generic(Bound::Named) => "a named value".into(),
            Type::Generic(Bound::Collection) => "a list or map".into(),
            Type::List(item) if matches!(self.types[item], Type::Unknown | Type::Generic(_)) => "a list".into(),
            Type::Map(key, _) if matches!(self.types[key], Type::Unknown | Type::Generic(_)) => "a map".into(),
            Type::List(item) if is_simple(item) => format!("a list of {}s", self.type_written(item)),
            _ => format!("a {}", self.type_written(id)),
        }
    }
}
