//! The names of saves and autosaves in a store, and the list of those that are a story's.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::io;

use prithee_engine::{Game as Engine, ListedSave, SaveHeader, Summary};
use prithee_model::Orderable;

use super::keeper::Keeper;

/// A prefix keeps a slot such as `con` from being a device on Windows.
const NAMED: &str = "save-";
const ENDING: &str = ".json";
/// The start of every kept game's slot. In the first release it was the whole name of the only such slot.
pub(super) const AUTOSAVE: &str = "autosave";
pub(super) const PREVIOUS_AUTOSAVE: &str = "previous-autosave";
/// Leaves room in a slot's name for a number that tells it from its namesakes.
const LONGEST_SLOT: usize = 40;

/// The name of an autosave. It holds enough to order autosaves and match them to games without reading them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct AutosaveName {
    pub folder: String,
    /// What the player knows the game by.
    pub number: u64,
    pub game: u64,
    /// How often the game's world has changed.
    pub step: u64,
    /// Later autosaves have higher ones, even if the clock is put back.
    pub time: u64,
    pub writer: u64,
}

impl AutosaveName {
    pub fn of(key: &str) -> Option<Self> {
        let (folder, name) = key.split_once('/')?;
        let mut fields = name.strip_prefix(AUTOSAVE)?.strip_suffix(ENDING)?.strip_prefix('-')?.split('-');
        let mut next = |radix| u64::from_str_radix(fields.next()?, radix).ok();
        let (number, game, step, time, writer) = (next(10)?, next(16)?, next(10)?, next(16)?, next(16)?);
        Some(Self { folder: folder.into(), number, game, step, time, writer }).filter(|stamp| stamp.key() == key)
    }

    pub fn key(&self) -> String {
        let Self { folder, number, game, step, time, writer } = self;
        format!("{folder}/{AUTOSAVE}-{number}-{game:x}-{step}-{time:x}-{writer:x}{ENDING}")
    }

    /// The key of the text that the platform showed of this game.
    pub fn log_key(&self) -> String {
        self.key().replacen(&format!("/{AUTOSAVE}-"), "/log-", 1)
    }
}

/// The key for a named save. `~2` and so on are added where another story's save has the name.
pub(super) fn named_key(folder: &str, slot: &str, attempt: usize) -> String {
    let suffix = if attempt > 1 { format!("~{attempt}") } else { String::new() };
    format!("{folder}/{NAMED}{slot}{suffix}{ENDING}")
}

/// The slot that a player can type for a file, which may have been named by hand or by a browser's download.
fn slot_of(key: &str) -> Option<String> {
    let name = key.split_once('/')?.1.to_lowercase();
    let name = name.strip_prefix(NAMED)?.strip_suffix(ENDING)?;
    let name = name.rsplit_once('~').filter(|(_, attempt)| attempt.parse::<u32>().is_ok()).map_or(name, |it| it.0);
    let words = name
        .split_whitespace()
        .map(|word| word.replace(|it: char| !it.is_alphanumeric() && it != '-' && it != '_', ""));
    let slot: String =
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").chars().take(LONGEST_SLOT).collect();
    Some(if slot.is_empty() { "_".into() } else { slot })
}

/// A named save or a kept game.
#[derive(Clone, Debug)]
pub(super) struct StoredSave {
    pub key: String,
    pub slot: String,
    pub stamp: Option<AutosaveName>,
    /// None if it cannot be read.
    pub header: Option<SaveHeader>,
    pub is_ours: bool,
}

impl StoredSave {
    pub fn summary(&self) -> Option<&Summary> {
        self.header.as_ref()?.summary.as_ref()
    }

    pub fn is_spare(&self) -> bool {
        self.header.as_ref().and_then(|header| header.label.as_ref()).is_some_and(|label| label.is_spare)
    }

    pub fn follows(&self) -> Option<&str> {
        self.header.as_ref()?.label.as_ref()?.follows.as_deref()
    }
}

