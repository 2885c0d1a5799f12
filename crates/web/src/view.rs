//! A game, worded and shaped for the page.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use prithee::{Event, Game, MapRoom, Param, Query, Span, Suggestions, Turn};
use serde::Serialize;
use serde_json::{Value, json};

/// One turn in the log.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Entry {
    /// The line or the option that caused it.
    typed: Option<String>,
    marks: Vec<Mark>,
    #[cfg_attr(feature = "schema", schemars(with = "Vec<prithee::Run<'static>>"))]
    runs: Vec<Value>,
    /// The printed names of the things that it named. An entry that an earlier release kept lacks them.
    #[cfg_attr(feature = "schema", schemars(skip_serializing_if = "BTreeSet::is_empty"))]
    names: BTreeSet<String>,
    spoken: String,
    quit: bool,
    /// It came of time passing, and not of anything that the player did.
    is_timed: bool,
}

/// Words to underline in a line.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Mark {
    #[cfg_attr(feature = "schema", schemars(extend("enum" = ["fault", "repair"])))]
    kind: &'static str,
    line: String,
    #[serde(flatten)]
    span: Span,
}

impl Entry {
    pub fn of(turn: Turn, typed: Option<String>) -> Self {
        Self {
            marks: marks(turn, typed.as_deref()),
            runs: turn.runs_without_options().iter().filter(|run| !run.stands_in).map(|run| json!(run)).collect(),
            names: turn.names(),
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
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Scene {
    room: String,
    figures: Vec<String>,
    has_map: bool,
    music: Option<String>,
    /// Until the game has begun, some lines to try.
    examples: Vec<String>,
    /// The story's own.
    prompt: Option<String>,
    /// How long there is until the story's next event.
    due_ms: Option<u64>,
    query: Option<Query>,
    time_limit: Option<String>,
    /// Once the story has ended, the commands that still work.
    after_ending: Vec<String>,
    suggestions: Suggestions,
}

pub fn scene(game: &Game) -> Scene {
    let turn = game.last_turn();
    let status = turn.status();
    let mut items = turn.status_items().into_iter();
    let seconds = game.query().and_then(|query| i64::try_from(query.timeout_ms?.div_ceil(1000)).ok());
    let is_over = status.ending.is_some() && game.query().is_none();
    let after_ending = if is_over { turn.message("web_after_ending", &[]) } else { String::new() };
    Scene {
        room: items.next().unwrap_or_default(),
        figures: items.collect(),
        has_map: game.has_map(),
        music: status.music,
        examples: game.first_lines(),
        prompt: turn.prompt(),
        due_ms: turn.due_in(),
        query: game.query().cloned(),
        time_limit: seconds.map(|seconds| turn.message("web_time_limit", &[("seconds", Param::Number(seconds))])),
        after_ending: after_ending.split_terminator(',').map(|line| line.trim().into()).collect(),
        suggestions: game.suggestions(),
    }
}

/// A room on the map, with the words that the page needs for it.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LabelledRoom {
    place: MapRoom,
    label: String,
    /// Its level, in words.
    floor: String,
    /// What goes there.
    line: Option<String>,
}

/// The player's map.
pub fn map(game: &Game) -> Vec<LabelledRoom> {
    let (turn, rooms) = (game.last_turn(), game.map().map(|map| map.rooms).unwrap_or_default());
    let (routes, mut counts) = (routes(&rooms), BTreeMap::<_, usize>::new());
    rooms.iter().for_each(|room| *counts.entry(&room.name).or_default() += 1);
    let room = |(at, room): (usize, &MapRoom)| {
        // GO TO needs a name that no other room has.
        let name = room.name.as_ref().filter(|_| counts[&room.name] == 1);
        let line =
            name.map(|name| turn.message("web_go_to", &[("name", Param::Text(name))])).or_else(|| routes[at].clone());
        let label = room.name.clone().unwrap_or_else(|| turn.message("map_dark", &[]));
        let floor = turn.message("map_level", &[("level", Param::Number(room.level.into()))]);
        LabelledRoom { place: room.clone(), label, floor, line: line.filter(|_| !room.is_here) }
    };
    rooms.iter().enumerate().map(room).collect()
}

/// For each room, the directions of a shortest known way to it, as one line.
fn routes(rooms: &[MapRoom]) -> Vec<Option<String>> {
    let mut routes = vec![None; rooms.len()];
    let mut waiting = VecDeque::from_iter(rooms.iter().position(|room| room.is_here).map(|here| (here, String::new())));
    while let Some((at, route)) = waiting.pop_front() {
        if routes[at].is_none() {
            let onward =
                rooms[at].exits.iter().filter_map(|exit| Some((exit.to?, format!("{route} {}.", exit.direction))));
            waiting.extend(onward);
            routes[at] = Some(route.trim_matches([' ', '.']).to_owned());
        }
    }
    routes
}
