//! What a client is sent.

use std::collections::BTreeMap;

use prithee_engine::{Counters, Fact, QueryRecord};
use prithee_model::{Query, Run, Settings, SmolStr, json_line};
use prithee_parser::{Entry, Parse};
use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::VERSION;
use crate::event::Event;
use crate::inspect::{Move, Suggestions, Thing};
use crate::interface::Interface;
use crate::turn::{Status, Turn};

/// One line that a client is sent.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "reply"))]
#[serde(untagged)]
pub enum Reply<'g> {
    Turn(TurnReply<'g>),
    Answer(Answer<'g>),
    Parse(Parse),
    /// The story has called a function that the client supplies. The next line must be its `host_reply`.
    HostCall {
        host_call: HostCall<'g>,
    },
    /// The request was refused, and nothing has changed.
    Error {
        error: Refusal,
    },
}

/// What came of a line, or of anything else that can change a game.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Turn"))]
pub struct TurnReply<'g> {
    /// The reply as plain text. Escape it before it goes into markup.
    text: String,
    /// What happened, in order.
    events: Vec<Event>,
    /// The question that awaits an answer.
    query: Option<&'g Query>,
    /// The same text in pieces, with their styles and the ids of what they name.
    runs: Vec<Run<'g>>,
    status: Status,
    /// The story's own prompt, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    prompt: Option<String>,
    /// The milliseconds until the next real-time event, if one is coming.
    #[serde(skip_serializing_if = "Option::is_none")]
    due_ms: Option<u64>,
    /// What a called function gave, or whether a tried action was done.
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<&'g Value>,
}

/// The reply to a request that makes no turn.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Answer<'g> {
    Things(BTreeMap<String, Thing>),
    Words(BTreeMap<SmolStr, Entry>),
    Counters(Counters),
    Queries(Vec<&'g QueryRecord>),
    Settings(Settings),
    Suggestions(Suggestions),
    Lines(Vec<String>),
    Moves(Vec<Move>),
    Facts(Vec<Fact>),
    /// In decimal digits, since many readers of JSON would round a number of 64 bits.
    StateHash(String),
    Spoken(String),
    Map(Option<crate::Map>),
    Saved(#[cfg_attr(feature = "schema", schemars(with = "super::schema::Save"))] Box<RawValue>),
    Lasting(#[cfg_attr(feature = "schema", schemars(with = "Value"))] Box<RawValue>),
    Bridge(Interface),
    Recording(Option<&'g str>),
    Value(Value),
    Context(BTreeMap<String, String>),
    Done(bool),
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct HostCall<'g> {
    pub function: &'g str,
    /// In the order of its parameters.
    pub values: &'g [Value],
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Refusal {
    pub message: String,
}

impl<'g> From<Turn<'g>> for Reply<'g> {
    fn from(turn: Turn<'g>) -> Self {
        Self::Turn(TurnReply {
            text: turn.text(),
            events: turn.events().collect(),
            query: turn.query(),
            runs: turn.runs(),
            status: turn.status(),
            prompt: turn.prompt(),
            due_ms: turn.due_in(),
            value: turn.value(),
        })
    }
}

impl<'g> From<Answer<'g>> for Reply<'g> {
    fn from(answer: Answer<'g>) -> Self {
        Self::Answer(answer)
    }
}

impl Reply<'_> {
    /// `game` is one that the request has made.
    pub fn line(self, game: Option<u64>) -> String {
        #[derive(Serialize)]
        struct Versioned<'g> {
            #[serde(flatten)]
            reply: Reply<'g>,
            #[serde(skip_serializing_if = "Option::is_none")]
            game: Option<u64>,
            version: u32,
        }
        json_line(&Versioned { reply: self, game, version: VERSION })
    }
}
