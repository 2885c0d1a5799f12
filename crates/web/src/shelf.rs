//! A game's host in a browser. The page keeps the saves, and lends them with each request.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use prithee::{Host, HostReply, HostRequest};

/// The text of each save, by slot.
pub type Saves = BTreeMap<String, String>;

#[derive(Default)]
struct Contents {
    saves: Saves,
    written: Saves,
}

/// Clones share their contents.
#[derive(Clone)]
pub struct Shelf {
    contents: Arc<Mutex<Contents>>,
    transcript_place: String,
}

impl Shelf {
    pub fn new(transcript_place: String) -> Self {
        Self { contents: Arc::default(), transcript_place }
    }

    pub fn stock(&self, saves: Saves) {
        *self.contents() = Contents { saves, written: Saves::new() };
    }

    /// The saves that the game has made since the shelf was stocked.
    pub fn take_written(&self) -> Saves {
        std::mem::take(&mut self.contents().written)
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Host for Shelf {
    fn serve(&mut self, request: &HostRequest) -> HostReply {
        let Contents { saves, written } = &mut *self.contents();
        match request {
            HostRequest::Save { slot, overwrite: false, .. } if saves.contains_key(slot) => HostReply::Exists,
            HostRequest::Save { slot, data, .. } => {
                saves.insert(slot.clone(), data.clone());
                written.insert(slot.clone(), data.clone());
                HostReply::Done(slot.clone())
            }
            HostRequest::Restore { slot } => match saves.get(slot) {
                Some(data) => HostReply::Loaded(data.clone()),
                None => HostReply::Missing(saves.keys().cloned().collect()),
            },
            // The page always keeps one.
            HostRequest::Transcript { .. } => HostReply::Done(self.transcript_place.clone()),
            _ => HostReply::Failed(std::io::ErrorKind::Unsupported.to_string()),
        }
    }
}
