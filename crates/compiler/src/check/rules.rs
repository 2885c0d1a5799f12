//! Rules about actions.

use prithee_model::{ActionId, SmolStr, ThingId};
use prithee_story::{Filter, Phase, Slot, This, TypeId};
use prithee_syntax::tree::{self, Rule};
use prithee_syntax::{Span, is_word_letter};
use prithee_world::TraitId;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Checker;
use super::chance::draw_in_block;
use super::original::Original;
use super::scope::{LocalName, Origin, Scope};
use crate::declare::RuleOutline;
use crate::limits;

/// What a rule's code can tell of an action: the position and type of each slot that it speaks of.
type Layout = Vec<(usize, SmolStr, TypeId)>;

impl<'a> Checker<'a> {
    pub fn compile_rules(&mut self) {
        for outline in &self.outline.rules {
            let phase = match self.cx.enter(outline.rule).phase {
                tree::Phase::Before => Phase::Before,
                tree::Phase::Allow => Phase::Allow,
                tree::Phase::Instead => Phase::Instead,
                tree::Phase::Report => Phase::Report,
                tree::Phase::After => Phase::After,
                tree::Phase::Failed => Phase::Failed,
                tree::Phase::EveryTurn | tree::Phase::Start | tree::Phase::Call => continue,
            };
            self.compile_rule(outline, phase);
        }
    }

    /// A rule's scope, with the slots of one action. Any that only `others` have are `nothing`, if they can be.
    pub fn rule_scope(&self, outline: &RuleOutline<'a>, action: Option<ActionId>, others: &[ActionId]) -> Scope<'a> {
        let (rule, program) = (outline.rule.tree, &self.program);
        let header = self.header_of(rule);
        let mut scope = outline.nest.map_or_else(|| Scope::new("", header), |nest| self.scope_in(nest, header));
        scope.may_continue = matches!(rule.phase, tree::Phase::Instead | tree::Phase::Report | tree::Phase::Failed);
        scope.is_opening = rule.phase == tree::Phase::Start;
        scope.original = outline.original.clone().map(|replaced| Original::Part(replaced, action));
        let slots = |id: &ActionId| &program.actions[id.index()].slots;
        action.iter().flat_map(slots).for_each(|slot| self.add_slot(&mut scope, slot));
        if others.iter().any(|&other| Some(other) != action) {
            let mut absent = self.words_in(rule);
            scope.names.iter().for_each(|local| _ = absent.remove(local.name.as_str()));
            let may_lack = |slot: &&Slot| program.types.may_be_nothing(slot.ty) && absent.remove(slot.name.as_str());
            let lacking = others.iter().flat_map(slots).filter(may_lack);
            scope.names.extend(lacking.map(|slot| LocalName::new(&slot.name, slot.ty, None, Origin::Given)));
        }
        scope
    }

    /// Its counters are keyed by its header, without the `when`, which is often edited.
    pub fn header_of(&self, rule: &Rule) -> &'a str {
        let (start, end) = (rule.header.start, rule.header.end);
        let end = rule.when.as_ref().map_or(end, |when| when.span.start.clamp(start, end));
        let header = self.cx.text(Span { start, end }).trim_end();
        if rule.when.is_some() { header.trim_end_matches("when") } else { header }
    }

