//! Rules that never get their turn, because their action always stops before it.

use prithee_model::{ActionId, ThingId};
use prithee_story::{Filter, Mark, Match, Phase, Rule, SlotKind, This};
use prithee_world::{TraitId, Value};

use super::arrivals::ArrivalCheck;
use super::changes::PossibleChanges;
use super::forecast::{ActionStage, FixedTrait, Forecast, KnownValue};
use super::hiding::HidingCheck;
use super::story_facts::StoryFacts;
use super::warning::WhyDead;

/// The most things of one filter that are each tried.
const MOST_NAMED: usize = 100;

pub(super) struct RefusalCheck<'s> {
    facts: &'s StoryFacts<'s>,
    forecast: Forecast<'s>,
    arrivals: ArrivalCheck<'s>,
    hiding: HidingCheck<'s>,
}

impl<'s> RefusalCheck<'s> {
    pub fn new(facts: &'s StoryFacts<'s>, changes: &'s PossibleChanges) -> Self {
        Self {
            facts,
            forecast: Forecast::new(facts.story, changes),
            arrivals: ArrivalCheck::new(facts.story),
            hiding: HidingCheck::new(facts, changes),
        }
    }

    pub fn cause(&mut self, rule: &Rule, id: ActionId) -> Option<WhyDead> {
        let program = &self.facts.story.program;
        let (action, is_players) = (&program.actions[id.index()], rule.actor.0[..] == [Match::Thing(program.player)]);
        self.forecast.start_afresh();
        let unmet = rule.arguments.iter().chain([&rule.room]).find_map(|filter| self.admits_nothing(filter));
        let unmet = unmet.or_else(|| self.hiding.cause(&mut self.forecast, rule, id));
        if let Some(cause) = unmet.or_else(|| self.arrivals.cause(rule, id)) {
            return Some(cause);
        }
        let stage = match rule.phase {
            Phase::Allow if action.is(Mark::Meta) => {
                let why = format!("`{}` is a command about the game, which nobody can be told to do", action.key);
                return Some((why, "write an `instead` rule to answer such an order".into()));
            }
            Phase::Allow if is_players => {
                return Some(("the player needs no leave to act".into(), "name the character after `by`".into()));
            }
            Phase::Before | Phase::Allow | Phase::Failed => return None,
            // An order that is declined goes straight to these.
            Phase::Instead if !is_players => return None,
            Phase::Instead => ActionStage::Prepared,
            Phase::Report | Phase::After => ActionStage::Done,
        };
        if !is_players && let Some(cause) = self.never_acts(&rule.actor, id) {
            return Some(cause);
        }
        let actor = if let [Match::Thing(actor)] = rule.actor.0[..] { Some(actor.into()) } else { None };
        let example = self.always_stopped(rule, id, stage, &actor)?;
        Some(self.refused_first(rule, id, &actor, example))
    }

    /// Words what the latest forecast found, which is that the action stops before the rule.
    fn refused_first(&mut self, rule: &Rule, id: ActionId, actor: &KnownValue, example: Option<ThingId>) -> WhyDead {
        let action = &self.facts.story.program.actions[id.index()];
        let (key, phase) = (&action.key, format!("{:?}", rule.phase).to_lowercase());
        let because = match &self.forecast {
            Forecast { becomes_another: true, .. } => {
                let help = "write the rule on the action that it is redirected to, or make it a `before` rule";
                return (format!("`{key}` always becomes another action first"), help.into());
            }
            Forecast { lacks_topic: true, lacks_holding: true, .. } => {
                ", as whoever is asked never holds the thing and has no `topic` about it".into()
            }
            Forecast { lacks_topic: true, .. } => ", as there is no `topic` for it to raise".into(),
            Forecast { lacks_seat: true, reasons, .. } if reasons.is_empty() => {
                ", as nothing is `enterable`, so the actor is never in or on a thing".into()
            }
            _ => self.reasons(example),
        };
        let needs_second = action.slots.get(1).is_some_and(|second| !second.optional && second.kind == SlotKind::Thing);
        let may_mean_second = needs_second && rule.this == This::Argument(0) && rule.arguments.len() < 2;
        let help = match self.always_stopped(rule, id, ActionStage::Prepared, actor) {
            _ if may_mean_second => format!("if this is to be the second thing, write `{phase} {key} any, this`"),
            Some(_) => format!("write `before` in place of `{phase}`, and end the rule with `refuse`"),
            None => format!("write `instead` in place of `{phase}`, or change what has the action refused"),
        };
        (format!("`{key}` is always refused first{because}"), help)
    }

