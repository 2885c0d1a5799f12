//! How a game does each thing that the loop of commands, questions and answers calls for.

use prithee_model::{Arg, Message, Query};
use prithee_resolver::{CommandChain, Conversation, Correction, Failure, Preferences, Question, Recent, Response};

use super::{answer, asking, chain, feedback};
use crate::game::Game;
use crate::queries::{Asker, QueryEnd};

impl Conversation for Game {
    fn recent(&mut self) -> &mut Recent {
        &mut self.conversation.recent
    }

    fn preferences_to_teach(&mut self) -> Option<&mut Preferences> {
        self.settings().learning.then_some(&mut self.conversation.memory.preferences)
    }

    fn is_over(&self) -> bool {
        self.has_ended()
    }

    fn show_message(&mut self, message: Message) {
        self.tell(message);
    }

    fn show_repairs(&mut self, corrections: Vec<Correction>) {
        feedback::show_corrections(self, corrections);
    }

    fn show_failure(&mut self, line: &str, failure: Failure) {
        feedback::reject(self, line, failure);
    }

    fn open_question(&mut self, question: Question, query: Query) {
        asking::ask(self, query, Asker::Parser(question));
    }

    fn close_question(&mut self, response: &Response) -> String {
        self.conversation.counters.answered += 1;
        answer::record_answer(self, &response.selected, response.value.as_deref().map(Arg::from)).then
    }

    fn show_hint(&mut self, hint: Message) {
        answer::refuse_answer(self, hint);
    }

    fn interrupt_question(&mut self, line: &str) {
        answer::interrupt(self, line);
    }

    fn cancel_question(&mut self, rest: &str) {
        answer::give_up(self, QueryEnd::Cancelled, rest);
    }

    fn work_through(&mut self, chain: CommandChain) {
        chain::run(self, chain);
    }
}
