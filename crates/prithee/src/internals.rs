//! How this project's own tools get at what lies under the API. Only they can name these types, and none of it is stable.

use std::sync::Arc;

use prithee_compiler::SourceFile;
use prithee_engine::Game as Engine;
use prithee_story::Story as Compiled;

use crate::game::Game;
use crate::story::Story;

#[doc(hidden)]
impl AsRef<Compiled> for Story {
    fn as_ref(&self) -> &Compiled {
        &self.compiled
    }
}

#[doc(hidden)]
impl AsRef<[SourceFile]> for Story {
    fn as_ref(&self) -> &[SourceFile] {
        &self.sources
    }
}

/// The same story, built again.
#[doc(hidden)]
impl From<(&Story, Compiled)> for Story {
    fn from((story, compiled): (&Story, Compiled)) -> Self {
        Self { compiled: Arc::new(compiled), ..story.clone() }
    }
}

#[doc(hidden)]
impl AsMut<Engine> for Game {
    fn as_mut(&mut self) -> &mut Engine {
        &mut self.engine
    }
}
