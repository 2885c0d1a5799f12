//! Expressions.

use prithee_world::Value;

use super::{Lowering, is_name};
use crate::builtin::Builtin;
use crate::code::{Access, ActionCall, Attempt, BinaryOp, Expr, ExprKind, MessageCall, Quantifier};
use crate::routine::{ActionOperands, NOWHERE, Op, Operand, RangeOperands, Register, Task, WhichAction};
use crate::types::{Type, TypeId};

impl Lowering<'_> {
    /// Where an expression's value is to be found, once it has been worked out.
    pub(super) fn operand(&mut self, expr: &Expr) -> Operand {
        let expr = self.passed_through(expr);
        match &expr.kind {
            ExprKind::Constant(value) => self.constant(value.clone()),
            ExprKind::Local(local) => self.local(*local),
            // It is how the direction `in` is written.
            ExprKind::Builtin(Builtin::Opposite, args) if args[0].constant().is_some() => {
                let way = args[0].constant().and_then(Value::direction);
                self.constant(way.and_then(|way| self.story.program.directions[way.index()].opposite).into())
            }
            ExprKind::Actor if self.actor.is_some() => {
                self.routine.actor = self.actor.unwrap_or(NOWHERE);
                Operand::register(self.routine.actor)
            }
            _ => {
                let register = self.register_for(expr.ty);
                self.value(register, expr);
                Operand::register(register)
            }
        }
    }

    pub(super) fn register_for(&mut self, ty: TypeId) -> Register {
        let register = self.register();
        self.sharing.extend(self.is_editable(ty).then_some(register));
        register
    }

    /// The argument that a call only hands back, as a hook does that the story has left alone, or else the expression.
    pub(super) fn passed_through<'e>(&self, expr: &'e Expr) -> &'e Expr {
        let ExprKind::Call(function, args) = &expr.kind else { return expr };
        let given = self.story.program.functions[function.index()].body.only_value().filter(|_| self.takes_short_cuts);
        let Some(&ExprKind::Local(kept)) = given.map(|value| &value.kind) else { return expr };
        let is_rest_idle = args.iter().zip(0..).all(|(arg, position)| position == kept || is_name(arg));
        args.get(kept as usize).filter(|_| is_rest_idle).unwrap_or(expr)
    }

    pub(super) fn value(&mut self, to: Register, expr: &Expr) {
        let expr = self.passed_through(expr);
        if self.is_condition(expr) {
            return self.either(expr, &mut |this, truth| this.copy_constant(to, truth.into()));
        }
        self.scoped(|this| match &expr.kind {
            ExprKind::Constant(_) | ExprKind::Local(_) => {
                let from = this.operand(expr);
                this.emit(to, Op::Copy(from));
            }
            ExprKind::Variable(id) => this.emit(to, Op::Variable(*id)),
            ExprKind::Actor => this.emit(to, Op::Actor),
            ExprKind::Here => this.emit(to, Op::Here),
            ExprKind::This => this.emit(to, Op::This),
            ExprKind::Property(owner, id) => {
                let owner = this.operand(owner);
                this.emit(to, Op::Property(owner, *id));
            }
            ExprKind::Binary(op, left, right) => this.binary(to, *op, left, right),
            ExprKind::If(parts) => this.chosen(parts, &mut |this, value| this.value(to, value)),
            ExprKind::List(items) => this.gathered(to, |this| items.iter().for_each(|item| this.keep(item))),
            ExprKind::Select(Quantifier::First, selection) => this.first_item(to, selection, expr.ty),
            ExprKind::Select(_, selection) => this.list_items(to, selection),
            ExprKind::Call(function, args) => {
                if !this.inline(*function, args, &mut |this, value| this.value(to, value)) {
                    let args = this.arguments(args);
                    this.emit(to, Op::Call(*function, args));
                }
            }
            ExprKind::Builtin(builtin, args) => this.builtin(to, *builtin, args, expr.ty),
            ExprKind::Try(attempt) => {
                let attempt = this.attempt(attempt);
                this.testing(Some(false), |this| this.task(to, Task::Try(attempt)));
            }
            ExprKind::Prose(parts) => this.prose(to, parts),
            ExprKind::Deferred(deferred) => this.value(to, &deferred.words),
            _ => {
                let task = this.data(expr);
                this.task(to, task);
            }
        });
    }

    /// The expressions that are one task each. [`value`](Self::value) has dealt with the rest.
    fn data(&mut self, expr: &Expr) -> Task {
        match &expr.kind {
            ExprKind::Cell(whole, access) => self.cell(whole, access, expr.ty),
            ExprKind::IsAction(value, id) => Task::IsAction(self.operand(value), *id),
            ExprKind::Related(id, from, to) => Task::Related(*id, self.operand(from), self.operand(to)),
            ExprKind::Widen(value) => Task::Widen(self.operand(value), expr.ty),
            ExprKind::Narrow(value) => Task::Narrow(self.operand(value), expr.ty),
            ExprKind::Range(ends, step) => Task::Range(self.span(ends, step.as_deref())),
            ExprKind::Record(id, fields) => Task::Record(*id, self.operands(fields)),
            ExprKind::Map(entries) => {
                Task::Map(entries.iter().map(|[key, value]| [self.operand(key), self.operand(value)]).collect())
            }
            ExprKind::Action(call) => Task::Action(self.written_action(call)),
            ExprKind::Every(id) => Task::Every(*id),
            ExprKind::Doing(actions) => Task::Doing(actions.clone()),
            ExprKind::Marked(id) => Task::Marked(*id),
            ExprKind::Create(kind) => Task::Create(*kind),
            ExprKind::Apply(function, args) => Task::Apply(self.operand(function), self.operands(args)),
            ExprKind::Message(call) => Task::Message(self.message(call)),
            ExprKind::Constant(_)
            | ExprKind::Local(_)
            | ExprKind::Variable(_)
            | ExprKind::Actor
            | ExprKind::Here
            | ExprKind::This
            | ExprKind::Property(..)
            | ExprKind::Has(..)
            | ExprKind::Not(_)
            | ExprKind::Binary(..)
            | ExprKind::If(_)
            | ExprKind::List(_)
            | ExprKind::Select(..)
            | ExprKind::Call(..)
            | ExprKind::Builtin(..)
            | ExprKind::Try(_)
            | ExprKind::Prose(_)
            | ExprKind::Deferred(_) => unreachable!("`value` lowers it"),
        }
    }

    pub(super) fn copy_constant(&mut self, to: Register, value: Value) {
        let from = self.constant(value);
        self.emit(to, Op::Copy(from));
    }

    pub(super) fn return_constant(&mut self, value: Value) {
        let value = self.constant(value);
        self.return_operand(value);
    }

    pub(super) fn return_value(&mut self, expr: &Expr) {
        match &expr.kind {
            _ if self.is_condition(expr) => self.either(expr, &mut |this, truth| this.return_constant(truth.into())),
            ExprKind::If(parts) => self.chosen(parts, &mut Self::return_value),
            ExprKind::Call(function, args)
                if expr.ty == TypeId::TRUTH && self.inline(*function, args, &mut Self::return_value) => {}
            _ => self.scoped(|this| {
                let value = this.operand(expr);
                this.return_operand(value);
            }),
        }
    }

    fn return_operand(&mut self, value: Operand) {
        let open = self.loops.iter().filter(|it| it.has_items).count();
        (0..open).for_each(|_| self.emit(NOWHERE, Op::Leave));
        self.emit(NOWHERE, Op::Return(value));
    }

    /// Lowers each side of `A if CONDITION else B`.
    pub(super) fn chosen(&mut self, [condition, yes, no]: &[Expr; 3], lower: &mut dyn FnMut(&mut Self, &Expr)) {
        self.either(condition, &mut |this, truth| lower(this, if truth { yes } else { no }));
    }

    fn binary(&mut self, to: Register, op: BinaryOp, left: &Expr, right: &Expr) {
        let is_test = matches!(op, BinaryOp::Equal | BinaryOp::NotEqual | BinaryOp::In);
        self.testing(is_test.then_some(true), |this| {
            let left = this.operand(left);
            match (op, &right.kind) {
                (BinaryOp::In, ExprKind::Range(ends, step)) => {
                    let span = this.span(ends, step.as_deref());
                    this.task(to, Task::InRange(left, span));
                }
                (BinaryOp::In, _) => {
                    let is_table = matches!(this.story.program.types[right.ty], Type::Table(_));
                    let whole = this.operand(right);
                    this.task(to, Task::Among { wanted: left, whole, is_table });
                }
                _ => {
                    let right = this.operand(right);
                    this.emit(to, Op::Binary(op, left, right));
                }
            }
        });
    }

    fn builtin(&mut self, to: Register, builtin: Builtin, args: &[Expr], ty: TypeId) {
        self.testing(builtin.signature().only_tests_text().then_some(true), |this| {
            let op = match (builtin, args) {
                (Builtin::Worded, [words]) if to != NOWHERE => {
                    this.value(to, words);
                    Op::Word(Operand::register(to))
                }
                (Builtin::Holder, [thing]) => Op::Holder(this.operand(thing)),
                (Builtin::RoomOf, [thing]) => Op::Room(this.operand(thing)),
                (Builtin::HasLight, [viewer]) if this.has_plain_senses() => Op::Light(this.operand(viewer)),
                (Builtin::Destination, [room, way]) => Op::RoomToward(this.operand(room), this.operand(way)),
                (Builtin::Door, [room, way]) => Op::DoorToward(this.operand(room), this.operand(way)),
                (Builtin::Count, [items]) => Op::Count(this.operand(items)),
                _ => Op::Builtin(builtin, this.arguments(args)),
            };
            this.emit(to, op);
        });
        // The function may give a number where the call's type is a decimal or an amount.
        if to != NOWHERE && matches!(self.story.program.types[ty], Type::Decimal | Type::Amount(_)) {
            self.task(to, Task::Widen(Operand::register(to), ty));
        }
    }

    pub(super) fn has_plain_senses(&self) -> bool {
        self.takes_short_cuts && !self.story.hooks.has_senses()
    }

    fn cell(&mut self, whole: &Expr, access: &Access, ty: TypeId) -> Task {
        let outer = match (&whole.kind, access) {
            // A field of a row that is not there is better reported as that.
            (ExprKind::Cell(table, row), Access::Field(_)) if matches!(**row, Access::Row(_)) => {
                let register = self.register_for(whole.ty);
                let row = self.cell(table, row, TypeId::UNKNOWN);
                self.task(register, row);
                Operand::register(register)
            }
            _ => self.operand(whole),
        };
        Task::Cell { whole: outer, whole_ty: whole.ty, access: self.access(access), ty }
    }

    pub(super) fn access(&mut self, access: &Access) -> Access<Operand> {
        match access {
            Access::Field(at) => Access::Field(*at),
            Access::Position(position) => Access::Position(self.operand(position)),
            Access::Row(key) => Access::Row(self.operand(key)),
            Access::Key(key) => Access::Key(self.operand(key)),
            &Access::Current { item, position } => Access::Current { item, position },
        }
    }

    pub(super) fn span(&mut self, [first, last]: &[Expr; 2], step: Option<&Expr>) -> RangeOperands {
        RangeOperands { ends: [self.operand(first), self.operand(last)], step: step.map(|step| self.operand(step)) }
    }

    pub(super) fn attempt(&mut self, attempt: &Attempt) -> ActionOperands {
        let actor = attempt.actor.as_ref().map(|actor| self.operand(actor));
        let plain = match attempt.written() {
            Some(call) => self.written_action(call),
            None => ActionOperands {
                action: WhichAction::Stored(self.operand(&attempt.action)),
                actor: None,
                quietly: false,
            },
        };
        ActionOperands { actor: actor.or(plain.actor), quietly: attempt.quietly, ..plain }
    }

    fn written_action(&mut self, call: &ActionCall) -> ActionOperands {
        let actor = call.actor.as_ref().map(|actor| self.operand(actor));
        ActionOperands { action: WhichAction::Written(call.action, self.operands(&call.args)), actor, quietly: false }
    }

    pub(super) fn message(&mut self, call: &MessageCall) -> MessageCall<Operand> {
        let args = call.args.iter().map(|(name, arg)| (name.clone(), self.operand(arg))).collect();
        MessageCall { id: call.id.clone(), args, is_original: call.is_original }
    }
}
