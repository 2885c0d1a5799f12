//! What an author's tool can learn of a story as it is played.

use prithee_model::{ActionId, ThingId};
use prithee_resolver::{Finding, Outcome};
use prithee_world::{Value, World};

use crate::source::Location;

/// Hears what every game of a story does, and can change none of it.
pub trait Watcher: std::fmt::Debug + Send + Sync {
    fn note(&self, world: &World, note: Note);
}

#[derive(Clone, Debug)]
pub enum Note<'a> {
    /// These words are about to be resolved.
    Resolving {
        words: &'a str,
        is_repair: bool,
    },
    Found(Finding),
    Resolved(&'a Outcome),
    Began {
        action: ActionId,
        actor: ThingId,
        args: &'a [Value],
        is_implicit: bool,
    },
    /// The latest action to have begun is over.
    Ended {
        done: bool,
    },
    /// A block or formula starts to run.
    Entered(Location),
    Statement(Location),
    Refused(Location),
    /// What an action's needs did is undone.
    TakenBack,
}
