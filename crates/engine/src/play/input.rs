//! What a platform can do to a game.

use std::sync::Arc;

use prithee_model::{Event, Join, Message, Query, QueryId, QueryType, Settings};
use prithee_resolver::{Conversation, check_length};
use prithee_runtime::Lasting;
use prithee_runtime::host::HostFunctions;
use prithee_story::Story;

use super::storage::HostOutcome;
use super::{answer, asking, chain, feedback, reply, requests, storage};
use crate::game::{Game, Turn};
use crate::queries::{Asker, QueryEnd};
use crate::save::{Identity, RestoreRefusal, SaveBody, load};

/// Enough for most replies.
const USUAL_EVENTS: usize = 14;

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
        supplies: Option<Box<HostFunctions>>,
    ) -> (Self, Turn) {
        let mut game = Self::blank(story, seed, settings);
        game.set_lasting(lasting);
        game.supplies = supplies;
        game.prepare_for_input();
        requests::open(&mut game);
        let opening = reply::finish(&mut game);
        (game, opening)
    }

    /// Takes a typed line: commands, or the answer to the active query.
    pub fn input(&mut self, line: &str) -> Turn {
        if self.is_comment(line) {
            self.tell(Message::new("comment_noted"));
            // The player should be reminded of any question that is still open.
            self.line.shown_query = None;
            return reply::finish(self);
        }
        self.begin_input(line);
        if let Some(failure) = check_length(line) {
            feedback::reject(self, line, failure);
        } else if self.query().is_some() {
            answer::hear(self, line);
        } else {
            chain::run_line(self, line);
        }
        reply::finish(self)
    }

    /// Answers the active query with one of its options, counted from 0.
    pub fn choose(&mut self, query: QueryId, index: usize) -> Result<Turn, QueryError> {
        let options = &self.active(query)?.options;
        let label = options.get(index).ok_or(QueryError::NoSuchOption { index, count: options.len() })?.clone();
        self.begin_input(&label);
        answer::pick(self, index);
        Ok(reply::finish(self))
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
        if let Some((host_task, then)) = self.line.host_task.take() {
            if !storage::report_outcome(self, host_task, reply.into()) {
                self.abandon(&then);
            } else if !then.is_empty() {
                self.continue_or_begin_line(&then);
                chain::run_or_defer(self, &then);
            }
        }
        reply::finish(self)
    }

    /// Asks the player whether to restore the save in this slot.
    pub fn offer_resume(&mut self, slot: &str) -> Turn {
        self.or_roll_back(|game| {
            asking::ask_yes_or_no(game, &Message::new("resume_offer"), Asker::Resume(slot.into()))
        });
        reply::finish(self)
    }

    /// The whole game, a pending query included, but not its undo history. It changes nothing.
    pub fn save(&self) -> String {
        SaveBody::of(self).to_json(&Identity::of(&self.story), None)
    }

    /// Goes on from a [`save`](Self::save). If it is refused, the game is as it was.
    pub fn restore(&mut self, save: &str) -> Result<Turn, RestoreRefusal> {
        self.restore_for(Some(&Identity::of(&self.story)), save)
    }

    /// The same, where the save must belong to `owner`, or with none has been found to belong here.
    pub fn restore_for(&mut self, owner: Option<&Identity>, save: &str) -> Result<Turn, RestoreRefusal> {
        self.replaced.clear();
        let (game, lost) =
            load(self, save, owner).map_err(|message| RestoreRefusal(self.word(&message).to_string()))?;
        self.replace_with(game);
        storage::greet_restored(self, &lost);
        Ok(reply::finish(self))
    }

    /// A turn that only says something, and changes nothing.
    pub fn turn_from_message(&self, message: &Message) -> Turn {
        let text = self.word(message);
        let replaces = Some(message.clone());
        Turn { events: vec![Event::Prose { text: Arc::new(text.clone()), join: Join::Paragraph, replaces }], text }
    }

    fn end_unanswered(&mut self, query: QueryId, end: QueryEnd) -> Result<Turn, QueryError> {
        let message = self.active(query)?.message.clone();
        self.begin_input(&message);
        answer::give_up(self, end, "");
        Ok(reply::finish(self))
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

    fn active(&self, id: QueryId) -> Result<&Query, QueryError> {
        self.query().filter(|query| query.id == id).ok_or(QueryError::NotActive(id))
    }

    fn begin_input(&mut self, line: &str) {
        self.prepare_for_input();
        self.line.events.reserve(USUAL_EVENTS);
        self.continue_or_begin_line(line);
    }
}
