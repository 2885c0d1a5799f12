//! The vocabularies that games have made by renaming things. Most games of a story rename the same things in the same
//! ways, so they share these.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use prithee_model::ThingId;
use prithee_parser::{Names, Vocabulary};
use prithee_world::{Naming, World};
use rustc_hash::FxHashMap;

const MOST_KEPT: usize = 32;
/// Games with more renamed things than this are hardly ever alike.
const MOST_THINGS: usize = 32;

/// A vocabulary, and the words of the things whose names in it are not those that they were declared with.
#[derive(Clone, Debug)]
pub struct Overlay {
    pub vocabulary: Vocabulary,
    pub names: Option<Arc<FxHashMap<ThingId, Names>>>,
}

type Namings = Vec<(ThingId, Naming)>;

#[derive(Debug, Default)]
pub struct Renamings(Mutex<VecDeque<(Namings, Overlay)>>);

impl Renamings {
    /// The overlay for these things, named as they are in this world. It is made only if none is kept.
    pub fn overlay(&self, world: &World, things: &[ThingId], make: impl FnOnce() -> Overlay) -> Overlay {
        if things.is_empty() || things.len() > MOST_THINGS {
            return make();
        }
        let namings: Namings = things.iter().filter_map(|&thing| Some((thing, world.naming(thing)?.clone()))).collect();
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, overlay)) = kept.iter().find(|(own, _)| *own == namings) {
            return overlay.clone();
        }
        let overlay = make();
        kept.truncate(MOST_KEPT - 1);
        kept.push_front((namings, overlay.clone()));
        overlay
    }
}
