//! Serves a game's SAVE, RESTORE and SAVES from a store.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::Arc;

use prithee_engine::{
    DEFAULT_SLOT, Game as Engine, HostOutcome, Identity, KeeperNote, Lasting, ListedSave, SaveBody, SaveHeader,
    is_choosing_save, is_listing_saves,
};
use prithee_story::stable_hash;

use super::autosave::Playthrough;
use super::catalogue::{AUTOSAVE, PREVIOUS_AUTOSAVE, StoredSave, named_key};
use super::places::SaveLocation;
use super::store::Store;
use crate::wording::{Param, message};

/// Who is playing, which settles what is written unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Platform {
    /// Nothing is written but by SAVE and for lasting variables. A game that is replaced can be restored until the process ends.
    Program,
    /// Each move of a game that has begun is written.
    Terminal,
    /// Every move is written, since a reload must come back even to a game that has not begun.
    Page,
}

/// A save or a replaced game that is only in memory, because the store refused it or the platform writes nothing
/// unasked.
#[derive(Clone)]
pub(super) enum Unstored {
    Save(Arc<str>),
    /// A replaced game. It is turned into a save only if the player restores it.
    Game(Arc<Engine>, KeeperNote),
}

impl Unstored {
    pub fn text(&self, identity: &Identity) -> String {
        match self {
            Self::Save(text) => text.to_string(),
            Self::Game(game, label) => SaveBody::with_history(game).to_json(identity, Some(label.clone())),
        }
    }
}

/// Keeps the games of one window.
#[derive(Clone)]
pub struct Keeper {
    pub(super) store: Arc<dyn Store>,
    pub(super) places: SaveLocation,
    pub(super) platform: Platform,
    pub(super) unstored: BTreeMap<String, Unstored>,
    pub(super) playthrough: Playthrough,
    /// What has just been read for a RESTORE.
    pub(super) restoring: Option<StoredSave>,
    /// Why the game is not being kept.
    pub(super) autosave_failure: Option<String>,
    /// The game's lasting variables as they were when the store last had them, and why it has not since.
    pub(super) lasting_as_stored: Lasting,
    pub(super) lasting_failure: Option<String>,
    /// Tells this window from any other.
    pub(super) writer: u64,
    games_begun: u64,
}

impl Keeper {
    /// `entropy` must differ from that of any other window.
    pub fn new(store: Arc<dyn Store>, places: SaveLocation, platform: Platform, entropy: u64) -> Self {
        let writer = stable_hash(entropy.to_le_bytes()) >> 24;
        let (unstored, playthrough) = (BTreeMap::new(), Playthrough::new(writer));
        let (restoring, autosave_failure, lasting_as_stored, lasting_failure) = Default::default();
        Self {
            store,
            places,
            platform,
            unstored,
            playthrough,
            restoring,
            autosave_failure,
            lasting_as_stored,
            lasting_failure,
            writer,
            games_begun: 0,
        }
    }

    pub(super) fn new_game_id(&mut self) -> u64 {
        self.games_begun += 1;
        stable_hash([self.writer, self.games_begun].into_iter().flat_map(u64::to_le_bytes)) >> 24
    }

    pub(crate) fn save(&mut self, engine: &Engine, slot: &str, overwrite: bool) -> HostOutcome {
        let number = slot.strip_prefix(AUTOSAVE).map(|rest| rest.trim_start_matches('-'));
        let namesakes = self.named(engine, |own| own == slot);
        // A save from before the story had this title is left alone.
        let is_rival = |entry: &&StoredSave| {
            let is_alike =
                |it: &SaveHeader| it.identity.title == self.places.identity.title || it.identity.ifid.is_some();
            entry.is_ours && entry.header.as_ref().is_none_or(is_alike)
        };
        let earlier = namesakes.iter().find(is_rival).map(|entry| entry.key.clone());
        if number.is_some_and(|number| number.is_empty() || earlier.is_none() && number.parse::<u64>().is_ok()) {
            return HostOutcome::Failed(message(engine, "platform_slot_reserved", &[]));
        } else if earlier.is_some() && !overwrite {
            return HostOutcome::Exists;
        }
        let mut unused = (1..).map(|attempt| named_key(&self.places.folder, slot, attempt));
        let is_free = |key: &String| namesakes.iter().all(|entry| entry.key.to_lowercase() != *key);
        let key = earlier.clone().or_else(|| unused.find(is_free)).unwrap_or_default();
        let label = KeeperNote { written: self.store.now(), ..KeeperNote::default() };
        let text = SaveBody::of(engine).to_json(&self.places.identity, Some(label));
        match self.write(&key, &text, earlier.is_some()) {
            Ok(()) => {
                self.unstored.remove(&key);
                self.places.register(&*self.store);
                HostOutcome::Done(slot.into())
            }
            Err(error) if error.kind() == ErrorKind::AlreadyExists && earlier.is_none() => HostOutcome::Exists,
            Err(error)
                if self.platform == Platform::Page && (earlier.is_none() || self.unstored.contains_key(&key)) =>
            {
                self.unstored.insert(key, Unstored::Save(text.into()));
                HostOutcome::Held(self.reason(engine, &error))
            }
            Err(error) => HostOutcome::Failed(self.reason(engine, &error)),
        }
    }

