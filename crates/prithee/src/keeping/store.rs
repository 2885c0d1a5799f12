//! What a platform provides.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Texts by key, and a clock. A key is `FOLDER/NAME`, where the folder may be empty.
pub trait Store: Send + Sync {
    /// Every folder.
    fn folders(&self) -> Vec<String>;

    /// The names in a folder, which need not exist.
    fn names(&self, folder: &str) -> Vec<String>;

    /// Gives the whole text.
    fn read(&self, key: &str) -> io::Result<String>;

    /// Stores all of the text or none. Without `overwrite`, a key in use is [`ErrorKind::AlreadyExists`].
    fn write(&self, key: &str, text: &str, overwrite: bool) -> io::Result<()>;

    /// Removes a text.
    fn remove(&self, key: &str) -> io::Result<()>;

    /// The time, in milliseconds since 1970.
    fn now(&self) -> u64;

    /// When a text was stored, if that is known.
    fn written(&self, _key: &str) -> Option<u64> {
        None
    }

    /// A folder's place, if a player could look there.
    fn place(&self, _folder: &str) -> Option<String> {
        None
    }
}

/// A store that lasts as long as the process, and whose clock stands still.
#[derive(Debug, Default)]
pub struct MemoryStore(Mutex<BTreeMap<String, String>>);

impl MemoryStore {
    /// All that it holds.
    pub fn texts(&self) -> MutexGuard<'_, BTreeMap<String, String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store for MemoryStore {
    fn folders(&self) -> Vec<String> {
        let mut folders: Vec<_> = self.texts().keys().filter_map(|key| Some(key.split_once('/')?.0.into())).collect();
        folders.dedup();
        folders
    }

    fn names(&self, folder: &str) -> Vec<String> {
        self.texts().keys().filter_map(|key| Some(key.strip_prefix(folder)?.strip_prefix('/')?.into())).collect()
    }

    fn read(&self, key: &str) -> io::Result<String> {
        self.texts().get(key).cloned().ok_or(ErrorKind::NotFound.into())
    }

    fn write(&self, key: &str, text: &str, overwrite: bool) -> io::Result<()> {
        let mut texts = self.texts();
        if !overwrite && texts.contains_key(key) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        texts.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.texts().remove(key).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn now(&self) -> u64 {
        0
    }
}
