//! A game, worded and shaped for the page. `page/types.d.ts` describes the same shapes.

use std::collections::BTreeSet;

use prithee::internals::names_in;
use prithee::{Event, Game, Param, Span, Turn};
use serde::Serialize;
use serde_json::{Value, json};

/// One turn in the log.
#[derive(Default, Serialize)]
pub struct Entry {
    /// The line or the option that caused it.
    typed: Option<String>,
    marks: Vec<Mark>,
    runs: Vec<Value>,
    /// The printed names of the things that it named.
    names: BTreeSet<String>,
    spoken: String,
    quit: bool,
}

/// Words to underline in a line.
#[derive(Serialize)]
struct Mark {
    kind: &'static str,
    line: String,
    #[serde(flatten)]
    span: Span,
}

impl Entry {
    pub fn of(turn: Turn, typed: Option<String>) -> Self {
        Self {
            marks: turn.events().filter_map(|event| mark(event, typed.as_deref())).collect(),
            runs: turn.runs_without_options().iter().map(|run| json!(run)).collect(),
            names: names_in(turn),
            spoken: turn.spoken(),
            quit: turn.is_quit(),
            typed,
        }
    }

    /// Something that is said outside any turn.
    pub fn note(words: String) -> Self {
        Self { runs: vec![json!({ "text": words })], spoken: words, ..Self::default() }
    }
}

fn mark(event: Event, typed_line: Option<&str>) -> Option<Mark> {
    match event {
        Event::Rejected { line, span, .. } if span.length > 0 => Some(Mark { kind: "fault", line, span }),
        Event::Correction { typed, span, .. } => {
            // After AGAIN or an answer, the word is in an earlier line.
            let line = typed_line?;
            let there: String = line.chars().skip(span.position).take(span.length).collect();
            (there.to_lowercase() == typed.to_lowercase()).then(|| Mark { kind: "repair", line: line.into(), span })
        }
        _ => None,
    }
}

/// All that the page shows besides the log.
pub fn scene(game: &Game) -> Value {
    let turn = game.last_turn();
    let status = turn.status();
    let score = [("score", Param::Number(status.score)), ("most", Param::Number(status.max_score))];
    let score = (status.score != 0 || status.max_score != 0).then(|| turn.message("platform_score", &score));
    let turns = turn.message("platform_turns", &[("turns", Param::Number(status.turns.into()))]);
    let seconds = game.query().and_then(|query| i64::try_from(query.timeout_ms?.div_ceil(1000)).ok());
    let is_over = status.ending.is_some() && game.query().is_none();
    let after_ending = if is_over { turn.message("web_after_ending", &[]) } else { String::new() };
    json!({
        "room": status.room,
        "figures": score.into_iter().chain([turns]).collect::<Vec<_>>(),
        "query": game.query(),
        "time_limit": seconds.map(|seconds| turn.message("web_time_limit", &[("seconds", Param::Number(seconds))])),
        "after_ending": after_ending.split_terminator(',').map(str::trim).collect::<Vec<_>>(),
        "suggestions": game.suggestions(),
    })
}
