//! The course of an action through its rules.

use prithee_model::{ActionId, Event, SmolStr, ThingId};
use prithee_story::{self as story, Action, Note, Phase, Preference, Rule, RuleId, SlotType, This};
use prithee_world::{TraitId, Value};
use smallvec::SmallVec;

use super::machine::{Deed, Level, Manner, Run, Runner, Stop, settled};
use crate::fault::Fault;

/// An action that the player asked for.
#[derive(Clone, Copy, Debug)]
pub struct Attempt<'a> {
    pub action: ActionId,
    pub actor: ThingId,
    /// In slot order. An empty slot is `nothing`, and gets its default.
    pub args: &'a [Value],
    /// The actor was told to do it, and may decline.
    pub ordered: bool,
    /// State words that these things' nouns carry meanwhile.
    pub qualifiers: &'a [(ThingId, SmolStr)],
}

/// For the engine and the resolver.
impl Runner<'_> {
    /// Attempts an action, and tells whether it was done.
    pub fn perform(&mut self, attempt: Attempt) -> Result<bool, Fault> {
        let Attempt { action, actor, args, ordered, qualifiers } = attempt;
        self.at = self.story.program.actions[action.index()].at;
        self.ordered = ordered;
        self.qualifiers.extend_from_slice(qualifiers);
        let done = self.act(Deed { action, actor, args: args.into(), manner: Manner::Plain }, ordered);
        self.ordered = false;
        self.qualifiers.clear();
        settled(done)
    }

    /// Whether an `expect`, `prefer` or `all` holds. Slots that it does not mention may be `nothing`.
    pub fn preference_holds(&mut self, preference: &Preference, actor: ThingId, args: &[Value]) -> Result<bool, Fault> {
        settled(self.as_actor(actor, |runner| runner.formula_holds(Some(&preference.condition), args)))
    }

    /// What fills a slot that the player left out, or `nothing`.
    pub fn default_for(
        &mut self,
        action: ActionId,
        slot: usize,
        actor: ThingId,
        args: &[Value],
    ) -> Result<Value, Fault> {
        let slots = &self.story.program.actions[action.index()].slots;
        let Some(default) = slots.get(slot).and_then(|slot| slot.default.as_ref()) else { return Ok(Value::Nothing) };
        settled(self.as_actor(actor, |runner| runner.freeze(|runner| runner.formula(default, args))))
    }
}

