//! What variables, properties and waiting questions keep.

use std::sync::Arc;

use prithee_story::{Deferred, Expr, Place, Type};
use prithee_world::{Assigned, Value};

use super::machine::{Run, Runner};
use crate::limits;

impl Runner<'_> {
    pub(super) fn set(&mut self, place: &Place, value: &Expr) -> Run<()> {
        let program = &self.story.program;
        match place {
            Place::Local(local) => {
                let value = self.eval(value)?;
                return self.local(*local).map(|local| *local = value);
            }
            Place::Variable(id) => {
                let value = self.assigned(value, &program.variables[id.index()].kind, false)?;
                self.world_mut()?.set_variable(*id, Some(value));
            }
            Place::Property(owner, id) => {
                let value = self.assigned(value, &program.properties[id.index()].kind, program.is_standard(*id))?;
                let thing = self.eval_thing(owner)?;
                self.world_mut()?.set_property(thing, *id, Some(value));
            }
        }
        self.check_kept()
    }

    /// What `now` puts in a place of this type. One that `is_shown`, as a description is, keeps any prose unworded.
    fn assigned(&mut self, mut expr: &Expr, kind: &Type, is_shown: bool) -> Run<Value> {
        while let Expr::If(parts) = expr {
            expr = self.choose(parts)?;
        }
        if let Expr::Deferred(deferred) = expr
            && self.story.program.prose_keys[deferred.prose.index()].is_some()
        {
            return self.capture(deferred);
        }
        match self.eval(expr)? {
            Value::Prose(prose, this) if is_shown => {
                Ok(Value::Assigned(Arc::new(Assigned { prose, this, actor: self.actor, locals: Vec::new() })))
            }
            value @ Value::Assigned(_) if is_shown => Ok(value),
            value => self.keepable(value, kind),
        }
    }

    fn capture(&mut self, deferred: &Deferred) -> Run<Value> {
        let mut locals = Vec::new();
        for &local in &deferred.captures {
            let value = self.local(local)?.clone();
            locals.resize(local as usize, Value::Nothing);
            locals.push(self.keepable(value, &Type::Topic)?);
        }
        Ok(Value::Assigned(Arc::new(Assigned { prose: deferred.prose, this: self.this, actor: self.actor, locals })))
    }

    /// The value as it can be kept and saved: prose is worded, and a thing sheds its dressing. A topic keeps its words,
    /// unless only a thing is wanted.
    pub(super) fn keepable(&mut self, value: Value, kind: &Type) -> Run<Value> {
        Ok(match value {
            _ if value.is_text() => {
                let text = self.text(&value)?;
                self.spend(text.size() / limits::BYTES_PER_STEP)?;
                Value::Text(text)
            }
            Value::Subject(_) if *kind == Type::Topic => value,
            Value::Subject(_) | Value::Noun(_) => value.thing().into(),
            Value::List(items) => {
                self.spend(items.len() / 4 + 1)?;
                let kind = if let Type::List(inner) = kind { inner } else { kind };
                items.iter().map(|item| self.keepable(item.clone(), kind)).collect::<Run<Value>>()?
            }
            _ => value,
        })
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
