//! Works through a player's lines, a command at a time.

use std::sync::Arc;

use prithee_engine::QueryError;
use prithee_model::{Message, Query, QueryId, Settings, Span, ThingId};
use prithee_resolver::{
    Argument, Command as Chain, Correction, Failure, Plan, Question, Reply, Resolver, Response, Scene, Step as Next,
    Wording, abandoned,
};
use serde_json::{Value, json};

use super::grammar::Grammar;
use super::save::{self, State, Work};
use super::sight::Sight;
use super::step::{Command, Remark, Step};
use super::view::View;
use super::world::{Id, World};
use crate::error::RestoreError;

/// One player's conversation with the parser: pronouns, learnt choices, things seen, and any open question.
#[derive(Clone)]
pub struct Parser {
    grammar: Arc<Grammar>,
    sight: Sight,
    state: State,
}

/// Playing.
impl Parser {
    /// A parser that has seen nothing yet.
    pub fn new(grammar: impl Into<Arc<Grammar>>) -> Self {
        let grammar = grammar.into();
        Self { sight: Sight::new(&grammar, Default::default()), grammar, state: State::default() }
    }

    /// Takes a typed line in place of what is left of the last: commands, or an answer to the open query.
    pub fn input(&mut self, line: &str) {
        self.begin(Some(Work::Line(line.into())));
    }

    /// Answers the open query with one of its options, counted from 0.
    pub fn choose(&mut self, query: QueryId, index: usize) -> Result<(), QueryError> {
        let (question, open) = self.open(query)?;
        let response = question.choose(index).ok_or(QueryError::NoSuchOption { index, count: open.options.len() })?;
        self.begin(None);
        self.resume(response);
        Ok(())
    }

    /// The next thing to do about the line, until there is none. Each command of a chain is understood only when its
    /// turn comes, in the world that the one before it left.
    pub fn step(&mut self, world: &dyn World) -> Option<Step> {
        while self.state.ready.is_empty() {
            let work = self.state.work.take()?;
            self.sight.look(world);
            match work {
                Work::Line(line) => self.hear(world, &line),
                Work::Chain(chain) => self.advance(world, chain),
            }
        }
        self.state.ready.pop_front()
    }

    /// Drops the rest of the chain, because a command has failed. A last step tells the player what was left undone.
    pub fn stop(&mut self) {
        if let Some(Work::Chain(chain)) = self.state.work.take() {
            self.abandon(chain.rest(chain.from));
        }
    }

    /// Closes the open query, and drops the commands that waited for it.
    pub fn cancel(&mut self, query: QueryId) -> Result<(), QueryError> {
        self.open(query)?;
        self.state.pending = None;
        Ok(())
    }

    /// Forgets a thing that is gone for good: its words, where it was, and any pronoun or query that involves it.
    pub fn forget(&mut self, thing: Id) {
        let (state, kept) = (&mut self.state, &mut |other: ThingId| (other.0 != thing).then_some(other));
        self.sight.forget(thing);
        state.memory.map_things(kept);
        state.recent.map_things(kept);
        state.pending.take_if(|(question, _)| !question.map_things(kept));
        state.last_used.remove(&thing);
    }
}

/// Looking, setting and saving.
impl Parser {
    /// The query that awaits an answer.
    pub fn query(&self) -> Option<&Query> {
        self.state.pending.as_ref().map(|(_, query)| query)
    }

    /// How the parser converses.
    pub fn settings(&self) -> Settings {
        self.state.settings
    }

    /// Changes how the parser converses.
    pub fn set_settings(&mut self, settings: Settings) {
        self.state.settings = settings;
    }

    /// The merged words of the language, the grammar and all things seen, as [`Game`](crate::Game::vocabulary) has them.
    pub fn vocabulary(&mut self, world: &dyn World) -> Value {
        self.sight.look(world);
        json!(self.sight.vocabulary.entries())
    }

    /// All that the parser remembers, as JSON to keep with the game's own save.
    pub fn save(&self) -> String {
        save::write(&self.state, &self.sight.seen)
    }

    /// Returns to a [`save`](Self::save), even one made with another grammar. Things must have the same numbers.
    pub fn restore(&mut self, save: &str) -> Result<(), RestoreError> {
        let (state, seen) = save::read(save)?;
        (self.state, self.sight) = (state, Sight::new(&self.grammar, seen));
        Ok(())
    }
}

impl Parser {
    fn open(&self, query: QueryId) -> Result<&(Question, Query), QueryError> {
        self.state.pending.as_ref().filter(|(_, open)| open.id == query).ok_or(QueryError::NotActive(query))
    }

