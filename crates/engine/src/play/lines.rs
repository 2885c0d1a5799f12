//! The story's say before a line is read, when one is not understood, and before the prompt.

use prithee_model::{Event, SmolStr};
use prithee_resolver::Command;
use prithee_story::FunctionId;
use prithee_world::Value;

use crate::game::Game;

impl Game {
    /// Runs the commands of a typed line, as the story has it. If its rules fail, the line runs as it was typed.
    pub(crate) fn run_line(&mut self, line: &str) {
        let Some(hook) = self.story.hooks.read_line else { return self.run(Command::new(line)) };
        match self.call_between_turns(hook, &[Value::text(line.trim())]) {
            Some(Value::Text(read)) if !read.is_blank() => self.run(Command::new(read.as_str())),
            Some(_) => {}
            None => self.run(Command::new(line)),
        }
    }

    /// Lets the story reply to a line that was not understood, in place of the events from `start` on.
    pub(super) fn reword_rejection(&mut self, line: &str, reason: SmolStr, start: usize) {
        let Some(hook) = self.story.hooks.reject_line else { return };
        let usual = self.events.split_off(start);
        let args = [Value::text(line.trim()), Value::text(&reason), self.narrate(&usual).into()];
        if self.call_between_turns(hook, &args).is_none() {
            self.events.extend(usual);
        }
    }

    pub(super) fn lead_up_to_prompt(&mut self) {
        let goes_on = || self.host_task.is_none() && !self.has_ended() && !self.events.contains(&Event::Quit);
        if let Some(hook) = self.story.hooks.before_prompt.filter(|_| goes_on()) {
            self.call_between_turns(hook, &[]);
        }
    }

    fn call_between_turns(&mut self, hook: FunctionId, args: &[Value]) -> Option<Value> {
        let mark = self.world.mark();
        let value = self.guarded(|game| {
            let value = game.runner().call_hook(hook, args)?;
            if game.world.mark() != mark {
                game.runner().conclude()?;
            }
            Ok(value)
        })?;
        // What an action has done can be undone. The story's own bookkeeping must not use up an UNDO.
        if self.events.iter().any(|event| matches!(event, Event::Action { .. }))
            && Some(hook) != self.story.hooks.before_prompt
        {
            self.note_acted();
        }
        self.observe();
        self.serve_requests();
        Some(value)
    }
}