impl Keeper {
    /// The key of every text that may be this story's, with those in its own folder first.
    pub(super) fn keys(&self) -> Vec<String> {
        let keys_in = |folder: String| {
            let mut names = self.store.names(&folder);
            // Lower case first, which is what SAVE writes.
            names.sort_by_cached_key(|name| (*name != name.to_lowercase(), name.len(), name.clone()));
            names.into_iter().map(move |name| format!("{folder}/{name}"))
        };
        let stored = self.places.folders(&*self.store).into_iter().flat_map(keys_in);
        stored.filter(|key| !self.unstored.contains_key(key)).chain(self.unstored.keys().cloned()).collect()
    }

    pub(super) fn read(&self, key: &str) -> io::Result<String> {
        self.unstored.get(key).map_or_else(|| self.store.read(key), |unstored| Ok(unstored.text(&self.places.identity)))
    }

    /// Nothing if it has gone since it was listed.
    fn entry(&self, engine: &Engine, key: String, slot: String) -> Option<StoredSave> {
        let header = match self.read(&key) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return None,
            text => text.ok().and_then(|text| SaveHeader::read(&text, engine.story()).ok()),
        };
        let is_ours = header.as_ref().is_none_or(|it| self.places.includes(&it.identity, engine.story()));
        Some(StoredSave { stamp: AutosaveName::of(&key), key, slot, header, is_ours })
    }

    /// The named saves whose slots pass a test, whatever story they are of.
    pub(super) fn named(&self, engine: &Engine, passes: impl Fn(&str) -> bool) -> Vec<StoredSave> {
        let slots = self.keys().into_iter().filter_map(|key| Some((slot_of(&key).filter(|slot| passes(slot))?, key)));
        slots.filter_map(|(slot, key)| self.entry(engine, key, slot)).collect()
    }

    /// This story's autosaves, latest first. It includes any that were replaced, but that a killed process failed to
    /// remove.
    pub(super) fn autosaves(&self, engine: &Engine) -> Vec<StoredSave> {
        let mut stamps: Vec<_> = self.keys().iter().filter_map(|key| AutosaveName::of(key)).collect();
        stamps.order_by_key(|stamp| Reverse(stamp.time));
        let entry = |stamp: AutosaveName| self.entry(engine, stamp.key(), format!("{AUTOSAVE}-{}", stamp.number));
        stamps.into_iter().filter_map(entry).filter(|entry| entry.is_ours).collect()
    }

    /// One autosave for each kept game, latest first.
    pub(super) fn games(&self, engine: &Engine) -> Vec<StoredSave> {
        let mut all = self.autosaves(engine);
        let followed: BTreeSet<_> = all.iter().filter_map(|entry| Some(entry.follows()?.to_owned())).collect();
        all.retain(|entry| !followed.contains(&entry.key));
        all
    }

    /// All that a player can restore, each with a slot of its own: the named saves, then the kept games.
    pub(super) fn catalogue(&self, engine: &Engine) -> Vec<StoredSave> {
        let mut all = self.named(engine, |_| true);
        all.retain(|entry| entry.is_ours);
        let named = all.len();
        all.extend(self.games(engine).into_iter().filter(|entry| !entry.is_spare()));
        let mut taken = BTreeSet::new();
        let namesakes: Vec<_> = (0..all.len()).filter(|&at| !taken.insert(all[at].slot.clone())).collect();
        for at in namesakes {
            let start: String = all[at].slot.chars().take(LONGEST_SLOT - 4).collect();
            let mut others = (2..).map(|number| format!("{start}-{number}"));
            all[at].slot = others.find(|slot| taken.insert(slot.clone())).unwrap_or_default();
        }
        all[..named].sort_by_cached_key(|entry| (Reverse(self.written(entry)), entry.slot.clone()));
        all
    }

    fn written(&self, entry: &StoredSave) -> Option<u64> {
        let label = entry.header.as_ref().and_then(|header| header.label.as_ref());
        label.map(|label| label.written).or_else(|| self.store.written(&entry.key))
    }

    pub(super) fn listed(&self, entry: &StoredSave) -> ListedSave {
        ListedSave {
            slot: entry.slot.clone(),
            is_current: entry.stamp.is_some() && entry.stamp == self.playthrough.stamp,
            is_held: self.unstored.contains_key(&entry.key),
            summary: entry.summary().cloned(),
            age: self.written(entry).map(|written| self.store.now().saturating_sub(written) / 1000),
        }
    }
}
