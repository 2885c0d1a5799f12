//! Works out the values that are the same in every game.

use prithee_model::ThingId;
use prithee_story::{BinaryOp, Builtin, Expr, ExprKind, Story};
use prithee_world::{TraitId, Value};

use super::{Forecast, KnownValue};
use crate::lint::changes::ThingChange;

impl Forecast<'_> {
    pub(super) fn truth(&mut self, condition: &Expr, frame: &[KnownValue]) -> Option<bool> {
        if let Some(Value::Truth(truth)) = self.value(condition, frame) { Some(truth) } else { None }
    }

    pub(super) fn value(&mut self, expr: &Expr, frame: &[KnownValue]) -> KnownValue {
        self.deeper(None, |it| match &expr.kind {
            ExprKind::Constant(value) => Some(value.clone()).filter(is_simple),
            ExprKind::Narrow(inner) => it.value(inner, frame),
            ExprKind::Local(local) => frame.get(*local as usize)?.clone(),
            ExprKind::Actor => it.actor.clone(),
            ExprKind::Not(inner) => Some((!it.truth(inner, frame)?).into()),
            ExprKind::Has(thing, TraitId::THING) if is_actors_holder(thing) => it.is_seated().map(Value::Truth),
            ExprKind::Has(thing, id) => match it.value(thing, frame)?.thing() {
                Some(thing) => it
                    .fixed_trait(thing, *id)
                    .inspect(|&has| it.deciding_traits.push((thing, *id, has)))
                    .map(Value::Truth),
                None => Some(false.into()),
            },
            ExprKind::Binary(op, left, right) => it.binary(*op, left, right, frame).map(Value::Truth),
            ExprKind::If(parts) => {
                let holds = it.truth(&parts[0], frame)?;
                it.value(&parts[if holds { 1 } else { 2 }], frame)
            }
            ExprKind::Call(function, args) => {
                let args: Vec<_> = args.iter().map(|arg| it.value(arg, frame)).collect();
                let results = it.results(&it.story.program.functions[function.index()].body, &args);
                results.first().filter(|&first| results.iter().all(|own| own == first))?.clone()
            }
            ExprKind::Builtin(Builtin::Only, args) => {
                let ExprKind::Select(_, selection) = &args[0].kind else { return None };
                let mut frame = frame.to_vec();
                *frame.get_mut(selection.local as usize)? = None;
                (it.truth(selection.filter.as_ref()?, &frame) == Some(false)).then_some(Value::Nothing)
            }
            ExprKind::Builtin(Builtin::TopicFor, args) => {
                let [speaker, subject] = [0, 1].map(|at| it.value(&args[at], frame).and_then(|own| own.thing()));
                let is_lacking = !it.may_have_topic(speaker, subject);
                it.lacks_topic |= is_lacking;
                is_lacking.then_some(Value::Nothing)
            }
            _ => None,
        })
    }

    fn binary(&mut self, op: BinaryOp, left: &Expr, right: &Expr, frame: &[KnownValue]) -> Option<bool> {
        if let BinaryOp::And | BinaryOp::Or = op {
            let (deciding, start) = (op == BinaryOp::Or, self.deciding_traits.len());
            let first = self.truth(left, frame);
            if first == Some(deciding) {
                return first;
            }
            let (between, second) = (self.deciding_traits.len(), self.truth(right, frame));
            if second == Some(deciding) && start <= between && between <= self.deciding_traits.len() {
                self.deciding_traits.drain(start..between);
            }
            return second.filter(|&second| second == deciding || first.is_some());
        }
        if matches!(op, BinaryOp::In | BinaryOp::Within) && !matches!(right.kind, ExprKind::Actor) {
            let holder = self.value(right, frame)?.thing().filter(|&it| !self.story.start.has(it, TraitId::ROOM))?;
            if matches!(left.kind, ExprKind::Actor) {
                return self.is_seated();
            }
            let thing = self.value(left, frame).and_then(|it| it.thing());
            let may_hold = self.may_hold(holder, thing);
            self.lacks_holding |= !may_hold;
            return (!may_hold).then_some(false);
        }
        let first = self.value(left, frame)?;
        match op {
            BinaryOp::Equal | BinaryOp::NotEqual => {
                Some((first == self.value(right, frame)?) == (op == BinaryOp::Equal))
            }
            // What stays where it starts is carried by nobody who does not hold it then.
            BinaryOp::In | BinaryOp::Within => {
                let (start, thing) = (&self.story.start, first.thing()?);
                let mut chain = [thing].into_iter().chain(start.holders(thing)).take(if op == BinaryOp::In {
                    1
                } else {
                    usize::MAX
                });
                let stays = |it: ThingId| {
                    let is_held = start.holder(it).is_some_and(|holder| start.has(holder, TraitId::PERSON));
                    !is_held && !self.may_change(it, ThingChange::Move)
                };
                chain.all(stays).then_some(false)
            }
            _ => None,
        }
    }

    /// Whether the actor is in or on a thing, if that is never so.
    fn is_seated(&mut self) -> Option<bool> {
        let actor = self.actor.as_ref()?.thing()?;
        self.lacks_seat = !self.may_be_enclosed(actor);
        self.lacks_seat.then_some(false)
    }

    fn may_have_topic(&mut self, speaker: Option<ThingId>, subject: Option<ThingId>) -> bool {
        let Story { program, start, .. } = self.story;
        self.steps_left = self.steps_left.saturating_sub(program.topics.len() / 16);
        program.topics.iter().any(|topic| {
            let is_owner = |speaker| topic.owner.0.is_empty() || topic.owner.admits(start, &Value::Thing(speaker));
            speaker.is_none_or(is_owner) && subject.is_none_or(|it| it == topic.thing || topic.about.contains(&it))
        })
    }
}

fn is_actors_holder(expr: &Expr) -> bool {
    matches!(&expr.kind, ExprKind::Builtin(Builtin::Holder, args) if matches!(args[0].kind, ExprKind::Actor))
}

/// Whether the story's `=` on this value means the same as Rust's.
fn is_simple(value: &Value) -> bool {
    use Value::*;
    matches!(value, Nothing | Truth(_) | Number(_) | Thing(_) | Direction(_) | Named(_) | Function(_) | Relation(_))
}
