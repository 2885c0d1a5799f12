//! `on FUNCTION` rules. They become the start of the function's body, which then calls what it was before.

use std::cmp::Reverse;

use prithee_story::{BinaryOp, Block, Expr, ExprKind, FunctionId, Selection, Statement, StatementKind, TypeId};
use prithee_syntax::tree::{FunctionClass, Phase};
use prithee_world::{TraitId, Value};
use rustc_hash::FxHashMap;

use super::Checker;
use super::original::Original;
use super::scope::{Origin, Scope};
use crate::declare::{Role, RuleOutline};
use crate::nodes::{binary, boolean, each_as_this, node, truth};
use crate::symbol::{ShapeId, Space, Symbol};

impl<'a> Checker<'a> {
    /// The rules on each function that has any.
    pub fn call_rules(&self) -> FxHashMap<FunctionId, Vec<&'a RuleOutline<'a>>> {
        let mut found = FxHashMap::<_, Vec<_>>::default();
        for outline in self.outline.rules.iter().filter(|it| it.rule.tree.phase == Phase::Call) {
            let name = self.cx.enter(outline.rule).actions[0];
            let (message, help) = match self.names.find(&[Space::Function], name, Some) {
                Some(Symbol::Builtin(_)) => {
                    ("is part of the engine", "write a rule on the function that uses it".into())
                }
                None if self.names.find_action(name).is_some() => {
                    ("is an action", format!("write `after {}`", name.text))
                }
                _ => {
                    let function =
                        self.names.resolve(&[Space::Function], name, "`start` or a function", Symbol::function);
                    function.into_iter().for_each(|id| found.entry(id).or_default().push(outline));
                    continue;
                }
            };
            self.cx.error(
                "unknown-name",
                name.span,
                format!("`{}` {message}, so `on` cannot follow it", name.text),
                help,
            );
        }
        found
    }

    pub fn body_with_rules(&mut self, id: FunctionId, mut rules: Vec<&'a RuleOutline<'a>>) -> Block {
        let (function, params) = (&self.outline.functions[id.index()], &self.signatures.functions[id.index()].params);
        let (name, gives) = (function.original().tree.name.text, self.results[id.index()].unwrap_or_default());
        self.scope = Scope::new(name, "");
        let original = self.made_for(&Original::Function(id, function.versions.len() - 1)).map_or(id, |it| it.0);

        self.scope = Scope { is_function: true, gives, ..Scope::new(name, "") };
        params.iter().for_each(|&(name, ty)| _ = self.scope.add_param(name, ty, Origin::Written));
        rules.sort_by_key(|it| Reverse(self.cx.package_of(it.rule.module)));
        let subject =
            params.first().is_some_and(|it| self.program.types.is_thing(it.1)).then(|| thing(ExprKind::Local(0)));
        let mut statements: Vec<_> = rules.iter().map(|rule| self.call_rule(rule, subject.clone())).collect();
        self.program.functions[id.index()].rules = statements.iter().map(|rule| rule.at).collect();

        let args = params.iter().zip(0..).map(|(param, local)| node(ExprKind::Local(local), param.1)).collect();
        let call = node(ExprKind::Call(original, args), gives);
        let kind = if gives == TypeId::NO_VALUE { StatementKind::Run(call) } else { StatementKind::Return(Some(call)) };
        let header = self.cx.enter(rules[0].rule).header;
        statements.push(Statement { at: self.cx.at(header), kind });
        let mut body = self.block_of(header, statements);
        if function.original().tree.class != FunctionClass::Function {
            self.test_kinds(params, &mut body);
        }
        body
    }

    /// A nested rule is for its own thing if the function is about one, or else applies while that is at hand.
    fn call_rule(&mut self, outline: &RuleOutline<'a>, subject: Option<Expr>) -> Statement {
        let rule = self.cx.enter(outline.rule);
        let (at, owner) = (self.cx.at(rule.header), outline.nest.map_or("", |nest| self.shapes[nest].id));
        (self.scope.this, self.scope.path) = (outline.nest, [owner, self.header_of(rule)]);
        let when = self.condition_of(rule).unwrap_or_else(|| boolean(true));
        let own = Statement { at, kind: StatementKind::If(vec![(when, self.statements(&rule.body))], Vec::new()) };
        self.report_misfits();
        let Some(nest) = outline.nest.filter(|&it| !self.shapes[it].is_region()) else { return own };

        let (local, here) = (self.scope.hidden(), thing(ExprKind::Here));
        let (item, things) =
            (thing(ExprKind::Local(local)), self.program.types.id(prithee_story::Type::List(TypeId::THING)));
        let kind = match subject.or_else(|| self.shapes[nest].has(TraitId::ROOM).then(|| here.clone())) {
            Some(one) => {
                let is_own = self.is_among(one.clone(), nest, things);
                let kind = StatementKind::For(each_as_this(local, node(ExprKind::List(vec![one]), things)), vec![own]);
                StatementKind::If(vec![(is_own, vec![Statement { at, kind }])], Vec::new())
            }
            None => {
                let filter = Some(truth(binary(BinaryOp::Within, item, here)));
                StatementKind::For(Selection { filter, ..each_as_this(local, self.all_of(nest, things)) }, vec![own])
            }
        };
        Statement { at, kind }
    }

    fn is_among(&self, item: Expr, shape: ShapeId, things: TypeId) -> Expr {
        match self.shapes[shape].role {
            Role::Kind(kind) => truth(ExprKind::Has(Box::new(item), kind)),
            Role::Thing { .. } if self.shapes[shape].count() == 1 => truth(binary(
                BinaryOp::Equal,
                item,
                thing(ExprKind::Constant(self.shapes[shape].things().next().into())),
            )),
            Role::Thing { .. } => truth(binary(BinaryOp::In, item, self.all_of(shape, things))),
        }
    }

    /// A thing and its copies, or everything of a kind.
    pub fn all_of(&self, shape: ShapeId, things: TypeId) -> Expr {
        let shape = &self.shapes[shape];
        self.cx.affords(shape.count(), shape.span());
        match shape.role {
            Role::Kind(kind) => node(ExprKind::Every(kind), things),
            Role::Thing { .. } => node(ExprKind::Constant(shape.things().collect::<Value>()), things),
        }
    }
}

fn thing(kind: ExprKind) -> Expr {
    node(kind, TypeId::THING)
}
