//! What the page has shown of a game, which is kept beside it.

use prithee::keeping::{self, Replay, SaveLocation, Unplayable, transcript_move, transcript_start};
use prithee::{Game, Story, Turn};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use crate::view::Entry;

/// How many turns come back after a reload.
const KEPT_ENTRIES: usize = 100;
/// A longer transcript lasts only until the page is closed, so that it cannot crowd out the games of other stories.
const KEPT_TRANSCRIPT_BYTES: usize = 1 << 20;

/// An [`Entry`], as the page reads it.
pub type Shown = Box<RawValue>;

pub fn shown(entry: &Entry) -> Shown {
    to_raw_value(entry).expect("an entry is plain data")
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Log {
    /// The version of the story that it was played in.
    pub build: String,
    pub entries: Vec<Shown>,
    pub transcript: String,
}

impl Log {
    /// Starts with the game's latest turn.
    pub fn new(game: &Game, places: &SaveLocation, build: &str) -> Self {
        let (turn, build) = (game.last_turn(), build.into());
        Self {
            build,
            entries: vec![shown(&Entry::of(turn, None))],
            transcript: transcript_start(turn, None, Some(places)),
        }
    }

    /// Plays a transcript, and gives every turn of it.
    pub fn replay(
        story: &Story,
        text: &str,
        places: Option<&SaveLocation>,
        build: &str,
    ) -> Result<(Self, Replay), Unplayable> {
        let mut entries = Vec::new();
        let mut each = |turn: Turn, typed: Option<&str>| entries.push(shown(&Entry::of(turn, typed.map(String::from))));
        let mut replay = Replay::of(story, text, places, &mut each)?;
        Ok((Self { build: build.into(), entries, transcript: std::mem::take(&mut replay.transcript) }, replay))
    }

    /// `echo` is what the page shows for the move, and `typed` what a transcript does. Time may pass with nothing to show.
    pub fn add(&mut self, turn: Turn, echo: Option<String>, typed: Option<&str>) -> Option<Shown> {
        let entry = (!turn.is_timed() || !turn.text().is_empty()).then(|| shown(&Entry::of(turn, echo)));
        self.entries.extend(entry.clone());
        self.transcript += &transcript_move(turn, typed);
        entry
    }

    /// Stores as much of it as there is room for.
    pub fn keep(&mut self, game: &Game) {
        self.entries.drain(..self.entries.len().saturating_sub(KEPT_ENTRIES));
        let keep = |log: &Self| keeping::keep_log(game, &serde_json::to_string(log).expect("a log is plain data"));
        if self.transcript.len() > KEPT_TRANSCRIPT_BYTES || !keep(self) {
            keep(&Self { build: self.build.clone(), entries: self.entries.clone(), transcript: String::new() });
        }
    }
}
