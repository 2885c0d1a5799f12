//! What a platform can do to a game.

use std::sync::Arc;

use prithee_model::{Event, Join, Message, QueryId, QueryType, Settings};
use prithee_resolver::Conversation;
use prithee_runtime::host::Supplies;
use prithee_runtime::{Budget, Lasting};
use prithee_story::Story;

use super::HostOutcome;
use crate::game::{Game, Turn};
use crate::queries::{Asker, QueryEnd};
use crate::save::{Contents, Identity, Refusal, load};

/// A choice, cancellation or timeout that does not fit the active query. Nothing changes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum QueryError {
    /// The query is not the active one.
    #[error("query {} is not the active query", .0.0)]
    NotActive(QueryId),
    /// The query has no option at this position.
    #[error("there is no option {index}: the query has {count}, counted from 0")]
    NoSuchOption {
        /// The position that was given.
        index: usize,
        /// How many options there are.
        count: usize,
    },
}

impl Game {
    /// Starts a game, and gives its opening. The same story, seed and input always give the same output.
    pub fn new(story: Arc<Story>, seed: u64, settings: Settings) -> (Self, Turn) {
        Self::begin(story, seed, settings, &Lasting::default(), None)
    }

    /// The same, with what earlier games have left in the story's lasting variables, and a host's functions.
    pub fn begin(
        story: Arc<Story>,
        seed: u64,
        settings: Settings,
        lasting: &Lasting,
        supplies: Option<Box<Supplies>>,
    ) -> (Self, Turn) {
        let mut game = Self::blank(story, seed, settings);
        game.set_lasting(lasting);
        (game.budget, game.supplies) = (Some(Budget::default()), supplies);
        game.open();
        let opening = game.finish();
        (game, opening)
    }

    /// Takes a typed line: commands, or the answer to the active query.
    pub fn input(&mut self, line: &str) -> Turn {
        if self.is_comment(line) {
            self.tell(Message::new("comment_noted"));
            // The player should be reminded of any question that is still open.
            self.shown = None;
            return self.finish();
        }
        self.take_up(line);
        if let Some(failure) = self.resolve(|resolver| resolver.check_length(line)).ok().flatten() {
            self.reject(line, failure);
        } else if self.query().is_some() {
            self.hear(line);
        } else {
            self.run_line(line);
            if self.events.is_empty() && self.query().is_none() {
                self.tell(Message::new("empty_line"));
            }
        }
        self.finish()
    }

    /// Answers the active query with one of its options, counted from 0.
    pub fn choose(&mut self, query: QueryId, index: usize) -> Result<Turn, QueryError> {
        let options = &self.active(query)?.options;
        let label = options.get(index).ok_or(QueryError::NoSuchOption { index, count: options.len() })?.clone();
        self.take_up(&label);
        self.pick(index);
        Ok(self.finish())
    }

    pub fn cancel(&mut self, query: QueryId) -> Result<Turn, QueryError> {
        self.end_unanswered(query, QueryEnd::Cancelled)
    }

    /// Reports that the active query's time is up. The engine has no clock of its own.
    pub fn timeout(&mut self, query: QueryId) -> Result<Turn, QueryError> {
        self.end_unanswered(query, QueryEnd::TimedOut)
    }

    /// Says how the last [`HostRequest`](prithee_model::HostRequest) went.
    pub fn host_reply(&mut self, reply: impl Into<HostOutcome>) -> Turn {
        if let Some((host_task, then)) = self.host_task.take() {
            if !self.conclude(host_task, reply.into()) {
                self.abandon(&then);
            } else if !then.is_empty() {
                self.continue_or_begin_line(&then);
                self.go_on(&then);
            }
        }
        self.finish()
    }

    /// Asks the player whether to restore the save in this slot.
    pub fn offer_resume(&mut self, slot: &str) -> Turn {
        self.guarded(|game| game.ask_yes_or_no(&Message::new("resume_offer"), Asker::Resume(slot.into())));
        self.finish()
    }

    /// The whole game, a pending query included, but not its undo history. It changes nothing.
    pub fn save(&self) -> String {
        Contents::of(self).sealed(&Identity::of(&self.story), None)
    }

    /// Goes on from a [`save`](Self::save). If it is refused, the game is as it was.
    pub fn restore(&mut self, save: &str) -> Result<Turn, Refusal> {
        self.restore_for(Some(&Identity::of(&self.story)), save)
    }

    /// The same, where the save must belong to `owner`, or with none has been found to belong here.
    pub fn restore_for(&mut self, owner: Option<&Identity>, save: &str) -> Result<Turn, Refusal> {
        self.replaced.clear();
        let (game, lost) = load(self, save, owner).map_err(|message| Refusal(self.word(&message).to_string()))?;
        self.replace_with(game);
        self.greet_restored(&lost);
        Ok(self.finish())
    }

    /// Becomes another game of the story, without a word.
    pub fn give_way_to(&mut self, other: Self) {
        self.replace_with(other);
    }

    /// A turn that only says something, and changes nothing.
    pub fn aside(&self, message: &Message) -> Turn {
        let text = self.word(message);
        let replaces = Some(message.clone());
        Turn { events: vec![Event::Prose { text: Arc::new(text.clone()), join: Join::Paragraph, replaces }], text }
    }

    fn end_unanswered(&mut self, query: QueryId, end: QueryEnd) -> Result<Turn, QueryError> {
        let message = self.active(query)?.message.clone();
        self.take_up(&message);
        self.give_up(end, "");
        Ok(self.finish())
    }

    /// Testers mark a remark for the transcript with `*`, or with a programmer's sign for a comment.
    fn is_comment(&self, line: &str) -> bool {
        let line = line.trim_start();
        if self.query().is_some_and(|query| query.kind == QueryType::FreeText) {
            // Any other sign may be part of the answer.
            return line.starts_with("* ");
        }
        // `#2` picks an option.
        let is_remark = |sign| line.strip_prefix(sign).is_some_and(|rest| rest.contains(char::is_alphabetic));
        line.starts_with('*') || ["#", ";", "!", "//"].into_iter().any(is_remark)
    }

    fn active(&self, id: QueryId) -> Result<&prithee_model::Query, QueryError> {
        self.query().filter(|query| query.id == id).ok_or(QueryError::NotActive(id))
    }

    fn take_up(&mut self, line: &str) {
        (self.host_task, self.budget) = (None, Some(Budget::default()));
        self.replaced.clear();
        self.events.reserve(8);
        self.continue_or_begin_line(line);
    }

    /// An answer belongs to the line that asked for it. Anything else starts a line.
    pub(super) fn continue_or_begin_line(&mut self, line: &str) {
        if self.undo.current().is_none() || self.query().is_none() {
            self.begin_line(line);
        }
    }
}
