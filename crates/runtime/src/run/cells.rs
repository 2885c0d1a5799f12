//! Finding one cell of a list, record, table or map.

use std::sync::Arc;

use prithee_story::routine::Operand;
use prithee_story::{Access, Local, Type, TypeId};
use prithee_world::{Key, PathStep, Value};

use super::frame::Frame;
use super::machine::{Run, Runner, Stop};

/// An [`Access`], with its key worked out.
pub(super) enum CellKey {
    Field(usize),
    Position(i64),
    Row(Value),
    Key(Key),
    Current { item: Local, position: Local },
}

impl Runner<'_> {
    pub(super) fn way(&mut self, access: &Access<Operand>, frame: &Frame) -> Run<CellKey> {
        Ok(match *access {
            Access::Field(at) => CellKey::Field(at),
            Access::Position(position) => CellKey::Position(self.number(&frame[position])?),
            Access::Row(key) => CellKey::Row(frame[key].clone()),
            Access::Key(key) => CellKey::Key(self.key(&frame[key])?),
            Access::Current { item, position } => CellKey::Current { item, position },
        })
    }

    pub(super) fn read_cell(
        &mut self,
        whole: &Value,
        whole_ty: TypeId,
        access: &Access<Operand>,
        ty: TypeId,
        frame: &Frame,
    ) -> Run<Value> {
        let way = &self.way(access, frame)?;
        match self.step_into(whole, whole_ty, way, frame.registers())?.and_then(|step| whole.inner(&step)) {
            Some(cell) => Ok(cell.clone()),
            None if self.types().may_be_nothing(ty) => Ok(Value::Nothing),
            None => Err(self.no_cell(way)),
        }
    }

    /// Nothing for a row that the table lacks. A map may lack the entry that this gives.
    pub(super) fn step_into(
        &mut self,
        whole: &Value,
        ty: TypeId,
        way: &CellKey,
        locals: &[Value],
    ) -> Run<Option<PathStep>> {
        Ok(Some(match way {
            CellKey::Field(at) if matches!(whole, Value::Record(_, fields) if *at < fields.len()) => PathStep::At(*at),
            CellKey::Field(at) => return Err(self.no_field(whole, ty, *at)),
            CellKey::Position(position) => PathStep::At(self.index(*position, self.list(whole)?.len())?),
            CellKey::Row(key) => return Ok(self.row(self.list(whole)?, key)?.map(PathStep::At)),
            CellKey::Key(key) => PathStep::Entry(self.key_among(&key.0, self.map(whole)?.len())?),
            &CellKey::Current { item, position } => {
                PathStep::At(self.current(self.list(whole)?, &locals[item as usize], &locals[position as usize])?)
            }
        }))
    }

    /// A position counted from 1, as one counted from 0.
    pub(super) fn index(&self, position: i64, count: usize) -> Run<usize> {
        let index = usize::try_from(position).ok().and_then(|position| position.checked_sub(1));
        index
            .filter(|&at| at < count)
            .ok_or_else(|| self.fault(format!("there is no item {position} in a list of {count}")))
    }

    /// Where a loop's item is. A row is still the same one after a change to any field but its first.
    fn current(&mut self, items: &[Value], item: &Value, position: &Value) -> Run<usize> {
        let at = usize::try_from(self.number(position)?).unwrap_or(usize::MAX);
        let is_same = match (items.get(at), item) {
            (None, _) => false,
            (Some(Value::Record(_, a) | Value::List(a)), Value::Record(_, b) | Value::List(b)) if Arc::ptr_eq(a, b) => {
                true
            }
            (Some(Value::Map(a)), Value::Map(b)) if Arc::ptr_eq(a, b) => true,
            (Some(Value::Record(_, a)), Value::Record(_, b)) if !a.is_empty() && !b.is_empty() => {
                self.equal(&a[0], &b[0])?
            }
            (Some(own), _) => self.equal(own, item)?,
        };
        if !is_same {
            return Err(self.fault("the list has changed since this loop began, so its item is no longer where it was"));
        }
        Ok(at)
    }

    /// The type of the cell that a step leads to.
    pub(super) fn cell_type(&self, whole: TypeId, way: &CellKey) -> TypeId {
        match (&self.types()[whole], way) {
            (Type::Record(id), CellKey::Field(at)) => {
                self.types().records[id.index()].fields.get(*at).map_or(TypeId::UNKNOWN, |field| field.ty)
            }
            _ => self.item_type(whole),
        }
    }

    #[cold]
    pub(super) fn no_cell(&self, way: &CellKey) -> Box<Stop> {
        self.fault(match way {
            CellKey::Row(key) => format!("this table has no row for {}", self.described(key)),
            CellKey::Key(key) => {
                format!("this map has no key {}: test for it first, with `in`", self.described(&key.0))
            }
            _ => "there is no such item".into(),
        })
    }

    #[cold]
    fn no_field(&self, whole: &Value, ty: TypeId, at: usize) -> Box<Stop> {
        let Type::Record(id) = self.types()[ty] else { return self.mismatch("a record", whole) };
        let name = self.types().records[id.index()].fields.get(at).map_or("", |field| &field.name);
        self.fault(format!("{} has no `{name}`", self.described(whole)))
    }
}
