//! The loop of commands, questions and answers. A story's game and the parser alone both go round this one.

use prithee_model::{Message, Query};

use crate::answer::{Reply, Response};
use crate::chain::{NextInChain, Recent, abandoned};
use crate::command::CommandChain;
use crate::memory::Preferences;
use crate::outcome::{Correction, Failure, Plan, Question, Understanding};

/// The provided methods decide what happens next. Whoever talks with the player says how each thing is done.
pub trait Conversation: Sized {
    fn recent(&mut self) -> &mut Recent;

    /// Where answers are counted, unless learning is off.
    fn preferences_to_teach(&mut self) -> Option<&mut Preferences>;

    /// After the story's end, nothing is asked and no failure is explained.
    fn is_over(&self) -> bool {
        false
    }

    fn show_message(&mut self, message: Message);

    fn show_repairs(&mut self, corrections: Vec<Correction>);

    fn show_failure(&mut self, line: &str, failure: Failure);

    /// The query has yet to be given an id.
    fn open_question(&mut self, question: Question, query: Query);

    /// Ends the question that has been answered, and gives any commands that have queued up behind it.
    fn close_question(&mut self, response: &Response) -> String;

    /// The question stays open.
    fn show_hint(&mut self, hint: Message);

    /// Takes a line that is a new command, and no answer.
    fn interrupt_question(&mut self, line: &str);

    /// Ends the question without an answer, and goes on with these commands.
    fn cancel_question(&mut self, rest: &str);

    /// Has [`advance`](Self::advance) called for each command of a chain, at once or later.
    fn work_through(&mut self, chain: CommandChain);

    /// Acts on what the chain's first command was understood to be. True if the chain goes on, as it has been left.
    /// `carry_out` does the same for a plan.
    fn advance(
        &mut self,
        chain: &mut CommandChain,
        understanding: Understanding,
        carry_out: impl FnOnce(&mut Self, &Plan, &mut CommandChain) -> bool,
    ) -> bool {
        let (corrections, next) = self.recent().follow(understanding, chain);
        self.show_repairs(corrections);
        match next {
            NextInChain::Retry => return true,
            NextInChain::Stop(messages) => messages.into_iter().for_each(|message| self.show_message(message)),
            NextInChain::Act(plan) => return carry_out(self, &plan, chain),
            _ if self.is_over() => self.show_message(Message::new("story_over")),
            NextInChain::Ask(asked) => self.open_question(asked.0, asked.1),
            NextInChain::Fail(failure) => {
                let rest = chain.rest(failure.next);
                self.show_failure(&chain.line, *failure);
                self.abandon(rest);
            }
        }
        false
    }

    /// Acts on what a line turned out to be, to the open question.
    fn take_reply(&mut self, line: &str, reply: Reply) {
        match reply {
            Reply::Answer(response) => self.take_answer(*response),
            Reply::Invalid(hint) => self.show_hint(hint),
            Reply::Command => self.interrupt_question(line),
            Reply::Cancel { rest } => self.cancel_question(&rest),
        }
    }

    /// Carries on with the command that the question held up.
    fn take_answer(&mut self, response: Response) {
        let waiting = self.close_question(&response);
        if let Some(preferences) = self.preferences_to_teach() {
            response.teach(preferences);
        }
        let Response { mut command, corrections, is_refusal, .. } = response;
        if is_refusal {
            self.show_message(Message::new("never_mind"));
        }
        self.show_repairs(corrections);
        command.append(&waiting);
        self.work_through(command);
    }

    /// Says that these commands were not carried out, if there are any.
    fn abandon(&mut self, commands: &str) {
        if let Some(message) = abandoned(commands) {
            self.show_message(message);
        }
    }
}
