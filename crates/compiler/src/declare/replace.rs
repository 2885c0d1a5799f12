//! Applies `extend` and `replace` to the outline, before any of it is compiled.

use std::rc::Rc;

use prithee_story::{ModuleId, PackageId, Type};
use prithee_syntax::tree::{ActionLine, Item, Name, Phase, Replacement, Rule, Substitute};
use rustc_hash::FxHashMap;

use super::Declarer;
use super::outline::{Replaceable, Replaced, RuleOutline, StepOutline};
use crate::context::Context;
use crate::limits;
use crate::sources::{Distance, InModule, unqualified};
use crate::symbol::{Space, Symbol};
use crate::uses::Target;

impl<'a> Declarer<'a> {
    pub fn apply_replacements(&mut self) {
        for whole in std::mem::take(&mut self.outline.replaced_wholes) {
            let item = self.cx.enter(whole);
            self.replace_whole(item);
        }
        self.gather_steps();
        for named in self.outline.rules.iter().filter(|it| it.rule.tree.name.is_some()) {
            let rule = self.cx.enter(named.rule);
            for (owner, name) in owners(rule).filter_map(|owner| Some((owner, rule.name?))) {
                self.cx.note(name, || Some(Target::part(owner, name.text)));
            }
        }
        let parts = std::mem::take(&mut self.outline.replaced_parts);
        if let Some(&extra) = parts.get(limits::REPLACEMENTS) {
            let (span, most) = (self.cx.enter(extra).name.span, limits::REPLACEMENTS);
            let message = format!("a story can replace at most {most} parts and rules");
            return self.cx.error("too-many", span, message, "replace whole actions instead");
        }
        for part in parts {
            let replacement = self.cx.enter(part);
            self.replace_part(replacement);
        }
    }

    fn replace_whole(&mut self, item: &'a Item<'a>) -> Option<()> {
        match item {
            Item::Function(function) => {
                let name = function.name;
                if matches!(self.names.find(&[Space::Function], name, Some), Some(Symbol::Builtin(_))) {
                    let message = format!("`{}` is part of the engine, and cannot be replaced", name.text);
                    self.cx.error("bad-replacement", name.span, message, "replace the function or rule that uses it");
                    return None;
                }
                let id = self.names.resolve(&[Space::Function], name, "a function or condition", Symbol::function)?;
                replace(self.cx, &mut self.outline.functions[id.index()], function, name);
            }
            Item::Question(question) => {
                let id = self.names.resolve(&[Space::Question], question.id, "a question", Symbol::question)?;
                replace(self.cx, &mut self.outline.questions[id.index()], question, question.id);
            }
            Item::Action(action) => {
                let id = self.names.action_named(action.id)?;
                replace(self.cx, &mut self.outline.actions[id.index()].declaration, action, action.id);
            }
            Item::Unit(name, lines) => {
                let unit = |it: Symbol| match self.program.types[it.as_type()?] {
                    Type::Amount(id) => Some(id),
                    _ => None,
                };
                let id = self.names.resolve(&[Space::Type], *name, "a unit", unit)?;
                replace(self.cx, &mut self.outline.units[id.index()], lines, *name);
            }
            Item::Variable(variable) => {
                let is_declared = |id: &_| self.outline.variables.iter().any(|it| it.0 == *id);
                let declared = |it: Symbol| it.variable().filter(is_declared);
                let id = self.names.resolve(&[Space::Value], variable.name, "a `var` or `state`", declared)?;
                let is_same =
                    |it: &(_, InModule<_>)| it.0 == id && self.cx.package_of(it.1.module) == self.cx.package();
                if self.outline.first_values.iter().any(is_same) {
                    self.cx.repeated(variable.name.span, &format!("a replacement for `{}`", variable.name.text));
                } else if variable.ty.is_some() {
                    let help = format!("write it like `replace var {} = VALUE`", variable.name.text);
                    self.cx.error("bad-replacement", variable.name.span, "a variable's type cannot be replaced", help);
                }
                self.outline.first_values.push((id, self.cx.here(&**variable)));
            }
            _ => {}
        }
        Some(())
    }

    fn gather_steps(&mut self) {
        self.outline.actions.iter_mut().for_each(|action| action.blocks.push(action.declaration.current()));
        for &extension in &self.outline.extensions {
            let name = self.cx.enter(extension).id;
            let Some(action) = self.names.action_named(name).map(|id| &mut self.outline.actions[id.index()]) else {
                continue;
            };
            // What a package adds to an action goes with the action, when a later one replaces that.
            if self.cx.package() >= self.cx.package_of(action.blocks[0].module) {
                action.blocks.push(extension);
            }
        }
        for action in &mut self.outline.actions {
            let mut named = FxHashMap::default();
            for &block in &action.blocks {
                for line in &self.cx.enter(block).lines {
                    let ActionLine::Step(name, step) = &line.kind else { continue };
                    if let Some(name) = *name {
                        name_part(self.cx, block.tree.id.text, name, named.insert(name.text, block.module));
                    }
                    let name = name.map(|name| name.text);
                    action.steps.push(StepOutline { name, step: self.cx.here(step), original: None });
                }
            }
        }
    }

