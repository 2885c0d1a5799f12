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

use std::error::Error;

use prithee_model::{Query, QueryId, Run};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::event::Event;
use crate::game::Game;
use crate::turn::{Status, Turn};

/// The `version` in every reply. It changes only if a client that ignores unknown fields and events could break.
pub const VERSION: u32 = 1;

/// The size of the largest request, which must have room for a save.
pub const MAX_REQUEST_BYTES: usize = 32 << 20;

type Failure = Box<dyn Error>;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Request {
    Input(String),
    Choose { query: QueryId, index: usize },
    Cancel(QueryId),
    Timeout(QueryId),
    Inspect(Subject),
    Parse(String),
    Save(bool),
    Restore(Value),
    Set(Map<String, Value>),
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
    Spoken,
}

#[derive(Serialize)]
struct TurnReply<'g> {
    text: String,
    events: Vec<Event>,
    query: Option<&'g Query>,
    runs: Vec<Run<'g>>,
    status: Status,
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
    line(TurnReply { text, events, query: turn.query(), runs: turn.runs(), status: turn.status() })
}

/// The reply to one request, with no line break. A request that fails gets an `error` reply and changes nothing.
pub fn respond(game: &mut Game, request: &[u8]) -> String {
    let reply = read(request).and_then(|request| carry_out(game, request));
    reply.unwrap_or_else(|failure| line(json!({ "error": { "message": failure.to_string() } })))
}

fn read(request: &[u8]) -> Result<Request, Failure> {
    if request.len() > MAX_REQUEST_BYTES {
        return Err(format!("a request may have up to {} MB", MAX_REQUEST_BYTES >> 20).into());
    }
    let text = str::from_utf8(request).map_err(|fault| format!("the request is not UTF-8: {fault}"))?;
    let value: Value = serde_json::from_str(text).map_err(|fault| format!("the request is not JSON: {fault}"))?;
    let name = match value.as_object() {
        Some(fields) if fields.len() == 1 => fields.keys().cloned().collect::<String>(),
        _ => return Err(r#"a request is an object with one field, such as {"input": "look"}"#.into()),
    };
    Ok(serde_json::from_value(value).map_err(|fault| format!("bad request `{name}`: {fault}"))?)
}

fn carry_out(game: &mut Game, request: Request) -> Result<String, Failure> {
    Ok(match request {
        Request::Input(typed) => describe(game.input(&typed)),
        Request::Choose { query, index } => describe(game.choose(query, index)?),
        Request::Cancel(query) => describe(game.cancel(query)?),
        Request::Timeout(query) => describe(game.timeout(query)?),
        Request::Restore(save) => describe(game.restore(&save)?),
        Request::Inspect(subject) => line(inspect(game, subject)),
        Request::Parse(typed) => line(game.parse(&typed)?),
        Request::Save(true) => line(json!({ "saved": game.save() })),
        Request::Save(false) => return Err("bad request `save`: expected `true`".into()),
        Request::Set(changes) => line(set(game, &changes)?),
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
        Subject::Spoken => json!({ "spoken": game.last_turn().spoken() }),
    }
}

/// Makes all of the changes, or none.
fn set(game: &mut Game, changes: &Map<String, Value>) -> Result<Value, Failure> {
    let mut settings = game.settings();
    for (name, value) in changes {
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
    let line = serde_json::to_string(&Versioned { reply, version: VERSION }).expect("a reply is an object");
    // JSON allows these unescaped, but terminals obey some, and some clients split lines at others.
    let is_risky = |letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}');
    if !line.contains(is_risky) {
        return line;
    }
    let escaped = |letter| if is_risky(letter) { format!("\\u{:04x}", u32::from(letter)) } else { letter.to_string() };
    line.chars().map(escaped).collect()
}
