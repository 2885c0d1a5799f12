//! What variables, properties, records and waiting questions keep.

use std::collections::BTreeMap;
use std::sync::Arc;

use prithee_story::routine::Operand;
use prithee_story::{Local, Type, TypeId};
use prithee_world::{Assigned, ProseId, RecordId, Value};

use super::frame::Frame;
use super::machine::{Run, Runner};
use crate::limits;

impl Runner<'_> {
    /// Prose that is to stay unworded, with what its names stand for now.
    pub(super) fn capture(&mut self, prose: ProseId, captures: &[Local], registers: &[Value]) -> Run<Value> {
        let mut locals = Vec::new();
        for &local in captures {
            let value = registers[local as usize].clone();
            locals.resize(local as usize, Value::Nothing);
            locals.push(self.keepable(value, TypeId::UNKNOWN, 0)?);
        }
        Ok(Value::Assigned(Arc::new(Assigned { prose, this: self.this, actor: self.actor, locals })))
    }

    /// The value as it can be kept and saved, `depth` levels inside another: prose is worded, and a thing loses the
    /// words that it was shown with. A topic keeps its words, unless only a thing is wanted.
    #[inline]
    pub(super) fn keepable(&mut self, value: Value, ty: TypeId, depth: usize) -> Run<Value> {
        match value {
            Value::Nothing | Value::Truth(_) | Value::Number(_) | Value::Thing(_) => Ok(value),
            _ => Ok(self.kept(&value, ty, depth)?.unwrap_or(value)),
        }
    }

    /// Nothing if it is fit to keep already.
    fn kept(&mut self, value: &Value, ty: TypeId, depth: usize) -> Run<Option<Value>> {
        let is_data = |prose: ProseId| depth > 0 && self.story.program.prose[prose.index()].is_data;
        match value {
            Value::Prose(prose, _) if is_data(*prose) && self.takes_prose(ty) => Ok(None),
            Value::Prose(..) | Value::Assigned(_) => {
                let text = Value::Text(self.text(value)?);
                self.weigh(&text, depth).map(|()| Some(text))
            }
            Value::Subject(_) if matches!(ty, TypeId::TOPIC | TypeId::UNKNOWN) => {
                self.weigh(value, depth).map(|()| None)
            }
            Value::Subject(_) | Value::Noun(_) => Ok(Some(value.thing().into())),
            Value::List(_) | Value::Map(_) => {
                self.check_depth(depth)?;
                let inner = self.item_type(ty);
                self.with_parts(value, |runner, part| runner.kept(part, inner, depth + 1))
            }
            // A record or an action was made fit when it was made.
            _ => self.weigh(value, depth).map(|()| None),
        }
    }

    /// A state is one of its words, and never prose that may come to be another.
    pub(super) fn takes_prose(&self, ty: TypeId) -> bool {
        !matches!(self.types()[ty], Type::State(_))
    }

    /// The type of a list's items or a map's values.
    pub(super) fn item_type(&self, ty: TypeId) -> TypeId {
        match self.types()[ty] {
            Type::List(item) | Type::Table(item) | Type::Map(_, item) => item,
            _ => TypeId::UNKNOWN,
        }
    }

    /// Charges for a value by its size, and sees that it is not nested too deeply. Whatever has been weighed can be
    /// walked through again, however much of itself it shares.
    pub(super) fn weigh(&mut self, value: &Value, depth: usize) -> Run<()> {
        let parts: &[Value] = match value {
            Value::Text(text) => return self.spend(text.size() / limits::BYTES_PER_STEP),
            Value::Subject(subject) => return self.spend(subject.words.size() / limits::BYTES_PER_STEP),
            Value::List(parts) | Value::Record(_, parts) => parts,
            Value::Action(action) => &action.args,
            Value::Assigned(assigned) => &assigned.locals,
            Value::Map(entries) => {
                self.check_depth(depth)?;
                self.spend(entries.len() / 2 + 1)?;
                return entries.iter().flat_map(|it| [&it.0.0, it.1]).try_for_each(|part| self.weigh(part, depth + 1));
            }
            _ => return Ok(()),
        };
        self.check_depth(depth)?;
        self.spend(parts.len() / 4 + 1)?;
        parts.iter().try_for_each(|part| self.weigh(part, depth + 1))
    }

    fn check_depth(&self, depth: usize) -> Run<()> {
        if depth < limits::NESTING {
            return Ok(());
        }
        Err(self.fault(format!("lists, maps and records cannot be nested more than {} deep", limits::NESTING)))
    }

    pub(super) fn make_record(&mut self, id: RecordId, values: Vec<Value>) -> Run<Value> {
        let mut fields = Vec::with_capacity(values.len());
        self.spend(values.len() / 4)?;
        for (value, field) in values.into_iter().zip(&self.types().records[id.index()].fields) {
            fields.push(self.keepable(value, field.ty, 1)?);
        }
        Ok(Value::Record(id, Arc::new(fields)))
    }

    /// Of two entries with one key, the later stands.
    pub(super) fn make_map(&mut self, written: &[[Operand; 2]], frame: &Frame) -> Run<Value> {
        let mut entries = BTreeMap::new();
        for &[key, value] in written {
            entries.insert(self.key_among(&frame[key], entries.len())?, frame[value].clone());
        }
        self.check_entries(entries.len()).map(|()| Value::Map(Arc::new(entries)))
    }

    /// The value with each number in it as the decimal or amount that the type has there.
    pub(super) fn widened(&mut self, value: &Value, ty: TypeId) -> Run<Option<Value>> {
        match value {
            Value::Number(number) => Ok(Some(self.number_as(*number, ty))),
            Value::List(_) | Value::Map(_) => {
                let inner = self.item_type(ty);
                self.with_parts(value, |runner, part| runner.widened(part, inner))
            }
            _ => Ok(None),
        }
    }

    pub(super) fn check_kept(&self) -> Run<()> {
        if self.world().kept_bytes() <= limits::KEPT_BYTES {
            return Ok(());
        }
        Err(self.fault(format!(
            "variables, properties and relations cannot hold more than {} MB",
            limits::KEPT_BYTES >> 20
        )))
    }
}
