//! Runs the commands of a line one by one, each resolved in the world that the last one left.

use std::borrow::Cow;

use prithee_model::{Event, Message};
use prithee_resolver::{Command, Conversation, Plan};
use prithee_story::Mark;

use crate::game::Game;

impl Game {
    pub(crate) fn run(&mut self, mut command: Command) {
        while self.step(&mut command) {}
    }

    /// Runs these commands now, or once nothing else is waiting on the player or the host.
    pub(crate) fn go_on(&mut self, commands: &str) {
        if !commands.is_empty() && !self.defer(commands) {
            self.run(Command::new(commands));
        }
    }

    /// Leaves commands with whatever must come first, if anything must.
    fn defer(&mut self, commands: &str) -> bool {
        let last_query = self.dialogue.queries.pending.last_mut().map(|pending| &mut pending.then);
        let Some(waiting) = self.host_task.as_mut().map(|(_, then)| then).or(last_query) else { return false };
        // Only the latest are kept, so that lines typed at an open question cannot pile up.
        commands.clone_into(waiting);
        true
    }

    /// Runs one command, and leaves `command` at the next. False if that is not to run now.
    fn step(&mut self, command: &mut Command) -> bool {
        let Some(understanding) = self.guarded(|game| game.resolve(|resolver| resolver.understand(command))) else {
            return false;
        };
        if self.story.watcher.is_some() {
            self.trace(command, &understanding);
        }
        self.advance(command, understanding, Self::carry_out)
    }

    fn carry_out(&mut self, plan: &Plan, command: &mut Command) -> bool {
        let action = &self.story.program.actions[plan.action.index()];
        if self.has_ended() && !action.is(Mark::Meta) {
            self.tell(Message::new("story_over"));
            return false;
        }
        // What follows an order is an order too, unless it is about the game.
        let mut plan = Cow::Borrowed(plan);
        if action.is(Mark::Meta) && command.addressee.is_some() {
            plan.to_mut().actor = self.player();
        }
        // A SAVE or a SCORE between a command and AGAIN is not what is meant to be repeated.
        if !action.is(Mark::Meta) || action.is(Mark::Repeatable) {
            self.dialogue.recent.keep(command, &plan);
        }
        let was_over = self.has_ended();
        let is_done = self.guarded(|game| game.act(&plan)).unwrap_or(false) && self.has_ended() == was_over;
        plan.pass(command, self.player());
        // Orders cannot go on once whoever was told has left.
        let is_heard = command.addressee.is_none_or(|actor| self.perception().perceives(self.player(), actor));
        let goes_on = self.serve_requests() && is_done && is_heard;
        let rest = command.rest(plan.next);
        if !goes_on {
            self.abandon(rest);
        }
        let is_over = rest.is_empty() || !goes_on || self.defer(rest);
        self.events.extend((!is_over).then_some(Event::NextCommand));
        // After an UNDO or a RESTART, what follows is a line of its own.
        if !is_over && self.undo.current().is_none() {
            self.begin_line(rest);
        }
        !is_over
    }
}
