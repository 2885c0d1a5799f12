//! The course of an action through its rules.

use std::sync::Arc;

use prithee_model::{ActionId, Event, SmolStr, ThingId};
use prithee_story::routine::{ActionOperands, WhichAction};
use prithee_story::{Action, Mark, Note, Phase, Preference, SlotKind, Stage};
use prithee_world::{ActionValue, TraitId, Value};
use smallvec::SmallVec;

use super::frame::Frame;
use super::machine::{Args, Invocation, Level, Reporting, Run, Runner, Stop, contained, settled};
use super::values::copies;
use crate::fault::Fault;

/// An action that the player asked for.
#[derive(Clone, Copy, Debug)]
pub struct PlayerAction<'a> {
    pub action: ActionId,
    pub actor: ThingId,
    /// In slot order. An empty slot is `nothing`, and gets its default.
    pub args: &'a [Value],
    /// The actor was told to do it, and may decline.
    pub ordered: bool,
    /// State words that these things' nouns carry meanwhile.
    pub qualifiers: &'a [(ThingId, SmolStr)],
}

/// An action that has ended, for the end of its turn to ask about.
#[derive(Clone, Debug)]
pub struct FinishedAction(pub(super) Invocation);

/// For the engine and the resolver.
impl Runner<'_> {
    /// What the last action performed came to.
    pub fn take_finished_action(&mut self) -> Option<FinishedAction> {
        self.last_invocation.take().map(FinishedAction)
    }

    /// Attempts an action, and tells whether it was done.
    pub fn perform(&mut self, attempt: PlayerAction) -> Result<bool, Fault> {
        let PlayerAction { action, actor, args, ordered, qualifiers } = attempt;
        self.at = self.story.program.actions[action.index()].at;
        self.ordered = ordered;
        self.qualifiers.extend_from_slice(qualifiers);
        let done = self.act(Invocation::new(action, actor, copies(args.iter()), Reporting::Plain), ordered);
        self.ordered = false;
        self.qualifiers.clear();
        settled(done)
    }

    /// Has the player attempt an action with no arguments, and no report.
    pub fn perform_quietly(&mut self, action: ActionId) -> Result<bool, Fault> {
        self.at = self.story.program.actions[action.index()].at;
        settled(self.act(Invocation::new(action, self.world().player(), Args::new(), Reporting::Quiet), false))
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
    pub(super) fn as_actor<T>(&mut self, actor: ThingId, run: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.actor, actor);
        let was_player = self.story.program.has_viewpoints && outer == self.world().player();
        let result = run(self);
        // If the player has become someone else, code that was running as the old player goes on as the new one.
        self.actor = if was_player { self.world().player() } else { outer };
        result
    }

    /// Runs something as a part of this action.
    pub(super) fn during<T>(&mut self, invocation: &Invocation, run: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.invocation.replace(invocation.clone());
        let result = self.as_actor(invocation.actor, run);
        self.invocation = outer;
        result
    }

    pub(super) fn definition(&self, invocation: &Invocation) -> &'a Action {
        &self.story.program.actions[invocation.action.index()]
    }

    pub(super) fn invocation_of(
        &mut self,
        attempt: &ActionOperands,
        frame: &Frame,
        reporting: Reporting,
    ) -> Run<Invocation> {
        let reporting = if attempt.quietly && reporting == Reporting::Plain { Reporting::Quiet } else { reporting };
        let mut invocation = self.as_named(attempt, frame, reporting)?;
        self.pass_topics_on(&mut invocation).map(|()| invocation)
    }

    #[inline]
    fn as_named(&self, attempt: &ActionOperands, frame: &Frame, reporting: Reporting) -> Run<Invocation> {
        let by = attempt.actor.map(|actor| self.thing(&frame[actor])).transpose()?;
        let (action, actor, args) = match &attempt.action {
            WhichAction::Written(action, args) => (*action, self.actor, copies(args.iter().map(|&arg| &frame[arg]))),
            WhichAction::Stored(action) => match &frame[*action] {
                Value::Action(it) => (it.action, it.actor, it.args[..].into()),
                other => return Err(self.mismatch("an action", other)),
            },
        };
        Ok(Invocation::new(action, by.unwrap_or(actor), args, reporting))
    }

    pub(super) fn make_action(&mut self, call: &ActionOperands, frame: &Frame) -> Run<Value> {
        self.as_named(call, frame, Reporting::Plain).and_then(|invocation| self.action_value(invocation))
    }

    /// An optional slot that is blank is left empty, so that the action equals one that was written without it.
    pub(super) fn action_value(&mut self, invocation: Invocation) -> Run<Value> {
        let mut args = Vec::with_capacity(invocation.args.len());
        for (slot, arg) in self.definition(&invocation).slots.iter().zip(invocation.args) {
            let arg = self.keepable(arg, slot.ty, 0)?;
            let is_left_out = slot.optional && slot.default.is_none() && arg == self.types().blank(slot.ty);
            args.push(if is_left_out && !matches!(arg, Value::Named(_)) { Value::Nothing } else { arg });
        }
        Ok(Value::Action(Arc::new(ActionValue { action: invocation.action, actor: invocation.actor, args })))
    }

    #[inline(never)]
    pub(super) fn try_action(&mut self, attempt: &ActionOperands, frame: &Frame) -> Run<bool> {
        self.invocation_of(attempt, frame, Reporting::Plain).and_then(|invocation| self.act(invocation, false))
    }

    #[inline(never)]
    pub(super) fn redirect(&mut self, attempt: &ActionOperands, frame: &Frame, is_library: bool) -> Run<()> {
        let reporting = self.invocation.as_ref().map_or(Reporting::Plain, |invocation| invocation.reporting);
        let mut invocation = self.invocation_of(attempt, frame, reporting)?;
        // How the library carries an action out is no concern of the story's, whose rules on that action still hold.
        if is_library {
            invocation.origin = self.invocation.clone().filter(|own| own.is_under_way).map(Arc::new);
        }
        Stop::Redirected { done: self.act(invocation, false)? }.result()
    }

    /// Runs an action from start to finish, with its event. It stops short only for a fault.
    pub(super) fn act(&mut self, mut invocation: Invocation, may_decline: bool) -> Run<bool> {
        if !self.fill_slots(&mut invocation)? {
            return Ok(false);
        }
        self.descend(Level::Action)?;
        let is_implicit = invocation.reporting == Reporting::Implicit;
        self.note(|| Note::Began {
            action: invocation.action,
            actor: invocation.actor,
            args: &invocation.args,
            is_implicit,
        });
        let course =
            |runner: &mut Self| runner.course(&invocation, may_decline).or_else(|stop| runner.fail(&invocation, stop));
        let outcome = self.during(&invocation, |runner| runner.as_this(None, course));
        let is_redirected = outcome.as_ref().is_err_and(|stop| matches!(**stop, Stop::Redirected { .. }));
        let outcome = outcome.map(|()| true).or_else(|stop| match *stop {
            Stop::Continued => Ok(true),
            Stop::Refused { .. } | Stop::Unmet(_) => Ok(false),
            Stop::Redirected { done } => Ok(done),
            Stop::Fault(_) => Err(stop),
        });

        let outcome = outcome.and_then(|done| self.tell_story_of(&invocation, done).map(|()| done));
        self.ascend(Level::Action);
        let outcome = outcome.and_then(|done| if is_redirected { Ok(done) } else { self.record(invocation, done) });
        self.note(|| Note::Ended { done: matches!(outcome, Ok(true)) });
        outcome
    }

    /// Runs the `failed` rules, if the action has been refused.
    #[cold]
    fn fail(&mut self, invocation: &Invocation, stop: Box<Stop>) -> Run<()> {
        let has_rules = [invocation]
            .into_iter()
            .chain(invocation.origins())
            .any(|it| self.story.rules.has_rules(it.action, Phase::Failed));
        let was_answered = std::mem::take(&mut self.is_failure_answered);
        let is_said = match *stop {
            Stop::Refused { said } if has_rules && (said || !was_answered) => said,
            Stop::Unmet(_) if has_rules && !was_answered => false,
            _ => return Err(stop),
        };
        // Where an implicit action has failed, its refusal is this one's too.
        let events = &mut *self.effects()?.events;
        let place = match &events[..] {
            [.., _] if is_said => Some(events.len() - 1),
            [.., Event::Message { .. } | Event::Prose { .. }, Event::Action { implicit: true, done: false, .. }] => {
                Some(events.len() - 2)
            }
            _ => None,
        };
        let reason = place.map(|at| events.remove(at));
        let outer = std::mem::replace(&mut self.refusal, reason.map(Box::new));
        let applied = self.run_first_of_origins(invocation, Phase::Failed);
        let applied = applied.and_then(|applied| Ok(applied || self.run_first(invocation, Phase::Failed)?));
        let reason = std::mem::replace(&mut self.refusal, outer);
        let applied = applied?;
        self.is_failure_answered = applied && invocation.reporting == Reporting::Implicit;
        if !applied {
            self.effects()?.events.extend(reason.map(|it| *it));
        }
        Err(stop)
    }

    #[inline]
    fn tell_story_of(&mut self, invocation: &Invocation, done: bool) -> Run<()> {
        let Some(hook) = self.story.hooks.action_ended.filter(|_| !self.definition(invocation).is(Mark::Meta)) else {
            return Ok(());
        };
        let args = [self.action_value(invocation.clone())?, done.into()];
        contained(self.as_actor(invocation.actor, |runner| runner.call(hook, &args)))
    }

    /// Applies the defaults, and tells whether every slot that must be filled is.
    pub(super) fn fill_slots(&mut self, invocation: &mut Invocation) -> Run<bool> {
        let action = self.definition(invocation);
        if invocation.args.len() != action.slots.len() {
            invocation.args.resize(action.slots.len(), Value::Nothing);
        }
        for (index, slot) in action.slots.iter().enumerate() {
            if matches!(invocation.args[index], Value::Nothing) {
                invocation.args[index] = match &slot.default {
                    Some(default) => {
                        self.as_actor(invocation.actor, |runner| runner.formula(default, &invocation.args))?
                    }
                    None if slot.optional && matches!(slot.kind, SlotKind::Text | SlotKind::Number) => {
                        self.types().blank(slot.ty)
                    }
                    None if slot.optional => continue,
                    None => return Err(self.fault(format!("`{}` was given `nothing` for `{}`", action.key, slot.name))),
                };
                if matches!(invocation.args[index], Value::Nothing) && !slot.optional {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn record(&mut self, invocation: Invocation, done: bool) -> Run<bool> {
        let mut things = SmallVec::new();
        for (slot, arg) in self.definition(&invocation).slots.iter().zip(&invocation.args) {
            if let Some(thing) = arg.thing().filter(|_| slot.kind == SlotKind::Thing) {
                things.push(thing);
            }
        }
        let implicit = invocation.reporting == Reporting::Implicit;
        self.emit(Event::Action { action: invocation.action, actor: invocation.actor, things, done, implicit })?;
        self.last_invocation = Some(invocation);
        Ok(done)
    }

    /// Runs all that comes before `do`, and tells whether that is to follow. It is not if a rule took its place.
    pub(super) fn run_before_do(&mut self, invocation: &Invocation, may_decline: bool) -> Run<bool> {
        let was_over = self.has_ended();
        self.run_every(invocation, Phase::Before)?;
        if self.has_ended() != was_over {
            return Stop::Refused { said: false }.result();
        }
        if may_decline && !self.is_willing(invocation)? {
            return if self.run_first(invocation, Phase::Instead)? {
                Ok(false)
            } else {
                self.decline().map(|()| false)
            };
        }
        let before_needs = self.prepare(invocation)?;
        if self.run_first(invocation, Phase::Instead)? {
            return Ok(false);
        }
        self.check(invocation, before_needs).map(|()| true)
    }

    fn course(&mut self, invocation: &Invocation, may_decline: bool) -> Run<()> {
        if !self.run_before_do(invocation, may_decline)? {
            return Ok(());
        }
        let action = self.definition(invocation);
        let was_seen = self.is_witnessed(invocation.actor)?;
        self.invocation.iter_mut().for_each(|own| own.is_under_way = true);
        self.run_stage(action, Stage::Effects, &invocation.args)?;
        let is_reported =
            invocation.reporting == Reporting::Plain && (was_seen || self.is_witnessed(invocation.actor)?);
        if is_reported
            && !self.run_first_of_origins(invocation, Phase::Report)?
            && !self.run_first(invocation, Phase::Report)?
        {
            self.run_stage(action, Stage::Reports, &invocation.args)?;
        }
        self.run_after(invocation)
    }

    fn is_willing(&mut self, invocation: &Invocation) -> Run<bool> {
        let is_obedient =
            self.world().has(invocation.actor, TraitId::OBEDIENT) || invocation.actor == self.world().player();
        Ok(!self.definition(invocation).is(Mark::Meta) && (self.run_first(invocation, Phase::Allow)? || is_obedient))
    }

    fn decline(&mut self) -> Run<()> {
        self.run_hook(self.story.hooks.decline_order)?;
        Stop::Refused { said: false }.result()
    }
}
