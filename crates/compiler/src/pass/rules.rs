//! Rules about actions.

use prithee_model::{ActionId, SmolStr};
use prithee_story::{Action, Filter, Mark, Match, Phase, Slot, SlotType, This};
use prithee_syntax::tree::{self, Rule, Target};
use prithee_syntax::{Span, is_word_letter};
use prithee_world::{TraitId, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::outline::Outline;
use crate::compiler::Compiler;
use crate::limits;
use crate::names::{Space, Symbol};
use crate::scope::{LocalName, Origin, Scope};
use crate::types::{ShapeId, Ty};
use crate::uses;

/// What a rule's code can tell of an action: the position and type of each slot that it speaks of.
type Layout = Vec<(usize, SmolStr, SlotType)>;

impl<'a> Compiler<'a, '_> {
    pub fn compile_rules(&mut self, outline: &Outline<'a>) {
        for &(nest, rule) in &outline.rules {
            let rule = self.enter(rule);
            let phase = match rule.phase {
                tree::Phase::Before => Phase::Before,
                tree::Phase::Allow => Phase::Allow,
                tree::Phase::Instead => Phase::Instead,
                tree::Phase::Report => Phase::Report,
                tree::Phase::After => Phase::After,
                tree::Phase::EveryTurn | tree::Phase::Start => continue,
            };
            self.compile_rule(rule, phase, nest);
        }
    }

    /// A rule's scope. Its counters are keyed by its header, without the `when`, which is often edited.
    pub fn rule_scope(&self, rule: &Rule, nest: Option<ShapeId>) -> Scope<'a> {
        let end = rule.when.as_ref().map_or(rule.header.end, |when| when.span.start);
        let header = self.text(Span { end, ..rule.header }).trim_end();
        let header = if rule.when.is_some() { header.trim_end_matches("when") } else { header };
        nest.map_or_else(|| Scope::new("", header), |nest| self.scope_in(nest, header))
    }

    fn compile_rule(&mut self, rule: &'a Rule<'a>, phase: Phase, nest: Option<ShapeId>) {
        let (this, is_implied) = self.this_in(rule, nest);
        let count = rule.arguments.len() + usize::from(is_implied);
        let actions = self.rule_actions(rule, count);
        let own = nest.map(|nest| self.filter_of(nest, rule.header)).unwrap_or_default();
        let room = if this == This::Room { own.clone() } else { Filter::default() };
        let actor = match &rule.actor[..] {
            [] if this == This::Actor => own.clone(),
            [] if phase == Phase::Allow => Filter::default(),
            [] => Filter(vec![Match::Thing(self.program.player)]),
            targets => self.filter(targets, SlotType::Thing, nest),
        };
        let groups = self.group_by_layout(rule, &actions, count);
        let slots: FxHashSet<_> = groups.iter().flat_map(|group| &group.0).map(|slot| &slot.1).collect();
        if slots.len() > limits::RULE_SLOTS {
            let message = format!("a rule can name at most {} slots", limits::RULE_SLOTS);
            return self.error("too-many", rule.header, message, "split it into rules on fewer actions");
        }
        for (at, (_, group)) in groups.iter().enumerate() {
            let again =
                code_of(rule).range().len() / limits::BYTES_PER_ENTRY + own.0.len() + actor.0.len() + groups.len();
            if at > 0 && !self.affords(again, rule.header) {
                return;
            }
            let types: Vec<SlotType> =
                self.program.actions[group[0].index()].slots.iter().map(|slot| slot.kind).collect();
            let written = rule.arguments.iter().zip(&types[usize::from(is_implied)..]);
            let mut arguments: Vec<Filter> = written.map(|(targets, &ty)| self.filter(targets, ty, nest)).collect();
            if is_implied {
                arguments.insert(0, own.clone());
            }
            let scope = self.scope_for(rule, nest, group, &groups);
            let when = rule.when.as_ref().map(|when| self.formula(scope.pure("a `when`"), when, &Ty::Truth));
            let may_continue = matches!(phase, Phase::Instead | Phase::Report);
            let body = self.block(Scope { may_continue, ..scope }, rule.header, &rule.body);
            let (name, at) = (rule.name.map(|name| name.text.into()), self.at(rule.header));
            let (actions, actor, room) = (group.clone(), actor.clone(), room.clone());
            self.program.rules.push(prithee_story::Rule {
                name,
                at,
                phase,
                actions,
                names_actions: rule.actions.iter().all(|name| name.text != "any"),
                arguments,
                actor,
                room,
                this,
                when,
                body,
            });
        }
    }

    /// Whether a target is this word of the language, and not a thing of the story's with the same name.
    fn is_word(&self, target: &Target, word: &str) -> bool {
        let thing = || self.find(&[Space::Value], target.name, Symbol::thing);
        target.name.text == word && !target.follows_any && thing().is_none()
    }

    /// What `this` is, and whether it is the first argument without being written.
    fn this_in(&self, rule: &Rule, nest: Option<ShapeId>) -> (This, bool) {
        let Some(shape) = nest else { return (This::Nothing, false) };
        let is_own = |target: &Target| {
            self.is_word(target, "this")
                || (!target.follows_any && self.find(&[Space::Value], target.name, Symbol::thing) == nest)
        };
        let places_this = |targets: &Vec<Target>| targets.iter().any(is_own);
        match rule.arguments.iter().position(places_this) {
            _ if self.shapes[shape].has(TraitId::ROOM) => (This::Room, false),
            Some(position) => (This::Argument(position), false),
            None if places_this(&rule.actor) => (This::Actor, false),
            None if rule.phase == tree::Phase::Allow && rule.actor.is_empty() => (This::Actor, false),
            None => (This::Argument(0), true),
        }
    }

    /// The actions that a rule covers, each with at least as many slots as the rule has arguments.
    fn rule_actions(&mut self, rule: &Rule, arguments: usize) -> Vec<ActionId> {
        let mut actions = Vec::new();
        let except: FxHashSet<ActionId> = rule.except.iter().filter_map(|&name| self.action_named(name)).collect();
        for &name in &rule.actions {
            if name.text == "any" && (!except.is_empty() || self.find(&[Space::Action], name, Some).is_none()) {
                if !self.affords(self.program.actions.len(), name.span) {
                    return Vec::new();
                }
                let all = (0..).map(ActionId).zip(&self.program.actions);
                let covered = all.filter(|(id, action)| {
                    !action.is(Mark::Meta) && !except.contains(id) && self.could_fit(rule, action, arguments)
                });
                actions.extend(covered.map(|(id, _)| id));
            } else if let Some(id) = self.action_named(name).filter(|&id| self.suits(rule, name, id, arguments)) {
                actions.push(id);
            }
        }
        actions.sort_unstable();
        actions.dedup();
        actions
    }

    /// Whether `any` covers an action, which needs a slot for each argument, of a type that suits it.
    fn could_fit(&self, rule: &Rule, action: &Action, arguments: usize) -> bool {
        let fits = |(at, slot): (usize, &Slot)| {
            let target = (at + rule.arguments.len()).checked_sub(arguments).map(|written| &rule.arguments[written][0]);
            let is_way =
                |it: &Target| self.find(&[Space::Value, Space::Direction], it.name, Some).and_then(Symbol::direction);
            match slot.kind {
                _ if target.is_some_and(|target| self.is_word(target, "any")) => true,
                _ if target.and_then(is_way).is_some() => slot.kind == SlotType::Direction,
                kind => kind == SlotType::Thing,
            }
        };
        action.slots.get(..arguments).is_some_and(|slots| slots.iter().enumerate().all(fits))
    }

    fn suits(&mut self, rule: &Rule, name: tree::Name, id: ActionId, arguments: usize) -> bool {
        let slots = &self.program.actions[id.index()].slots;
        let is_implied = arguments > rule.arguments.len();
        let takes_thing = slots.first().is_some_and(|slot| matches!(slot.kind, SlotType::Thing | SlotType::Topic));
        let (message, help) = if is_implied && !takes_thing {
            let help = "move it to a room or the top level, with a `when` such as `player in boat`; for what the thing itself does, add `by this`";
            (format!("this rule is nested in a thing, but `{}` is not done to one", name.text), help.to_owned())
        } else if slots.len() < arguments {
            let names: Vec<&str> = slots.iter().map(|slot| slot.name.as_str()).collect();
            let help = match is_implied {
                true => "the thing that it is nested in counts as the first".to_owned(),
                false if names.is_empty() => "test anything else with `when`".to_owned(),
                false => format!("its slots are: {}", names.join(", ")),
            };
            (format!("this rule names more things than `{}` takes", name.text), help)
        } else {
            return true;
        };
        self.error("argument-count", name.span, message, help);
        false
    }

    /// Actions can share one compiled rule if they agree on its arguments' types and on each slot that it may mention.
    fn group_by_layout(&self, rule: &Rule, actions: &[ActionId], arguments: usize) -> Vec<(Layout, Vec<ActionId>)> {
        let words: FxHashSet<_> = self.text(code_of(rule)).split(|letter| !is_word_letter(letter)).collect();
        let (mut groups, mut positions) = (Vec::<(Layout, Vec<ActionId>)>::new(), FxHashMap::default());
        for &id in actions {
            let slots = self.program.actions[id.index()].slots.iter().enumerate();
            let seen = slots.filter_map(|(at, slot)| match words.contains(slot.name.as_str()) {
                true => Some((at, slot.name.clone(), slot.kind)),
                false => (at < arguments).then(|| (at, Default::default(), slot.kind)),
            });
            let layout: Layout = seen.collect();
            let position = *positions.entry(layout.clone()).or_insert(groups.len());
            groups.extend((position == groups.len()).then(|| (layout, Vec::new())));
            groups[position].1.push(id);
        }
        groups
    }

    fn scope_for(
        &self,
        rule: &Rule,
        nest: Option<ShapeId>,
        group: &[ActionId],
        groups: &[(Layout, Vec<ActionId>)],
    ) -> Scope<'a> {
        let mut scope = self.rule_scope(rule, nest);
        self.program.actions[group[0].index()].slots.iter().for_each(|slot| self.add_slot(&mut scope, slot));
        let mut known: FxHashSet<_> = scope.names.iter().map(|local| local.name.clone()).collect();
        for (_, name, kind) in groups.iter().flat_map(|group| &group.0) {
            let ty = Ty::from(*kind);
            if ty.blank() == Value::Nothing && known.insert(name.clone()) {
                scope.names.push(LocalName {
                    name: name.clone(),
                    ty,
                    local: None,
                    origin: Origin::Given,
                    target: None,
                });
            }
        }
        scope
    }

    fn filter(&mut self, targets: &[Target], slot: SlotType, nest: Option<ShapeId>) -> Filter {
        if targets.iter().any(|target| self.is_word(target, "any")) {
            return Filter::default();
        }
        Filter(targets.iter().flat_map(|target| self.matches(target, slot, nest).unwrap_or_default()).collect())
    }

    fn matches(&mut self, target: &Target, slot: SlotType, nest: Option<ShapeId>) -> Option<Vec<Match>> {
        let name = target.name;
        match slot {
            SlotType::Number | SlotType::Text => {
                let help = "write `any` here, and test the slot with `when`";
                self.error("wrong-type", name.span, format!("this slot holds {}", Ty::from(slot).described()), help);
                None
            }
            SlotType::Direction => Some(vec![Match::Direction(self.direction_named(name)?)]),
            _ if target.follows_any => Some(vec![Match::Trait(self.trait_named(name)?)]),
            _ if self.is_word(target, "this") && nest.is_some() => Some(self.filter_of(nest?, name.span).0),
            _ => self.things_matching(name, slot == SlotType::Topic),
        }
    }

    fn things_matching(&mut self, name: tree::Name, takes_topics: bool) -> Option<Vec<Match>> {
        let takes_topics = takes_topics && self.affords(self.shapes.topics_named(name.text).len(), name.span);
        let topics = if takes_topics { self.shapes.topics_named(name.text) } else { &[] };
        self.note(name, || topics.first().map(|topic| uses::Target::Symbol(Symbol::Topic(topic.1))));
        let mut found: Vec<Match> = topics.iter().map(|topic| Match::Thing(topic.1)).collect();
        if name.text.contains('#') {
            found.extend(self.copy_named(name).map(|(_, copy)| Match::Thing(copy)));
        } else if let Some(shape) = self.find(&[Space::Value], name, Symbol::thing) {
            found.extend(self.filter_of(shape, name.span).0);
        } else if found.is_empty() && self.find(&[Space::Trait], name, Some).is_some() {
            let message = format!("`{}` is a trait or kind, but a thing is needed here", name.text);
            self.error("unknown-name", name.span, message, format!("write `any {}`", name.text));
        } else if found.is_empty() {
            self.thing_named(name, if takes_topics { "a topic or thing" } else { "a thing" });
        }
        Some(found)
    }
}

/// All of a rule's source.
fn code_of(rule: &Rule) -> Span {
    rule.header.to(rule.body.last().map_or(rule.header, |last| last.span))
}
