//! How a game is to begin.

use std::sync::Arc;

use prithee_engine::{Game as Engine, HostFunctions, Lasting};
use prithee_model::Settings;
use serde_json::Value;

use crate::cause::Cause;
use crate::error::{BridgeError, RestoreError};
use crate::game::Game;
use crate::saving::read_lasting;
use crate::story::Story;

/// Whatever must be settled before a game's opening runs.
///
/// ```
/// # use prithee::{Game, Story};
/// let story = Story::from_source("host function guest() = \"you\"\nroom hall\non start: \"Hello, {guest()}.\"\n")?;
/// let game = Game::builder(&story).seed(7).supply("guest", |_| Ok("Ann".into()))?.start();
/// assert!(game.last_turn().text().contains("Hello, Ann."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct GameBuilder<'s> {
    story: &'s Story,
    seed: u64,
    settings: Settings,
    pub(crate) lasting: Lasting,
    pub(crate) supplies: Option<Box<HostFunctions>>,
}

impl Game {
    /// Begins with the seed 0 and the story's own settings.
    pub fn builder(story: &Story) -> GameBuilder<'_> {
        GameBuilder { story, seed: 0, settings: story.settings(), lasting: Lasting::default(), supplies: None }
    }
}

impl GameBuilder<'_> {
    /// The same story, seed and input give the same output everywhere.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// How the parser converses.
    pub fn settings(self, settings: Settings) -> Self {
        Self { settings, ..self }
    }

    /// What an earlier game gave as its [`lasting`](Game::lasting).
    pub fn lasting(self, lasting: &str) -> Result<Self, RestoreError> {
        Ok(Self { lasting: read_lasting(lasting)?, ..self })
    }

    /// As [`Game::supply`].
    pub fn supply(
        mut self,
        name: &str,
        function: impl Fn(&[Value]) -> Result<Value, String> + Send + Sync + 'static,
    ) -> Result<Self, BridgeError> {
        self.supplies
            .get_or_insert_default()
            .add(&self.story.compiled, name, Arc::new(function))
            .map_err(BridgeError)?;
        Ok(self)
    }

    /// The opening is the game's [`last_turn`](Game::last_turn).
    pub fn start(self) -> Game {
        let Self { story, seed, settings, lasting, supplies } = self;
        let (engine, last) = Engine::begin(story.compiled.clone(), seed, settings, &lasting, supplies);
        let mut game = Game { last, cause: Cause::Opening(lasting), ..Game::of(engine) };
        game.update_bridge();
        game
    }
}
