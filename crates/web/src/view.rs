//! A game, worded and shaped for the page. `page/types.d.ts` describes the same shapes.

use std::collections::BTreeSet;

use prithee::internals::{first_lines, names_in};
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
    /// It came of time passing, and not of anything that the player did.
    is_timed: bool,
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
            marks: marks(turn, typed.as_deref()),
            runs: turn.runs_without_options().iter().map(|run| json!(run)).collect(),
            names: names_in(turn),
            spoken: turn.spoken(),
            quit: turn.is_quit(),
            is_timed: turn.is_timed(),
            typed,
        }
    }

    /// Something that is said outside any turn.
    pub fn note(words: String) -> Self {
        Self { runs: vec![json!({ "text": words })], spoken: words, ..Self::default() }
    }
}

fn marks(turn: Turn, typed_line: Option<&str>) -> Vec<Mark> {
    let mut marks: Vec<Mark> = Vec::new();
    for event in turn.events() {
        let mark = match (event, typed_line) {
            (Event::Rejected { line, span, .. }, _) if span.length > 0 => Some(Mark { kind: "fault", line, span }),
            (Event::Correction { typed, span, .. }, Some(line)) => {
                let is_free = |found: &Span| marks.iter().all(|mark| mark.line != line || mark.span != *found);
                let nearest = places(&typed, line).filter(is_free).min_by_key(|it| it.position.abs_diff(span.position));
                nearest.map(|span| Mark { kind: "repair", line: line.into(), span })
            }
            _ => None,
        };
        marks.extend(mark);
    }
    marks
}

/// Where some words stand whole in a line. A repair's own span will not do: an earlier repair may have moved it, and
/// after AGAIN or an answer it is in another line.
fn places(words: &str, line: &str) -> impl Iterator<Item = Span> {
    let [words, line] =
        [words, line].map(|text| Vec::from_iter(text.chars().filter_map(|it| it.to_lowercase().next())));
    let length = words.len();
    (0..line.len()).filter_map(move |position| {
        let is_edge = |at: Option<usize>| at.and_then(|at| line.get(at)).is_none_or(|it| !it.is_alphanumeric());
        let is_whole = is_edge(position.checked_sub(1)) && is_edge(Some(position + length));
        (length > 0 && is_whole && line[position..].starts_with(&words)).then_some(Span { position, length })
    })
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
        "examples": first_lines(game),
        "prompt": turn.prompt(),
        "due_ms": turn.due_in(),
        "query": game.query(),
        "time_limit": seconds.map(|seconds| turn.message("web_time_limit", &[("seconds", Param::Number(seconds))])),
        "after_ending": after_ending.split_terminator(',').map(str::trim).collect::<Vec<_>>(),
        "suggestions": game.suggestions(),
    })
}
