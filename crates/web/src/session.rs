//! What the page asks of the engine, be that WebAssembly or the server.

use prithee::{Game, Param, Query, Story};
use serde::Deserialize;
use serde_json::json;

use crate::shelf::{Saves, Shelf};
use crate::view::{Entry, scene};

/// Far more than a whole game takes. Each leaves an entry in the reply.
const MOST_MOVES: usize = 50_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Request {
    /// Starts a new game before the moves are played.
    seed: Option<u64>,
    moves: Vec<Move>,
    saves: Saves,
}

/// None names a query by id, so that moves can be played again after the story is edited.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Move {
    Input(String),
    Examine(String),
    Choose { index: usize, label: String },
    Cancel(bool),
    Timeout(bool),
    Restore(String),
}

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("bad request: {0}")]
    Malformed(#[from] serde_json::Error),
    #[error("no game has been started")]
    NoGame,
    #[error("up to {MOST_MOVES} moves can be played at once")]
    TooManyMoves,
}

/// One page's game, once it has started one.
#[derive(Default)]
pub struct Player(Option<(Game, Shelf)>);

impl Player {
    pub fn respond(&mut self, story: &Story, request: &[u8]) -> Result<String, Refusal> {
        let Request { seed, moves, saves } = serde_json::from_slice(request)?;
        if moves.len() > MOST_MOVES {
            return Err(Refusal::TooManyMoves);
        }
        let mut entries = Vec::new();
        if let Some(seed) = seed {
            let mut game = Game::new(story, seed);
            let shelf = Shelf::new(game.last_turn().message("web_transcript_place", &[]));
            game.set_host(shelf.clone());
            entries.push(Entry::of(game.last_turn(), None));
            self.0 = Some((game, shelf));
        }
        let (game, shelf) = self.0.as_mut().ok_or(Refusal::NoGame)?;
        shelf.stock(saves);
        entries.extend(moves.into_iter().filter_map(|next| play(game, next)));
        let (save, written) = (game.save(), shelf.take_written());
        Ok(json!({ "entries": entries, "scene": scene(game), "save": save, "written": written }).to_string())
    }
}

/// Nothing if the move ends a query and there is none.
fn play(game: &mut Game, next: Move) -> Option<Entry> {
    let active = game.query().map(|query| query.id);
    Some(match next {
        Move::Input(line) => Entry::of(game.input(&line), Some(line)),
        Move::Examine(name) => {
            let line = game.last_turn().message("web_examine", &[("name", Param::Text(&name))]);
            Entry::of(game.input(&line), Some(line))
        }
        Move::Choose { index, label } => match game.query().and_then(|query| position(query, index, &label)) {
            Some(index) => Entry::of(game.choose(active?, index).ok()?, Some(label)),
            None => Entry::of(game.input(&label), Some(label)),
        },
        Move::Cancel(wanted) => {
            let label = game.last_turn().message("web_cancel", &[]);
            Entry::of(game.cancel(active.filter(|_| wanted)?).ok()?, Some(label))
        }
        Move::Timeout(wanted) => Entry::of(game.timeout(active.filter(|_| wanted)?).ok()?, None),
        Move::Restore(text) => match game.restore(&text) {
            Ok(turn) => Entry::of(turn, None),
            Err(refusal) => Entry::refusal(refusal.to_string()),
        },
    })
}

/// An edit may have moved the option.
fn position(query: &Query, index: usize, label: &str) -> Option<usize> {
    let is_in_place = query.options.get(index).is_some_and(|option| option == label);
    if is_in_place { Some(index) } else { query.options.iter().position(|option| option == label) }
}
