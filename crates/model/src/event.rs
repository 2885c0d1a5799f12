//! What happened in a game. Text is made from these.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use smol_str::SmolStr;

use crate::{ActionId, Arg, Message, Query, QueryId, Text, ThingId};

/// A stretch of a typed line, in characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Span {
    /// How many characters come before it.
    pub position: usize,
    /// How many characters it covers.
    pub length: usize,
}

impl Span {
    /// The byte of this line at which it starts, if the line is that long.
    #[doc(hidden)]
    pub fn start_in(self, line: &str) -> Option<usize> {
        line.char_indices().nth(self.position).map(|(at, _)| at)
    }
}

/// How a piece of text follows the one before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Join {
    /// After a blank line.
    #[default]
    Paragraph,
    /// On the next line.
    Line,
    /// After a space.
    Sentence,
    /// As a parser's note: in that style, with whatever comes next on the line below.
    Note,
    /// As a heading: in that style, with whatever comes next on the line below.
    Heading,
}

/// How a story ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// The player won.
    Won,
    /// The player lost.
    Lost,
}

/// Something that the engine, which has no files, needs its host to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "request", rename_all = "snake_case")]
#[non_exhaustive]
pub enum HostRequest {
    /// Store a save. Unless `overwrite` is set, answer [`HostReply::Exists`] if the slot is in use.
    Save {
        /// Only letters, digits, `-` and `_`.
        slot: String,
        /// The save.
        data: String,
        /// The player has agreed to replace what is there.
        overwrite: bool,
    },
    /// Fetch a save.
    Restore {
        /// Only letters, digits, `-` and `_`.
        slot: String,
    },
    /// Start or stop keeping a transcript.
    Transcript {
        /// Whether to start.
        on: bool,
    },
}

/// How a [`HostRequest`] went.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum HostReply {
    /// It is done. This holds the place written to, for the player to read.
    Done(String),
    /// The save that was asked for.
    Loaded(String),
    /// The slot is in use, and nothing was written.
    Exists,
    /// There is no such slot. This holds the slots that there are.
    Missing(Vec<String>),
    /// It failed, for this reason.
    Failed(String),
}

/// One thing that happened.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Something said in the language pack's words.
    Message {
        message: Message,
        join: Join,
    },
    /// Something said in the story's own words. `replaces` is the message that it stands in for.
    Prose {
        text: Arc<Text>,
        join: Join,
        replaces: Option<Message>,
    },
    /// An action was attempted. `things` is in slot order, without directions or topics.
    Action {
        action: ActionId,
        actor: ThingId,
        things: SmallVec<[ThingId; 2]>,
        done: bool,
        implicit: bool,
    },
    /// One command of a chain is over, and another follows.
    NextCommand,
    /// A word was repaired.
    Correction {
        typed: String,
        meant: String,
        span: Span,
    },
    /// A command was not understood. `span` is the part of `line` at fault.
    Rejected {
        reason: SmolStr,
        line: String,
        span: Span,
    },
    /// A rule failed, and the turn was taken back.
    Fault {
        reason: String,
        file: String,
        line: u32,
    },
    /// A query became the active one.
    Query(Box<Query>),
    /// A query was answered: by options, or by a value where it has none.
    QueryResponse {
        query: QueryId,
        selected: Vec<usize>,
        // Boxed, as it would make every event a third larger.
        value: Option<Box<Arg>>,
    },
    QueryInvalid(QueryId),
    QueryInterrupted(QueryId),
    QueryCancelled(QueryId),
    QueryTimeout(QueryId),
    /// The host is asked to do something, and to say how it went.
    Host(HostRequest),
    /// The story has called one of its cues, with these values by name.
    Cue {
        name: SmolStr,
        values: serde_json::Map<String, serde_json::Value>,
    },
    /// Something that the host watches has changed, from the first value to the second.
    Changed(SmolStr, Box<[serde_json::Value; 2]>),
    Ended(Ending),
    /// The story began again.
    Restarted,
    /// The player wants to stop playing.
    Quit,
}
