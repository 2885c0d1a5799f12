//! The one table of types. A type is its position there, so two are the same exactly when their ids are.

use std::ops::{Index, Range};
use std::sync::Arc;

use prithee_model::{Orderable, SmolStr, ThingId, id_type};
use prithee_world::{Amount, Decimal, NamedId, RecordId, TraitId, UnitId, Value, World};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::source::Location;
use crate::unit::Unit;

id_type! {
    /// A type.
    #[derive(Default)]
    TypeId
}

id_type! {
    /// A `values` line.
    ValueSetId
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Type {
    /// As a wish, anything will do. As a finding, the value is faulty and has been reported, or is an empty list's item.
    Unknown,
    /// What a function without `gives` gives.
    NoValue,
    /// Of `nothing` itself.
    Nothing,
    Number,
    Decimal,
    Text,
    Truth,
    Direction,
    /// A thing of any kind, or a room.
    Thing,
    /// What fills a topic slot. It can stand wherever a thing can, and a thing can stand for it.
    Topic,
    Action,
    Kind(TraitId),
    /// The thing that is declared with this id, or one of its copies.
    Declared(ThingId),
    /// Text that is one of these words.
    State(Arc<StateWords>),
    Named(ValueSetId),
    Amount(UnitId),
    Record(RecordId),
    List(TypeId),
    /// A list of records, which is looked up by their first field.
    Table(TypeId),
    Map(TypeId, TypeId),
    Function(Arc<[TypeId]>, TypeId),
    /// In a built-in function's signature, a type that each call settles.
    Generic(Bound),
}

/// What a generic type may turn out to be. A signature writes each by its name in small letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Bound {
    Item,
    /// Any type too, but it need not be the same as `Item`.
    Key,
    /// A number, decimal or amount.
    Quantity,
    /// A quantity, a text or a named value.
    Ordered,
    Named,
    /// A list or a map.
    Collection,
}

macro_rules! plain_types {
    ($($id:ident $ty:ident $at:literal),*) => {
        impl TypeId {
            $(pub const $id: Self = Self($at);)*
        }

        const PLAIN: &[Type] = &[$(Type::$ty),*];
    };
}

plain_types!(
    UNKNOWN Unknown 0, NO_VALUE NoValue 1, NOTHING Nothing 2, NUMBER Number 3, DECIMAL Decimal 4, TEXT Text 5,
    TRUTH Truth 6, DIRECTION Direction 7, THING Thing 8, TOPIC Topic 9, ACTION Action 10
);

/// The words of a state.
#[derive(Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct StateWords {
    pub in_order: Vec<SmolStr>,
    sorted: Vec<SmolStr>,
}

impl StateWords {
    pub fn new(in_order: Vec<SmolStr>) -> Self {
        let mut sorted = in_order.clone();
        sorted.order();
        Self { in_order, sorted }
    }