    fn begin(&mut self, work: Option<Work>) {
        self.state.work = work;
        self.state.ready.clear();
    }

    fn resolve<T>(&self, world: &dyn World, ask: impl FnOnce(&Resolver) -> T) -> T {
        let view = View { grammar: &self.grammar, sight: &self.sight, world, last_used: &self.state.last_used };
        ask(&view.resolver(&self.state.memory, self.state.settings))
    }

    fn hear(&mut self, world: &dyn World, line: &str) {
        if let Some(failure) = self.resolve(world, |resolver| resolver.check_length(line)) {
            return self.say(&failure.message, Some(failure.span));
        }
        let Some((question, query)) = &self.state.pending else { return self.start(line) };
        match self.resolve(world, |resolver| resolver.reply(question, query, line)) {
            Reply::Answer(response) => self.resume(*response),
            Reply::Invalid(hint) => self.say(&hint, None),
            Reply::Command if query.interruptible => self.start(line),
            Reply::Command => {
                let again = Step::Ask(Box::new(query.clone()));
                self.say(&Message::new("answer_first"), None);
                self.state.ready.push_back(again);
            }
            Reply::Cancel { rest } => {
                self.say(&Message::new("never_mind"), None);
                self.start(&rest);
            }
        }
    }

    fn start(&mut self, commands: &str) {
        (self.state.pending, self.state.work) = (None, Some(Work::Chain(Chain::new(commands))));
    }

    fn resume(&mut self, response: Response) {
        if self.state.settings.learning {
            response.teach(&mut self.state.memory.preferences);
        }
        if response.is_refusal {
            self.say(&Message::new("never_mind"), None);
        }
        self.show_corrections(&response.corrections);
        (self.state.pending, self.state.work) = (None, Some(Work::Chain(response.command)));
    }

    fn advance(&mut self, world: &dyn World, mut chain: Chain) {
        if chain.addressee.is_some_and(|person| !self.sight.scope.contains(&person)) {
            return self.abandon(chain.rest(chain.from));
        }
        let understanding = self.resolve(world, |resolver| resolver.understand(&chain));
        let (corrections, next) = self.state.recent.follow(understanding, &mut chain);
        self.show_corrections(&corrections);
        match next {
            Next::Retry => self.state.work = Some(Work::Chain(chain)),
            Next::Stop(messages) => messages.iter().for_each(|message| self.say(message, None)),
            Next::Act(plan) => self.hand_over(world, &plan, chain),
            Next::Ask(asked) => {
                let (question, mut query) = *asked;
                self.state.queries += 1;
                query.id = QueryId(self.state.queries);
                self.state.ready.push_back(Step::Ask(Box::new(query.clone())));
                self.state.pending = Some((question, query));
            }
            Next::Fail(failure) => {
                let Failure { message, span, next, .. } = *failure;
                self.say(&message, Some(span));
                self.abandon(chain.rest(next));
            }
        }
    }

    fn hand_over(&mut self, world: &dyn World, plan: &Plan, mut chain: Chain) {
        let State { memory, recent, last_used, turn, .. } = &mut self.state;
        let view = View { grammar: &self.grammar, sight: &self.sight, world, last_used };
        let guessed = plan.guesses().map(|thing| plan.qualify(view.noun(thing))).collect::<Vec<_>>();
        memory.note(plan, &view, &self.sight.vocabulary);
        recent.keep(&chain, plan);
        last_used.extend(plan.arguments.iter().flat_map(Argument::things).map(|thing| (thing.0, *turn)));
        *turn = turn.saturating_add(1);
        if !guessed.is_empty() {
            self.say(&Message::new("chosen").with("things", guessed), None);
        }
        self.state.ready.push_back(Step::Do(Command::of(plan, &self.grammar)));
        plan.pass(&mut chain, ThingId(self.sight.player));
        self.state.work = (!chain.rest(plan.next).is_empty()).then_some(Work::Chain(chain));
    }

    fn show_corrections(&mut self, corrections: &[Correction]) {
        corrections.iter().for_each(|correction| self.say(&correction.message(), Some(correction.span)));
    }

    fn abandon(&mut self, commands: &str) {
        abandoned(commands).iter().for_each(|message| self.say(message, None));
    }

    fn say(&mut self, message: &Message, span: Option<Span>) {
        let text = self.grammar.language.word(message).to_string();
        self.state.ready.push_back(Step::Say(Remark { id: message.id.to_string(), text, span }));
    }
}

impl std::fmt::Debug for Parser {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Parser").field("query", &self.query()).finish_non_exhaustive()
    }
}
