//! The code of actions.

use prithee_story::{Action, Block, Expr, Preference, Statement};
use prithee_syntax::Span;
use prithee_syntax::tree::{self, Guard, Step};

use super::outline::Outline;
use crate::code::when;
use crate::compiler::Compiler;
use crate::purity::{Effect, Limit};
use crate::scope::Scope;
use crate::types::Ty;

impl<'a> Compiler<'a, '_> {
    pub fn compile_actions(&mut self, outline: &Outline<'a>) {
        for (index, source) in outline.actions.iter().enumerate() {
            let mut action = self.program.actions[index].clone();
            for &(name, step) in &source.steps {
                let step = self.enter(step);
                let mut scope = Scope::new(source.declaration.original.tree.id.text, name.unwrap_or_default());
                action.slots.iter().for_each(|slot| self.add_slot(&mut scope, slot));
                self.compile_step(step, scope, &mut action);
            }
            self.program.actions[index] = action;
        }
    }

    fn compile_step(&mut self, step: &'a Step<'a>, scope: Scope<'a>, action: &mut Action) {
        match step {
            Step::Expect(condition) => action.expects.push(self.preference(scope.pure("an `expect`"), condition)),
            Step::Prefer(condition) => action.prefers.push(self.preference(scope.pure("a `prefer`"), condition)),
            Step::All(condition) => action.all = Some(self.preference(scope.pure("an `all`"), condition)),
            Step::Default(name, value) => match action.slots.iter_mut().find(|slot| slot.name == name.text) {
                Some(slot) => {
                    slot.default = Some(self.formula(scope.pure("a `default`"), value, &slot.kind.into()));
                    slot.default_uses = std::mem::take(&mut self.scope.used_params);
                }
                None => self.unknown_slot(action, *name),
            },
            Step::Need(body) => {
                let limit = Limit { effect: Effect::Prepares, place: "apart from `first`, a `need`" };
                action.needs.push(self.block(Scope { limit, ..scope }, start_of(body), body));
            }
            Step::Check(guard) => action.checks.push(self.check(scope.pure("a check"), guard)),
            Step::Do(body) => action.effects.push(self.block(scope, start_of(body), body)),
            Step::Report(body) => action.reports.push(self.block(scope, start_of(body), body)),
        }
    }

    fn preference(&mut self, scope: Scope<'a>, condition: &'a tree::Expr<'a>) -> Preference {
        let condition = self.formula(scope, condition, &Ty::Truth);
        let mut slots = std::mem::take(&mut self.scope.used_params);
        slots.sort_unstable();
        Preference { slots, condition }
    }

    fn check(&mut self, scope: Scope<'a>, guard: &'a Guard<'a>) -> Block {
        let (span, at) = (guard.condition.span, self.at(guard.condition.span));
        if guard.refusal.is_none() {
            let help = "add `else \"…\"`, with what to tell the player";
            self.error("missing-line", span, "this check does not say why it refuses", help);
        }
        self.block_of(scope, span, |compiler| {
            let fails = Expr::Not(Box::new(compiler.typed(&guard.condition, &Ty::Truth)));
            let refusal =
                Statement { at, step: prithee_story::Step::Refuse(compiler.words_or_blank(guard.refusal.as_ref())) };
            vec![when(at, fails, vec![refusal])]
        })
    }
}

fn start_of(body: &tree::Block) -> Span {
    body.first().map_or(Span::default(), |first| first.span)
}
