//! Play with the debug commands, and with explanations.

use std::sync::Arc;

use prithee::{Event, Game, QuerySource, Story, Turn};

use crate::debug_commands;
use crate::explain::Explainer;
use crate::sources::watched;

const HELP: &str = "\
/why                  explain the last line
/trace on|off         explain every line";

#[derive(Debug)]
pub struct Debugger {
    explainer: Arc<Explainer>,
    latest: String,
    is_tracing: bool,
}

/// The reply to a debug command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DebugReply {
    pub text: String,
    /// Whether a test that held the command would get the same reply.
    pub is_replayable: bool,
}

impl Debugger {
    /// Gives the story to make the game from.
    pub fn attach(story: &Story) -> (Self, Story) {
        let explainer = Arc::new(Explainer::new(story));
        (Self { explainer: explainer.clone(), latest: String::new(), is_tracing: false }, watched(story, explainer))
    }

    /// Carries out a line if it starts with `/`. Otherwise the caller plays it, and then calls [`played`](Self::played).
    pub fn command(&mut self, game: &mut Game, line: &str) -> Option<DebugReply> {
        // The opening, and whatever debug commands and status lines ran, is no part of the next line.
        self.explainer.take();
        let words: Vec<_> = line.split_whitespace().collect();
        let text = match words[..] {
            ["/why"] if self.latest.is_empty() => "The last line ran no command and no rule.".into(),
            ["/why"] => self.latest.clone(),
            ["/trace"] | ["/trace", "on" | "off"] => {
                self.is_tracing = words.get(1).map_or(!self.is_tracing, |word| *word == "on");
                format!("Tracing is {}.", if self.is_tracing { "on" } else { "off" })
            }
            [first, ..] if first.starts_with('/') => match debug_commands::run(game, line) {
                Some(Ok(text)) => return Some(DebugReply { text, is_replayable: true }),
                Some(Err(reason)) => reason,
                None => format!("{HELP}\n{}", debug_commands::HELP),
            },
            _ => return None,
        };
        Some(DebugReply { text, is_replayable: false })
    }

    /// Ends a turn, and says why it went as it did.
    pub fn played(&mut self, turn: Turn) -> &str {
        let queries = turn.events().filter_map(|event| match event {
            Event::QueryResponse { .. } => Some("The line answers the open question.\n"),
            Event::QueryInvalid { .. } => {
                Some("The line is no answer to the open question, nor a command that may interrupt it.\n")
            }
            Event::QueryInterrupted { .. } => Some("The line is a command, which interrupts the open question.\n"),
            Event::QueryCancelled { .. } => Some("The open question is cancelled.\n"),
            Event::QueryTimeout { .. } => Some("The open question has run out of time.\n"),
            _ => None,
        });
        self.latest = (queries.collect::<String>() + &self.explainer.take()).trim_end().to_owned() + &messages(turn);
        &self.latest
    }

    /// Whether the author has asked to see every explanation.
    pub fn is_tracing(&self) -> bool {
        self.is_tracing
    }
}

/// The ids by which a story can replace what the pack has just said.
fn messages(turn: Turn) -> String {
    let mut ids = Vec::new();
    for event in turn.events() {
        let id = match event {
            Event::Message { id, .. } => id,
            Event::Query { query, .. } if query.source == QuerySource::Disambiguation => query.message_id,
            _ => continue,
        };
        if !ids.contains(&id) {
            ids.push(id);
        }
    }
    if ids.is_empty() { String::new() } else { format!("\nMessages: {}", ids.join(", ")) }
}
