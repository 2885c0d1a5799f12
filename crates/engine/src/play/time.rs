//! Ends a turn, and lets further turns pass for a long wait.

use prithee_model::{ActionId, Event, Join, Message};
use prithee_runtime::{Budget, Fault, Request};

use crate::game::Game;

/// The most turns that one command may take.
const LONGEST_WAIT: i64 = 500;

impl Game {
    /// Ends the turn of a command, whose events begin at `start`.
    pub(super) fn pass_time(&mut self, typed: ActionId, start: usize, mut is_done: bool) -> Result<(), Fault> {
        // The last action to end is the one that was typed, or the one that it became.
        let ended = |event: &Event| if let Event::Action { action, .. } = event { Some(*action) } else { None };
        let last = self.events[start..].iter().rev().find_map(ended).unwrap_or(typed);
        let repeats = self.take_repeats(last);
        if !self.takes_time(&[typed, last])? {
            self.done = None;
            return self.runner().conclude();
        }
        self.end_turn(&[typed, last])?;
        for turns in 1..=repeats {
            if !is_done || self.has_ended() || !self.requests.is_empty() {
                break;
            }
            if turns == LONGEST_WAIT || !self.budget.as_ref().is_none_or(Budget::affords_turn) {
                self.say(Message::new("wait_cut_short").with("turns", turns), Join::Note);
                break;
            }
            self.observe();
            is_done = self.performing(|runner| runner.perform_quietly(last))?;
            self.end_turn(&[typed, last])?;
        }
        Ok(())
    }

    fn takes_time(&mut self, actions: &[ActionId]) -> Result<bool, Fault> {
        let Some(hook) = self.story.hooks.takes_time else { return Ok(true) };
        let done = self.done.clone();
        Ok(self.runner().after(actions, done.as_ref()).call_hook(hook, &[])? != false.into())
    }

    fn end_turn(&mut self, actions: &[ActionId]) -> Result<(), Fault> {
        let done = self.done.take();
        self.runner().after(actions, done.as_ref()).end_turn()
    }

    /// How many more times the story asked for an action to be done. One that needs arguments cannot be.
    fn take_repeats(&mut self, action: ActionId) -> i64 {
        let mut repeats = 0;
        self.requests.retain(|request| {
            let Request::Repeat(times) = request else { return true };
            repeats = *times;
            false
        });
        if self.story.program.actions[action.index()].slots.iter().all(|slot| slot.optional) { repeats } else { 0 }
    }
}
