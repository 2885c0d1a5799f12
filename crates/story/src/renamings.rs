//! The vocabularies that games have made by renaming and making things. Most games of a story do that in the same
//! ways, so they share these.

use std::collections::VecDeque;
use std::sync::{Arc, RwLock};

use prithee_model::{Sieve, ThingId};
use prithee_parser::{Names, Vocabulary};
use prithee_world::{Naming, TraitId, World};
use rustc_hash::FxHashMap;

const MOST_KEPT: usize = 64;
/// Games with more such things than this are hardly ever alike.
const MOST_THINGS: usize = 32;

/// A vocabulary, and the words of the things whose names in it are not those that they were declared with.
#[derive(Clone, Debug)]
pub struct Overlay {
    pub vocabulary: Vocabulary,
    names: Option<Arc<FxHashMap<ThingId, Names>>>,
    /// Those things, since few of the things in scope are among them.
    renamed: Sieve,
}

impl Overlay {
    pub fn over(vocabulary: &Vocabulary) -> Self {
        Self { vocabulary: vocabulary.clone(), names: None, renamed: Sieve::EMPTY }
    }

    #[inline]
    pub fn names(&self, thing: ThingId) -> Option<&Names> {
        self.names.as_ref().filter(|_| self.renamed.may_have(thing.0))?.get(&thing)
    }

    pub fn set_names(&mut self, thing: ThingId, names: Names) {
        self.renamed.add(thing.0);
        Arc::make_mut(self.names.get_or_insert_default()).insert(thing, names);
    }
}

/// Each thing that was renamed or made, with its names or its kind.
type Namings = Vec<(ThingId, Option<Naming>, Option<TraitId>)>;

#[derive(Debug, Default)]
pub struct Renamings(RwLock<VecDeque<(Namings, Overlay)>>);

impl Renamings {
    /// Whether a world's overlay is one that could be shared.
    pub fn could_share(world: &World) -> bool {
        (1..=MOST_THINGS).contains(&(world.renamed().len() + world.created().len()))
    }

    /// The overlay for a world. It is made only if none is kept.
    pub fn overlay(&self, world: &World, make: impl FnOnce() -> Overlay) -> Overlay {
        if !Self::could_share(world) {
            return make();
        }
        let things = world.renamed().chain(world.created());
        let namings: Namings = things.map(|it| (it, world.naming(it).cloned(), world.made_as(it))).collect();
        // Nothing waits for the lock, so a process that was forked while it was held still plays.
        if let Ok(kept) = self.0.try_read()
            && let Some((_, overlay)) = kept.iter().find(|(own, _)| *own == namings)
        {
            return overlay.clone();
        }
        let overlay = make();
        if let Ok(mut kept) = self.0.try_write() {
            kept.truncate(MOST_KEPT - 1);
            kept.push_front((namings, overlay.clone()));
        }
        overlay
    }
}