    pub fn has(&self, word: &str) -> bool {
        self.sorted.binary_search_by(|own| own.as_str().cmp(word)).is_ok()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    /// A table's own is `fares/row`.
    pub key: SmolStr,
    pub at: Location,
    pub fields: Vec<Field>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Field {
    pub name: SmolStr,
    pub ty: TypeId,
    /// What it holds when it is left out.
    pub usual: Option<Value>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ValueSet {
    pub key: SmolStr,
    pub at: Location,
    /// Their ids.
    pub values: Range<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NamedValue {
    /// Unique in its set.
    pub key: SmolStr,
    pub set: ValueSetId,
    /// The printed one first. There is at least one.
    pub words: Vec<SmolStr>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Types {
    all: Vec<Type>,
    ids: FxHashMap<Type, TypeId>,
    pub records: Vec<Record>,
    pub value_sets: Vec<ValueSet>,
    pub named_values: Vec<NamedValue>,
    pub units: Vec<Unit>,
}

impl Default for Types {
    fn default() -> Self {
        let (all, ids, records, value_sets, named_values, units) = Default::default();
        let mut types = Self { all, ids, records, value_sets, named_values, units };
        PLAIN.iter().for_each(|plain| _ = types.id(plain.clone()));
        types
    }
}

impl Index<TypeId> for Types {
    type Output = Type;

    #[inline]
    fn index(&self, id: TypeId) -> &Type {
        &self.all[id.index()]
    }
}

impl Types {
    /// The id of a type, which is added if it is new.
    pub fn id(&mut self, ty: Type) -> TypeId {
        *self.ids.entry(ty).or_insert_with_key(|ty| {
            self.all.push(ty.clone());
            TypeId::at(self.all.len() - 1)
        })
    }

    /// The type of a list's items, or of a table's rows.
    pub fn item(&self, id: TypeId) -> Option<TypeId> {
        if let Type::List(item) | Type::Table(item) = self[id] { Some(item) } else { None }
    }

    /// A type's named values, in order.
    pub fn values(&self, set: ValueSetId) -> impl Iterator<Item = NamedId> + use<> {
        self.value_sets[set.index()].values.clone().map(NamedId)
    }

    /// A state's words.
    pub fn words(&self, id: TypeId) -> Option<&StateWords> {
        if let Type::State(words) = &self[id] { Some(words) } else { None }
    }

    pub fn is_text(&self, id: TypeId) -> bool {
        matches!(self[id], Type::Text | Type::State(_))
    }

    pub fn is_thing(&self, id: TypeId) -> bool {
        matches!(self[id], Type::Thing | Type::Topic | Type::Kind(_) | Type::Declared(_))
    }

    pub fn may_be_nothing(&self, id: TypeId) -> bool {
        self.is_thing(id)
            || matches!(self[id], Type::Nothing | Type::Direction | Type::Action | Type::Record(_) | Type::Function(..))
    }

    /// The value of a variable that has been given none.
    pub fn blank(&self, id: TypeId) -> Value {
        match &self[id] {
            Type::Number => Value::Number(0),
            Type::Decimal => Decimal::ZERO.into(),
            Type::Amount(unit) => Amount { size: Decimal::ZERO, unit: Some(*unit) }.into(),
            Type::Text => Value::text(""),
            Type::State(words) => Value::text(words.in_order.first().map_or("", |word| word)),
            Type::Named(set) => Value::Named(NamedId(self.value_sets[set.index()].values.start)),
            Type::Truth => Value::Truth(false),
            Type::List(_) | Type::Table(_) => Value::List(Arc::default()),
            Type::Map(..) => Value::Map(Arc::default()),
            _ => Value::Nothing,
        }
    }

    /// Whether a value is of a type, at every depth. Prose that is yet to be worded is text, and no state.
    pub fn admits(&self, world: &World, id: TypeId, value: &Value) -> bool {
        match (&self[id], value) {
            (Type::Unknown | Type::Generic(_), _) => true,
            (_, Value::Nothing) => self.may_be_nothing(id),
            (Type::Number, Value::Number(_))
            | (Type::Truth, Value::Truth(_))
            | (Type::Direction, Value::Direction(_))
            | (Type::Action, Value::Action(_))
            | (Type::Function(..), Value::Function(_) | Value::Relation(_))
            | (Type::Thing | Type::Topic | Type::Declared(_), Value::Thing(_) | Value::Noun(_) | Value::Subject(_)) => {
                true
            }
            (Type::Kind(kind), Value::Thing(_) | Value::Noun(_) | Value::Subject(_)) => {
                value.thing().is_none_or(|thing| world.has(thing, *kind))
            }
            (Type::Text, _) => value.is_text(),
            (Type::State(words), Value::Text(text)) => words.has(&text.to_string()),
            (Type::Decimal, Value::Amount(amount)) => amount.unit.is_none(),
            (Type::Amount(unit), Value::Amount(amount)) => amount.unit == Some(*unit),
            (Type::Named(set), Value::Named(named)) => self.named_values[named.index()].set == *set,
            (Type::Record(record), Value::Record(own, values)) => {
                let mut fields = self.records[record.index()].fields.iter().zip(values.iter());
                own == record && fields.all(|(field, value)| self.admits(world, field.ty, value))
            }
            (Type::List(item) | Type::Table(item), Value::List(items)) => {
                items.iter().all(|own| self.admits(world, *item, own))
            }
            (Type::Map(key, item), Value::Map(entries)) => {
                entries.iter().all(|entry| self.admits(world, *key, &entry.0.0) && self.admits(world, *item, entry.1))
            }
            _ => false,
        }
    }
}
