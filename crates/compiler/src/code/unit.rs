//! Whole pieces of code, each with a frame of its own, and what they note as they are compiled.

use prithee_model::SmolStr;
use prithee_story::{Block, Expr, Formula, Local, Statement};
use prithee_syntax::{Span, tree};
use prithee_world::{CounterId, ProseId, Value};

use crate::compiler::Compiler;
use crate::limits;
use crate::purity::{Cause, Effect, Limit};
use crate::scope::{Origin, Scope};
use crate::source::span_of;
use crate::types::Ty;

impl<'a> Compiler<'a, '_> {
    pub fn formula(&mut self, scope: Scope<'a>, value: &'a tree::Expr<'a>, wanted: &Ty) -> Formula {
        self.scope = scope;
        let expr = self.typed(value, wanted);
        self.formula_of(value.span, expr)
    }

    pub fn formula_of(&self, span: Span, expr: Expr) -> Formula {
        Formula { at: self.at(span), params: self.scope.params, locals: self.scope.frame, expr }
    }

    pub fn block(&mut self, scope: Scope<'a>, span: Span, body: &'a tree::Block<'a>) -> Block {
        self.block_of(scope, span, |compiler| compiler.statements(body))
    }

    pub fn block_of(&mut self, scope: Scope<'a>, span: Span, make: impl FnOnce(&mut Self) -> Vec<Statement>) -> Block {
        self.scope = scope;
        let statements = make(self);
        Block { at: self.at(span), params: self.scope.params, locals: self.scope.frame, statements }
    }

    /// A condition within code that is otherwise free to change things.
    pub fn pure_condition(&mut self, condition: &'a tree::Expr<'a>, place: &'static str) -> Expr {
        let outer = std::mem::replace(&mut self.scope.limit, Limit::pure(place));
        let condition = self.typed(condition, &Ty::Truth);
        self.scope.limit = outer;
        condition
    }

    /// The value that a variable or property starts with. Prose is worded afresh each time it is read.
    pub fn first_value(&mut self, scope: Scope<'a>, value: &'a tree::Expr<'a>, wanted: &Ty) -> Value {
        let is_constant = !matches!(value.kind, tree::ExprKind::Prose(_));
        self.scope = Scope { limit: Limit::pure("a description or first value"), is_constant, ..scope };
        let errors = self.report.error_count();
        let expr = self.typed(value, wanted);
        if let Some(constant) = constant(&expr) {
            return constant;
        }
        if *wanted == Ty::Text {
            return Value::Prose(self.add_prose(self.formula_of(value.span, expr), value.span, &[]), None);
        }
        if errors == self.report.error_count() {
            let help = "start it with a plain value, and work it out with `now` under `on start`";
            self.error("not-constant", value.span, "this cannot be known before the story starts", help);
        }
        Value::Nothing
    }

    /// A save holds the captured locals by position, so those are part of the key.
    pub fn add_prose(&mut self, formula: Formula, span: Span, captures: &[Local]) -> ProseId {
        let key = self.lasting_key(span, &format!("{captures:?}"));
        self.program.prose_keys.push(Some(key));
        self.program.prose.push(formula);
        ProseId::at(self.program.prose.len() - 1)
    }

    pub fn add_local(&mut self, name: tree::Name, ty: Ty) -> Local {
        if self.scope.names.len() >= limits::LOCALS {
            let message = format!("there are more than {} local names here", limits::LOCALS);
            self.error("too-many", name.span, message, "move some of this into a function");
            self.scope.names.pop();
        }
        let target = self.note_local(name, &ty);
        let local = self.scope.add(name.text, ty, Origin::Written);
        self.scope.point_last_to(target);
        local
    }

    /// Notes that the code does more than work out a value. `doing` is "`move` changes the world" or the like.
    pub fn effect(&mut self, effect: Effect, span: Span, doing: &str) {
        if effect > self.scope.limit.effect {
            let message = format!("{} may change nothing, but {doing}", self.scope.limit.place);
            self.error("impure", span, message, IMPURE_HELP);
        } else if let Some(function) = self.scope.function {
            self.purity.raise(function, Cause { effect, at: self.at(span) });
        }
    }

    /// Once every function has been compiled, reports the calls that could change what they may not.
    pub fn check_purity(&mut self) {
        let mut purity = std::mem::take(&mut self.purity);
        purity.spread();
        purity.changing_prose().for_each(|prose| self.program.prose_keys[prose.index()] = None);
        for (call, cause) in purity.violations() {
            let (place, name) = (call.limit.place, self.program.functions[call.callee.index()].key.clone());
            let name = name.trim_start_matches("story/");
            // The library's call is sound until a story replaces what it calls.
            let is_replaced = self.program.is_library(call.at) && !self.program.is_library(cause.at);
            self.module = if is_replaced { cause.at.module } else { call.at.module };
            let (at, message) = if is_replaced {
                (cause.at, format!("the library uses `{name}` where nothing may change, on {}", self.place(call.at)))
            } else {
                (call.at, format!("{place} may change nothing, but `{name}` does, on {}", self.place(cause.at)))
            };
            let span = span_of(at);
            self.error("impure", span, message, IMPURE_HELP);
        }
    }

    /// The counter for this place.
    pub fn counter(&mut self, span: Span) -> CounterId {
        let at = self.at(span);
        if let Some(&known) = self.counters.get(&at) {
            return known;
        }
        let key = self.lasting_key(span, "");
        self.program.counters.push(key);
        *self.counters.entry(at).or_insert(CounterId::at(self.program.counters.len() - 1))
    }

    /// A key that comes from the declaration that some code is in and from how its own source starts, so that a save
    /// still finds it when other lines are added or moved. Keys with another `suffix` are counted apart.
    fn lasting_key(&mut self, span: Span, suffix: &str) -> SmolStr {
        let brief = |text: &'a str| text.split_whitespace().flat_map(|word| word.chars().chain([' '])).take(40);
        let [owner, part] = self.scope.path;
        let [part, start] = [part, self.text(span)].map(|text| brief(text).collect::<String>());
        let key = format!("{owner}.{}/{}{suffix}", part.trim_end(), start.trim_end());
        let uses = self.counter_keys.entry(key.clone()).or_default();
        *uses += 1;
        let key = SmolStr::from(format!("{key}/{uses}"));
        let is_award = self.text(span).starts_with("award");
        self.note_landmark(key.clone(), if is_award { "award" } else { suffix }, span);
        key
    }
}

const IMPURE_HELP: &str = "this is tried out unseen, any number of times; make the change in a `do` block or a rule";

fn constant(expr: &Expr) -> Option<Value> {
    match expr {
        Expr::Constant(value) => Some(value.clone()),
        Expr::List(items) => items.iter().map(constant).collect(),
        _ => None,
    }
}
