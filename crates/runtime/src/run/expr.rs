//! Expressions.

use prithee_model::{ActionId, ThingId};
use prithee_story::{BinaryOp, Expr, ExprKind, Formula, FunctionId, TypeId};
use prithee_world::{PropertyId, TraitId, Value, VariableId};

use super::machine::{Args, Level, Run, Runner};
use super::values::copy;

impl Runner<'_> {
    pub(super) fn formula(&mut self, formula: &Formula, args: &[Value]) -> Run<Value> {
        let base = self.push_copies(args);
        self.in_frame(formula.at, (formula.params, formula.locals), base, |runner| runner.eval(&formula.expr))
    }

    /// Whether a condition holds. A missing one does.
    pub(super) fn formula_holds(&mut self, condition: Option<&Formula>, args: &[Value]) -> Run<bool> {
        let Some(condition) = condition else { return Ok(true) };
        if let Some(truth) = self.at_a_glance(&condition.expr, &args[..args.len().min(condition.params as usize)]) {
            return self.spend(1).map(|()| truth);
        }
        let (base, frame) = (self.push_copies(args), (condition.params, condition.locals));
        self.freeze(|runner| runner.in_frame(condition.at, frame, base, |runner| runner.holds(&condition.expr)))
    }

    pub(super) fn call(&mut self, function: FunctionId, args: &[Value]) -> Run<Value> {
        self.block(&self.story.program.functions[function.index()].body, args)
    }

    pub(super) fn eval(&mut self, expr: &Expr) -> Run<Value> {
        match &expr.kind {
            ExprKind::Constant(value) => Ok(copy(value)),
            ExprKind::Local(local) => self.local(*local).map(|value| copy(value)),
            ExprKind::Actor => Ok(Value::Thing(self.actor)),
            _ => {
                self.descend(Level::Code)?;
                let value = self.compound(expr);
                self.ascend(Level::Code);
                value
            }
        }
    }

    /// Each arm is one call that is not inlined, which keeps this frame small and quick to make.
    #[inline]
    fn compound(&mut self, expr: &Expr) -> Run<Value> {
        match &expr.kind {
            ExprKind::Constant(_) | ExprKind::Local(_) | ExprKind::Actor => self.eval(expr),
            ExprKind::Variable(id) => Ok(self.variable(*id).clone()),
            ExprKind::Here => Ok(self.world().room_of(self.actor).into()),
            ExprKind::This => Ok(self.this.into()),
            ExprKind::Property(owner, id) => self.read_property(owner, *id),
            ExprKind::Has(..)
            | ExprKind::Related(..)
            | ExprKind::Not(_)
            | ExprKind::Binary(BinaryOp::And | BinaryOp::Or, ..) => self.holds(expr).map(Value::Truth),
            ExprKind::Binary(op, left, right) => self.binary(*op, left, right),
            ExprKind::If(parts) => self.eval_chosen(parts),
            ExprKind::Select(quantifier, selection) => self.select(*quantifier, selection, expr.ty),
            ExprKind::Call(function, args) => self.eval_call(*function, args),
            ExprKind::Builtin(builtin, args) => self.builtin(*builtin, args, expr.ty),
            ExprKind::Try(attempt) => self.try_action(attempt),
            ExprKind::Prose(parts) => self.prose(parts),
            ExprKind::Message(call) => self.eval_message(call),
            _ => self.data(expr),
        }
    }

    /// The rarer nodes, which would make the frame of [`compound`](Self::compound) larger.
    #[inline(never)]
    fn data(&mut self, expr: &Expr) -> Run<Value> {
        self.descend(Level::Prose)?;
        let value = match &expr.kind {
            ExprKind::Cell(whole, access) => self.read_cell(whole, access, expr.ty),
            ExprKind::IsAction(value, id) => self.is_action(value, *id),
            ExprKind::Widen(value) => self.widen(value, expr.ty),
            ExprKind::Narrow(value) => self.eval(value).and_then(|value| self.narrowed(value, expr.ty)),
            ExprKind::Range(ends, step) => self.list_range(ends, step.as_deref()),
            ExprKind::Record(id, fields) => self.make_record(*id, fields),
            ExprKind::Map(entries) => self.make_map(entries),
            ExprKind::Action(call) => self.make_action(call),
            ExprKind::Apply(function, args) => self.apply(function, args),
            ExprKind::Marked(id) => Ok((self.world().counter((*id, self.this)) > 0).into()),
            ExprKind::Doing(actions) => Ok(self.is_doing(actions).into()),
            ExprKind::Create(kind) => self.create(*kind).map(Value::Thing),
            ExprKind::Every(id) => self.every(*id),
            ExprKind::Deferred(deferred) => self.eval(&deferred.words),
            ExprKind::List(items) => self.make_list(items),
            _ => self.eval(expr),
        };
        self.ascend(Level::Prose);
        value
    }

    #[inline(never)]
    fn eval_chosen(&mut self, parts: &[Expr; 3]) -> Run<Value> {
        self.choose(parts).and_then(|branch| self.eval(branch))
    }

    fn make_list(&mut self, items: &[Expr]) -> Run<Value> {
        self.spend(items.len() / 4)?;
        self.eval_all(items).map(|items| items.into_vec().into())
    }

    fn is_action(&mut self, value: &Expr, id: ActionId) -> Run<Value> {
        Ok(matches!(self.eval(value)?, Value::Action(action) if action.action == id).into())
    }

    fn widen(&mut self, value: &Expr, ty: TypeId) -> Run<Value> {
        let value = self.eval(value)?;
        Ok(self.widened(&value, ty)?.unwrap_or(value))
    }

    fn apply(&mut self, function: &Expr, args: &[Expr]) -> Run<Value> {
        match (self.eval(function)?, args) {
            (Value::Function(function), _) => self.eval_call(function, args),
            (Value::Relation(id), [from, to]) => self.is_related(id, from, to).map(Value::Truth),
            (other, _) => Err(self.mismatch("a function", &other)),
        }
    }

    fn is_doing(&self, actions: &[ActionId]) -> bool {
        let current =
            self.invocation.as_ref().map_or(self.turn_actions, |invocation| std::slice::from_ref(&invocation.action));
        current.iter().any(|action| actions.contains(action))
    }

    #[inline]
    pub(super) fn eval_thing(&mut self, expr: &Expr) -> Run<ThingId> {
        let value = self.eval(expr)?;
        self.thing(&value)
    }

    #[inline]
    pub(super) fn eval_all(&mut self, exprs: &[Expr]) -> Run<Args> {
        let mut values = Args::new();
        for expr in exprs {
            values.push(self.eval(expr)?);
        }
        Ok(values)
    }

    pub(super) fn choose<'e>(&mut self, [condition, yes, no]: &'e [Expr; 3]) -> Run<&'e Expr> {
        Ok(if self.holds(condition)? { yes } else { no })
    }

    pub(super) fn variable(&self, id: VariableId) -> &Value {
        self.world().variable(id).unwrap_or(&self.story.program.variables[id.index()].initial)
    }

    pub(super) fn property(&self, thing: ThingId, id: PropertyId) -> Value {
        match self.story.property(self.world(), thing, id) {
            Value::Prose(prose, _) => Value::Prose(*prose, Some(thing)),
            value => value.clone(),
        }
    }

    #[inline(never)]
    fn read_property(&mut self, owner: &Expr, id: PropertyId) -> Run<Value> {
        match self.eval_optional(owner)? {
            Some(thing) => Ok(self.property(thing, id)),
            None => Err(self.fault(format!("`nothing` has no `{}`", self.story.program.properties[id.index()].key))),
        }
    }

    #[inline(never)]
    fn eval_call(&mut self, function: FunctionId, args: &[Expr]) -> Run<Value> {
        let base = self.push_values(args)?;
        self.run_block(&self.story.program.functions[function.index()].body, base)
    }

    fn every(&mut self, id: TraitId) -> Run<Value> {
        let count = self.world().members(id).len();
        self.spend(count)?;
        Ok(self.world().members(id).collect())
    }
}
