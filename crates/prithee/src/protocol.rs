//! The JSON protocol: one line in, one line out, with no I/O of its own. `docs/protocol.md` lists the requests.
//!
//! ```
//! use prithee::{Game, Story, protocol};
//!
//! let mut game = Game::new(&Story::from_source("story \"Lamp\"\nroom hall\n  thing lamp\n")?, 0);
//! let opening = protocol::describe(game.last_turn());
//! assert!(opening.contains(r#""query":null"#));
//! let reply = protocol::respond(&mut game, br#"{"input": "take lamp"}"#);
//! assert!(reply.contains(r#""things":["lamp"]"#));
//! # Ok::<(), prithee::LoadError>(())
//! ```

use std::collections::BTreeMap;
use std::error::Error;

use prithee_model::{Query, QueryId, Run};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};

use crate::event::Event;
use crate::game::Game;
use crate::json::json_line;
use crate::turn::{Status, Turn};

/// The `version` in every reply. It changes only if a client that ignores unknown fields and events could break.
pub const VERSION: u32 = 1;

/// The size of the largest request, which must have room for a save.
pub const MAX_REQUEST_BYTES: usize = 32 << 20;

/// As a tree of values, JSON can take a hundred times its size.
const MOST_BYTES_TO_PARSE: usize = 64 << 10;

type Failure = Box<dyn Error>;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Request<'r> {
    Input(String),
    Choose { query: QueryId, index: usize },
    Cancel(QueryId),
    Timeout(QueryId),
    Elapse(u64),
    Inspect(Subject),
    Parse(String),
    Save(bool),
    Restore(#[serde(borrow)] &'r RawValue),
    Set(#[serde(borrow)] &'r RawValue),
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Subject {
    World,
    Vocabulary,
    Counters,
    Queries,
    Settings,
    Suggestions,
    Commands,
    Spoken,
}

#[derive(Serialize)]
struct TurnReply<'g> {
    text: String,
    events: Vec<Event>,
    query: Option<&'g Query>,
    runs: Vec<Run<'g>>,
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    prompt: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    due_ms: Option<u64>,
}

#[derive(Serialize)]
struct Versioned<T> {
    #[serde(flatten)]
    reply: T,
    version: u32,
}

/// A turn as a reply, with no line break. A session's first line is this, of the opening.
pub fn describe(turn: Turn<'_>) -> String {
    let (text, events) = (turn.text(), turn.events().collect());
    let (prompt, due_ms) = (turn.prompt(), turn.due_in());
    line(TurnReply { text, events, query: turn.query(), runs: turn.runs(), status: turn.status(), prompt, due_ms })
}

/// The reply to one request, with no line break. A request that fails gets an `error` reply and changes nothing.
pub fn respond(game: &mut Game, request: &[u8]) -> String {
    let reply = read(request).and_then(|request| carry_out(game, request));
    reply.unwrap_or_else(|failure| refuse(&*failure))
}

/// An `error` reply, with no line break. It stands in for the opening of a story that cannot be loaded.
pub fn refuse(error: &dyn Error) -> String {
    line(json!({ "error": { "message": error.to_string() } }))
}

fn read(request: &[u8]) -> Result<Request<'_>, Failure> {
    if request.len() > MAX_REQUEST_BYTES {
        return Err(format!("a request may have up to {} MB", MAX_REQUEST_BYTES >> 20).into());
    }
    let text = str::from_utf8(request).map_err(|fault| format!("the request is not UTF-8: {fault}"))?;
    serde_json::from_str(text).map_err(|fault| explain(text, &fault).into())
}

/// Why this is no request.
fn explain(text: &str, fault: &serde_json::Error) -> String {
    if text.len() > MOST_BYTES_TO_PARSE {
        return format!("bad request, at column {}", fault.column());
    }
    match serde_json::from_str(text) {
        Err(fault) => format!("the request is not JSON: {fault}"),
        Ok(Value::Object(fields)) if fields.len() == 1 => {
            let (name, fault) = (fields.keys().cloned().collect::<String>(), fault.to_string());
            format!("bad request `{name}`: {}", fault.rsplit_once(" at line ").map_or(&*fault, |(cause, _)| cause))
        }
        Ok(_) => r#"a request is an object with one field, such as {"input": "look"}"#.into(),
    }
}

fn carry_out(game: &mut Game, request: Request) -> Result<String, Failure> {
    Ok(match request {
        Request::Input(typed) => describe(game.input(&typed)),
        Request::Choose { query, index } => describe(game.choose(query, index)?),
        Request::Cancel(query) => describe(game.cancel(query)?),
        Request::Timeout(query) => describe(game.timeout(query)?),
        Request::Elapse(milliseconds) => describe(game.elapse(milliseconds)),
        Request::Restore(save) => describe(game.restore(save.get())?),
        Request::Inspect(subject) => line(inspect(game, subject)),
        Request::Parse(typed) => line(game.parse(&typed)?),
        Request::Save(true) => line(BTreeMap::from([("saved", RawValue::from_string(game.save())?)])),
        Request::Save(false) => return Err("bad request `save`: expected `true`".into()),
        Request::Set(changes) => line(set(game, changes.get())?),
    })
}

fn inspect(game: &Game, subject: Subject) -> Value {
    match subject {
        Subject::World => json!({ "things": game.things() }),
        Subject::Vocabulary => json!({ "words": game.vocabulary() }),
        Subject::Counters => json!({ "counters": game.counters() }),
        Subject::Queries => json!({ "queries": game.query_history().collect::<Vec<_>>() }),
        Subject::Settings => json!({ "settings": game.settings() }),
        Subject::Suggestions => json!({ "suggestions": game.suggestions() }),
        Subject::Commands => json!({ "lines": game.commands() }),
        Subject::Spoken => json!({ "spoken": game.last_turn().spoken() }),
    }
}

/// Makes all of the changes, or none.
fn set(game: &mut Game, changes: &str) -> Result<Value, Failure> {
    let changes = Some(changes).filter(|text| text.len() <= MOST_BYTES_TO_PARSE);
    let changes: Option<Map<String, Value>> = changes.and_then(|text| serde_json::from_str(text).ok());
    let changes = changes.ok_or(r#"bad request `set`: expected a few settings, such as {"learning": false}"#)?;
    let mut settings = game.settings();
    for (name, value) in &changes {
        match value {
            Value::Bool(on) => settings.set(name, if *on { "on" } else { "off" }),
            Value::String(word) => settings.set(name, word),
            other => settings.set(name, &other.to_string()),
        }?;
    }
    game.set_settings(settings);
    Ok(inspect(game, Subject::Settings))
}

fn line(reply: impl Serialize) -> String {
    json_line(&Versioned { reply, version: VERSION })
}
