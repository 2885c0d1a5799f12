//! Reach, `need` blocks and checks. An implicit action stands only if its goal can then go ahead.

use prithee_model::{Event, Join, Message};
use prithee_story::routine::ActionOperands;
use prithee_story::{Note, Phase, SlotKind, Stage};
use prithee_world::{Counter, JournalMark, Progress};

use super::frame::Frame;
use super::machine::{Invocation, Reporting, Run, Runner, Stop};
use super::printing::{Piece, plainest};

/// A moment that the world, the events and the requests can go back to.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Moment {
    world: JournalMark,
    events: usize,
    requests: usize,
}

/// Where a refusal left its varying prose. The player has read it, so that stands when the rest is taken back.
struct VariationState {
    counters: Vec<(Counter, u32)>,
    random: u64,
}

impl Runner<'_> {
    /// Runs reach and the `need` blocks. If they did anything, this gives the moment before it.
    pub(super) fn prepare(&mut self, invocation: &Invocation) -> Run<Option<Moment>> {
        let (start, was_over) = (self.moment()?, self.has_ended());
        let result = self.reach(invocation);
        let was_in_reach = result.is_ok();
        self.is_obstructed |= !was_in_reach;
        match result.and_then(|()| self.run_stage(self.definition(invocation), Stage::Needs, &invocation.args)) {
            Ok(()) if self.has_ended() != was_over => Stop::Refused { said: false }.result(),
            Ok(()) => Ok(Some(start).filter(|_| self.moment().is_ok_and(|now| now != start))),
            Err(stop) if matches!(*stop, Stop::Refused { .. } | Stop::Unmet(_)) => {
                self.fail_early(invocation, start, *stop, was_in_reach)
            }
            Err(stop) => Err(stop),
        }
    }

    fn reach(&mut self, invocation: &Invocation) -> Run<()> {
        let Some(reach) = self.story.hooks.reach else { return Ok(()) };
        for (slot, arg) in self.definition(invocation).slots.iter().zip(&invocation.args) {
            if slot.kind == SlotKind::Thing && !slot.distant && !slot.known && arg.thing().is_some() {
                self.run_function(reach, std::slice::from_ref(arg))?;
            }
        }
        Ok(())
    }

    /// Takes back what a failed need did, and leaves only the best reason. That is a failing check, if there is one:
    /// a table is not food, whether or not it can be picked up.
    #[cold]
    fn fail_early(
        &mut self,
        invocation: &Invocation,
        start: Moment,
        stop: Stop,
        was_in_reach: bool,
    ) -> Run<Option<Moment>> {
        let (last_event, varied) = (self.effects()?.events.pop(), self.variation_state());
        self.go_back(start)?;
        if was_in_reach && !self.any_applies(invocation, Phase::Instead)? {
            self.run_checks(invocation)?;
        }
        let must_all_stand = match stop {
            // Its failure may have effects, so it is run again, alone. It may fail only after the others.
            Stop::Unmet(culprit) => self.implicit(culprit)?,
            // Whatever the implicit actions said is the only reason that there is.
            Stop::Refused { said: false } => true,
            _ => {
                self.effects()?.events.extend(last_event);
                self.restore_variety(varied)?;
                return stop.result();
            }
        };
        if must_all_stand {
            self.go_back(start)?;
            self.reach(invocation)?;
            self.run_stage(self.definition(invocation), Stage::Needs, &invocation.args)?;
        }
        Stop::Refused { said: false }.result()
    }

    /// Runs the checks. If one fails, all that happened since `before_needs` is taken back.
    pub(super) fn check(&mut self, invocation: &Invocation, before_needs: Option<Moment>) -> Run<()> {
        let result = self.run_checks(invocation);
        if let (Some(Stop::Refused { said }), Some(start)) = (result.as_ref().err().map(Box::as_ref), before_needs) {
            let reason = if *said { self.effects()?.events.pop() } else { None };
            let varied = self.variation_state();
            self.go_back(start)?;
            self.restore_variety(varied)?;
            self.effects()?.events.extend(reason);
        }
        result
    }

    /// Checks that pass have shown nothing, so whatever prose they looked at has drawn nothing.
    fn run_checks(&mut self, invocation: &Invocation) -> Run<()> {
        let random = self.world().progress().random;
        self.run_stage(self.definition(invocation), Stage::Checks, &invocation.args)?;
        if self.world().progress().random != random {
            self.draw(|now| *now = random)?;
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn first(&mut self, attempt: &ActionOperands, frame: &Frame) -> Run<()> {
        let invocation = self.invocation_of(attempt, frame, Reporting::Implicit)?;
        if self.implicit(invocation.clone())? { Ok(()) } else { Stop::Unmet(invocation).result() }
    }

    fn implicit(&mut self, mut invocation: Invocation) -> Run<bool> {
        if !self.fill_slots(&mut invocation)? {
            return Ok(false);
        }
        let note = if self.is_witnessed(invocation.actor)? { Some(self.announcement(&invocation)?) } else { None };
        let start = self.effects()?.events.len();
        let done = self.act(invocation, false)?;
        let note =
            note.map(|note| self.message_event(note.with("done", done), Join::Note).map(Box::new)).transpose()?;
        // The note goes after the implicit actions that this one needed in its turn. The last event is its own.
        let events = &mut *self.effects()?.events;
        let earlier = events.get(start..events.len().saturating_sub(1)).unwrap_or_default();
        let needed =
            earlier.iter().rposition(|event| matches!(event, Event::Action { implicit: true, done: true, .. }));
        if let Some(note) = note {
            events.insert(needed.map_or(start, |last| start + last + 1), *note);
        }
        Ok(done)
    }

    fn announcement(&mut self, invocation: &Invocation) -> Run<Message> {
        let (action, language) = (self.definition(invocation), &self.story.language);
        let mut message = Message { id: ["implicit_", &action.key].into_iter().collect(), args: Vec::new() };
        if !language.has_message(&message.id) && !self.story.program.messages.contains_key(&message.id) {
            let pattern = self.patterns(action).next().and_then(|pattern| pattern.split('<').next());
            let words = pattern.into_iter().flat_map(plainest).filter_map(Piece::words).collect::<Vec<_>>();
            let command = (!words.is_empty()).then(|| words.join(" "));
            let target = self.arg(invocation.args.first().unwrap_or(&Default::default()))?;
            let command = command.unwrap_or_else(|| action.key.replace('_', " "));
            message = Message::new("implicit").with("command", command.as_str()).with("target", target);
        }
        self.add_roles(&mut message, Some(invocation))?;
        Ok(message)
    }

    fn variation_state(&mut self) -> VariationState {
        VariationState { counters: std::mem::take(&mut self.varied), random: self.world().progress().random }
    }

    fn restore_variety(&mut self, VariationState { counters, random }: VariationState) -> Run<()> {
        let world = self.world_mut()?;
        counters.into_iter().for_each(|(counter, count)| world.set_counter(counter, count));
        world.set_progress(Progress { random, ..world.progress() });
        Ok(())
    }

    fn moment(&mut self) -> Run<Moment> {
        let effects = self.effects()?;
        Ok(Moment { world: effects.world.mark(), events: effects.events.len(), requests: effects.requests.len() })
    }

    fn go_back(&mut self, moment: Moment) -> Run<()> {
        self.note(|| Note::TakenBack);
        let effects = self.effects()?;
        effects.world.rollback(moment.world);
        effects.events.truncate(moment.events);
        effects.requests.truncate(moment.requests);
        Ok(())
    }
}
