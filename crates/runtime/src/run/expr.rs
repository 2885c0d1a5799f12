//! Expressions.

use std::sync::Arc;

use prithee_model::{ActionId, ThingId};
use prithee_story::{BinaryOp, Builtin, Expr, Formula, FunctionId, Quantifier, Selection};
use prithee_world::{PropertyId, TraitId, Value, VariableId};
use smallvec::SmallVec;

use super::machine::{Args, Level, Run, Runner};
use crate::limits;

const USUAL_LIST: usize = 16;

/// The items of a selection's source.
pub(super) enum Source {
    List(Arc<Vec<Value>>),
    Things(SmallVec<[ThingId; USUAL_LIST]>),
}

impl Source {
    #[inline]
    pub fn get(&self, index: usize) -> Option<Value> {
        match self {
            Self::List(items) => items.get(index).cloned(),
            Self::Things(things) => things.get(index).copied().map(Value::Thing),
        }
    }
}

impl Runner<'_> {
    pub(super) fn formula(&mut self, formula: &Formula, args: &[Value]) -> Run<Value> {
        let caller = self.enter(formula.at, formula.params, formula.locals, args)?;
        let value = self.eval(&formula.expr);
        self.leave(caller);
        value
    }

    /// Whether a condition holds. A missing one does.
    pub(super) fn formula_holds(&mut self, condition: Option<&Formula>, args: &[Value]) -> Run<bool> {
        let Some(condition) = condition else { return Ok(true) };
        let value = self.freeze(|runner| runner.formula(condition, args))?;
        self.truth(&value)
    }

    pub(super) fn call(&mut self, function: FunctionId, args: &[Value]) -> Run<Value> {
        self.block(&self.story.program.functions[function.index()].body, args)
    }

    #[inline]
    pub(super) fn eval(&mut self, expr: &Expr) -> Run<Value> {
        match expr {
            Expr::Constant(value) => Ok(value.clone()),
            Expr::Local(local) => self.local(*local).cloned(),
            Expr::Actor => Ok(Value::Thing(self.actor)),
            _ => {
                self.descend(Level::Code)?;
                let value = self.compound(expr);
                self.ascend(Level::Code);
                value
            }
        }
    }

    /// Each arm is one call, which keeps this frame small in a debug build.
    fn compound(&mut self, expr: &Expr) -> Run<Value> {
        match expr {
            Expr::Constant(_) | Expr::Local(_) | Expr::Actor => self.eval(expr),
            Expr::Variable(id) => Ok(self.variable(*id).clone()),
            Expr::Here => Ok(self.world().room_of(self.actor).into()),
            Expr::This => Ok(self.this.into()),
            Expr::Property(owner, id) => self.read_property(owner, *id),
            Expr::Has(..) | Expr::Related(..) | Expr::Not(_) | Expr::Binary(BinaryOp::And | BinaryOp::Or, ..) => {
                self.test(expr).map(Value::Truth)
            }
            Expr::Binary(op @ (BinaryOp::Equal | BinaryOp::NotEqual | BinaryOp::In), left, right) => {
                self.as_test(|runner| runner.binary(*op, left, right))
            }
            Expr::Binary(op, left, right) => self.binary(*op, left, right),
            Expr::If(parts) => self.choose(parts).and_then(|branch| self.eval(branch)),
            Expr::List(items) => self.eval_all(items).map(Value::from_iter),
            Expr::Every(id) => self.every(*id),
            Expr::Select(quantifier, selection) => self.select(*quantifier, selection),
            Expr::Doing(actions) => Ok(self.is_doing(actions).into()),
            Expr::Create(kind) => self.create(*kind),
            Expr::Call(function, args) => self.eval_call(*function, args),
            Expr::Builtin(builtin @ (Builtin::Contains | Builtin::SharesWord), args) => {
                self.as_test(|runner| runner.eval_builtin(*builtin, args))
            }
            Expr::Builtin(builtin, args) => self.eval_builtin(*builtin, args),
            Expr::Try(attempt) => self.try_action(attempt),
            Expr::Prose(parts) => self.prose(parts),
            Expr::Deferred(deferred) => self.eval(&deferred.words),
            Expr::Message(call) => self.eval_message(call),
        }
    }

    fn is_doing(&self, actions: &[ActionId]) -> bool {
        let current = self.deed.as_ref().map_or(self.turn_actions, |deed| std::slice::from_ref(&deed.action));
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

    fn read_property(&mut self, owner: &Expr, id: PropertyId) -> Run<Value> {
        match self.eval_optional(owner)? {
            Some(thing) => Ok(self.property(thing, id)),
            None => Err(self.fault(format!("`nothing` has no `{}`", self.story.program.properties[id.index()].key))),
        }
    }

    fn eval_call(&mut self, function: FunctionId, args: &[Expr]) -> Run<Value> {
        if let [only] = args {
            return self.eval(only).and_then(|arg| self.call(function, &[arg]));
        }
        self.eval_all(args).and_then(|args| self.call(function, &args))
    }

    fn eval_builtin(&mut self, builtin: Builtin, args: &[Expr]) -> Run<Value> {
        let mut arg = |index: usize| args.get(index).map_or(Ok(Value::Nothing), |arg| self.eval(arg));
        let (first, second) = (arg(0)?, arg(1)?);
        self.descend(Level::Frame)?;
        let value = self.builtin(builtin, &first, &second);
        self.ascend(Level::Frame);
        value
    }

    fn every(&mut self, id: TraitId) -> Run<Value> {
        let count = self.world().members(id).len();
        self.spend(count)?;
        Ok(self.world().members(id).collect())
    }

    fn create(&mut self, kind: TraitId) -> Run<Value> {
        let Some(template) = &self.story.program.traits[kind.index()].kind else {
            return Err(self.fault("only a kind can be created"));
        };
        if self.world().created().len() >= limits::CREATED_THINGS {
            return Err(self.fault(format!("no more than {} things can be made in play", limits::CREATED_THINGS)));
        }
        Ok(self.world_mut()?.create(kind, &template.traits).into())
    }

    pub(super) fn source(&mut self, selection: &Selection) -> Run<Source> {
        if let Expr::Every(id) = selection.source {
            let things: SmallVec<_> = self.world().members(id).collect();
            return self.spend(things.len() / 8).map(|()| Source::Things(things));
        }
        let things: SmallVec<_> = match self.eval(&selection.source)? {
            Value::List(items) => return Ok(Source::List(items)),
            holder => holder.thing().map(|holder| self.world().present_in(holder).collect()).unwrap_or_default(),
        };
        self.spend(things.len() / 8)?;
        Ok(Source::Things(things))
    }

    /// Gives the selection's name to an item, and says whether it passes the filter.
    #[inline]
    pub(super) fn passes(&mut self, selection: &Selection, item: Value) -> Run<bool> {
        self.spend(1)?;
        *self.local(selection.local)? = item;
        selection.filter.as_ref().map_or(Ok(true), |filter| self.holds(filter))
    }

    fn select(&mut self, quantifier: Quantifier, selection: &Selection) -> Run<Value> {
        let source = self.source(selection)?;
        let mut kept = Vec::new();
        for item in (0..).map_while(|index| source.get(index)) {
            match (quantifier, self.passes(selection, item.clone())?) {
                (Quantifier::Each, true) => {
                    kept.reserve(if kept.is_empty() { USUAL_LIST } else { 0 });
                    kept.push(item);
                }
                (Quantifier::Any, true) => return Ok(true.into()),
                (Quantifier::No, true) | (Quantifier::All, false) => return Ok(false.into()),
                _ => {}
            }
        }
        Ok(match quantifier {
            Quantifier::Each => Value::List(Arc::new(kept)),
            _ => Value::Truth(quantifier != Quantifier::Any),
        })
    }
}
