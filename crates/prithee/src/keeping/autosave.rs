//! Keeps each playthrough as it goes, and sees that the store stays within its bounds.

use std::cmp::Reverse;
use std::io;
use std::sync::Arc;

use prithee_engine::{Game as Engine, KeeperNote, SaveBody};
use prithee_model::Orderable;
use prithee_world::World;

use super::catalogue::{AutosaveName, StoredSave};
use super::keeper::{Keeper, Platform, Unstored, is_full};

/// How many of the latest games are kept, and how many more of the longest.
const LATEST: usize = 10;
const LONGEST: usize = 10;
/// How many games keep their log, and how many spare autosaves are kept. Each open window may need one of each.
const WINDOWS: usize = 4;

/// The game that a window is playing.
#[derive(Clone)]
pub(super) struct Playthrough {
    id: u64,
    /// The name of its autosave, once it has one.
    pub stamp: Option<AutosaveName>,
    /// The checksum and the world of the game when it was last kept or restored.
    checksum: String,
    world: Option<World>,
    /// It was restored from a named save, and has not changed since.
    pub is_copy: bool,
    /// This window has already removed older games to make room for it.
    has_made_room: bool,
}

impl Playthrough {
    pub fn new(id: u64) -> Self {
        Self { id, stamp: None, checksum: String::new(), world: None, is_copy: false, has_made_room: false }
    }

    fn has_moved(&self, engine: &Engine) -> bool {
        self.world.as_ref().is_none_or(|world| world.progress() != engine.world().progress() || world != engine.world())
    }
}

impl Keeper {
    /// Begins to follow a game that has just been restored, from this autosave or from some other save. If an edited
    /// story could not take the whole autosave, that is left in place, since the author may yet undo the edit.
    pub(super) fn follow_restored_game(&mut self, engine: &Engine, stamp: Option<AutosaveName>) {
        let stamp = stamp.filter(|_| !engine.is_partial());
        let id = stamp.as_ref().map_or_else(|| self.new_game_id(), |stamp| stamp.game);
        self.playthrough = Playthrough { stamp, world: Some(engine.world().fork()), ..Playthrough::new(id) };
    }

    /// Marks the game as needing no autosave until it changes, so that merely opening it does not disturb other
    /// windows.
    pub(super) fn count_as_kept(&mut self, engine: &mut Engine) {
        self.playthrough.checksum = SaveBody::for_autosave(engine).checksum;
        self.playthrough.world = Some(engine.world().fork());
    }

    /// Keeps the games that have been replaced, and begins a playthrough for the one that now is.
    pub(crate) fn notice_replaced(&mut self, engine: &mut Engine) {
        let (mut restored, replaced) = (self.restoring.take(), engine.take_replaced());
        if replaced.is_empty() {
            return;
        }
        let mut replaced = replaced.into_iter().peekable();
        while let Some(old) = replaced.next() {
            let (source, own) = (restored.take(), self.playthrough.stamp.clone());
            self.set_aside(old);
            let new = replaced.peek().unwrap_or(engine);
            let stamp = source.as_ref().and_then(|entry| entry.stamp.clone()).filter(|it| Some(it) != own.as_ref());
            let is_as_saved =
                |entry: &StoredSave| entry.summary().is_some_and(|it| it.turns == new.world().progress().turn);
            let is_copy = source.is_some_and(|entry| {
                is_as_saved(&entry)
                    && (entry.stamp.is_none() || entry.is_spare())
                    && !self.unstored.contains_key(&entry.key)
            });
            self.follow_restored_game(new, stamp);
            self.playthrough.is_copy = is_copy;
        }
    }

    fn set_aside(&mut self, mut old: Engine) {
        if self.is_spare(&old) {
            return self.playthrough.stamp.iter().for_each(|stamp| self.remove(stamp));
        }
        if self.platform != Platform::Program {
            self.keep(&mut old);
        }
        let is_stored = self.platform != Platform::Program && self.autosave_failure.is_none();
        if !is_stored && (self.playthrough.stamp.is_none() || self.playthrough.has_moved(&old)) {
            self.keep_in_memory(old);
        }
    }

    fn is_spare(&self, engine: &Engine) -> bool {
        !engine.has_begun() || self.playthrough.is_copy && !self.playthrough.has_moved(engine)
    }

