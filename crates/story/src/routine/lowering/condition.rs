//! Conditions, as tests and jumps.

use prithee_world::{TraitPattern, Value};

use super::{Label, Lowering, is_name};
use crate::builtin::Builtin;
use crate::code::{BinaryOp, Expr, ExprKind, Quantifier};
use crate::routine::{Instruction, Op, Operand, Task};
use crate::types::TypeId;

impl Lowering<'_> {
    /// Jumps if the condition's outcome is `when`, and otherwise goes on.
    pub(super) fn branch(&mut self, condition: &Expr, when: bool, target: Label) {
        if let Some(truth) = self.fixed_outcome(condition) {
            return if truth == when {
                self.jump(target)
            };
        }
        if let Some((test, outcome)) = self.single_test(condition) {
            return self.testing(Some(true), |this| this.jump_if(test, when == outcome, target));
        }
        match &condition.kind {
            ExprKind::Not(inner) => self.branch(inner, !when, target),
            ExprKind::Binary(op @ (BinaryOp::And | BinaryOp::Or), left, right) => {
                let settling = *op == BinaryOp::Or;
                let past = (settling != when).then(|| self.label());
                self.branch(left, settling, past.unwrap_or(target));
                self.branch(right, when, target);
                past.into_iter().for_each(|past| self.place(past));
            }
            ExprKind::Select(quantifier, selection) if is_test(*quantifier) => {
                self.branch_on_items(*quantifier, selection, when, target);
            }
            ExprKind::Binary(op, left, right) if self.is_tested_directly(*op, left, right) => self.scoped(|this| {
                this.testing(
                    matches!(op, BinaryOp::Equal | BinaryOp::NotEqual | BinaryOp::In).then_some(true),
                    |this| {
                        let (left, right) = (this.operand(left), this.operand(right));
                        match op {
                            BinaryOp::In => this.jump_if(Op::In(left, right), when, target),
                            BinaryOp::Within => this.jump_if(Op::Within(left, right), when, target),
                            BinaryOp::Less => this.jump_if(Op::Less(left, right), when, target),
                            BinaryOp::GreaterOrEqual => this.jump_if(Op::Less(left, right), !when, target),
                            BinaryOp::Greater => this.jump_if(Op::Less(right, left), when, target),
                            BinaryOp::LessOrEqual => this.jump_if(Op::Less(right, left), !when, target),
                            _ => this.jump_if(Op::Equal(left, right), when == (*op == BinaryOp::Equal), target),
                        }
                    },
                );
            }),
            ExprKind::Has(thing, id) => self.scoped(|this| {
                let thing = this.operand(thing);
                if let Some(pattern) = TraitPattern::of(*id, !when) {
                    return this.jump_unless_has(thing, pattern, target);
                }
                let has = this.register();
                this.task(has, Task::Has(thing, *id));
                this.jump_if(Op::IsTrue(Operand::register(has)), when, target);
            }),
            ExprKind::Builtin(builtin, args) if self.leave_nothing_shared(args) && *builtin != Builtin::HasLight => {
                self.scoped(|this| {
                    this.testing(builtin.signature().only_tests_text().then_some(true), |this| {
                        let test = match (builtin, &args[..]) {
                            (Builtin::Passable, [room, way]) => Op::Passable(this.operand(room), this.operand(way)),
                            _ => Op::Holds(*builtin, this.arguments(args)),
                        };
                        this.jump_if(test, when, target);
                    });
                })
            }
            ExprKind::Call(function, args)
                if self.leave_nothing_shared(args)
                    && self.inline(*function, args, &mut |this, value| this.branch(value, when, target)) => {}
            _ => self.scoped(|this| {
                let truth = this.operand(condition);
                this.jump_if(Op::IsTrue(truth), when, target);
            }),
        }
    }

    /// The one instruction that tests a variable or a count where it lies, and its outcome if the condition holds.
    fn single_test(&mut self, condition: &Expr) -> Option<(Op, bool)> {
        let (op, left, right) = match &condition.kind {
            _ if !self.takes_short_cuts => return None,
            ExprKind::Variable(id) if condition.ty == TypeId::TRUTH => {
                return Some((Op::VariableIs(*id, self.constant(true.into())), true));
            }
            ExprKind::Binary(op, left, right) => (*op, left, right),
            _ => return None,
        };
        match (&left.kind, op, right.constant()?) {
            (ExprKind::Variable(id), BinaryOp::Equal | BinaryOp::NotEqual, value) => {
                Some((Op::VariableIs(*id, self.constant(value.clone())), op == BinaryOp::Equal))
            }
            (ExprKind::Builtin(Builtin::Count, args), BinaryOp::Equal | BinaryOp::Greater, Value::Number(0)) => {
                let test = match args[0].kind {
                    ExprKind::Variable(id) => Op::VariableIsEmpty(id),
                    ExprKind::Local(local) => Op::IsEmpty(self.local(local)),
                    _ => return None,
                };
                Some((test, op == BinaryOp::Equal))
            }
            _ => None,
        }
    }

    /// Whether [`branch`](Self::branch) is the only way to work it out.
    pub(super) fn is_condition(&self, expr: &Expr) -> bool {
        match &expr.kind {
            ExprKind::Not(_) | ExprKind::Has(..) | ExprKind::Binary(BinaryOp::And | BinaryOp::Or, ..) => true,
            ExprKind::Binary(op, left, right) => self.is_tested_directly(*op, left, right),
            ExprKind::Select(quantifier, _) => is_test(*quantifier),
            _ => false,
        }
    }

    /// Lowers two alternatives, of which a condition picks one.
    pub(super) fn either(&mut self, condition: &Expr, lower: &mut dyn FnMut(&mut Self, bool)) {
        let (otherwise, end) = (self.label(), self.label());
        self.branch(condition, false, otherwise);
        lower(self, true);
        self.jump(end);
        self.place(otherwise);
        lower(self, false);
        self.place(end);
    }

    /// Lowers the body of the first branch whose condition holds, or else the last list, if there is one.
    pub(super) fn first_of<T>(
        &mut self,
        branches: &[(Expr, Vec<T>)],
        otherwise: Option<&[T]>,
        body: &mut dyn FnMut(&mut Self, &[T]),
    ) {
        let (end, at) = (self.label(), self.at);
        for (position, (condition, own)) in branches.iter().enumerate() {
            let next = self.label();
            self.at = at;
            self.branch(condition, false, next);
            body(self, own);
            if position + 1 < branches.len() || otherwise.is_some() {
                self.jump(end);
            }
            self.place(next);
        }
        otherwise.into_iter().for_each(|otherwise| body(self, otherwise));
        self.place(end);
    }

    /// A jump would pass by the emptying of any register that held a list.
    fn leave_nothing_shared(&self, args: &[Expr]) -> bool {
        !args.iter().any(|arg| self.is_editable(arg.ty))
    }

    fn is_tested_directly(&self, op: BinaryOp, left: &Expr, right: &Expr) -> bool {
        match op {
            BinaryOp::In | BinaryOp::Within => self.story.program.types.is_thing(right.ty),
            BinaryOp::Add | BinaryOp::Subtract | BinaryOp::Multiply | BinaryOp::Divide | BinaryOp::Modulo => false,
            BinaryOp::And | BinaryOp::Or => false,
            _ => !self.is_editable(left.ty) && !self.is_editable(right.ty),
        }
    }

    fn fixed_outcome(&self, condition: &Expr) -> Option<bool> {
        match &condition.kind {
            ExprKind::Constant(Value::Truth(truth)) => Some(*truth),
            // Only a story's own say in the senses makes these true.
            ExprKind::Builtin(Builtin::Overlooked | Builtin::Feels, args) => {
                (self.has_plain_senses() && args.iter().all(is_name)).then_some(false)
            }
            _ => None,
        }
    }

    /// Tests of one thing's traits that jump to one place become a single test.
    fn jump_unless_has(&mut self, thing: Operand, pattern: TraitPattern, target: Label) {
        let may_merge =
            self.takes_short_cuts && self.steps == 0 && self.last_labelled < self.routine.instructions.len();
        if let Some(Instruction { op: Op::Has(earlier, own), to, when: false, .. }) =
            self.routine.instructions.last_mut()
            && (may_merge, *own, *to) == (true, thing, target.0)
            && let Some(both) = earlier.and(pattern)
        {
            *earlier = both;
        } else {
            self.jump_if(Op::Has(pattern, thing), false, target);
        }
    }

    /// Merges the last two tests of traits into one, if the first only jumps over the second to this label.
    pub(super) fn merge_traits_before(&mut self, label: Label) {
        let may_merge = self.takes_short_cuts && self.last_labelled + 1 < self.routine.instructions.len();
        if let [.., first, second] = &mut self.routine.instructions[..]
            && let (Op::Has(earlier, thing), Op::Has(later, other)) = (first.op, second.op)
            && may_merge
            && (first.to, first.when, other, second.when, second.steps) == (label.0, false, thing, false, 0)
            && let Some(both) = later.opposite().and_then(|later| earlier.and(later))
        {
            (first.op, first.to, first.when) = (Op::Has(both, thing), second.to, true);
            self.routine.instructions.pop();
            self.routine.places.pop();
            self.jumps.pop();
        }
    }
}

fn is_test(quantifier: Quantifier) -> bool {
    matches!(quantifier, Quantifier::Any | Quantifier::No | Quantifier::All)
}
