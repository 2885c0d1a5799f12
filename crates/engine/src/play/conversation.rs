//! How a game does each thing that the loop of commands, questions and answers calls for.

use prithee_model::{Arg, Message, Query};
use prithee_resolver::{Command, Conversation, Correction, Failure, Preferences, Question, Recent, Response};

use crate::game::Game;
use crate::queries::{Asker, QueryEnd};

impl Conversation for Game {
    fn recent(&mut self) -> &mut Recent {
        &mut self.dialogue.recent
    }

    fn preferences_to_teach(&mut self) -> Option<&mut Preferences> {
        self.settings().learning.then_some(&mut self.dialogue.memory.preferences)
    }

    fn is_over(&self) -> bool {
        self.has_ended()
    }

    fn show_message(&mut self, message: Message) {
        self.tell(message);
    }

    fn show_repairs(&mut self, corrections: Vec<Correction>) {
        self.show_corrections(corrections);
    }

    fn show_failure(&mut self, line: &str, failure: Failure) {
        self.reject(line, failure);
    }

    fn open_question(&mut self, question: Question, query: Query) {
        self.ask(query, Asker::Parser(question));
    }

    fn close_question(&mut self, response: &Response) -> String {
        self.dialogue.counters.answered += 1;
        self.record_answer(&response.selected, response.value.as_deref().map(Arg::from)).then
    }

    fn show_hint(&mut self, hint: Message) {
        self.refuse_answer(hint);
    }

    fn interrupt_question(&mut self, line: &str) {
        self.interrupt(line);
    }

    fn cancel_question(&mut self, rest: &str) {
        self.give_up(QueryEnd::Cancelled, rest);
    }

    fn work_through(&mut self, chain: Command) {
        self.run(chain);
    }
}