    /// Keeps a replaced game in memory.
    fn keep_in_memory(&mut self, game: Engine) {
        let stamp = self.next_stamp(&self.stamps(), true);
        let follows = self.playthrough.stamp.as_ref().map(AutosaveName::key);
        follows.iter().for_each(|key| drop(self.unstored.remove(key)));
        let label = KeeperNote { written: self.store.now(), follows, is_spare: false };
        self.unstored.insert(stamp.key(), Unstored::Game(Arc::new(game), label));
        let turns = |(key, unstored): (&String, &Unstored)| match unstored {
            Unstored::Game(game, _) => Some((AutosaveName::of(key)?, game.world().progress().turn)),
            Unstored::Save(_) => None,
        };
        for stamp in games_to_drop(self.unstored.iter().filter_map(turns).collect()) {
            self.unstored.remove(&stamp.key());
        }
    }

    fn stamps(&self) -> Vec<AutosaveName> {
        self.keys().iter().filter_map(|key| AutosaveName::of(key)).collect()
    }

    /// The autosave that another window has made of this game, if that has replaced this window's.
    fn overtaken_by(&self, stamps: &[AutosaveName]) -> Option<AutosaveName> {
        let own = self.playthrough.stamp.as_ref().filter(|own| !stamps.contains(own))?;
        stamps.iter().filter(|other| other.game == own.game).max_by_key(|other| (other.step, other.time)).cloned()
    }

    /// The autosave that another window has made of this game, if the other window has played further.
    pub(super) fn left_behind(&self) -> Option<AutosaveName> {
        let own = self.playthrough.stamp.as_ref().filter(|_| self.platform != Platform::Program)?;
        self.overtaken_by(&self.stamps()).filter(|other| other.step != own.step)
    }

    fn next_stamp(&self, stamps: &[AutosaveName], has_moved: bool) -> AutosaveName {
        let Playthrough { id, stamp: own, .. } = &self.playthrough;
        let above = |field: fn(&AutosaveName) -> u64| stamps.iter().map(field).max().unwrap_or(0).saturating_add(1);
        AutosaveName {
            folder: self.places.folder.clone(),
            number: own.as_ref().map_or_else(|| above(|stamp| stamp.number), |own| own.number),
            game: *id,
            step: own.as_ref().map_or(0, |own| own.step.wrapping_add(has_moved.into())),
            time: self.store.now().max(above(|stamp| stamp.time)),
            writer: self.writer,
        }
    }

    /// Writes the game if it has changed. True if it has had to become a game of its own, because another window has
    /// gone on with the one that it was.
    pub(crate) fn keep(&mut self, engine: &mut Engine) -> bool {
        if self.platform == Platform::Program || self.platform == Platform::Terminal && !engine.has_begun() {
            return false;
        }
        let contents = SaveBody::for_autosave(engine);
        if contents.checksum == self.playthrough.checksum && self.autosave_failure.is_none() {
            return false;
        }
        let (stamps, has_moved, mut has_branched) = (self.stamps(), self.playthrough.has_moved(engine), false);
        if let Some(other) = self.overtaken_by(&stamps) {
            if !has_moved {
                self.autosave_failure = None;
                return false;
            }
            has_branched = self.playthrough.stamp.as_ref().is_some_and(|own| own.step != other.step);
            self.playthrough.stamp = Some(other).filter(|_| !has_branched);
            if has_branched {
                self.playthrough = Playthrough::new(self.new_game_id());
            }
        }
        let outcome = self.write_autosave(engine, contents, self.next_stamp(&stamps, has_moved));
        self.autosave_failure = outcome.err().map(|error| self.reason(engine, &error));
        has_branched
    }

