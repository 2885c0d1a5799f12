//! The queries that are waiting for the player, and those that have ended.

use std::collections::VecDeque;
use std::sync::Arc;

use prithee_model::{Query, QueryId, QuerySource, QueryType, SmolStr, ThingId};
use prithee_resolver::Question;
use prithee_runtime::SavedValue;
use serde::{Deserialize, Serialize};

/// How many ended queries are remembered.
const HISTORY: usize = 100;

/// What a query's answer goes to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Asker {
    Parser(Question),
    Story(StoryQuestion),
    /// Whether to replace the save in this slot.
    Overwrite(String),
    /// Whether to restore the save in this slot.
    Resume(String),
    /// Which of the saves in these slots to restore.
    Restore(Vec<String>),
}

/// One asking of a story's `question`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoryQuestion {
    pub key: SmolStr,
    pub args: Vec<SavedValue>,
    /// For each option offered, its position among all that the question has.
    pub options: Vec<usize>,
    /// For each option offered, its things.
    pub things: Vec<Vec<ThingId>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pending {
    pub query: Query,
    pub asker: Asker,
    /// Commands that wait for the answer.
    pub then: String,
}

/// How a query ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum QueryEnd {
    /// It got a valid answer.
    Answered,
    /// A new command ended it.
    Interrupted,
    /// It was cancelled or undone, or the story ended.
    Cancelled,
    /// The platform reported that its time was up.
    TimedOut,
}

/// A query that has ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct QueryRecord {
    /// Its id.
    pub id: QueryId,
    /// Who asked.
    pub source: QuerySource,
    /// What kind of answer was wanted.
    #[serde(rename = "type")]
    pub kind: QueryType,
    /// The id of its message, or of the story's question.
    pub message_id: String,
    /// The question, worded.
    pub message: String,
    /// How it ended.
    pub end: QueryEnd,
    /// The options that were picked.
    pub selected: Vec<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Queries {
    /// The active one first, then the suspended and waiting ones in the order that they will be asked.
    pub pending: Vec<Pending>,
    pub history: Arc<VecDeque<QueryRecord>>,
    pub last_id: u64,
}

impl Queries {
    pub fn active(&self) -> Option<&Pending> {
        self.pending.first()
    }

    /// Gives a query its id and its place in the queue.
    pub fn add(&mut self, mut query: Query, asker: Asker) {
        self.last_id = self.last_id.wrapping_add(1);
        query.id = QueryId(self.last_id);
        // The parser's question is about the line just typed, so it does not wait behind its equals.
        let is_parsers = matches!(asker, Asker::Parser(_));
        let goes_before = |other: &Pending| {
            query.priority > other.query.priority || is_parsers && query.priority == other.query.priority
        };
        let place = self.pending.iter().position(goes_before).unwrap_or(self.pending.len());
        self.pending.reserve_exact(1);
        self.pending.insert(place, Pending { query, asker, then: String::new() });
    }

    /// Takes a query out of the queue, and records how it ended.
    pub fn end(&mut self, place: usize, end: QueryEnd, selected: &[usize]) -> Pending {
        let pending = self.pending.remove(place);
        self.pending.shrink_to_fit();
        let Query { id, source, kind, ref message_id, ref message, .. } = pending.query;
        let (message_id, message) = (message_id.clone(), message.clone());
        let history = Arc::make_mut(&mut self.history);
        history.drain(..(history.len() + 1).saturating_sub(HISTORY));
        history.push_back(QueryRecord { id, source, kind, message_id, message, end, selected: selected.into() });
        pending
    }
}

impl Pending {
    /// Renumbers the things that it holds. False if it can no longer be asked.
    pub fn map_things(&mut self, map: &mut dyn FnMut(ThingId) -> Option<ThingId>) -> bool {
        match &mut self.asker {
            Asker::Parser(question) => question.map_things(map),
            Asker::Story(question) => {
                let mut things = question.things.iter_mut().flatten();
                things.all(|thing| map(*thing).map(|new| *thing = new).is_some())
            }
            Asker::Overwrite(_) | Asker::Resume(_) | Asker::Restore(_) => true,
        }
    }
}
