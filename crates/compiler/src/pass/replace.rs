//! Applies `extend` and `replace` to the outline, before any of it is compiled.

use prithee_syntax::tree::{ActionLine, Item, Name, Phase, Replacement, Rule, Substitute};
use rustc_hash::FxHashMap;

use super::outline::{Outline, Replaceable};
use crate::compiler::Compiler;
use crate::limits;
use crate::names::{Layer, Space, Symbol};
use crate::uses::Target;

impl<'a> Compiler<'a, '_> {
    pub fn apply_replacements(&mut self, outline: &mut Outline<'a>) {
        for whole in std::mem::take(&mut outline.replaced_wholes) {
            let item = self.enter(whole);
            self.replace_whole(item, outline);
        }
        self.gather_steps(outline);
        for &(_, rule) in outline.rules.iter().filter(|(_, rule)| rule.tree.name.is_some()) {
            let rule = self.enter(rule);
            for (owner, name) in owners(rule).filter_map(|owner| Some((owner, rule.name?))) {
                self.note(name, || Some(Target::part(owner, name.text)));
            }
        }
        let parts = std::mem::take(&mut outline.replaced_parts);
        if let Some(&extra) = parts.get(limits::REPLACEMENTS) {
            let (span, most) = (self.enter(extra).name.span, limits::REPLACEMENTS);
            let message = format!("a story can replace at most {most} parts and rules");
            return self.error("too-many", span, message, "replace whole actions instead");
        }
        for part in parts {
            let replacement = self.enter(part);
            self.replace_part(replacement, outline);
        }
    }

    fn replace_whole(&mut self, item: &'a Item<'a>, outline: &mut Outline<'a>) -> Option<()> {
        match item {
            Item::Function(function) => {
                let name = function.name;
                if matches!(self.find(&[Space::Function], name, Some), Some(Symbol::Builtin(_))) {
                    let message = format!("`{}` is part of the engine, and cannot be replaced", name.text);
                    self.error("bad-replacement", name.span, message, "replace the function or rule that uses it");
                    return None;
                }
                let own = |symbol| if let Symbol::Function(id) = symbol { Some(id) } else { None };
                let id = self.resolve(&[Space::Function], name, "a function or condition", own)?;
                self.replace(&mut outline.functions[id.index()], function, name);
            }
            Item::Question(question) => {
                let own = |symbol| if let Symbol::Question(id) = symbol { Some(id) } else { None };
                let id = self.resolve(&[Space::Question], question.id, "a question", own)?;
                self.replace(&mut outline.questions[id.index()], question, question.id);
            }
            Item::Action(action) => {
                let id = self.action_named(action.id)?;
                self.replace(&mut outline.actions[id.index()].declaration, action, action.id);
            }
            _ => {}
        }
        Some(())
    }

    /// The story may replace what one library module has replaced in another.
    fn replace<T>(&mut self, target: &mut Replaceable<'a, T>, with: &'a T, name: Name) {
        let earlier = target.replacement.replace(self.here(with));
        if earlier.is_some_and(|earlier| self.layer_of(earlier.module) == self.layer()) {
            self.repeated(name.span, &format!("a replacement for `{}`", name.text));
        }
    }

    fn gather_steps(&mut self, outline: &mut Outline<'a>) {
        outline.actions.iter_mut().for_each(|action| action.blocks.push(action.declaration.current()));
        for &extension in &outline.extensions {
            let name = self.enter(extension).id;
            let Some(action) = self.action_named(name).map(|id| &mut outline.actions[id.index()]) else { continue };
            // What the library adds to an action goes with the action, when a story replaces that.
            if self.layer() == Layer::Story || self.layer_of(action.blocks[0].module) == Layer::Library {
                action.blocks.push(extension);
            }
        }
        for action in &mut outline.actions {
            let mut layers = FxHashMap::default();
            for &block in &action.blocks {
                for line in &self.enter(block).lines {
                    let ActionLine::Step(name, step) = &line.kind else { continue };
                    if let Some(name) = *name {
                        self.name_part(block.tree.id.text, name, layers.insert(name.text, self.layer()));
                    }
                    action.steps.push((name.map(|name| name.text), self.here(step)));
                }
            }
        }
    }

    /// A name that only the library has used is no error, so that a library with more parts still compiles a story.
    fn name_part(&mut self, action: &str, name: Name, earlier: Option<Layer>) {
        self.note(name, || Some(Target::part(action, name.text)));
        let Some(earlier) = earlier else { return };
        let help = format!("to change that one, write `replace {action}.{}`", name.text);
        if earlier == self.layer() {
            let message = format!("`{action}` already has a part named `{}`", name.text);
            self.error("duplicate-name", name.span, message, help);
        } else {
            let message = format!("the library's `{action}` has its own part named `{}`, which still runs", name.text);
            self.warn("hides-library", name.span, message, help);
        }
    }

    fn replace_part(&mut self, replacement: &'a Replacement<'a>, outline: &mut Outline<'a>) {
        let Replacement { owner, name, with } = replacement;
        let action = self.find(&[Space::Action], *owner, Symbol::action);
        if action.is_none() && !["any", "turn", "start"].contains(&owner.text) {
            self.action_named(*owner);
            return;
        }
        let mut no_steps = Vec::new();
        let steps = action.map_or(&mut no_steps, |id| &mut outline.actions[id.index()].steps);
        // The name means this layer's own part or rule, if there is one.
        let find_in = |layer| {
            let is_in = |module| self.layer_of(module) == layer;
            let step = steps.iter().position(|(own, step)| *own == Some(name.text) && is_in(step.module));
            let is_named = |rule| name_under(rule, owner.text) == Some(name.text);
            let rule = outline.rules.iter().position(|(_, rule)| is_named(rule.tree) && is_in(rule.module));
            step.or(rule).map(|_| (step, rule))
        };
        let (step, rule) = self.layer().visible().iter().copied().find_map(find_in).unwrap_or_default();
        if step.is_none() && rule.is_none() {
            let rules = outline.rules.iter().filter_map(|(_, rule)| name_under(rule.tree, owner.text));
            return self
                .unknown_part(replacement, &steps.iter().filter_map(|it| it.0).chain(rules).collect::<Vec<_>>());
        }
        self.note(*name, || Some(Target::part(owner.text, name.text)));
        let mut step_at = step.inspect(|&at| _ = steps.remove(at)).unwrap_or(steps.len());
        let rule = rule.filter(|_| step.is_none());
        let is_timed = |at: usize| matches!(outline.rules[at].1.tree.phase, Phase::EveryTurn | Phase::Start);
        let takes_steps = action.is_some() && !rule.is_some_and(is_timed);
        let nest = rule.and_then(|at| outline.rules.remove(at).0);
        let mut rule_at = rule.unwrap_or(outline.rules.len());
        for substitute in with {
            match &substitute.kind {
                Substitute::Step(_) if !takes_steps => {
                    let help = "write a whole rule here, starting with its header";
                    self.error("bad-replacement", substitute.span, "only a rule can take this rule's place", help);
                }
                Substitute::Step(new) => {
                    steps.insert(step_at, (Some(name.text), self.here(new)));
                    step_at += 1;
                }
                Substitute::Rule(new) => {
                    outline.rules.insert(rule_at, (nest, self.here(&**new)));
                    rule_at += 1;
                }
            }
        }
    }

    fn unknown_part(&mut self, replacement: &Replacement, known: &[&str]) {
        let what = format!("the name of a part or rule of `{}`", replacement.owner.text);
        if known.is_empty() {
            let (name, help) = (replacement.name, "only a part or rule with `named` can be replaced");
            self.error("unknown-name", name.span, format!("`{}` is not {what}", name.text), help);
        } else if !self.report.may_be_unread(replacement.name.text) {
            self.not_among("unknown-name", replacement.name, &what, known);
        }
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