    fn replace_part(&mut self, replacement: &'a Replacement<'a>) {
        let Replacement { owner, name, with } = replacement;
        let action = self.names.find(&[Space::Action], *owner, Symbol::action);
        let is_function = self.names.find(&[Space::Function], *owner, Symbol::function).is_some();
        if action.is_none() && !is_function && !["any", "turn", "start"].contains(&owner.text) {
            self.names.action_named(*owner);
            return;
        }
        let (cx, owner, mut no_steps) = (self.cx, unqualified(owner.text).1, Vec::new());
        let rules = &mut self.outline.rules;
        let steps = action.map_or(&mut no_steps, |id| &mut self.outline.actions[id.index()].steps);
        // The name means the nearest package's part or rule.
        let find_at = |&distance: &Distance| {
            let is_there = |module| cx.distance_to(module) == Some(distance);
            let step = steps.iter().position(|it| it.name == Some(name.text) && is_there(it.step.module));
            let is_named = |rule| name_under(rule, owner) == Some(name.text);
            let rule = || rules.iter().position(|it| is_named(it.rule.tree) && is_there(it.rule.module));
            step.map(|at| (Some(at), None)).or_else(|| Some((None, Some(rule()?))))
        };
        let (step_at, rule_at) = Distance::ALL.iter().find_map(find_at).unwrap_or_default();
        let original = match (step_at, rule_at) {
            (Some(at), _) => Replaced::Step(steps.remove(at)),
            (_, Some(at)) => Replaced::Rule(rules.remove(at)),
            _ => {
                let named_rules = rules.iter().filter_map(|it| name_under(it.rule.tree, owner));
                let known: Vec<_> = steps.iter().filter_map(|it| it.name).chain(named_rules).collect();
                return self.unknown_part(replacement, &known);
            }
        };
        cx.note(*name, || Some(Target::part(owner, name.text)));
        let (nest, is_timed) = match &original {
            Replaced::Rule(it) => {
                (it.nest, matches!(it.rule.tree.phase, Phase::EveryTurn | Phase::Start | Phase::Call))
            }
            Replaced::Step(_) => (None, false),
        };
        let (mut step_at, mut rule_at) = (step_at.unwrap_or(steps.len()), rule_at.unwrap_or(rules.len()));
        let original = Rc::new(original);
        for substitute in with {
            let original = Some(original.clone());
            match &substitute.kind {
                Substitute::Error => {}
                Substitute::Step(_) if action.is_none() || is_timed => {
                    let help = "write a whole rule here, starting with its header";
                    cx.error("bad-replacement", substitute.span, "only a rule can take this rule's place", help);
                }
                Substitute::Step(new) => {
                    steps.insert(step_at, StepOutline { name: Some(name.text), step: cx.here(new), original });
                    step_at += 1;
                }
                Substitute::Rule(new) => {
                    rules.insert(rule_at, RuleOutline { nest, rule: cx.here(&**new), original });
                    rule_at += 1;
                }
            }
        }
    }

    fn unknown_part(&self, replacement: &Replacement, known: &[&str]) {
        let what = format!("the name of a part or rule of `{}`", replacement.owner.text);
        if known.is_empty() {
            let (name, help) = (replacement.name, "only a part or rule with `named` can be replaced");
            self.cx.error("unknown-name", name.span, format!("`{}` is not {what}", name.text), help);
        } else {
            self.cx.not_among("unknown-name", replacement.name, &what, known);
        }
    }
}

/// A package may replace what an earlier one has replaced.
fn replace<'a, T>(cx: &Context, target: &mut Replaceable<'a, T>, with: &'a T, name: Name) {
    if target.versions.len() > 1 && cx.package_of(target.current().module) == cx.package() {
        return cx.repeated(name.span, &format!("a replacement for `{}`", name.text));
    }
    target.versions.push(cx.here(with));
}

/// A name that only another package has used is no error, so that one with more parts still compiles a story.
fn name_part(cx: &Context, action: &str, name: Name, earlier: Option<ModuleId>) {
    cx.note(name, || Some(Target::part(action, name.text)));
    let help = || format!("to change that one, write `replace {action}.{}`", name.text);
    match earlier.map(|module| cx.package_of(module)) {
        Some(package) if package == cx.package() => {
            let message = format!("`{action}` already has a part named `{}`", name.text);
            cx.error("duplicate-name", name.span, message, help());
        }
        Some(PackageId::LIBRARY) => {
            let message = format!("the library's `{action}` has its own part named `{}`, which still runs", name.text);
            cx.warn("hides-library", name.span, message, help());
        }
        _ => {}
    }
}

/// A rule's name, if `replace OWNER.NAME` can reach it.
fn name_under<'a>(rule: &Rule<'a>, owner: &str) -> Option<&'a str> {
    rule.name.filter(|_| owners(rule).any(|own| own == owner)).map(|name| name.text)
}

fn owners<'r>(rule: &'r Rule) -> impl Iterator<Item = &'r str> {
    let timed = [(Phase::EveryTurn, "turn"), (Phase::Start, "start")].into_iter().filter(|it| it.0 == rule.phase);
    timed.map(|it| it.1).chain(rule.actions.iter().map(|action| action.text))
}
