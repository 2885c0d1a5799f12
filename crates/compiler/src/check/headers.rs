//! What a rule's header covers: its actions, and the things in their slots.

use prithee_model::{ActionId, ThingId};
use prithee_story::{Action, Filter, Mark, Match, Slot, SlotKind, This, Type, TypeId};
use prithee_syntax::tree::{self, Rule, Target};
use prithee_world::TraitId;
use rustc_hash::FxHashSet;

use super::Checker;
use crate::symbol::{ShapeId, Space, Symbol};

impl<'a> Checker<'a> {
    /// Whether a target is this word of the language, and not a thing of the story's with the same name.
    fn is_word(&self, target: &Target, word: &str) -> bool {
        let thing = || self.names.find(&[Space::Value], target.name, Symbol::thing);
        target.name.text == word && !target.follows_any && thing().is_none()
    }

    /// What `this` is, and whether it is the first argument without being written.
    pub fn this_in(&self, rule: &Rule, nest: Option<ShapeId>) -> (This, bool) {
        let Some(shape) = nest.filter(|&it| !self.shapes[it].is_region()) else { return (This::Nothing, false) };
        let is_own = |target: &Target| {
            self.is_word(target, "this")
                || (!target.follows_any && self.names.find(&[Space::Value], target.name, Symbol::thing) == nest)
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
    pub fn rule_actions(&self, rule: &Rule, arguments: usize) -> Vec<ActionId> {
        let mut actions = Vec::new();
        let except: FxHashSet<ActionId> =
            rule.except.iter().filter_map(|&name| self.names.action_named(name)).collect();
        for &name in &rule.actions {
            if name.text == "any" && (!except.is_empty() || self.names.find(&[Space::Action], name, Some).is_none()) {
                if !self.cx.affords(self.program.actions.len(), name.span) {
                    return Vec::new();
                }
                let all = (0..).map(ActionId).zip(&self.program.actions);
                let covered = all.filter(|(id, action)| {
                    !action.is(Mark::Meta) && !except.contains(id) && self.could_fit(rule, action, arguments)
                });
                actions.extend(covered.map(|(id, _)| id));
            } else if let Some(id) = self.names.action_named(name).filter(|&id| self.suits(rule, name, id, arguments)) {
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
            let is_way = |it: &Target| {
                self.names.find(&[Space::Value, Space::Direction], it.name, Some).and_then(Symbol::direction)
            };
            match slot.kind {
                _ if target.is_some_and(|target| self.is_word(target, "any")) => true,
                _ if target.and_then(is_way).is_some() => slot.kind == SlotKind::Direction,
                kind => kind == SlotKind::Thing,
            }
        };
        action.slots.get(..arguments).is_some_and(|slots| slots.iter().enumerate().all(fits))
    }

    fn suits(&self, rule: &Rule, name: tree::Name, id: ActionId, arguments: usize) -> bool {
        let slots = &self.program.actions[id.index()].slots;
        let is_implied = arguments > rule.arguments.len();
        let takes_thing = slots.first().is_some_and(|slot| matches!(slot.kind, SlotKind::Thing | SlotKind::Topic));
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
        self.cx.error("argument-count", name.span, message, help);
        false
    }

    pub fn filter(&self, targets: &[Target<'a>], slot: TypeId, nest: Option<ShapeId>) -> Filter {
        if targets.iter().any(|target| self.is_word(target, "any")) {
            return Filter::default();
        }
        Filter(targets.iter().flat_map(|target| self.matches(target, slot, nest).unwrap_or_default()).collect())
    }

    fn matches(&self, target: &Target<'a>, slot: TypeId, nest: Option<ShapeId>) -> Option<Vec<Match>> {
        let name = target.name;
        match self.program.types[slot] {
            Type::Direction => Some(vec![Match::Direction(self.names.direction_named(name)?)]),
            Type::Named(set) => {
                let values = &self.program.types.named_values;
                let own =
                    |it| if let Symbol::Named(id) = it { (values[id.index()].set == set).then_some(id) } else { None };
                let what = self.program.type_described(slot);
                Some(vec![Match::Named(self.names.resolve(&[Space::Named], name, &what, own)?)])
            }
            _ if !self.program.types.is_thing(slot) => {
                let message = format!("this slot holds {}", self.program.type_described(slot));
                self.cx.error("wrong-type", name.span, message, "write `any` here, and test the slot with `when`");
                None
            }
            _ if name.text == "player" && self.program.has_viewpoints => Some(vec![Match::Player]),
            _ if name.text.contains('.') => self.parts_matching(name, nest),
            _ if target.follows_any => Some(vec![Match::Trait(self.names.trait_named(name)?)]),
            _ if self.is_word(target, "this") && nest.is_some() => Some(self.filter_of(nest?, name.span).0.into_vec()),
            _ => self.things_matching(name, slot == TypeId::TOPIC),
        }
    }

    /// `chest.lid`, which means the lid of each of the chest's copies. A topic may be named with its speaker too.
    fn parts_matching(&self, whole: tree::Name<'a>, nest: Option<ShapeId>) -> Option<Vec<Match>> {
        let (text, path) = whole.text.split_once('.')?;
        let name = tree::Name { text, ..whole };
        let (shape, mut things): (_, Vec<_>) = match nest.filter(|_| text == "this") {
            _ if text.contains('#') => self.copy_named(name).map(|(shape, copy)| (shape, vec![copy]))?,
            Some(shape) => (shape, self.shapes[shape].things().collect()),
            None => self.names.thing_named(name, "a thing").map(|it| (it, self.shapes[it].things().collect()))?,
        };
        if let Some(topic) = self.shapes.topic_of(shape, path) {
            return Some(vec![Match::Thing(topic)]);
        }
        for id in path.split('.') {
            let fitted = things.iter().filter_map(|&owner| self.shapes.fitted.get(&(owner, id)));
            things = fitted.flat_map(|it| (it.first.0..it.first.0 + it.made.max(1)).map(ThingId)).collect();
            if things.is_empty() {
                let help = format!("name a part that its kind declares; for every one of that name, write `any {id}`");
                self.cx.error("unknown-name", whole.span, format!("`{text}` has no part `{id}`"), help);
            }
            self.cx.affords(things.len(), whole.span).then_some(())?;
        }
        Some(things.into_iter().map(Match::Thing).collect())
    }

    fn things_matching(&self, name: tree::Name, takes_topics: bool) -> Option<Vec<Match>> {
        let takes_topics = takes_topics && self.cx.affords(self.shapes.topics_named(name.text).len(), name.span);
        let topics = if takes_topics { self.shapes.topics_named(name.text) } else { &[] };
        self.cx.note(name, || topics.first().map(|topic| crate::uses::Target::Symbol(Symbol::Topic(topic.1))));
        let mut found: Vec<Match> = topics.iter().map(|topic| Match::Thing(topic.1)).collect();
        if name.text.contains('#') {
            found.extend(self.copy_named(name).map(|(_, copy)| Match::Thing(copy)));
        } else if let Some(shape) = self.names.find(&[Space::Value], name, Symbol::thing) {
            found.extend(self.filter_of(shape, name.span).0);
        } else if found.is_empty() && self.names.find(&[Space::Trait], name, Some).is_some() {
            let message = format!("`{}` is a trait or kind, but a thing is needed here", name.text);
            self.cx.error("unknown-name", name.span, message, format!("write `any {}`", name.text));
        } else if let Some(variable) =
            self.names.find(&[Space::Value], name, Symbol::variable).filter(|_| found.is_empty())
        {
            self.variable_in_header(name, self.program.variables[variable.index()].ty);
        } else if found.is_empty() {
            self.names.thing_named(name, if takes_topics { "a topic or thing" } else { "a thing" });
        }
        Some(found)
    }

    fn variable_in_header(&self, name: tree::Name, ty: TypeId) {
        let line = self.cx.sources[self.cx.module()].line(self.cx.at(name.span).line).trim();
        let (before, text) =
            (line.split_once(&format!(" {}", name.text)).map_or("", |it| it.0).trim_end_matches(','), name.text);
        let test = match ty {
            TypeId::TRUTH => text.to_owned(),
            _ if self.program.types.is_thing(ty) => format!("item = {text}"),
            TypeId::NUMBER | TypeId::DECIMAL => format!("{text} > 0"),
            _ => format!("{text} = …"),
        };
        let message = format!("`{text}` is a variable, which a rule can test only after `when`");
        self.cx.error("unknown-name", name.span, message, format!("write `{before} when {test}`"));
    }
}
