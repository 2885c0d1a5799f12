//! The code of actions.

use prithee_model::ActionId;
use prithee_story::{Action, Preference, Slot, Statement, StatementKind, TypeId};
use prithee_syntax::tree::{self, ActionPart, Guard, Name};

use super::code::placed;
use super::original::{Original, refusal_of, start_of};
use super::scope::{Origin, Scope};
use super::{Checker, Guarded};
use crate::declare::StepOutline;
use crate::sources::InModule;
use crate::types::unknown_slot;
use crate::uses::Target;

impl<'a> Checker<'a> {
    pub fn compile_actions(&mut self) {
        for (id, source) in (0..).map(ActionId).zip(&self.outline.actions) {
            let mut action = self.program.actions[id.index()].clone();
            source.steps.iter().for_each(|step| self.compile_step(id, step, &mut action));
            source.blocks.iter().for_each(|&block| self.compile_patterns(id, block, &mut action));
            self.program.actions[id.index()] = action;
        }
    }

    /// Gives the patterns of one block their conditions.
    fn compile_patterns(&mut self, id: ActionId, block: InModule<'a, tree::Action<'a>>, action: &mut Action) {
        for line in &self.cx.enter(block).lines {
            let tree::ActionLine::Grammar { patterns, when: Some(when), .. } = &line.kind else { continue };
            let mut scope = Scope::new(block.tree.id.text, "grammar");
            self.program.actions[id.index()].slots.iter().for_each(|slot| self.add_slot(&mut scope, slot));
            let (when, places) =
                (self.preference(scope, when), Vec::from_iter(patterns.iter().map(|it| self.cx.at(it.span))));
            action.grammar.iter_mut().filter(|it| places.contains(&it.at)).for_each(|it| it.when = Some(when.clone()));
        }
    }

    pub fn step_scope(&self, action: ActionId, step: &StepOutline<'a>) -> Scope<'a> {
        let owner = self.outline.actions[action.index()].declaration.original().tree.id.text;
        let original = step.original.clone().map(|replaced| Original::Part(replaced, Some(action)));
        let mut scope = Scope { original, ..Scope::new(owner, step.name.unwrap_or_default()) };
        self.program.actions[action.index()].slots.iter().for_each(|slot| self.add_slot(&mut scope, slot));
        scope
    }

    /// Makes a slot the next parameter. One that another package named does not hide this one's own names.
    pub fn add_slot(&self, scope: &mut Scope, slot: &Slot) {
        let origin = if self.cx.package_of(slot.at.module) == self.cx.package() { Origin::Slot } else { Origin::Given };
        scope.add_param(&slot.name, slot.ty, origin).target = self.cx.uses.as_ref().map(|_| Target::of_slot(slot));
        scope.is_in_action = true;
    }

    fn compile_step(&mut self, id: ActionId, outline: &StepOutline<'a>, action: &mut Action) {
        let step = self.cx.enter(outline.step);
        let scope = self.step_scope(id, outline);
        match step {
            ActionPart::Expect(condition) => action.expects.push(self.preference(scope, condition)),
            ActionPart::Prefer(condition) => action.prefers.push(self.preference(scope, condition)),
            ActionPart::Offer(condition) => action.offers.push(self.preference(scope, condition)),
            ActionPart::All(condition) => action.all = Some(self.preference(scope, condition)),
            ActionPart::Default(name, value) => match action.slots.iter_mut().find(|slot| slot.name == name.text) {
                Some(slot) => {
                    slot.default = Some(self.formula(scope, value, slot.ty));
                    slot.default_uses = std::mem::take(&mut self.scope.used_params);
                }
                None => unknown_slot(self.cx, action, *name),
            },
            ActionPart::Check(guard) => self.check(id, scope, guard, outline),
            ActionPart::Need(body) => action.needs.push(self.block(scope, start_of(step), body)),
            ActionPart::Do(body) => action.effects.push(self.block(scope, start_of(step), body)),
            ActionPart::Report(body) => action.reports.push(self.block(scope, start_of(step), body)),
        }
    }

    fn preference(&mut self, scope: Scope<'a>, condition: &'a tree::Expr<'a>) -> Preference {
        let condition = self.formula(scope, condition, TypeId::TRUTH);
        let mut slots = std::mem::take(&mut self.scope.used_params);
        slots.sort_unstable();
        Preference { slots, condition }
    }

    /// A check that replaces another and has no `else` refuses as that one did.
    fn check(&mut self, id: ActionId, scope: Scope<'a>, guard: &'a Guard<'a>, outline: &StepOutline<'a>) {
        self.scope = scope;
        let (span, when) = (guard.condition.span, Some(self.typed(&guard.condition, TypeId::TRUTH)));
        let replaced = outline.original.clone().filter(|it| refusal_of(it).is_some());
        self.scope.original = replaced.map(|it| Original::Refusal(it, id));
        let words = match (&guard.refusal, &self.scope.original) {
            (None, Some(_)) => placed(self.original(Name { text: "original", span }, &[]), span),
            (None, None) => {
                let help = "add `else \"…\"`, with what to tell the player";
                self.cx.error("missing-line", span, "this check does not say why it refuses", help);
                self.words_or_blank(None)
            }
            (words, _) => self.words_or_blank(words.as_ref()),
        };
        let body = self.block_of(span, vec![Statement { at: self.cx.at(span), kind: StatementKind::Refuse(words) }]);
        self.out.checks.push((id, Guarded { when, body }));
    }
}