impl<'a> Runner<'a> {
    fn as_actor<T>(&mut self, actor: ThingId, run: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.actor, actor);
        let result = run(self);
        self.actor = outer;
        result
    }

    pub(super) fn definition(&self, deed: &Deed) -> &'a Action {
        &self.story.program.actions[deed.action.index()]
    }

    pub(super) fn deed_of(&mut self, attempt: &story::Attempt, manner: Manner) -> Run<Deed> {
        let actor = attempt.actor.as_ref().map_or(Ok(self.actor), |actor| self.eval_thing(actor))?;
        let manner = if attempt.quietly && manner == Manner::Plain { Manner::Quiet } else { manner };
        Ok(Deed { action: attempt.action, actor, args: self.eval_all(&attempt.args)?, manner })
    }

    pub(super) fn try_action(&mut self, attempt: &story::Attempt) -> Run<Value> {
        let deed = self.deed_of(attempt, Manner::Plain)?;
        self.act(deed, false).map(Value::Truth)
    }

    pub(super) fn redirect(&mut self, attempt: &story::Attempt) -> Run<()> {
        let deed = self.deed_of(attempt, self.deed.as_ref().map_or(Manner::Plain, |deed| deed.manner))?;
        Err(Stop::Redirected { done: self.act(deed, false)? })
    }

    /// Runs an action from start to finish, with its event. It stops short only for a fault.
    pub(super) fn act(&mut self, mut deed: Deed, may_decline: bool) -> Run<bool> {
        if !self.fill_slots(&mut deed)? {
            return Ok(false);
        }
        self.descend(Level::Action)?;
        let is_implicit = deed.manner == Manner::Implicit;
        self.note(|| Note::Began { action: deed.action, actor: deed.actor, args: &deed.args, is_implicit });
        let outer = self.deed.replace(deed.clone());
        let outcome =
            self.as_actor(deed.actor, |runner| runner.as_this(None, |runner| runner.course(&deed, may_decline)));
        self.deed = outer;
        self.ascend(Level::Action);
        let outcome = match outcome {
            Ok(()) | Err(Stop::Continued) => self.record(&deed, true),
            Err(Stop::Refused { .. } | Stop::Unmet(_)) => self.record(&deed, false),
            Err(Stop::Redirected { done }) => Ok(done),
            Err(fault) => Err(fault),
        };
        self.note(|| Note::Ended { done: matches!(outcome, Ok(true)) });
        outcome
    }

    /// Applies the defaults, and tells whether every slot that must be filled is.
    pub(super) fn fill_slots(&mut self, deed: &mut Deed) -> Run<bool> {
        let action = self.definition(deed);
        deed.args.resize(action.slots.len(), Value::Nothing);
        for (index, slot) in action.slots.iter().enumerate() {
            if matches!(deed.args[index], Value::Nothing) {
                deed.args[index] = match &slot.default {
                    Some(default) => self.as_actor(deed.actor, |runner| runner.formula(default, &deed.args))?,
                    None if slot.optional && slot.kind == SlotType::Text => Value::text(""),
                    None if slot.optional && slot.kind == SlotType::Number => Value::Number(0),
                    None if slot.optional => continue,
                    None => return Err(self.fault(format!("`{}` was given `nothing` for `{}`", action.key, slot.name))),
                };
                if matches!(deed.args[index], Value::Nothing) && !slot.optional {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn record(&mut self, deed: &Deed, done: bool) -> Run<bool> {
        let slots = self.definition(deed).slots.iter().zip(&deed.args);
        let things =
            slots.filter(|(slot, _)| slot.kind == SlotType::Thing).filter_map(|(_, arg)| arg.thing()).collect();
        let implicit = deed.manner == Manner::Implicit;
        self.emit(Event::Action { action: deed.action, actor: deed.actor, things, done, implicit }).map(|()| done)
    }

    fn course(&mut self, deed: &Deed, may_decline: bool) -> Run<()> {
        let (action, was_over) = (self.definition(deed), self.has_ended());
        self.run_every(deed, Phase::Before)?;
        if self.has_ended() != was_over {
            return Err(Stop::Refused { said: false });
        }
        if may_decline && !self.is_willing(deed)? {
            return if self.run_first(deed, Phase::Instead)? { Ok(()) } else { self.decline() };
        }
        let before_needs = self.prepare(deed)?;
        if self.run_first(deed, Phase::Instead)? {
            return Ok(());
        }
        self.check(deed, before_needs)?;
        let was_seen = self.player_sees(deed.actor);
        self.blocks(&action.effects, &deed.args)?;
        let is_reported = deed.manner == Manner::Plain && (was_seen || self.player_sees(deed.actor));
        if is_reported && !self.run_first(deed, Phase::Report)? {
            self.blocks(&action.reports, &deed.args)?;
        }
        self.run_every(deed, Phase::After)
    }

    fn is_willing(&mut self, deed: &Deed) -> Run<bool> {
        let is_obedient = self.world().has(deed.actor, TraitId::OBEDIENT) || deed.actor == self.story.program.player;
        Ok(!self.definition(deed).meta && (self.run_first(deed, Phase::Allow)? || is_obedient))
    }

    fn decline(&mut self) -> Run<()> {
        self.run_hook(self.story.hooks.decline_order)?;
        Err(Stop::Refused { said: false })
    }

    #[inline]
    fn candidates(&self, deed: &Deed, phase: Phase) -> SmallVec<[RuleId; 8]> {
        if !self.story.rules.has_rules(deed.action, phase) {
            return SmallVec::new();
        }
        let things =
            deed.args.iter().filter_map(Value::thing).chain([deed.actor]).chain(self.world().room_of(deed.actor));
        self.story.rules.rules(deed.action, phase, things)
    }

    fn run_every(&mut self, deed: &Deed, phase: Phase) -> Run<()> {
        self.candidates(deed, phase).into_iter().try_for_each(|id| self.run_rule(id, deed).map(drop))
    }

    /// Runs rules until one applies and does not `continue`, and tells whether one did.
    fn run_first(&mut self, deed: &Deed, phase: Phase) -> Run<bool> {
        for id in self.candidates(deed, phase) {
            if self.run_rule(id, deed)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub(super) fn any_applies(&mut self, deed: &Deed, phase: Phase) -> Run<bool> {
        for id in self.candidates(deed, phase) {
            if self.applies(&self.story.program.rules[id.index()], deed)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn run_rule(&mut self, id: RuleId, deed: &Deed) -> Run<bool> {
        let rule = &self.story.program.rules[id.index()];
        if !self.applies(rule, deed)? {
            return Ok(false);
        }
        match self.as_this(self.this_in(rule, deed), |runner| runner.block(&rule.body, &deed.args)) {
            Err(Stop::Continued) => Ok(false),
            result => result.map(|_| true),
        }
    }

    fn applies(&mut self, rule: &Rule, deed: &Deed) -> Run<bool> {
        self.spend(1)?;
        let world = self.world();
        let arg = |index: usize| deed.args.get(index).unwrap_or(&Value::Nothing);
        let fits = rule.actor.admits(world, &deed.actor.into())
            && rule.arguments.iter().enumerate().all(|(index, filter)| filter.admits(world, arg(index)))
            && (rule.room.0.is_empty() || rule.room.admits(world, &world.room_of(deed.actor).into()))
            && rule.actions.contains(&deed.action);
        Ok(fits
            && self.as_this(self.this_in(rule, deed), |runner| runner.formula_holds(rule.when.as_ref(), &deed.args))?)
    }

    fn this_in(&self, rule: &Rule, deed: &Deed) -> Option<ThingId> {
        match rule.this {
            This::Nothing => None,
            This::Argument(index) => deed.args.get(index)?.thing(),
            This::Actor => Some(deed.actor),
            This::Room => self.world().room_of(deed.actor),
        }
    }
}
