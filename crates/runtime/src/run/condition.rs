//! Conditions. They are most of what a turn works out, so the common ones make no values on the way.

use prithee_model::ThingId;
use prithee_story::decision::{Decision, Next, Operand, Origin, Outward, Test};
use prithee_story::{BinaryOp, Expr, ExprKind, Quantifier};
use prithee_world::{RelationId, TraitId, Value, World};

use super::machine::{Level, Run, Runner};

impl Runner<'_> {
    #[inline]
    pub(super) fn holds(&mut self, condition: &Expr) -> Run<bool> {
        match self.story.decision(condition) {
            Some(decision) => Ok(self.decide(decision)),
            None => self.test(condition),
        }
    }

    #[inline(never)]
    fn test(&mut self, condition: &Expr) -> Run<bool> {
        self.descend(Level::Code)?;
        let truth = match &condition.kind {
            ExprKind::Select(Quantifier::Any, selection) if self.is_plainly_empty(&selection.source) => Ok(false),
            ExprKind::Not(inner) => self.holds(inner).map(|truth| !truth),
            ExprKind::Binary(op @ (BinaryOp::And | BinaryOp::Or), left, right) => {
                let settles = *op == BinaryOp::Or;
                self.holds(left).and_then(|left| if left == settles { Ok(left) } else { self.holds(right) })
            }
            ExprKind::Has(thing, id) => {
                self.eval_optional(thing).map(|thing| thing.is_some_and(|thing| self.world().has(thing, *id)))
            }
            ExprKind::Related(id, from, to) => self.is_related(*id, from, to),
            _ => match self.eval(condition) {
                Ok(Value::Truth(truth)) => Ok(truth),
                other => other.and_then(|value| self.truth(&value)),
            },
        };
        self.ascend(Level::Code);
        truth
    }

    #[inline(never)]
    fn decide(&self, Decision(branches): &Decision) -> bool {
        let (world, mut at) = (self.world(), branches.len() - 1);
        let thing = |operand| self.operand(world, operand);
        loop {
            let branch = &branches[at];
            let holds = match &branch.test {
                Test::Has(it, id) => thing(it).is_some_and(|it| world.has(it, *id)),
                Test::Same(a, b) => thing(a) == thing(b),
                Test::In(a, b) => thing(a).zip(thing(b)).is_some_and(|(a, b)| world.is_in(a, b)),
                Test::Within(a, b) => thing(a).zip(thing(b)).is_some_and(|(a, b)| world.is_within(a, b)),
                Test::Related(id, a, b) => thing(a).zip(thing(b)).is_some_and(|(a, b)| world.related(*id, a, b)),
            };
            match branch.next[usize::from(holds)] {
                Next::Branch(next) => at = next.into(),
                Next::Result(truth) => return truth,
            }
        }
    }

    #[inline(always)]
    fn operand(&self, world: &World, operand: &Operand) -> Option<ThingId> {
        let thing = match operand.origin {
            Origin::Local(local) => self.peek_local(local)?.thing()?,
            Origin::Constant(thing) => thing?,
            Origin::Variable(id) => self.variable(id).thing()?,
            Origin::Actor => self.actor,
            Origin::This => self.this?,
        };
        match operand.outward {
            None => Some(thing),
            Some(Outward::Holder) => world.holder(thing),
            Some(Outward::Room) => world.room_of(thing),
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
