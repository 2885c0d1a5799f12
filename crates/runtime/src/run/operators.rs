//! Operators with two operands.

use std::sync::Arc;

use prithee_model::Text;
use prithee_story::{BinaryOp, Expr};
use prithee_world::Value;
use rustc_hash::FxHashSet;

use super::machine::{Run, Runner};
use crate::limits;

/// So many items are sooner compared one by one than put in a set.
const FEW: usize = 8;

impl Runner<'_> {
    pub(super) fn binary(&mut self, op: BinaryOp, left: &Expr, right: &Expr) -> Run<Value> {
        let left = self.eval(left)?;
        let right = self.eval(right)?;
        self.operate(op, &left, &right)
    }

    fn operate(&mut self, op: BinaryOp, left: &Value, right: &Value) -> Run<Value> {
        let things = || left.thing().zip(right.thing());
        Ok(match (op, left, right) {
            (BinaryOp::Equal, ..) => self.equal(left, right)?.into(),
            (BinaryOp::NotEqual, ..) => (!self.equal(left, right)?).into(),
            (BinaryOp::In, _, Value::List(items)) => self.includes(items, left)?.into(),
            (BinaryOp::In, ..) => things().is_some_and(|(thing, holder)| self.world().is_in(thing, holder)).into(),
            (BinaryOp::Within, ..) => things().is_some_and(|(it, holder)| self.world().is_within(it, holder)).into(),
            (BinaryOp::Add, Value::List(items), _) => self.add_to_list(items, right)?,
            (BinaryOp::Subtract, Value::List(items), _) => self.take_from_list(items, right)?,
            (BinaryOp::Add, ..) if left.is_text() => self.join_texts(left, right)?,
            _ => self.arithmetic(op, self.number(left)?, self.number(right)?)?,
        })
    }

    pub(super) fn arithmetic(&self, op: BinaryOp, left: i64, right: i64) -> Run<Value> {
        let rounds_down = || left.checked_rem(right).is_some_and(|rest| rest != 0 && (rest < 0) != (right < 0));
        let result = match op {
            BinaryOp::Less => return Ok((left < right).into()),
            BinaryOp::LessOrEqual => return Ok((left <= right).into()),
            BinaryOp::Greater => return Ok((left > right).into()),
            BinaryOp::GreaterOrEqual => return Ok((left >= right).into()),
            BinaryOp::Divide | BinaryOp::Modulo if right == 0 => return Err(self.fault("this divides by zero")),
            BinaryOp::Divide => left.checked_div(right).map(|whole| whole - i64::from(rounds_down())),
            BinaryOp::Modulo => Some(left.wrapping_rem(right) + if rounds_down() { right } else { 0 }),
            BinaryOp::Multiply => left.checked_mul(right),
            BinaryOp::Subtract => left.checked_sub(right),
            _ => left.checked_add(right),
        };
        result.map(Value::Number).ok_or_else(|| self.fault("this number is too large"))
    }

    fn equal(&mut self, left: &Value, right: &Value) -> Run<bool> {
        Ok(match (left, right) {
            (Value::Truth(_) | Value::Number(_) | Value::Direction(_), _) | (_, Value::Direction(_)) => left == right,
            _ if left.is_text() || right.is_text() => self.same_text(left, right)?,
            (Value::List(left), Value::List(right)) => {
                self.spend(left.len())?;
                for (left, right) in left.iter().zip(right.iter()) {
                    if !self.equal(left, right)? {
                        return Ok(false);
                    }
                }
                left.len() == right.len()
            }
            (Value::List(_), _) | (_, Value::List(_) | Value::Truth(_) | Value::Number(_)) => false,
            _ => left.thing() == right.thing(),
        })
    }

    fn same_text(&mut self, left: &Value, right: &Value) -> Run<bool> {
        if let (Value::Text(left), Value::Text(right)) = (left, right) {
            self.spend(left.size().min(right.size()) / limits::BYTES_PER_STEP)?;
            return Ok(left.as_str() == right.as_str());
        }
        let left = self.freeze(|runner| runner.text(left))?;
        let right = self.freeze(|runner| runner.text(right))?;
        self.same_text(&Value::Text(left), &Value::Text(right))
    }

    fn includes(&mut self, items: &[Value], wanted: &Value) -> Run<bool> {
        self.spend(items.len() / 4)?;
        for item in items {
            if self.equal(item, wanted)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn add_to_list(&mut self, items: &[Value], more: &Value) -> Run<Value> {
        let more = as_items(more);
        if items.len() + more.len() > limits::LIST_ITEMS {
            return Err(self.fault(format!("a list cannot have more than {} items", limits::LIST_ITEMS)));
        }
        self.spend((items.len() + more.len()) / 4)?;
        Ok(items.iter().chain(more).cloned().collect())
    }

    fn take_from_list(&mut self, items: &[Value], unwanted: &Value) -> Run<Value> {
        self.spend(items.len())?;
        let unwanted = as_items(unwanted);
        // Two long lists of things must not cost their product.
        if unwanted.len() > FEW
            && let Some(things) = unwanted.iter().map(Value::thing).collect::<Option<FxHashSet<_>>>()
        {
            self.spend(things.len())?;
            return Ok(items
                .iter()
                .filter(|item| !item.thing().is_some_and(|it| things.contains(&it)))
                .cloned()
                .collect());
        }
        let mut kept = Vec::with_capacity(items.len());
        for item in items {
            if !self.includes(unwanted, item)? {
                kept.push(item.clone());
            }
        }
        Ok(Value::List(Arc::new(kept)))
    }

    fn join_texts(&mut self, left: &Value, right: &Value) -> Run<Value> {
        let mut joined = Text::clone(&*self.text(left)?);
        joined.append(&*self.text(right)?);
        self.made(joined).map(Value::Text)
    }
}

fn as_items(value: &Value) -> &[Value] {
    if let Value::List(items) = value { items } else { std::slice::from_ref(value) }
}
