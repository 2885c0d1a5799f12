//! Conditions. They are most of what a turn works out, so the common ones make no values on the way.

use prithee_model::ThingId;
use prithee_story::{BinaryOp, Expr};
use prithee_world::Value;

use super::machine::{Level, Run, Runner};

impl Runner<'_> {
    #[inline]
    pub(super) fn holds(&mut self, condition: &Expr) -> Run<bool> {
        if let Some(truth) = self.at_a_glance(condition) {
            return Ok(truth);
        }
        self.descend(Level::Code)?;
        let truth = self.test(condition);
        self.ascend(Level::Code);
        truth
    }

    pub(super) fn test(&mut self, condition: &Expr) -> Run<bool> {
        match condition {
            Expr::Not(inner) => Ok(!self.holds(inner)?),
            Expr::Binary(BinaryOp::And, left, right) => Ok(self.holds(left)? && self.holds(right)?),
            Expr::Binary(BinaryOp::Or, left, right) => Ok(self.holds(left)? || self.holds(right)?),
            Expr::Has(thing, id) => Ok(self.eval_optional(thing)?.is_some_and(|thing| self.world().has(thing, *id))),
            Expr::Related(id, from, to) => {
                let pair = self.eval_optional(from)?.zip(self.eval_optional(to)?);
                Ok(pair.is_some_and(|(from, to)| self.world().related(*id, from, to)))
            }
            _ => self.eval(condition).and_then(|value| self.truth(&value)),
        }
    }

    /// The thing that an expression gives, if it gives one.
    #[inline]
    pub(super) fn eval_optional(&mut self, expr: &Expr) -> Run<Option<ThingId>> {
        match self.named_thing(expr) {
            Some(thing) => Ok(Some(thing)),
            None => Ok(self.eval(expr)?.thing()),
        }
    }

    /// Decides a single test, or its denial, of things that are named outright.
    #[inline]
    fn at_a_glance(&self, condition: &Expr) -> Option<bool> {
        let (test, is_denied) = if let Expr::Not(inner) = condition { (&**inner, true) } else { (condition, false) };
        let both = |left, right| Some((self.named_thing(left)?, self.named_thing(right)?));
        let truth = match test {
            Expr::Has(thing, id) => self.world().has(self.named_thing(thing)?, *id),
            Expr::Binary(BinaryOp::Equal, left, right) => both(left, right).map(|(a, b)| a == b)?,
            Expr::Binary(BinaryOp::NotEqual, left, right) => both(left, right).map(|(a, b)| a != b)?,
            Expr::Binary(BinaryOp::In, left, right) => both(left, right).map(|(a, b)| self.world().is_in(a, b))?,
            _ => return None,
        };
        Some(truth != is_denied)
    }

    #[inline]
    fn named_thing(&self, expr: &Expr) -> Option<ThingId> {
        let value = match expr {
            Expr::Local(local) => self.peek_local(*local)?,
            Expr::Constant(value) => value,
            Expr::Actor => return Some(self.actor),
            _ => return None,
        };
        if let Value::Thing(thing) = value { Some(*thing) } else { None }
    }
}
