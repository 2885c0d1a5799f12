//! Conditions. They are most of what a turn works out, so the common ones make no values on the way.

use std::borrow::Cow;

use prithee_model::ThingId;
use prithee_story::{BinaryOp, Expr, ExprKind, Quantifier};
use prithee_world::{RelationId, TraitId, Value};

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
            ExprKind::Select(Quantifier::Any, selection) if self.is_plainly_empty(&selection.source) => Ok(false),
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
    #[inline(always)]
    fn at_a_glance(&self, condition: &Expr) -> Option<bool> {
        let (test, is_denied) =
            if let ExprKind::Not(inner) = &condition.kind { (&**inner, true) } else { (condition, false) };
        let truth = match &test.kind {
            ExprKind::Has(thing, id) => self.world().has(self.named_thing(thing)?, *id),
            ExprKind::Binary(op, left, right) => self.compared_at_a_glance(*op, left, right)?,
            _ => return None,
        };
        Some(truth != is_denied)
    }

    fn compared_at_a_glance(&self, op: BinaryOp, left: &Expr, right: &Expr) -> Option<bool> {
        if !matches!(op, BinaryOp::Equal | BinaryOp::NotEqual | BinaryOp::In | BinaryOp::Within) {
            return None;
        }
        let equal = match (op, &*self.at_hand(left)?, &*self.at_hand(right)?) {
            (BinaryOp::In, Value::Thing(a), Value::Thing(b)) => return Some(self.world().is_in(*a, *b)),
            (BinaryOp::Within, Value::Thing(a), Value::Thing(b)) => return Some(self.world().is_within(*a, *b)),
            (BinaryOp::In | BinaryOp::Within, ..) => return None,
            (_, Value::Thing(a), Value::Thing(b)) => a == b,
            (_, Value::Thing(_), Value::Nothing) => false,
            (_, Value::Nothing, Value::Nothing) => true,
            (_, Value::Text(a), Value::Text(b)) if b.as_str().is_empty() => a.as_str().is_empty(),
            _ => return None,
        };
        Some(equal == (op == BinaryOp::Equal))
    }

    /// The value of an expression that needs no working out.
    #[inline(always)]
    fn at_hand<'v>(&'v self, expr: &'v Expr) -> Option<Cow<'v, Value>> {
        Some(match &expr.kind {
            ExprKind::Local(local) => Cow::Borrowed(self.peek_local(*local)?),
            ExprKind::Constant(value) => Cow::Borrowed(value),
            ExprKind::Variable(id) => Cow::Borrowed(self.variable(*id)),
            ExprKind::Actor => Cow::Owned(Value::Thing(self.actor)),
            ExprKind::Here => Cow::Owned(self.world().room_of(self.actor).into()),
            _ => return None,
        })
    }

    /// Whether a selection's source is a trait that nothing has, or a thing that holds nothing.
    #[inline]
    pub(super) fn is_plainly_empty(&self, source: &Expr) -> bool {
        let world = self.world();
        match &source.kind {
            ExprKind::Every(id) => world.members(*id).len() == 0,
            _ => self
                .named_thing(source)
                .is_some_and(|it| world.contents(it).is_empty() && !world.has(it, TraitId::ROOM)),
        }
    }

    #[inline(always)]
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
