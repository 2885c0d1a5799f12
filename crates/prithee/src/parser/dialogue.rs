//! Works through a player's lines, a command at a time.

use std::sync::Arc;

use prithee_engine::QueryError;
use prithee_model::{Query, QueryId, Settings, ThingId};
use prithee_resolver::{CommandChain as Chain, Conversation, Question, Resolver, check_length};
use serde_json::{Value, json};

use super::conversation::StepQueue;
use super::grammar::Grammar;
use super::observations::Observations;
use super::save::{self, State, Work};
use super::scene::WorldScene;
use super::step::Step;
use super::world::{Id, World};
use crate::error::RestoreError;

/// One player's conversation with the parser: pronouns, learnt choices, things seen, and any open question.
#[derive(Clone)]
pub struct Parser {
    grammar: Arc<Grammar>,
    observed: Observations,
    state: State,
}

/// Playing.
impl Parser {
    /// A parser that has seen nothing yet.
    pub fn new(grammar: impl Into<Arc<Grammar>>) -> Self {
        let grammar = grammar.into();
        Self { observed: Observations::new(&grammar, Default::default()), grammar, state: State::default() }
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
        self.queue().take_answer(response);
        Ok(())
    }

    /// The next thing to do about the line, until there is none. Each command of a chain is understood only when its
    /// turn comes, in the world that the one before it left.
    pub fn step(&mut self, world: &dyn World) -> Option<Step> {
        while self.state.ready.is_empty() {
            let work = self.state.work.take()?;
            self.observed.look(world);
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
            self.queue().abandon(chain.rest(chain.from));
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
        self.observed.forget(thing);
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
        self.observed.look(world);
        json!(self.observed.vocabulary.entries())
    }

    /// All that the parser remembers, as JSON to keep with the game's own save.
    pub fn save(&self) -> String {
        save::write(&self.state, &self.observed.seen)
    }

    /// Returns to a [`save`](Self::save), even one made with another grammar. Things must have the same numbers.
    pub fn restore(&mut self, save: &str) -> Result<(), RestoreError> {
        let (state, seen) = save::read(save)?;
        (self.state, self.observed) = (state, Observations::new(&self.grammar, seen));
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
        let scene =
            WorldScene { grammar: &self.grammar, observed: &self.observed, world, last_used: &self.state.last_used };
        ask(&scene.resolver(&self.state.memory, self.state.settings))
    }

    fn queue(&mut self) -> StepQueue<'_> {
        StepQueue { state: &mut self.state, grammar: &self.grammar }
    }

    fn hear(&mut self, world: &dyn World, line: &str) {
        if let Some(failure) = check_length(line) {
            return self.queue().show_failure(line, failure);
        }
        let Some((question, query)) = &self.state.pending else { return self.queue().start(line) };
        let reply = self.resolve(world, |resolver| resolver.reply(question, query, line));
        self.queue().take_reply(line, reply);
    }

    fn advance(&mut self, world: &dyn World, mut chain: Chain) {
        if chain.addressee.is_some_and(|person| !self.observed.scope.contains(&person)) {
            return self.queue().abandon(chain.rest(chain.from));
        }
        let understanding = self.resolve(world, |resolver| resolver.understand(&chain));
        let mut queue = StepQueue { state: &mut self.state, grammar: &self.grammar };
        if queue.advance(&mut chain, understanding, |queue, plan, chain| {
            queue.hand_over(&self.observed, world, plan, chain)
        }) {
            queue.work_through(chain);
        }
    }
}

impl std::fmt::Debug for Parser {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Parser").field("query", &self.query()).finish_non_exhaustive()
    }
}
