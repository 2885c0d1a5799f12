//! A copy of the browser's storage, which the engine cannot reach while it works.
//!
//! What is written to the copy is handed to the page, which stores it. If the browser refuses a write, the page asks for
//! the same thing again, and this time that write fails. So nothing that the player is told rests on a write that failed.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use prithee::keeping::Store;
use prithee_model::Orderable;
use serde::Deserialize;

/// A key and its text, or none to remove it.
pub type Write = (String, Option<Arc<str>>);

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    Full,
    Denied,
}

#[derive(Clone, Default)]
pub struct Contents {
    pub stored: BTreeMap<String, Arc<str>>,
    /// What the first release stored, under the keys that it would have now.
    pub released: BTreeMap<String, Arc<str>>,
    pub now: u64,
    pub writes: Vec<Write>,
    /// By position in `writes`.
    pub refused: Vec<(usize, Fault)>,
}

#[derive(Default)]
pub struct StorageCopy(Mutex<Contents>);

impl StorageCopy {
    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn keys(&self) -> Vec<String> {
        let Contents { stored, released, .. } = &*self.contents();
        stored.keys().chain(released.keys().filter(|key| !stored.contains_key(*key))).cloned().collect()
    }
}

impl Contents {
    pub fn set(&mut self, (key, text): Write) {
        match text {
            Some(text) => self.stored.insert(key, text),
            None => self.stored.remove(&key),
        };
    }

    fn write(&mut self, write: Write) -> io::Result<()> {
        self.writes.push(write.clone());
        match self.refused.iter().find(|(at, _)| at + 1 == self.writes.len()) {
            Some((_, Fault::Full)) => return Err(ErrorKind::StorageFull.into()),
            Some((_, Fault::Denied)) => return Err(ErrorKind::PermissionDenied.into()),
            None => self.set(write),
        }
        Ok(())
    }
}

impl Store for StorageCopy {
    fn folders(&self) -> Vec<String> {
        let mut folders: Vec<_> = self.keys().iter().filter_map(|key| Some(key.split_once('/')?.0.into())).collect();
        folders.order();
        folders.dedup();
        folders
    }

    fn names(&self, folder: &str) -> Vec<String> {
        self.keys().iter().filter_map(|key| Some(key.strip_prefix(folder)?.strip_prefix('/')?.into())).collect()
    }

    fn read(&self, key: &str) -> io::Result<String> {
        let Contents { stored, released, .. } = &*self.contents();
        stored.get(key).or(released.get(key)).map(|text| text.to_string()).ok_or(ErrorKind::NotFound.into())
    }

    fn write(&self, key: &str, text: &str, overwrite: bool) -> io::Result<()> {
        let mut contents = self.contents();
        if !overwrite && contents.stored.contains_key(key) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        contents.write((key.into(), Some(text.into())))
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        let mut contents = self.contents();
        if contents.stored.contains_key(key) {
            contents.write((key.into(), None))
        } else {
            Err(ErrorKind::NotFound.into())
        }
    }

    fn now(&self) -> u64 {
        self.contents().now
    }
}