    /// Where there is no room, what the page showed of other games is given up to make some.
    pub(super) fn write(&self, key: &str, text: &str, overwrite: bool) -> io::Result<()> {
        match self.store.write(key, text, overwrite) {
            Err(error) if is_full(&error) && self.drop_logs(&[]) => self.store.write(key, text, overwrite),
            outcome => outcome,
        }
    }

    pub(crate) fn restore(&mut self, engine: &Engine, slot: &str) -> HostOutcome {
        if is_listing_saves(engine) {
            return HostOutcome::Listed(self.list(engine));
        }
        let choice = || HostOutcome::Listed(self.list(engine).into_iter().filter(|save| !save.is_current).collect());
        if is_choosing_save(engine) && !self.is_plainly_meant(engine, slot) {
            return choice();
        }
        match self.find(engine, slot) {
            Ok(StoredSave { is_ours: false, header: Some(header), .. }) => HostOutcome::Foreign(header.identity.title),
            Ok(entry) => match self.read(&entry.key) {
                Ok(save) => {
                    self.restoring = Some(entry);
                    HostOutcome::Ours(save)
                }
                Err(error) => HostOutcome::Failed(self.reason(engine, &error)),
            },
            // RESTORE GAME may not have been meant as a name.
            Err(_) if slot == DEFAULT_SLOT => choice(),
            Err(slots) => HostOutcome::Missing(slots),
        }
    }

    /// A script that types SAVE and then RESTORE is not asked which, so long as it has named no save.
    fn is_plainly_meant(&self, engine: &Engine, usual: &str) -> bool {
        let ours = || self.named(engine, |_| true).into_iter().filter(|entry| entry.is_ours);
        self.platform == Platform::Program && ours().map(|entry| entry.slot).eq([usual])
    }

    /// The save in a slot, or else the slots that there are.
    pub(super) fn find(&self, engine: &Engine, slot: &str) -> Result<StoredSave, Vec<String>> {
        let namesakes = self.named(engine, |own| own == slot);
        if let Some(entry) = namesakes.iter().find(|entry| entry.is_ours) {
            return Ok(entry.clone());
        }
        let all = self.catalogue(engine);
        let is_another = |entry: &&StoredSave| entry.stamp.is_some() && entry.stamp != self.playthrough.stamp;
        let found = match slot {
            AUTOSAVE => self.latest_begun(engine),
            PREVIOUS_AUTOSAVE => all.iter().find(is_another).cloned(),
            _ => all.iter().find(|entry| entry.slot == slot).cloned(),
        };
        found.or(namesakes.into_iter().next()).ok_or_else(|| all.into_iter().map(|entry| entry.slot).collect())
    }

    /// The kept game that was last played.
    pub(super) fn latest_begun(&self, engine: &Engine) -> Option<StoredSave> {
        let has_begun = |entry: &StoredSave| entry.summary().is_some_and(|it| it.turns > 0 || !entry.is_spare());
        self.games(engine).into_iter().find(has_begun)
    }

    pub(super) fn list(&self, engine: &Engine) -> Vec<ListedSave> {
        self.catalogue(engine).iter().map(|entry| self.listed(entry)).collect()
    }

    /// A failure and its place, for the player to read.
    pub(super) fn reason(&self, engine: &Engine, error: &io::Error) -> String {
        match self.store.place(&self.places.folder) {
            Some(place) => format!("{place}: {error}"),
            None => message(
                engine,
                "web_storage_fault",
                &[("kind", Param::Text(if is_full(error) { "full" } else { "denied" }))],
            ),
        }
    }
}

pub(super) fn is_full(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge)
}
