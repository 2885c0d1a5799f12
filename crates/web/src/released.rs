//! Reads what the first release left in a browser's storage. It is never changed, since a page of that release may
//! still be using it, or another story of the same title.

use std::collections::BTreeMap;
use std::sync::Arc;

use prithee::keeping::{self, PlayerInput, Replay, SaveLocation, transcript_start};
use prithee::{Game, Story, Turn};
use serde::Deserialize;

use crate::clicks::PageMove;
use crate::log::{Log, Shown, shown};
use crate::session::Edition;
use crate::view::Entry;

/// The values of the keys `prithee:IDENTITY:saves` and `prithee:IDENTITY:progress`, by what follows `prithee:`.
pub type Values = BTreeMap<String, String>;
type Saves = BTreeMap<String, String>;

#[derive(Deserialize)]
struct Progress {
    request: Opening,
    entries: Option<Vec<Shown>>,
    transcript: Option<String>,
}

/// A published page kept a save and any move that ended the story. A served one kept every move.
#[derive(Deserialize)]
struct Opening {
    seed: u64,
    moves: Vec<PageMove>,
    saves: Saves,
}

#[derive(Default)]
pub struct Released {
    /// The saves, with the game in progress as `autosave`, under their keys in a store.
    pub files: BTreeMap<String, Arc<str>>,
    pub game: Option<(Game, Log)>,
}

impl Released {
    pub fn read(values: &Values, edition: &Edition, places: &SaveLocation) -> Self {
        let story = edition.story;
        let ifid = story.ifid().map(str::to_ascii_uppercase);
        let identities = [edition.path, ifid.as_deref(), Some(story.title())];
        let mut released = Self::default();
        for (identity, number) in identities.into_iter().zip(1..).filter_map(|(it, number)| Some((it?, number))) {
            let value = |name| values.get(&format!("{identity}:{name}")).map_or("", String::as_str);
            let mut saves: Saves = serde_json::from_str(value("saves")).unwrap_or_default();
            let progress = serde_json::from_str(value("progress")).ok();
            if let Some((game, log)) = progress.and_then(|progress| resume(progress, edition, places)) {
                // The page had no slot of that name, but a player might.
                let slot = if saves.contains_key("autosave") { "autosave-0" } else { "autosave" };
                saves.extend(keeping::has_begun(&game).then(|| (slot.into(), keeping::whole_save(&game, places))));
                released.game.get_or_insert((game, log));
            }
            let key = |slot| format!("{}/save-{slot}~{number}00.json", places.folder());
            released.files.extend(saves.into_iter().map(|(slot, save)| (key(slot), save.into())));
        }
        released
    }
}

fn resume(progress: Progress, edition: &Edition, places: &SaveLocation) -> Option<(Game, Log)> {
    let (Progress { request, entries, transcript }, story): (_, &Story) = (progress, edition.story);
    let blank = Game::new(story, 0);
    let moves: Vec<_> = request.moves.into_iter().map(|made| made.into_move(&blank)).collect();
    let from_save =
        moves.first().and_then(|first| if let PlayerInput::Restore(save) = first { Some(save) } else { None });
    if from_save.is_some_and(|save| !keeping::is_ours(save, story, places)) {
        return None;
    }
    let mut played = Vec::new();
    let mut each = |turn: Turn, typed: Option<&str>| played.push(shown(&Entry::of(turn, typed.map(String::from))));
    let replay = Replay::of_moves(story, (request.seed, moves, request.saves), &mut each);
    let start = || transcript_start(replay.game.last_turn(), None, Some(places));
    let transcript = transcript.map_or_else(|| replay.transcript.clone(), |earlier| earlier + &start());
    let entries = entries.filter(|_| !keeping::is_partial(&replay.game)).unwrap_or(played);
    Some((replay.game, Log { build: edition.build.into(), entries, transcript }))
}
