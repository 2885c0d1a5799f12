//! What happened in a turn, with things and actions under their names in the story's source.

use prithee_engine::Game as Engine;
use prithee_model::{Arg, Ending, Event as EngineEvent, Query, QueryId, Span, ThingId};
use serde::Serialize;
use serde_json::Value;

/// One thing that happened. It serialises as the JSON protocol shows it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// An action was attempted. A list gives one event for each of its items.
    #[non_exhaustive]
    Action {
        /// The action's id, such as `put_in`.
        action: String,
        /// Who attempted it.
        actor: String,
        /// In slot order, without directions or topics.
        things: Vec<String>,
        /// False if it was refused.
        done: bool,
        /// Whether it was attempted on the way to another action.
        implicit: bool,
    },
    /// One of the language pack's messages was said, or the story's replacement of it.
    #[non_exhaustive]
    Message {
        /// The message's id.
        id: String,
    },
    /// A word was repaired.
    #[non_exhaustive]
    Correction {
        /// What the player typed.
        typed: String,
        /// What it was taken for.
        meant: String,
        /// Where it is in the line.
        span: Span,
    },
    /// A command was not understood.
    #[non_exhaustive]
    Rejected {
        /// The id of the message that says why.
        reason: String,
        /// The line that `span` is in. After AGAIN, OOPS or an answer, it is not the one just typed.
        line: String,
        /// The words at fault.
        span: Span,
    },
    /// One of the story's rules failed, and the turn was taken back.
    #[non_exhaustive]
    Fault {
        /// What went wrong.
        reason: String,
        /// The rule's file.
        file: String,
        /// The line in that file, counted from 1.
        line: u32,
    },
    /// A query became the active one.
    #[serde(rename = "client.query")]
    #[non_exhaustive]
    Query {
        /// The query.
        query: Box<Query>,
    },
    /// A query was answered.
    #[serde(rename = "query.response")]
    #[non_exhaustive]
    QueryResponse {
        /// The query.
        query_id: QueryId,
        /// The positions of the options chosen.
        selected: Vec<usize>,
        /// The answer, where there are no options.
        #[serde(skip_serializing_if = "Option::is_none")]
        value: Option<Value>,
    },
    /// A line did not answer the query, which stays open.
    #[serde(rename = "query.invalid")]
    #[non_exhaustive]
    QueryInvalid {
        /// The query.
        query_id: QueryId,
    },
    /// A new command ended the query.
    #[serde(rename = "query.interrupted")]
    #[non_exhaustive]
    QueryInterrupted {
        /// The query.
        query_id: QueryId,
    },
    /// The query was cancelled.
    #[serde(rename = "query.cancelled")]
    #[non_exhaustive]
    QueryCancelled {
        /// The query.
        query_id: QueryId,
    },
    /// The query ran out of time.
    #[serde(rename = "query.timeout")]
    #[non_exhaustive]
    QueryTimeout {
        /// The query.
        query_id: QueryId,
    },
    /// The story called one of its cues.
    #[non_exhaustive]
    Cue {
        /// The cue's name.
        name: String,
        /// What it was given, by the names of its parameters.
        values: serde_json::Map<String, Value>,
    },
    /// Something that is being watched has changed. These come last in their turn.
    #[non_exhaustive]
    Changed {
        /// The name that it is watched by.
        name: String,
        /// What it was before the turn.
        old: Value,
        /// What it is now.
        new: Value,
    },
    /// The story ended. The player can still undo, restore or restart.
    #[non_exhaustive]
    Ended {
        /// How.
        ending: Ending,
    },
    /// The story began again, and the game so far is gone.
    Restarted,
    /// The player wants to stop playing.
    Quit,
}

impl Event {
    /// Nothing for a story's own prose, which is in the turn's text, or for a request, which went to the host.
    pub(crate) fn from_engine(raw: &EngineEvent, engine: &Engine) -> Option<Self> {
        Some(match raw.clone() {
            EngineEvent::Message { message, .. } => Self::Message { id: message.id.into() },
            EngineEvent::Prose { replaces, .. } => Self::Message { id: replaces.as_ref()?.id.as_str().into() },
            EngineEvent::Action { action, actor, things, done, implicit } => Self::Action {
                action: engine.story().program.actions[action.index()].key.to_string(),
                actor: key(engine, actor),
                things: things.into_iter().map(|thing| key(engine, thing)).collect(),
                done,
                implicit,
            },
            EngineEvent::Correction { typed, meant, span } => Self::Correction { typed, meant, span },
            EngineEvent::Rejected { reason, line, span } => Self::Rejected { reason: reason.into(), line, span },
            EngineEvent::Fault { reason, file, line } => Self::Fault { reason, file, line },
            EngineEvent::Query(query) => Self::Query { query },
            EngineEvent::QueryResponse { query, selected, value } => {
                Self::QueryResponse { query_id: query, selected, value: value.map(|value| answer(engine, &value)) }
            }
            EngineEvent::QueryInvalid(query_id) => Self::QueryInvalid { query_id },
            EngineEvent::QueryInterrupted(query_id) => Self::QueryInterrupted { query_id },
            EngineEvent::QueryCancelled(query_id) => Self::QueryCancelled { query_id },
            EngineEvent::QueryTimeout(query_id) => Self::QueryTimeout { query_id },
            EngineEvent::Cue { name, values } => Self::Cue { name: name.into(), values },
            EngineEvent::Changed(name, values) => {
                let [old, new] = *values;
                Self::Changed { name: name.into(), old, new }
            }
            EngineEvent::Ended(ending) => Self::Ended { ending },
            EngineEvent::Restarted => Self::Restarted,
            EngineEvent::Quit => Self::Quit,
            EngineEvent::Host(_) | EngineEvent::NextCommand => return None,
        })
    }
}

/// A thing's id in the source. One that was made in play and undone within the same line has lost its kind: `@3`.
pub(crate) fn key(engine: &Engine, thing: ThingId) -> String {
    let (story, world) = (engine.story(), engine.world());
    if thing.index() < world.thing_count() {
        story.key(world, thing).into()
    } else {
        format!("@{}", thing.index() + 1 - story.program.things.len())
    }
}

fn answer(engine: &Engine, value: &Arg) -> Value {
    match value {
        Arg::Number(number) => (*number).into(),
        Arg::Truth(truth) => (*truth).into(),
        Arg::Text(text) => text.to_string().into(),
        Arg::Term { id, .. } => id.as_str().into(),
        Arg::Noun(noun) => key(engine, noun.thing).into(),
        Arg::List(items) => items.iter().map(|item| answer(engine, item)).collect(),
        Arg::Nothing => Value::Null,
    }
}
