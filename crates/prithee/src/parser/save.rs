//! A parser's state, and its form in a save. Every save that was ever released must still load: add fields only with
//! defaults, and for any other change raise the version and migrate the JSON in `read`.

use std::collections::{BTreeMap, VecDeque};

use prithee_engine::checksum;
use prithee_model::{Query, Settings};
use prithee_resolver::{CommandChain, Memory, Question, Recent};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::observations::Seen;
use super::step::Step;
use super::world::Id;
use crate::error::RestoreError;

const VERSION: u64 = 1;

/// What is left of a line.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Work {
    /// A line that may be an answer.
    Line(String),
    Chain(CommandChain),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct State {
    pub settings: Settings,
    pub memory: Memory,
    pub recent: Recent,
    pub pending: Option<(Question, Query)>,
    pub work: Option<Work>,
    /// Steps that the game has yet to take.
    pub ready: VecDeque<Step>,
    pub queries: u64,
    pub turn: u32,
    pub last_used: BTreeMap<Id, u32>,
}

#[derive(Deserialize)]
struct Saved {
    state: State,
    seen: BTreeMap<Id, Seen>,
}

pub(super) fn write(state: &State, seen: &BTreeMap<Id, Seen>) -> String {
    let parser = json!({ "state": state, "seen": seen });
    json!({ "prithee_parser": VERSION, "checksum": checksum(&parser.to_string()), "parser": parser }).to_string()
}

pub(super) fn read(save: &str) -> Result<(State, BTreeMap<Id, Seen>), RestoreError> {
    let save: Value =
        serde_json::from_str(save).map_err(|fault| RestoreError(format!("the save is damaged: {fault}")))?;
    let refusal = match save["prithee_parser"].as_u64() {
        None => "this is not a parser's save".to_owned(),
        Some(VERSION) if save["checksum"].as_str() != checksum(&save["parser"].to_string()).as_deref() => {
            "the save is damaged: it does not match its checksum".to_owned()
        }
        Some(VERSION) => match Saved::deserialize(&save["parser"]) {
            Ok(Saved { state, seen }) => return Ok((state, seen)),
            Err(fault) => format!("the save is damaged: {fault}"),
        },
        Some(other) => format!("the save is in format {other}, and this version reads format {VERSION}"),
    };
    Err(RestoreError(refusal))
}
