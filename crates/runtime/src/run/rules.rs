//! Finds the rules that apply to an action, and runs them.

use prithee_model::ThingId;
use prithee_story::{Phase, Rule, RuleId, Rules, Story, This};
use prithee_world::Value;
use rustc_hash::FxHashSet;

use super::machine::{Invocation, Run, Runner, Stop};

impl<'a> Runner<'a> {
    #[inline]
    fn candidates<'r>(&self, invocation: &Invocation, phase: Phase, spare: &'r mut Rules) -> &'r [RuleId]
    where
        'a: 'r,
    {
        let things = invocation
            .args
            .iter()
            .filter_map(Value::thing)
            .chain([invocation.actor])
            .chain(std::iter::once_with(|| self.world().room_of(invocation.actor)).flatten());
        self.story.rules.candidates(
            (invocation.action, phase),
            invocation.actor == self.world().player(),
            things,
            spare,
        )
    }

    #[inline]
    pub(super) fn run_every(&mut self, invocation: &Invocation, phase: Phase) -> Run<()> {
        self.run_rules(invocation, phase, false).map(drop)
    }

    /// Runs rules until one applies and does not `continue`, and tells whether one did.
    #[inline]
    pub(super) fn run_first(&mut self, invocation: &Invocation, phase: Phase) -> Run<bool> {
        self.run_rules(invocation, phase, true)
    }

    #[inline(always)]
    fn run_rules(&mut self, invocation: &Invocation, phase: Phase, stops_at_first: bool) -> Run<bool> {
        let has_rules = self.story.rules.has_rules(invocation.action, phase);
        if has_rules { self.run_candidates(invocation, phase, stops_at_first) } else { Ok(false) }
    }

    #[inline(never)]
    fn run_candidates(&mut self, invocation: &Invocation, phase: Phase, stops_at_first: bool) -> Run<bool> {
        for &id in self.candidates(invocation, phase, &mut Rules::new()) {
            if self.run_rule(id, invocation)? && stops_at_first {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub(super) fn any_applies(&mut self, invocation: &Invocation, phase: Phase) -> Run<bool> {
        for &id in self.candidates(invocation, phase, &mut Rules::new()) {
            if self.applies(&self.story.program.rules[id.index()], invocation)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Like [`run_first`](Self::run_first), for the rules on the actions that this one carries out.
    pub(super) fn run_first_of_origins(&mut self, invocation: &Invocation, phase: Phase) -> Run<bool> {
        if invocation.origin.is_none() {
            return Ok(false);
        }
        for (origin, id) in self.rules_of_origins(invocation, phase)?.into_iter().rev().flatten() {
            if self.run_for(origin, id)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Runs the `after` rules of an action, and then of those that it carries out.
    pub(super) fn run_after(&mut self, invocation: &Invocation) -> Run<()> {
        if invocation.origin.is_none() {
            return self.run_every(invocation, Phase::After);
        }
        let later = self.rules_of_origins(invocation, Phase::After)?;
        self.run_every(invocation, Phase::After)?;
        later.into_iter().flatten().try_for_each(|(origin, id)| self.run_for(origin, id).map(drop))
    }

    /// For each origin, nearest first, the rules that name it and apply. One that names two of the actions counts once.
    fn rules_of_origins<'d>(
        &mut self,
        invocation: &'d Invocation,
        phase: Phase,
    ) -> Run<Vec<Vec<(&'d Invocation, RuleId)>>> {
        let rules = &self.story.program.rules;
        let mut met: FxHashSet<_> = self.naming(invocation, phase)?.iter().map(|id| rules[id.index()].at).collect();
        let mut of_origin = |origin| {
            let ids = self.naming(origin, phase)?.into_iter();
            Ok(ids.filter(|id| met.insert(rules[id.index()].at)).map(|id| (origin, id)).collect())
        };
        invocation.origins().map(&mut of_origin).collect()
    }

    /// The story's own rules that name the action, and apply.
    fn naming(&mut self, invocation: &Invocation, phase: Phase) -> Run<Vec<RuleId>> {
        let (program, mut found) = (&self.story.program, Vec::new());
        for &id in self.candidates(invocation, phase, &mut Rules::new()) {
            let rule = &program.rules[id.index()];
            if rule.names_actions
                && !program.is_library(rule.at)
                && self.during(invocation, |it| it.applies(rule, invocation))?
            {
                found.push(id);
            }
        }
        Ok(found)
    }

    fn run_for(&mut self, origin: &Invocation, id: RuleId) -> Run<bool> {
        self.during(origin, |runner| runner.run_rule(id, origin))
    }

    /// Whether the story has a `report` or `after` rule for what is being done.
    pub(super) fn story_replies(&mut self) -> Run<bool> {
        let Some(current) = self.invocation.clone() else { return Ok(false) };
        for invocation in [&current].into_iter().chain(current.origins()) {
            if !self.naming(invocation, Phase::Report)?.is_empty() || !self.naming(invocation, Phase::After)?.is_empty()
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether a rule names the current action, with this thing for its first argument.
    pub(super) fn has_rule_for(&self, thing: &Value) -> bool {
        let (Some(invocation), Story { program, .. }) = (&self.invocation, self.story) else { return false };
        let is_for_it = |id: &RuleId| {
            let rule = &program.rules[id.index()];
            let first = rule.arguments.first().filter(|filter| !filter.0.is_empty());
            rule.names_actions && first.is_some_and(|it| it.admits(self.world(), thing))
        };
        let phases = [Phase::Before, Phase::Instead, Phase::Report, Phase::After];
        phases.into_iter().any(|phase| {
            self.story
                .rules
                .candidates((invocation.action, phase), true, thing.thing().into_iter(), &mut Rules::new())
                .iter()
                .any(is_for_it)
        })
    }

    #[inline(always)]
    fn run_rule(&mut self, id: RuleId, invocation: &Invocation) -> Run<bool> {
        let rule = &self.story.program.rules[id.index()];
        if self.applies(rule, invocation)? { self.run_body(rule, invocation) } else { Ok(false) }
    }

    #[inline(never)]
    fn run_body(&mut self, rule: &Rule, invocation: &Invocation) -> Run<bool> {
        match self.as_this(self.this_in(rule, invocation), |runner| runner.run_block(&rule.body, &invocation.args)) {
            Err(stop) if matches!(*stop, Stop::Continued) => Ok(false),
            Err(stop) => {
                let is_final = rule.when.is_none() && rule.only_refuses();
                self.is_obstructed |= !is_final && !self.story.program.is_library(rule.at);
                Err(stop)
            }
            Ok(()) => Ok(true),
        }
    }

    /// For a rule that covers the action.
    #[inline(always)]
    pub(super) fn applies(&mut self, rule: &Rule, invocation: &Invocation) -> Run<bool> {
        self.step(1)?;
        let world = self.world();
        let arg = |index: usize| invocation.args.get(index).unwrap_or(&Value::Nothing);
        let fits = rule.actor.admits_thing(world, Some(invocation.actor))
            && rule.arguments.iter().enumerate().all(|(index, filter)| filter.admits(world, arg(index)))
            && (rule.room.0.is_empty() || rule.room.admits_thing(world, world.room_of(invocation.actor)));
        Ok(fits
            && self.as_this(self.this_in(rule, invocation), |runner| {
                runner.formula_holds(rule.when.as_ref(), &invocation.args)
            })?)
    }

    fn this_in(&self, rule: &Rule, invocation: &Invocation) -> Option<ThingId> {
        match rule.this {
            This::Nothing => None,
            This::Argument(index) => invocation.args.get(index)?.thing(),
            This::Actor => Some(invocation.actor),
            This::Room => self.world().room_of(invocation.actor),
        }
    }
}