    fn words_in(&self, rule: &Rule) -> FxHashSet<&'a str> {
        self.cx.text(code_of(rule)).split(|letter| !is_word_letter(letter)).collect()
    }

    fn compile_rule(&mut self, outline: &RuleOutline<'a>, phase: Phase) {
        let (rule, nest) = (outline.rule.tree, outline.nest);
        let (this, is_implied) = self.this_in(rule, nest);
        let count = rule.arguments.len() + usize::from(is_implied);
        let actions = self.rule_actions(rule, count);
        let own = nest.map(|nest| self.filter_of(nest, rule.header)).unwrap_or_default();
        let is_regional = nest.is_some_and(|it| self.shapes[it].is_region());
        let room = if this == This::Room || is_regional { own.clone() } else { Filter::default() };
        let actor = match &rule.actor[..] {
            [] if this == This::Actor => own.clone(),
            [] if phase == Phase::Allow => Filter::default(),
            [] => Filter::of(self.program.player_match()),
            targets => self.filter(targets, TypeId::THING, nest),
        };
        let groups = self.group_by_layout(outline, &actions, count);
        let leaders: Vec<_> = groups.iter().map(|group| group.1[0]).collect();
        let slots: FxHashSet<_> = groups.iter().flat_map(|group| &group.0).map(|slot| &slot.1).collect();
        if slots.len() > limits::RULE_SLOTS {
            let message = format!("a rule can name at most {} slots", limits::RULE_SLOTS);
            return self.cx.error("too-many", rule.header, message, "split it into rules on fewer actions");
        }
        for (at, (_, group)) in groups.iter().enumerate() {
            let again =
                code_of(rule).range().len() / limits::BYTES_PER_ENTRY + own.0.len() + actor.0.len() + groups.len();
            if at > 0 && !self.cx.affords(again, rule.header) {
                return;
            }
            let types: Vec<TypeId> = self.program.actions[group[0].index()].slots.iter().map(|slot| slot.ty).collect();
            let written = rule.arguments.iter().zip(&types[usize::from(is_implied)..]);
            let mut arguments: Vec<Filter> = written.map(|(targets, &ty)| self.filter(targets, ty, nest)).collect();
            if is_implied {
                arguments.insert(0, own.clone());
            }
            group.iter().for_each(|&id| self.warn_of_stranger(rule, id, arguments.first()));
            let scope = self.rule_scope(outline, Some(group[0]), &leaders);
            let mut when = rule.when.as_ref().map(|when| self.formula(scope.clone(), when, TypeId::TRUTH));
            let mut body = self.block(scope, rule.header, &rule.body);
            when.iter_mut().for_each(|when| draw_in_block(when, &mut body));
            let (name, at) = (rule.name.map(|name| name.text.into()), self.cx.at(rule.header));
            let (mut actions, actor, room) = (group.clone(), actor.clone(), room.clone());
            actions.sort_unstable();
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

    /// An action such as `call` takes the name of someone who has not been seen for mere words, so nothing in play would
    /// tell the author why the rule did not run.
    fn warn_of_stranger(&self, rule: &Rule, id: ActionId, first: Option<&Filter>) {
        let (program, action) = (&self.program, &self.program.actions[id.index()]);
        let (Some(slot), Some([only])) = (action.slots.first(), first.map(|it| &it.0[..])) else { return };
        let takes_words = slot.optional && action.slots.iter().any(|it| it.ty == TypeId::TEXT);
        let is_named = rule.actions.len() == 1 && rule.actions[0].text != "any";
        if !slot.known || slot.anywhere || !takes_words || !is_named || !action.uses_pack || !self.cx.is_in_story() {
            return;
        }
        let is_stranger = |&thing: &ThingId| {
            program.things[thing.index()].template.traits.contains(&TraitId::PERSON)
                && self.room_around(thing) != self.room_around(program.player)
        };
        if let Some(stranger) = only.thing().filter(is_stranger) {
            let (who, verb) = (&program.things[stranger.index()].key, rule.actions[0].text);
            let message = format!("this rule cannot run until the player has seen `{who}`");
            let help = format!("for it to run sooner, write `slot {}: anywhere` under `extend {verb}`", slot.name);
            self.cx.warn("dead-rule", rule.header, message, help);
        }
    }

    /// Actions can share one compiled rule if they agree on its arguments' types and on each slot that it may mention.
    fn group_by_layout(
        &self,
        outline: &RuleOutline,
        actions: &[ActionId],
        arguments: usize,
    ) -> Vec<(Layout, Vec<ActionId>)> {
        let words = self.words_in(outline.rule.tree);
        // What it replaces may mention any.
        let calls_original = outline.original.is_some() && words.contains("original");
        let (mut groups, mut positions) = (Vec::<(Layout, Vec<ActionId>)>::new(), FxHashMap::default());
        for &id in actions {
            let slots = self.program.actions[id.index()].slots.iter().enumerate();
            let seen = slots.filter_map(|(at, slot)| match calls_original || words.contains(slot.name.as_str()) {
                true => Some((at, slot.name.clone(), slot.ty)),
                false => (at < arguments).then(|| (at, Default::default(), slot.ty)),
            });
            let layout: Layout = seen.collect();
            let position = *positions.entry(layout.clone()).or_insert(groups.len());
            groups.extend((position == groups.len()).then(|| (layout, Vec::new())));
            groups[position].1.push(id);
        }
        groups
    }
}

/// All of a rule's source.
fn code_of(rule: &Rule) -> Span {
    rule.header.to(rule.body.last().map_or(rule.header, |last| last.span))
}
