//! Conditions. They are most of what a turn works out, so the common ones make no values on the way.

use prithee_model::ThingId;
use prithee_story::decision::{Decision, Next, Operand, Origin, Outward, Test};
use prithee_story::{BinaryOp, Expr, ExprKind, Quantifier};
use prithee_world::{RelationId, TraitId, Value};

use super::machine::{Level, Run, Runner};

impl Runner<'_> {
    #[inline]
    pub(super) fn holds(&mut self, condition: &Expr) -> Run<bool> {
        self.at_a_glance(condition, self.locals()).map_or_else(|| self.test(condition), Ok)
    }

    /// Whether a condition holds with these locals, if that can be told without running it.
    #[inline]
    pub(super) fn at_a_glance(&self, condition: &Expr, locals: &[Value]) -> Option<bool> {
        self.decide(self.story.decision(condition)?, locals)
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
    fn decide(&self, decision: &Decision, locals: &[Value]) -> Option<bool> {
        let (world, mut next) = (self.world(), decision.start);
        loop {
            let branch = match next {
                Next::Branch(at) => &decision.branches[usize::from(at)],
                Next::Result(truth) => return Some(truth),
            };
            let holds = if let Test::LocalHas(local, id) = branch.test
                && let Some(Value::Thing(thing)) = locals.get(local as usize)
            {
                world.has(*thing, id)
            } else {
                self.passes_test(&branch.test, locals)?
            };
            next = branch.next[usize::from(holds)];
        }
    }

    #[inline(never)]
    fn passes_test(&self, test: &Test, locals: &[Value]) -> Option<bool> {
        let world = self.world();
        let thing = |operand| self.operand(operand, locals);
        let both = |a, b| thing(a).zip(thing(b));
        Some(match test {
            Test::LocalHas(local, id) => {
                locals.get(*local as usize).and_then(Value::thing).is_some_and(|it| world.has(it, *id))
            }
            Test::Has(it, id) => thing(it).is_some_and(|it| world.has(it, *id)),
            Test::Same(a, b) => thing(a) == thing(b),
            Test::In(a, b) => both(a, b).is_some_and(|(a, b)| world.is_in(a, b)),
            Test::Within(a, b) => both(a, b).is_some_and(|(a, b)| world.is_within(a, b)),
            Test::Related(id, a, b) => both(a, b).is_some_and(|(a, b)| world.related(*id, a, b)),
            Test::Sees(a, b) => both(a, b).is_some_and(|(a, b)| world.perceives(a, b)),
            Test::HasLight(it) => thing(it).is_some_and(|it| world.has_light(it)),
            Test::IsBlank(local) => match locals.get(*local as usize)? {
                Value::Text(text) => text.as_str().is_empty(),
                _ => return None,
            },
        })
    }

    #[inline]
    fn operand(&self, operand: &Operand, locals: &[Value]) -> Option<ThingId> {
        let thing = match operand.origin {
            Origin::Local(local) => locals.get(local as usize)?.thing()?,
            Origin::Constant(thing) => thing?,
            Origin::Variable(id) => self.variable(id).thing()?,
            Origin::Actor => self.actor,
            Origin::This => self.this?,
        };
        match operand.outward {
            None => Some(thing),
            Some(Outward::Holder) => self.world().holder(thing),
            Some(Outward::Room) => self.world().room_of(thing),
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
            ExprKind::Local(local) => self.locals().get(*local as usize)?,
            ExprKind::Constant(value) => value,
            ExprKind::Actor => return Some(self.actor),
            _ => return None,
        };
        if let Value::Thing(thing) = value { Some(*thing) } else { None }
    }
}
