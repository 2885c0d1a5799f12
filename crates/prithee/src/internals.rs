//! How Prithee's own tools reach the types of its other crates, which lie under the API. None of it is covered by the
//! promise of compatibility: they depend on this crate's exact version. What an embedder could use belongs in the API.

use std::sync::Arc;

use prithee_compiler::SourceFile;
use prithee_engine::Game as Engine;
use prithee_files::Package;
use prithee_story::Story as Compiled;

use crate::error::LoadError;
use crate::game::Game;
use crate::story::Story;
use crate::turn::Turn;

pub fn compiled(story: &Story) -> &Compiled {
    &story.compiled
}

pub fn sources(story: &Story) -> &[SourceFile] {
    &story.sources
}

/// The same story, built again.
pub fn rebuilt(story: &Story, compiled: Compiled) -> Story {
    Story { compiled: Arc::new(compiled), ..story.clone() }
}

pub fn engine(game: &mut Game) -> &mut Engine {
    game.is_off_record = true;
    &mut game.engine
}

/// The game as a turn left it, and all that happened in the turn.
pub fn insides(turn: Turn<'_>) -> (&Engine, &[prithee_model::Event]) {
    (turn.engine, &turn.raw.events)
}

/// Compiles a package with the least story that uses it.
pub fn load_alone(package: &Package) -> Result<Story, LoadError> {
    let (files, unread) = package.read_alone()?;
    Story::compile(files, unread)
}