    fn admits_nothing(&mut self, filter: &Filter) -> Option<WhyDead> {
        let &Match::Trait(first) = filter.0.first()? else { return None };
        let key = &self.facts.story.program.traits[first.index()].key;
        let is_empty = filter.0.iter().all(|it| matches!(*it, Match::Trait(id) if !self.forecast.may_exist(id)));
        is_empty.then(|| (format!("nothing is ever `{key}`"), format!("declare a thing that `is {key}`")))
    }

    /// `Some` if the action never gets to a stage, whatever is in the rule's slots. Where several things were tried, it
    /// holds the one that the forecast's reasons are about.
    fn always_stopped(
        &mut self,
        rule: &Rule,
        id: ActionId,
        stage: ActionStage,
        actor: &KnownValue,
    ) -> Option<Option<ThingId>> {
        let (program, anything) = (&self.facts.story.program, Filter::default());
        let slots = &program.actions[id.index()].slots;
        let filter = |at: usize| rule.arguments.get(at).unwrap_or(&anything);
        let only =
            |at: usize| if let [Match::Thing(thing)] = filter(at).0[..] { Some(Value::Thing(thing)) } else { None };
        let args: Vec<KnownValue> = (0..slots.len()).map(only).collect();
        if !self.forecast.may_reach(stage, id, actor.clone(), &args) {
            return Some(None);
        }
        let open = (0..slots.len()).filter(|&at| slots[at].kind == SlotKind::Thing && args[at].is_none());
        for at in open {
            let things: Box<dyn Iterator<Item = ThingId>> = match filter(at).only_things() {
                Some(_) if filter(at).0.len() > MOST_NAMED => continue,
                Some(named) => Box::new(named),
                None if self.forecast.changes.creates || slots[at].optional && filter(at).0.is_empty() => continue,
                None => Box::new((0..program.things.len()).map(ThingId::at)),
            };
            let (mut args, mut last, mut reasons) = (args.clone(), None, Vec::new());
            let is_stopped = things.into_iter().all(|thing| {
                if !self.forecast.may_admit(filter(at), thing) {
                    return true;
                }
                args[at] = Some(thing.into());
                let is_stopped = !self.forecast.may_reach(stage, id, actor.clone(), &args);
                // A plain thing gives a more telling reason than the player or a room does.
                if last.is_none() || thing != program.player && self.facts.story.start.has(thing, TraitId::THING) {
                    (last, reasons) = (Some(thing), self.forecast.reasons.clone());
                }
                is_stopped
            });
            if is_stopped && last.is_some() {
                self.forecast.reasons = reasons;
                return Some(last);
            }
        }
        None
    }

    /// ", as `rock` is not `openable`", or nothing if no trait is the reason.
    fn reasons(&self, example: Option<ThingId>) -> String {
        let program = &self.facts.story.program;
        let Some(&(thing, ..)) = self.forecast.reasons.first() else { return String::new() };
        let told = |&(_, id, has): &FixedTrait| {
            format!("{}`{}`", if has { "" } else { "not " }, program.traits[id.index()].key)
        };
        let mut traits: Vec<_> = self.forecast.reasons.iter().filter(|fact| fact.0 == thing).map(told).collect();
        traits.dedup();
        let opening = if example.is_some() { ", whatever it is tried on: for one," } else { ", as" };
        format!("{opening} `{}` is {}", program.things[thing.index()].key, traits.join(" and "))
    }

    /// Why none of these characters ever carries the action out, if none does.
    fn never_acts(&mut self, actors: &Filter, id: ActionId) -> Option<WhyDead> {
        let (facts, program) = (self.facts, &self.facts.story.program);
        let is_meta = program.actions[id.index()].is(Mark::Meta);
        let library_traits = || {
            (0..)
                .map(TraitId)
                .zip(&program.traits)
                .skip(TraitId::CORE.len())
                .filter(|(_, it)| program.is_library(it.at))
        };
        let may_direct_anyone = self.forecast.changes.directs_others;
        let mut is_idle = |actor: ThingId| {
            let mut may_have = |id| self.forecast.fixed_trait(actor, id) != Some(false);
            // The library moves those who follow, travel or patrol, and those whom the story hands to its functions.
            let may_move = facts.is_named(actor)
                || facts.is_listed(actor)
                || library_traits().any(|(id, _)| facts.story.start.has(actor, id));
            actor != program.player && (is_meta || !may_have(TraitId::OBEDIENT) && !may_move)
        };
        let mut named = actors.only_things().filter(|_| !may_direct_anyone)?;
        let first = &program.things[actors.0[0].thing()?.index()].key;
        named.all(&mut is_idle).then(|| {
            let help =
                format!("make `{first}` `obedient`, write an `allow` rule, or answer the order with an `instead` rule");
            (format!("`{first}` declines every such order, and no rule has them act"), help)
        })
    }
}
