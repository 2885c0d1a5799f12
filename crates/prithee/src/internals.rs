//! The compiled story and the engine that lie under the API, for Prithee's own tools and platforms. It is built only
//! with the feature `unstable-internals`, and may change in any release. Whatever an embedder could use belongs in the API.

use std::sync::Arc;

use prithee_engine::Game as Engine;
pub use prithee_engine::moves::{labelled_scope, menu_for};
use prithee_story::Story as Compiled;

use crate::game::Game;
use crate::story::Story;
use crate::turn::Turn;

pub fn compiled(story: &Story) -> &Compiled {
    &story.compiled
}

/// A story with the source and warnings of this one, and another build of its code.
pub fn with_compiled(story: &Story, compiled: Compiled) -> Story {
    Story { compiled: Arc::new(compiled), ..story.clone() }
}

/// A story that has no source, as in a published page.
impl From<Compiled> for Story {
    fn from(compiled: Compiled) -> Self {
        Self { compiled: Arc::new(compiled), sources: Arc::default(), warnings: Arc::default() }
    }
}

pub fn engine(game: &Game) -> &Engine {
    &game.engine
}

/// No command could repeat what the caller does with it, so a transcript of the game gets a save at its next turn.
pub fn engine_mut(game: &mut Game) -> &mut Engine {
    game.has_unrecorded_change = true;
    &mut game.engine
}

/// The engine as a turn left it, and the engine's own events in that turn.
pub fn engine_and_events(turn: Turn<'_>) -> (&Engine, &[prithee_model::Event]) {
    (turn.engine, &turn.raw.events)
}
