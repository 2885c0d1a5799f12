//! A page's game and its log, from when the page opens to when it closes.

use std::sync::Arc;

use prithee::keeping::{self, Keeper, Platform, Played, PlayerInput, Resumed, SaveLocation, Unplayable};
use prithee::{Game, Host, HostReply, HostRequest};
use serde::Serialize;

use crate::log::{Log, Shown, shown};
use crate::released::Released;
use crate::session::{Edition, Opening};
use crate::storage_copy::StorageCopy;
use crate::view::Entry;

/// What came of a file that the player chose.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Imported {
    /// It was taken up, or the log says why not.
    Done,
    /// It is good, and would replace a game in progress.
    Unsure,
    Unknown,
}

pub struct PageGame {
    pub game: Game,
    pub log: Log,
    pub places: SaveLocation,
    /// What the page has yet to be sent, and whether that replaces what it shows.
    unsent: Vec<Shown>,
    is_fresh: bool,
    has_played: bool,
}

/// The page always keeps a transcript.
struct PageHost(String);

impl Host for PageHost {
    fn serve(&mut self, _: &HostRequest) -> HostReply {
        HostReply::Done(self.0.clone())
    }
}

fn hosted(mut game: Game) -> Game {
    game.set_host(PageHost(game.last_turn().message("web_transcript_place", &[])));
    game
}

impl Clone for PageGame {
    fn clone(&self) -> Self {
        let (game, log, places) = (hosted(keeping::duplicate(&self.game)), self.log.clone(), self.places.clone());
        Self { game, log, places, unsent: self.unsent.clone(), ..*self }
    }
}

impl PageGame {
    /// Goes on from where the player was.
    pub fn open(storage_copy: &Arc<StorageCopy>, edition: &Edition, opening: &Opening) -> Self {
        let places = SaveLocation::new(edition.story, edition.home.cloned());
        let places = opening.published_as.iter().cloned().fold(places, SaveLocation::published_as);
        let Released { files, game: earlier } = Released::read(&opening.released, edition, &places);
        storage_copy.contents().released = files;
        let keeper = Keeper::new(storage_copy.clone(), places.clone(), Platform::Page, opening.entropy);
        let (mut game, mut log) = if let Some((mut game, log)) = earlier {
            keeping::keep(&mut game, keeper);
            (game, log)
        } else {
            let game = keeping::start(edition.story, opening.seed, edition.story.settings(), keeper);
            let log = Log::new(&game, &places, edition.build);
            (game, log)
        };
        if let Some(resumed) = keeping::resume(&mut game, opening.bookmark.as_deref()) {
            log = log_of(&game, resumed, &places, edition);
        }
        let mut page_game =
            Self { game: hosted(game), log, places, unsent: Vec::new(), is_fresh: true, has_played: false };
        page_game.replay_if_edited(edition, page_game.places.clone());
        page_game
    }

    /// False if the files now hold another story.
    pub fn follow_edits(&mut self, edition: &Edition) -> bool {
        if self.log.build == edition.build {
            return true;
        }
        let places = SaveLocation::new(edition.story, edition.home.cloned());
        let is_same = places.may_have_been(&self.places, edition.story);
        if is_same {
            self.replay_if_edited(edition, places);
        }
        is_same
    }

    /// An author wants to see what their edit does to the game so far.
    fn replay_if_edited(&mut self, edition: &Edition, places: SaveLocation) {
        if self.log.build == edition.build {
            return;
        }
        let (log, game) = match Log::replay(edition.story, &self.log.transcript, None, edition.build) {
            Ok((log, replay)) => (log, replay.game),
            Err(_) => {
                let mut game = Game::new(edition.story, self.game.seed());
                // If that fails too, the game stays among the kept ones.
                let _ = game.restore(&self.game.save());
                (Log::new(&game, &places, edition.build), game)
            }
        };
        let bookmark = keeping::bookmark(&self.game);
        keeping::continue_after_edit(&mut self.game, game, places.clone());
        (self.log, self.places, self.is_fresh) = (log, places, true);
        self.has_played |= bookmark != keeping::bookmark(&self.game);
    }

