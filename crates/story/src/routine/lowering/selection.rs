//! Loops through a list, a range, a map's keys or what a thing holds, and the lists that they make.

use prithee_world::{TraitPattern, Value};

use super::{Label, Lowering};
use crate::code::{BinaryOp, Expr, ExprKind, Local, Quantifier, Selection};
use crate::routine::{NOWHERE, Op, Operand, Register, SideEffect, Task};
use crate::types::{Type, TypeId};

type Body<'b, 's> = &'b mut dyn FnMut(&mut Lowering<'s>);

impl<'s> Lowering<'s> {
    /// Lowers a body that runs for each item that passes the filter, in order.
    pub(super) fn for_items(&mut self, selection: &Selection, body: Body<'_, 's>) {
        let Some(order) = &selection.order else { return self.unordered(selection, true, body) };
        self.scoped(|this| {
            let (gathered, position) = (this.register(), this.register());
            this.emit(gathered, Op::Gather);
            this.unordered(selection, true, &mut |this| {
                this.keep(order);
                this.task(position, Task::Position);
                this.emit(NOWHERE, Op::Keep(Operand::register(position)));
                this.emit(NOWHERE, Op::Keep(this.local(selection.local)));
            });
            let gathered = Operand::register(gathered);
            this.side_effect(SideEffect::LoopSorted { gathered, is_descending: selection.is_descending });
        });
        let done = self.label();
        self.rounds(selection, done, &mut |this, _| body(this));
    }

    /// Likewise for those whose filter has this outcome, as they come.
    fn unordered(&mut self, selection: &Selection, outcome: bool, body: Body<'_, 's>) {
        let done = self.label();
        self.scoped(|this| match &this.passed_through(&selection.source).kind {
            // The list itself is not wanted.
            ExprKind::Select(Quantifier::Each, inner) if this.loop_fitting(inner, done) => {}
            ExprKind::Every(id) => this.jump_if(Op::LoopEvery(*id), true, done),
            ExprKind::Range(ends, step) => {
                let span = this.span(ends, step.as_deref());
                this.side_effect(SideEffect::LoopRange(span));
            }
            _ => {
                let source = this.operand(&selection.source);
                this.jump_if(Op::Loop(source), true, done);
            }
        });
        self.rounds(selection, done, &mut |this, again| {
            match &selection.filter {
                Some(filter) => this.branch(filter, !outcome, again),
                None if !outcome => this.jump(again),
                None => {}
            }
            body(this);
        });
    }

    /// The rounds of a loop that has begun. The body is given the way to the next.
    fn rounds(&mut self, selection: &Selection, done: Label, body: &mut dyn FnMut(&mut Self, Label)) {
        let (again, at) = (self.label(), self.at);
        self.place(again);
        self.jump_if(Op::Next(self.local_register(selection.local)), true, done);
        if let Some(position) = selection.position {
            self.task(self.local_register(position), Task::Position);
        }
        body(self, again);
        self.at = at;
        self.jump(again);
        self.place(done);
    }

    fn local_register(&self, local: Local) -> Register {
        self.local(local).as_register() as Register
    }

    /// As [`branch`](Self::branch), for `any`, `no` and `all`.
    pub(super) fn branch_on_items(&mut self, quantifier: Quantifier, selection: &Selection, when: bool, target: Label) {
        let past = (when != (quantifier == Quantifier::Any)).then(|| self.label());
        let mut on_finding = |this: &mut Self| {
            this.emit(NOWHERE, Op::Leave);
            this.jump(past.unwrap_or(target));
        };
        let none = self.label();
        if quantifier != Quantifier::All && self.loop_fitting(selection, none) {
            on_finding(self);
            self.place(none);
        } else if quantifier == Quantifier::All {
            // An order would drop the very items that it looks for.
            self.unordered(selection, false, &mut on_finding);
        } else {
            self.for_items(selection, &mut on_finding);
        }
        if let Some(past) = past {
            self.jump(target);
            self.place(past);
        }
    }

    pub(super) fn first_item(&mut self, to: Register, selection: &Selection, ty: TypeId) {
        let end = self.label();
        self.for_items(selection, &mut |this| {
            this.emit(NOWHERE, Op::Leave);
            this.emit(to, Op::Copy(this.local(selection.local)));
            this.jump(end);
        });
        if self.story.program.types.may_be_nothing(ty) {
            self.copy_constant(to, Value::Nothing);
        } else {
            self.side_effect(SideEffect::NoFirst);
        }
        self.place(end);
    }

    pub(super) fn list_items(&mut self, to: Register, selection: &Selection) {
        if let Some(pattern) = self.only_pattern(selection) {
            let source = self.operand(&selection.source);
            return self.task(to, Task::Fitting(source, pattern));
        }
        self.gathered(to, |this| {
            this.for_items(selection, &mut |this| match &selection.gives {
                Some(gives) => this.keep(gives),
                None => this.emit(NOWHERE, Op::Keep(this.local(selection.local))),
            });
        });
    }

    /// The traits by which it picks things from a list or a holder, if that is all that it does.
    fn only_pattern(&self, selection: &Selection) -> Option<TraitPattern> {
        let (types, Selection { source, .. }) = (&self.story.program.types, selection);
        let has_things =
            types.is_thing(source.ty) || matches!(types[source.ty], Type::List(item) if types.is_thing(item));
        let is_bare = selection.order.is_none() && selection.gives.is_none();
        pattern_of(selection.filter.as_ref()?, selection.local)
            .filter(|_| has_things && is_bare && self.takes_short_cuts)
    }

    /// Begins a loop through what it picks, if that is things in a holder by their traits, and tells whether it is.
    fn loop_fitting(&mut self, selection: &Selection, none: Label) -> bool {
        let is_holder = self.story.program.types.is_thing(selection.source.ty);
        let Some(pattern) = self.only_pattern(selection).filter(|_| is_holder) else { return false };
        self.scoped(|this| {
            let holder = this.operand(&selection.source);
            this.jump_if(Op::LoopFitting(pattern, holder), true, none);
        });
        true
    }

    /// Makes a list of all that some code [keeps](Self::keep).
    pub(super) fn gathered(&mut self, to: Register, gather: impl FnOnce(&mut Self)) {
        let start = self.register();
        self.emit(start, Op::Gather);
        gather(self);
        self.emit(to, Op::Collect(Operand::register(start)));
    }

    pub(super) fn keep(&mut self, item: &Expr) {
        self.scoped(|this| {
            let item = this.operand(item);
            this.emit(NOWHERE, Op::Keep(item));
        });
    }
}

/// The pattern that says the same of a local as this condition does, if one can.
fn pattern_of(condition: &Expr, local: Local) -> Option<TraitPattern> {
    match &condition.kind {
        ExprKind::Has(thing, id) if matches!(thing.kind, ExprKind::Local(own) if own == local) => {
            TraitPattern::of(*id, true)
        }
        ExprKind::Not(inner) => pattern_of(inner, local)?.opposite(),
        ExprKind::Binary(BinaryOp::And, left, right) => pattern_of(left, local)?.and(pattern_of(right, local)?),
        _ => None,
    }
}
