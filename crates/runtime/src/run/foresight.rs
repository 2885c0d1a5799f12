//! What could be done, and whether it would go ahead.

use prithee_model::{ActionId, ThingId};
use prithee_story::{Condition, Phase, RuleId, Rules, SlotSet};
use prithee_world::Value;
use smallvec::SmallVec;

use super::action::PlayerAction;
use super::machine::{Args, Invocation, Reporting, Run, Runner, Stop};
use super::values::copy;

type Pool = SmallVec<[u32; 16]>;

/// What would become of an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PredictedOutcome {
    GoesAhead,
    /// A thing is out of reach, or one of the story's own rules would stop it and might not another time.
    Obstructed,
    Refused,
}

/// A search for the ways to fill some slots.
struct Search<'s> {
    conditions: &'s [&'s Condition],
    pools: &'s [&'s [Value]],
    /// Each slot to fill, with the positions in its pool that pass the conditions on it alone.
    narrowed: &'s [(usize, Pool)],
    chosen: SmallVec<[u32; 4]>,
    /// What fills each slot so far.
    args: Args,
    found: &'s mut dyn FnMut(&[u32]) -> bool,
}

impl Runner<'_> {
    /// Whether the conditions that mention no slot hold.
    pub fn is_possible(&mut self, conditions: &[&Condition], actor: ThingId) -> bool {
        self.as_actor(actor, |runner| runner.all_hold(conditions, &[], |slots| slots == 0))
    }

    /// Gives `found` each way to fill `slots` that meets the conditions on them, as a position in each slot's pool, for
    /// as long as it returns true and there are steps left. True if it has given them all.
    pub fn fillings(
        &mut self,
        conditions: &[&Condition],
        actor: ThingId,
        (slots, pools): (SlotSet, &[&[Value]]),
        found: &mut dyn FnMut(&[u32]) -> bool,
    ) -> bool {
        let search = self.as_actor(actor, |runner| {
            let (mut narrowed, mut args) = (SmallVec::<[_; 2]>::new(), Args::from_elem(Value::Nothing, pools.len()));
            for slot in (0..pools.len()).filter(|slot| slots >> slot & 1 == 1) {
                let own: SmallVec<[_; 8]> = conditions.iter().filter(|it| it.slots == 1 << slot).collect();
                let mut kept = Pool::new();
                for (at, value) in (0..).zip(pools[slot]) {
                    args[slot] = copy(value);
                    if own.iter().all(|it| runner.formula_holds(Some(&it.test), &args).unwrap_or(true)) {
                        kept.push(at);
                    }
                }
                if kept.is_empty() {
                    return Ok(true);
                }
                narrowed.push((slot, kept));
            }
            let chosen = SmallVec::from_elem(0, pools.len());
            runner.fill(&mut Search { conditions, pools, narrowed: &narrowed, chosen, args, found }, 0, 0)
        });
        search.unwrap_or(false)
    }

    /// Whether a rule would apply to an action.
    pub fn would_apply(&mut self, rule: RuleId, action: ActionId, actor: ThingId, args: &[Value]) -> bool {
        let (rule, mut invocation) =
            (&self.story.program.rules[rule.index()], Invocation::new(action, actor, args.into(), Reporting::Plain));
        self.ordered = actor != self.world().player();
        let is_filled = self.fill_slots(&mut invocation).unwrap_or(false);
        is_filled
            && rule.covers(action)
            && self.during(&invocation, |runner| runner.applies(rule, &invocation)).unwrap_or(false)
    }

    /// Whether one of the story's `instead` rules names the thing in a slot, would apply, and does more than refuse.
    pub fn is_taken_over(&mut self, action: ActionId, actor: ThingId, slot: usize, args: &[Value]) -> bool {
        let (program, is_player) = (&self.story.program, actor == self.world().player());
        let things = args.iter().filter_map(Value::thing).chain([actor]);
        self.story.rules.candidates((action, Phase::Instead), is_player, things, &mut Rules::new()).iter().any(|&id| {
            let rule = &program.rules[id.index()];
            let names_it = rule.names_actions && rule.arguments.get(slot).is_some_and(|filter| !filter.0.is_empty());
            names_it
                && !program.is_library(rule.at)
                && !rule.only_refuses()
                && self.would_apply(id, action, actor, args)
        })
    }

    /// Runs an action as far as its `do`. The caller takes back what that did.
    pub fn foresee(&mut self, attempt: PlayerAction) -> PredictedOutcome {
        let mut invocation = Invocation::new(attempt.action, attempt.actor, attempt.args.into(), Reporting::Plain);
        self.ordered = attempt.ordered;
        if !self.fill_slots(&mut invocation).unwrap_or(false) {
            return PredictedOutcome::Refused;
        }
        match self
            .during(&invocation, |runner| runner.run_before_do(&invocation, attempt.ordered))
            .map_err(|stop| *stop)
        {
            Ok(_) | Err(Stop::Continued | Stop::Redirected { done: true }) => PredictedOutcome::GoesAhead,
            Err(Stop::Refused { .. } | Stop::Redirected { .. }) if self.is_obstructed => PredictedOutcome::Obstructed,
            Err(_) => PredictedOutcome::Refused,
        }
    }

    /// A term may fail when it is tested ahead of one that guards it, and then it rules nothing out.
    fn all_hold(&mut self, conditions: &[&Condition], args: &[Value], is_due: impl Fn(SlotSet) -> bool) -> bool {
        conditions
            .iter()
            .filter(|it| is_due(it.slots))
            .all(|it| self.formula_holds(Some(&it.test), args).unwrap_or(true))
    }

    /// Whether to go on.
    fn fill(&mut self, search: &mut Search, depth: usize, filled: SlotSet) -> Run<bool> {
        let Some(&(slot, ref kept)) = search.narrowed.get(depth) else { return Ok((search.found)(&search.chosen)) };
        let (own, filled) = (1 << slot, filled | 1 << slot);
        self.spend(kept.len())?;
        for &at in kept {
            search.args[slot] = copy(&search.pools[slot][at as usize]);
            search.chosen[slot] = at;
            if self.all_hold(search.conditions, &search.args, |slots| {
                slots & own != 0 && slots != own && slots & !filled == 0
            }) && !self.fill(search, depth + 1, filled)?
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