    pub fn show_all(&mut self) {
        self.is_fresh = true;
    }

    pub fn play(&mut self, made: &PlayerInput, edition: &Edition) {
        match keeping::play(&mut self.game, made) {
            Played::Made(typed) => {
                let turn = self.game.last_turn();
                let echo =
                    matches!(made, PlayerInput::Cancel(_)).then(|| turn.message("web_cancel", &[])).or(typed.clone());
                self.unsent.extend(self.log.add(turn, echo, typed.as_deref()));
                self.has_played = true;
            }
            Played::CaughtUp(resumed) => {
                self.log = log_of(&self.game, Resumed { is_partial: true, ..resumed }, &self.places, edition);
                (self.log.build, self.is_fresh) = (edition.build.into(), true);
            }
            Played::Void => {}
        }
    }

    pub fn restart(&mut self, edition: &Edition, seed: u64) {
        let game = keeping::next_game(&self.game, edition.story, seed);
        self.begin(Log::new(&game, &self.places, edition.build), game);
    }

    fn begin(&mut self, log: Log, game: Game) {
        keeping::replace(&mut self.game, game);
        (self.log, self.is_fresh, self.has_played) = (log, true, true);
    }

    /// Restores a save, or plays a transcript.
    pub fn import(&mut self, edition: &Edition, text: &str, is_sure: bool) -> Imported {
        let must_ask = !is_sure && keeping::has_begun(&self.game);
        let is_save =
            text.trim_start_matches('\u{FEFF}').trim_start().starts_with('{') && !text.contains("\n#prithee ");
        let refusal = if is_save {
            match keeping::why_not_restorable(&self.game, text) {
                None if must_ask => return Imported::Unsure,
                None => {
                    self.play(&PlayerInput::Restore(text.into()), edition);
                    return Imported::Done;
                }
                Some(refusal) => refusal,
            }
        } else {
            match Log::replay(edition.story, text, Some(&self.places), edition.build) {
                Ok(_) if must_ask => return Imported::Unsure,
                Ok((mut log, mut replay)) => {
                    keeping::copy_lasting(&self.game, &mut replay.game);
                    let note = (!replay.is_exact).then(|| replay.game.last_turn().message("replay_inexact", &[]));
                    log.entries.splice(..0, note.map(|note| shown(&Entry::note(note))));
                    self.begin(log, replay.game);
                    return Imported::Done;
                }
                Err(Unplayable::Unknown) => return Imported::Unknown,
                Err(Unplayable::Refused(refusal)) => refusal,
            }
        };
        self.unsent.push(shown(&Entry::note(refusal)));
        Imported::Done
    }

    /// Keeps the log. Gives the entries to show, and whether they replace those that are shown.
    pub fn finish(&mut self) -> (Vec<Shown>, bool) {
        let (unsent, is_fresh) = (std::mem::take(&mut self.unsent), std::mem::take(&mut self.is_fresh));
        let entries = if is_fresh { self.log.entries.clone() } else { unsent };
        if std::mem::take(&mut self.has_played) {
            self.log.keep(&self.game);
        }
        (entries, is_fresh)
    }
}

/// The log that was kept with a game. Where that is gone or does not say all, the game's last turn does.
fn log_of(game: &Game, Resumed { log, is_partial }: Resumed, places: &SaveLocation, edition: &Edition) -> Log {
    let fresh = Log::new(game, places, edition.build);
    let Some(mut log) = log.and_then(|log| serde_json::from_str::<Log>(&log).ok()) else { return fresh };
    if is_partial {
        log.entries.extend(fresh.entries);
    }
    if log.transcript.is_empty() {
        (log.transcript, log.build) = (fresh.transcript, fresh.build);
    } else if log.build != edition.build && edition.home.is_none() {
        // In a new release the same moves might go another way, so the transcript says where they led.
        log.transcript += &keeping::transcript_move(game.last_turn(), None);
        log.build = fresh.build;
    }
    log
}
