//! The loop of commands, questions and answers is the one that a story's game has. Here, all that it calls for becomes
//! a [`Step`] for the game to take.

use prithee_model::{Message, Query, QueryId, Span, ThingId};
use prithee_resolver::{
    Argument, CommandChain as Chain, Conversation, Correction, Failure, Plan, Preferences, Question, Recent, Response,
    Scene, Wording,
};

use super::grammar::Grammar;
use super::observations::Observations;
use super::save::{State, Work};
use super::scene::WorldScene;
use super::step::{Command, Remark, Step};
use super::world::World;

pub(super) struct StepQueue<'a> {
    pub state: &'a mut State,
    pub grammar: &'a Grammar,
}

impl StepQueue<'_> {
    pub fn start(&mut self, commands: &str) {
        self.state.pending = None;
        self.work_through(Chain::new(commands));
    }

    /// Gives the game a command to carry out. True if more of the chain is left.
    pub fn hand_over(&mut self, observed: &Observations, world: &dyn World, plan: &Plan, chain: &mut Chain) -> bool {
        let State { memory, recent, last_used, turn, .. } = &mut *self.state;
        let scene = WorldScene { grammar: self.grammar, observed, world, last_used };
        let guessed = plan.guesses().map(|thing| plan.qualify(scene.noun(thing))).collect::<Vec<_>>();
        memory.note(plan, &scene, &observed.vocabulary);
        recent.keep(chain, plan);
        last_used.extend(plan.arguments.iter().flat_map(Argument::things).map(|thing| (thing.0, *turn)));
        *turn = turn.saturating_add(1);
        if !guessed.is_empty() {
            self.show_message(Message::new("chosen").with("things", guessed));
        }
        self.state.ready.push_back(Step::Do(Command::of(plan, self.grammar)));
        plan.pass(chain, ThingId(observed.player));
        !chain.rest(plan.next).is_empty()
    }

    fn say(&mut self, message: &Message, span: Option<Span>) {
        let text = self.grammar.language.word(message).to_string();
        self.state.ready.push_back(Step::Say(Remark { id: message.id.to_string(), text, span }));
    }
}

impl Conversation for StepQueue<'_> {
    fn recent(&mut self) -> &mut Recent {
        &mut self.state.recent
    }

    fn preferences_to_teach(&mut self) -> Option<&mut Preferences> {
        self.state.settings.learning.then_some(&mut self.state.memory.preferences)
    }

    fn show_message(&mut self, message: Message) {
        self.say(&message, None);
    }

    fn show_repairs(&mut self, corrections: Vec<Correction>) {
        corrections.iter().for_each(|correction| self.say(&correction.message(), Some(correction.span)));
    }

    fn show_failure(&mut self, _line: &str, failure: Failure) {
        self.say(&failure.message, Some(failure.span));
    }

    fn open_question(&mut self, question: Question, mut query: Query) {
        self.state.queries += 1;
        query.id = QueryId(self.state.queries);
        self.state.ready.push_back(Step::Ask(Box::new(query.clone())));
        self.state.pending = Some((question, query));
    }

    fn close_question(&mut self, _response: &Response) -> String {
        self.state.pending = None;
        String::new()
    }

    fn show_hint(&mut self, hint: Message) {
        self.show_message(hint);
    }

    fn interrupt_question(&mut self, line: &str) {
        let Some((_, query)) = self.state.pending.as_ref().filter(|(_, query)| !query.interruptible) else {
            return self.start(line);
        };
        let again = Step::Ask(Box::new(query.clone()));
        self.show_message(Message::new("answer_first"));
        self.state.ready.push_back(again);
    }

    fn cancel_question(&mut self, rest: &str) {
        self.show_message(Message::new("never_mind"));
        self.start(rest);
    }

    /// Each command is understood only when the game asks for its next step.
    fn work_through(&mut self, chain: Chain) {
        self.state.work = Some(Work::Chain(chain));
    }
}
