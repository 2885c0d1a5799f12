//! Statements.

use prithee_model::Join;
use prithee_world::Value;

use super::{Label, Lowering};
use crate::builtin::{Builtin, Effect};
use crate::code::{BinaryOp, Expr, ExprKind, Place, Root, Selection, Statement, StatementKind};
use crate::routine::{NOWHERE, Op, Operand, Saying, SideEffect, Task};
use crate::types::TypeId;

/// A loop around the statement that is being lowered.
#[derive(Clone, Copy)]
pub(super) struct Loop {
    /// It is a `for`, which must be ended when it is left.
    pub has_items: bool,
    end: Label,
    /// What `this` was, if the loop changes it.
    outer_this: Option<Operand>,
}

impl Lowering<'_> {
    pub(super) fn statements(&mut self, statements: &[Statement]) {
        for &Statement { at, ref kind } in statements {
            (self.at, self.steps) = (at, self.steps.saturating_add(1));
            if self.story.watcher.is_some() {
                self.side_effect(SideEffect::NoteStatement(at));
            }
            // What a function prints or does takes effect in full, even if its value is only tested.
            self.testing(has_effect(kind).then_some(false), |this| this.scoped(|this| this.statement(kind)));
        }
    }

    fn statement(&mut self, kind: &StatementKind) {
        let effect = match kind {
            StatementKind::If(branches, otherwise) => {
                return self.first_of(
                    branches,
                    Some(&otherwise[..]).filter(|it| !it.is_empty()),
                    &mut Self::statements,
                );
            }
            StatementKind::For(selection, body) => return self.for_loop(selection, body),
            StatementKind::While(condition, body) => return self.while_loop(condition, body),
            StatementKind::Break => return self.leave_loop(),
            StatementKind::Return(None) => return self.return_constant(Value::Nothing),
            StatementKind::Return(Some(value)) => return self.return_value(value),
            StatementKind::Host(function) => {
                let given = Operand::register(self.register());
                return self.emit(NOWHERE, Op::Host(*function, given));
            }
            StatementKind::Run(value) => return self.value(NOWHERE, value),
            StatementKind::Set(place, value) => return self.set(place, value),
            StatementKind::Update(place, op, change) => return self.update(place, *op, change),
            StatementKind::Say(words, join) => return self.say(words, Saying::Plain(*join)),
            StatementKind::Refuse(words) => {
                self.side_effect(SideEffect::Refusing(self.at));
                return self.say(words, Saying::Refusal);
            }
            StatementKind::Award(counter, points) => {
                return self
                    .unless(ExprKind::Marked(*counter), |this| SideEffect::Award(*counter, this.operand(points)));
            }
            // The first ending stands.
            StatementKind::End(ending, words) => {
                return self.unless(ExprKind::Builtin(Builtin::Ended, Vec::new()), |this| {
                    this.say(words, Saying::Plain(Join::Paragraph));
                    SideEffect::End(*ending)
                });
            }
            StatementKind::SetTrait(thing, id, on) => SideEffect::SetTrait(self.operand(thing), *id, *on),
            StatementKind::SetRelation(id, from, to, holds) => {
                SideEffect::SetRelation(*id, self.operand(from), self.operand(to), *holds)
            }
            StatementKind::Move(thing, holder) => SideEffect::Move(self.operand(thing), self.operand(holder)),
            StatementKind::Rename(thing, names) => SideEffect::Rename(self.operand(thing), self.operands(names)),
            StatementKind::First(attempt) => SideEffect::First(self.attempt(attempt)),
            StatementKind::Redirect(attempt) => SideEffect::Redirect {
                attempt: self.attempt(attempt),
                is_library: self.story.program.is_library(self.at),
            },
            StatementKind::Continue => SideEffect::Continue,
            StatementKind::Ask(question, args) => SideEffect::Ask(*question, self.operands(args)),
            StatementKind::Mark(counter, is_set) => SideEffect::Mark(*counter, *is_set),
        };
        self.side_effect(effect);
    }

    /// Lowers a side effect that is not even worked out if a condition holds.
    fn unless(&mut self, condition: ExprKind, lower: impl FnOnce(&mut Self) -> SideEffect) {
        let end = self.label();
        self.branch(&Expr::new(condition, TypeId::TRUTH, Default::default()), true, end);
        let effect = lower(self);
        self.side_effect(effect);
        self.place(end);
    }

    fn for_loop(&mut self, selection: &Selection, body: &[Statement]) {
        let end = self.label();
        let outer_this = selection.is_this.then(|| {
            let register = self.register();
            self.emit(register, Op::This);
            Operand::register(register)
        });
        self.loops.push(Loop { has_items: true, end, outer_this });
        self.for_items(selection, &mut |this| {
            this.set_this(outer_this.map(|_| this.local(selection.local)));
            this.statements(body);
            this.set_this(outer_this);
        });
        self.loops.pop();
        self.place(end);
    }

    fn set_this(&mut self, thing: Option<Operand>) {
        thing.into_iter().for_each(|thing| self.side_effect(SideEffect::SetThis(thing)));
    }

    fn while_loop(&mut self, condition: &Expr, body: &[Statement]) {
        let (again, end, at) = (self.label(), self.label(), self.at);
        // The steps so far are taken after the loop, and not in every round.
        let steps = std::mem::take(&mut self.steps);
        self.place(again);
        self.branch(condition, false, end);
        self.loops.push(Loop { has_items: false, end, outer_this: None });
        self.statements(body);
        self.loops.pop();
        self.at = at;
        self.jump_if(Op::Round, true, again);
        self.place(end);
        self.steps = steps;
    }

    fn leave_loop(&mut self) {
        let Some(&Loop { has_items, end, outer_this }) = self.loops.last() else { return };
        self.set_this(outer_this);
        if has_items {
            self.emit(NOWHERE, Op::Leave);
        }
        self.jump(end);
    }

    fn say(&mut self, words: &Expr, saying: Saying) {
        self.scoped(|this| {
            let effect = match &words.kind {
                ExprKind::If(parts) => return this.chosen(parts, &mut |this, words| this.say(words, saying)),
                ExprKind::Message(call) => SideEffect::SayMessage(this.message(call), saying),
                _ => SideEffect::Say(this.operand(words), saying),
            };
            this.side_effect(effect);
        });
    }

    fn set(&mut self, place: &Place, value: &Expr) {
        self.scoped(|this| {
            let (value, is_deferred) = match (&place.root, &value.kind) {
                (Root::Local(local), _) if place.path.is_empty() => return this.value(*local, value),
                (_, ExprKind::If(parts)) => return this.chosen(parts, &mut |this, value| this.set(place, value)),
                (_, ExprKind::Deferred(it)) if this.story.program.prose[it.prose.index()].key.is_some() => {
                    let captured = this.register();
                    this.task(captured, Task::Capture(it.prose, it.captures.clone()));
                    (Operand::register(captured), true)
                }
                _ => (this.operand(value), false),
            };
            let place = this.located(place);
            this.side_effect(SideEffect::Set { place, value, is_deferred });
        });
    }

    fn update(&mut self, place: &Place, op: BinaryOp, change: &Expr) {
        if let (Root::Local(local), [], false) = (&place.root, &place.path[..], self.is_editable(change.ty)) {
            let change = self.operand(change);
            return self.emit(*local, Op::Binary(op, Operand::register(*local), change));
        }
        let place = self.located(place);
        let old = may_change_anything(change).then(|| {
            let old = self.register();
            self.task(old, Task::Read(place.clone()));
            old
        });
        let change = self.operand(change);
        self.side_effect(SideEffect::Update { place, op, change, old });
    }

    fn located(&mut self, place: &Place) -> Place<Operand> {
        let root = match &place.root {
            Root::Local(local) => Root::Local(*local),
            Root::Variable(id) => Root::Variable(*id),
            Root::Property(owner, id) => Root::Property(self.operand(owner), *id),
        };
        Place { root, path: place.path.iter().map(|(access, ty)| (self.access(access), *ty)).collect() }
    }
}

/// Whether it does more than steer the code, or set a local.
fn has_effect(kind: &StatementKind) -> bool {
    use StatementKind::*;
    match kind {
        Set(place, _) | Update(place, ..) => !matches!(place.root, Root::Local(_)),
        _ => !matches!(kind, If(..) | For(..) | While(..) | Return(_) | Host(_)),
    }
}

fn may_change_anything(expr: &Expr) -> bool {
    let mut may = match &expr.kind {
        ExprKind::Builtin(builtin, _) => builtin.signature().effect == Effect::Changes,
        ExprKind::Call(..) | ExprKind::Apply(..) | ExprKind::Try(_) | ExprKind::Prose(_) | ExprKind::Message(_) => true,
        _ => false,
    };
    expr.for_each_part(&mut |part| may = may || may_change_anything(part));
    may
}
