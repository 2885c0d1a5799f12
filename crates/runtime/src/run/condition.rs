//! Conditions. They are most of what a turn works out, so the common ones make no values on the way.

use prithee_model::ThingId;
use prithee_story::{BinaryOp, Expr, ExprKind};
use prithee_world::{RelationId, Value};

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
        match &condition.kind {
            ExprKind::Not(inner) => Ok(!self.holds(inner)?),
            ExprKind::Binary(BinaryOp::And, left, right) => Ok(self.holds(left)? && self.holds(right)?),
            ExprKind::Binary(BinaryOp::Or, left, right) => Ok(self.holds(left)? || self.holds(right)?),
            ExprKind::Has(thing, id) => {
                Ok(self.eval_optional(thing)?.is_some_and(|thing| self.world().has(thing, *id)))
            }
            ExprKind::Related(id, from, to) => self.is_related(*id, from, to),
            _ => self.eval(condition).and_then(|value| self.truth(&value)),
        }
    }

    pub(super) fn is_related(&mut self, id: RelationId, from: &Expr, to: &Expr) -> Run<bool> {
        let pair = self.eval_optional(from)?.zip(self.eval_optional(to)?);
        Ok(pair.is_some_and(|(from, to)| self.world().related(id, from, to)))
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
        let (test, is_denied) =
            if let ExprKind::Not(inner) = &condition.kind { (&**inner, true) } else { (condition, false) };
        let both = |left, right| Some((self.named_thing(left)?, self.named_thing(right)?));
        let truth = match &test.kind {
            ExprKind::Has(thing, id) => self.world().has(self.named_thing(thing)?, *id),
            ExprKind::Binary(BinaryOp::Equal, left, right) => both(left, right).map(|(a, b)| a == b)?,
            ExprKind::Binary(BinaryOp::NotEqual, left, right) => both(left, right).map(|(a, b)| a != b)?,
            ExprKind::Binary(BinaryOp::In, left, right) => both(left, right).map(|(a, b)| self.world().is_in(a, b))?,
            _ => return None,
        };
        Some(truth != is_denied)
    }

    #[inline]
    fn named_thing(&self, expr: &Expr) -> Option<ThingId> {
        let value = match &expr.kind {
            ExprKind::Local(local) => self.peek_local(*local)?,
            ExprKind::Constant(value) => value,
            ExprKind::Actor => return Some(self.actor),
            _ => return None,
        };
        if let Value::Thing(thing) = value { Some(*thing) } else { None }
    }
}