    fn write_autosave(&mut self, engine: &Engine, contents: SaveBody, stamp: AutosaveName) -> io::Result<()> {
        let (is_spare, earlier) = (self.is_spare(engine), self.playthrough.stamp.clone());
        let is_new = !self.playthrough.has_made_room;
        if is_new {
            // An autosave that a killed process failed to remove is recognized by the one that follows it. That one is
            // about to be replaced, so the tidying must come first.
            self.tidy(engine);
        }
        let label =
            KeeperNote { written: self.store.now(), follows: earlier.as_ref().map(AutosaveName::key), is_spare };
        let write = |contents: &SaveBody| {
            self.write(&stamp.key(), &contents.to_json(&self.places.identity, Some(label.clone())), true)
        };
        write(&contents).or_else(|error| if is_full(&error) { write(&SaveBody::of(engine)) } else { Err(error) })?;
        if let Some(earlier) = earlier {
            // A game that was kept in memory may also have an earlier autosave in the store.
            if let Some(Unstored::Game(_, KeeperNote { follows: Some(key), .. })) = self.unstored.remove(&earlier.key())
            {
                AutosaveName::of(&key).iter().for_each(|older| self.remove(older));
            }
            self.remove(&earlier);
        }
        let (id, checksum, world) = (self.playthrough.id, contents.checksum, Some(engine.world().fork()));
        let is_copy = self.playthrough.is_copy && is_spare;
        self.playthrough = Playthrough { id, stamp: Some(stamp), checksum, world, is_copy, has_made_room: !is_spare };
        self.retry_unstored();
        if is_new {
            self.places.register(&*self.store);
            self.tidy(engine);
        }
        Ok(())
    }

    /// The store may have room again for what it refused.
    fn retry_unstored(&mut self) {
        let (store, identity) = (&self.store, &self.places.identity);
        self.unstored.retain(|key, unstored| store.write(key, &unstored.text(identity), false).is_err());
    }

    /// What cannot be removed does no harm.
    fn remove(&self, stamp: &AutosaveName) {
        let _ = self.store.remove(&stamp.key());
        if self.platform == Platform::Page {
            let _ = self.store.remove(&stamp.log_key());
        }
    }

    /// Removes the autosaves that others have replaced, and those beyond the bounds. One that cannot be read stays,
    /// since a later release may have written it.
    fn tidy(&self, engine: &Engine) {
        let mut all = self.autosaves(engine);
        all.retain(|entry| entry.header.is_some() && !self.unstored.contains_key(&entry.key));
        let followed: Vec<_> = all.iter().filter_map(|entry| AutosaveName::of(entry.follows()?)).collect();
        let (stale, live): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|entry| entry.stamp.as_ref().is_some_and(|stamp| followed.contains(stamp)));
        let stamps =
            |entries: &[StoredSave]| entries.iter().filter_map(|entry| entry.stamp.clone()).collect::<Vec<_>>();
        let shown = stamps(&live[..live.len().min(WINDOWS)]);
        let (spares, games): (Vec<_>, Vec<_>) = live.into_iter().partition(StoredSave::is_spare);
        let turns =
            |entry: StoredSave| Some((entry.stamp.clone()?, entry.summary().map_or(0, |summary| summary.turns)));
        let unwanted = games_to_drop(games.into_iter().filter_map(turns).collect());
        let unwanted = stamps(&stale).into_iter().chain(stamps(&spares).into_iter().skip(WINDOWS)).chain(unwanted);
        unwanted.filter(|it| Some(it) != self.playthrough.stamp.as_ref()).for_each(|stamp| self.remove(&stamp));
        self.drop_logs(&shown);
    }

    /// Removes the logs of all games but these. False if there were none.
    pub(super) fn drop_logs(&self, but: &[AutosaveName]) -> bool {
        let is_log = |key: &String| key.split_once('/').is_some_and(|(_, name)| name.starts_with("log-"));
        let is_unwanted = |key: &String| is_log(key) && but.iter().all(|stamp| stamp.log_key() != *key);
        let keys = if self.platform == Platform::Page { self.keys() } else { Vec::new() };
        keys.into_iter().filter(is_unwanted).filter(|key| self.store.remove(key).is_ok()).count() > 0
    }

    /// Stores what the platform shows of the game, beside its autosave. False if there is no room.
    pub(super) fn keep_log(&self, log: &str) -> bool {
        let own = self
            .playthrough
            .stamp
            .as_ref()
            .filter(|own| self.autosave_failure.is_none() && self.stamps().contains(own));
        own.is_none_or(|own| self.write(&own.log_key(), log, true).is_ok())
    }
}

/// Given each game with its number of turns, picks those that are neither among the latest nor among the longest of the
/// rest.
fn games_to_drop(mut games: Vec<(AutosaveName, u32)>) -> Vec<AutosaveName> {
    games.order_by_key(|(stamp, _)| Reverse(stamp.time));
    let mut older = games.split_off(games.len().min(LATEST));
    older.order_by_key(|&(_, turns)| Reverse(turns));
    older.into_iter().skip(LONGEST).map(|(stamp, _)| stamp).collect()
}
