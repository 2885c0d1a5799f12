//! `original`, by which a replacement uses what it replaced. That is compiled as a function that has no name.

use std::rc::Rc;

use prithee_model::ActionId;
use prithee_story::{Block, Expr, ExprKind, Function, FunctionId, MessageCall, Statement, StatementKind, Type, TypeId};
use prithee_syntax::Span;
use prithee_syntax::tree::{self, Argument, Name, Phase};

use super::Checker;
use super::code::{FAULTY, Found};
use super::scope::Scope;
use crate::declare::{Replaced, RuleOutline, StepOutline};
use crate::limits;
use crate::nodes::{node, nothing};
use crate::sources::InModule;

#[derive(Clone)]
pub enum Original<'a> {
    /// With a position among its versions.
    Function(FunctionId, usize),
    /// A part or rule, and the action whose slots the replacement has.
    Part(Rc<Replaced<'a>>, Option<ActionId>),
    /// The words after a check's `else`.
    Refusal(Rc<Replaced<'a>>, ActionId),
    /// With how many wordings come before this one. The language's comes before them all.
    Message(&'a str, usize),
}

impl<'a> Checker<'a> {
    pub fn original(&mut self, name: Name, arguments: &'a [Argument<'a>]) -> Found {
        let Some(original) = self.scope.original.clone() else {
            let help = "use it in the block of a `replace`, or in a `message`";
            self.cx.error("unknown-name", name.span, "`original` means nothing here, since nothing is replaced", help);
            return FAULTY;
        };
        if self.scope.originals_above == limits::ORIGINALS {
            let message = format!("`original` can go back through at most {} replacements", limits::ORIGINALS);
            self.cx.error("too-deep", name.span, message, "join some of them into one");
            return FAULTY;
        }
        let given = match original {
            _ if arguments.is_empty() => None,
            Original::Function(id, _) => {
                let Some(given) = self.arguments(name, &self.signatures.functions[id.index()].params, arguments) else {
                    return FAULTY;
                };
                Some(given)
            }
            _ => {
                let help = "write `original()`; it has the same slots as this";
                self.cx.error("argument-count", name.span, "this `original` takes no values", help);
                return FAULTY;
            }
        };
        if let Original::Message(id, 0) = original {
            return self.languages_wording(id, name);
        }
        let (scope, module) = (self.scope.clone(), self.cx.module());
        let made = self.made_for(&original);
        self.scope = scope;
        self.cx.turn_to(module);
        let Some((function, used)) = made else {
            self.cx.error("unknown-name", name.span, "what this replaces has no such part", "write it out here");
            return FAULTY;
        };
        let args = given.unwrap_or_else(|| (0..self.scope.params).map(|at| self.passed_on(at, &used)).collect());
        let Type::Function(_, gives) = self.program.types[self.program.functions[function.index()].ty] else {
            return FAULTY;
        };
        (ExprKind::Call(function, args), gives)
    }

    /// A preference is known by the slots that it mentions, so only those that the original uses are passed.
    fn passed_on(&mut self, local: u32, used: &[usize]) -> Expr {
        if !used.contains(&(local as usize)) {
            return nothing();
        }
        self.scope.note_use(local);
        node(ExprKind::Local(local), self.scope.name_of(local).map_or(TypeId::UNKNOWN, |name| name.ty))
    }

    fn languages_wording(&mut self, id: &str, name: Name) -> Found {
        if self.messages.is_declared(id) {
            self.cx.error("unknown-name", name.span, "this is the message's first wording", "write it out here");
        }
        let params = self.scope.names.iter().take(self.scope.params as usize).zip(0..);
        let args = params.map(|(it, local)| (it.name.clone(), node(ExprKind::Local(local), it.ty))).collect();
        (ExprKind::Message(Box::new(MessageCall { id: id.into(), args, is_original: true })), TypeId::TEXT)
    }

    /// The function, and the parameters that it uses.
    pub fn made_for(&mut self, original: &Original<'a>) -> Option<(FunctionId, Vec<usize>)> {
        let (place, action) = match original {
            Original::Function(id, version) => {
                (self.cx.enter(self.outline.functions[id.index()].versions[*version]).name.span, None)
            }
            Original::Message(id, before) => (self.cx.enter(self.messages.wording(id, before - 1)).id.span, None),
            Original::Refusal(replaced, action) => (self.cx.enter(refusal_of(replaced)?).span, Some(*action)),
            Original::Part(replaced, action) => match &**replaced {
                Replaced::Rule(it) => (self.cx.enter(it.rule).header, *action),
                Replaced::Step(it) => (start_of(self.cx.enter(it.step)), *action),
            },
        };
        let key = (self.cx.at(place), action);
        if let Some(known) = self.originals.get(&key) {
            return Some(known.clone());
        }
        let originals_above = self.scope.originals_above + 1;
        let (body, gives) = match original {
            Original::Function(id, version) => {
                (self.function_body(*id, *version, originals_above), self.results[id.index()].unwrap_or_default())
            }
            Original::Message(id, before) => {
                let scope = Scope { originals_above, ..self.message_scope(id, before - 1) };
                self.giving(scope, &self.messages.wording(id, before - 1).tree.text, TypeId::TEXT)
            }
            Original::Refusal(replaced, action) => {
                let Replaced::Step(step) = &**replaced else { return None };
                let original = step.original.clone().map(|it| Original::Refusal(it, *action));
                let scope = Scope { originals_above, original, ..self.step_scope(*action, step) };
                self.giving(scope, refusal_of(replaced)?.tree, TypeId::TEXT)
            }
            Original::Part(replaced, action) => match &**replaced {
                Replaced::Step(step) => self.original_step(step, (*action)?, originals_above),
                Replaced::Rule(rule) => (self.original_rule(rule, *action, originals_above), TypeId::NO_VALUE),
            },
        };
        let (program, params) = (&mut self.program, self.scope.names.iter().take(body.params as usize));
        let (id, ty) =
            (FunctionId::at(program.functions.len()), Type::Function(params.map(|it| it.ty).collect(), gives));
        let sort = if matches!(original, Original::Function(..)) { "function/" } else { "" };
        program.functions.push(Function::new(format!("original/{sort}{}", id.0).into(), program.types.id(ty), body));
        Some(self.originals.entry(key).or_insert((id, std::mem::take(&mut self.scope.used_params))).clone())
    }

    fn giving(&mut self, scope: Scope<'a>, value: &'a tree::Expr<'a>, ty: TypeId) -> (Block, TypeId) {
        self.scope = scope;
        let kind = StatementKind::Return(Some(self.typed(value, ty)));
        (self.block_of(value.span, vec![Statement { at: self.cx.at(value.span), kind }]), ty)
    }

    fn original_step(&mut self, step: &StepOutline<'a>, action: ActionId, originals_above: usize) -> (Block, TypeId) {
        let scope = Scope { originals_above, ..self.step_scope(action, step) };
        match step.step.tree {
            tree::ActionPart::Expect(value)
            | tree::ActionPart::Prefer(value)
            | tree::ActionPart::Offer(value)
            | tree::ActionPart::All(value) => self.giving(scope, value, TypeId::TRUTH),
            tree::ActionPart::Check(guard) => self.giving(scope, &guard.condition, TypeId::TRUTH),
            tree::ActionPart::Default(name, value) => {
                let slot = self.program.actions[action.index()].slots.iter().find(|slot| slot.name == name.text);
                self.giving(scope, value, slot.map_or(TypeId::UNKNOWN, |slot| slot.ty))
            }
            tree::ActionPart::Need(body) | tree::ActionPart::Do(body) | tree::ActionPart::Report(body) => {
                (self.block(scope, start_of(step.step.tree), body), TypeId::NO_VALUE)
            }
        }
    }

    /// Where an `instead` or `report` rule would not have applied, its replacement does not either.
    fn original_rule(&mut self, outline: &RuleOutline<'a>, action: Option<ActionId>, originals_above: usize) -> Block {
        let rule = outline.rule.tree;
        let own: Vec<_> = rule.actions.iter().filter_map(|&it| self.names.find_action(it)).collect();
        let guarded = self.guarded(rule, Scope { originals_above, ..self.rule_scope(outline, action, &own) });
        let (Some(when), at) = (guarded.when, guarded.body.at) else { return guarded.body };
        let passes = matches!(rule.phase, Phase::Instead | Phase::Report | Phase::Failed)
            .then_some(Statement { at, kind: StatementKind::Continue });
        let kind = StatementKind::If(vec![(when, guarded.body.statements)], passes.into_iter().collect());
        Block { statements: vec![Statement { at, kind }], ..guarded.body }
    }
}

/// The nearest words that a replaced check refuses with.
pub fn refusal_of<'a>(replaced: &Replaced<'a>) -> Option<InModule<'a, tree::Expr<'a>>> {
    let Replaced::Step(StepOutline {
        step: InModule { module, tree: tree::ActionPart::Check(guard) }, original, ..
    }) = replaced
    else {
        return None;
    };
    guard.refusal.as_ref().map(|tree| InModule { module: *module, tree }).or_else(|| refusal_of(original.as_ref()?))
}

pub fn start_of(step: &tree::ActionPart) -> Span {
    match step {
        tree::ActionPart::Expect(value)
        | tree::ActionPart::Prefer(value)
        | tree::ActionPart::Offer(value)
        | tree::ActionPart::All(value) => value.span,
        tree::ActionPart::Default(_, value) => value.span,
        tree::ActionPart::Check(guard) => guard.condition.span,
        tree::ActionPart::Need(body) | tree::ActionPart::Do(body) | tree::ActionPart::Report(body) => {
            body.first().map_or(Span::default(), |first| first.span)
        }
    }
}
