//! Saves, snapshots and forks of a game.

use std::sync::Arc;

use prithee_engine::{Game as Engine, Lasting};

use crate::cause::Cause;
use crate::error::RestoreError;
use crate::game::Game;
use crate::turn::Turn;

/// A moment of a game, for [`Game::rewind`](crate::Game::rewind). It is cheap to take and to clone, and shares with
/// the game whatever that has not changed since. To outlive the process, use [`Game::save`](crate::Game::save).
#[derive(Clone)]
pub struct Snapshot(pub(crate) Arc<Engine>);

impl std::fmt::Debug for Snapshot {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Snapshot").finish_non_exhaustive()
    }
}

/// Saving and forking.
impl Game {
    /// The whole game but for its undo history, with any pending query. It is JSON, the same as in a save's file.
    pub fn save(&self) -> String {
        self.engine.save()
    }

    /// The values of the story's `lasting` variables, as JSON to keep for a [builder](crate::GameBuilder::lasting).
    pub fn lasting(&self) -> String {
        prithee_model::json_line(&self.engine.lasting())
    }

    /// Replaces the values of the story's `lasting` variables with those that another game gave as its
    /// [`lasting`](Self::lasting). A save does not hold them, so this and [`restore`](Self::restore) together make a
    /// whole copy of that game.
    pub fn set_lasting(&mut self, lasting: &str) -> Result<(), RestoreError> {
        self.engine.set_lasting(&read_lasting(lasting)?);
        self.has_unrecorded_change = true;
        Ok(())
    }

    /// Returns to a [`save`](Self::save) of this story, even one made before the story was edited.
    pub fn restore(&mut self, save: &str) -> Result<Turn<'_>, RestoreError> {
        let turn = match &self.keeper {
            Some(keeper) => keeper.import(&mut self.engine, save),
            None if self.replay_host.is_some() => self.engine.restore_for(None, save),
            None => self.engine.restore(save),
        };
        let turn = turn.map_err(|refusal| RestoreError(refusal.to_string()))?;
        Ok(self.complete_turn(Cause::Unrepeatable(None), turn))
    }

    /// Asks the player whether to go on from the save that the host keeps in this slot.
    pub fn offer_resume(&mut self, slot: &str) -> Turn<'_> {
        let turn = self.engine.offer_resume(slot);
        self.complete_turn(Cause::Unrepeatable(None), turn)
    }

    /// Keeps this moment in memory, with any pending query but no undo history.
    ///
    /// ```
    /// # let mut game = prithee::Game::new(&prithee::Story::from_source("room hall\n  thing lamp\n")?, 0);
    /// let start = game.snapshot();
    /// game.input("take lamp");
    /// game.rewind(&start);
    /// assert_eq!(game.things()["lamp"].holder.as_deref(), Some("hall"));
    /// # Ok::<(), prithee::LoadError>(())
    /// ```
    pub fn snapshot(&self) -> Snapshot {
        Snapshot(self.engine.fork().into())
    }

    /// Becomes the game that the snapshot was taken of, as it was then. It keeps its host, its supplied functions and
    /// what it watches, and its last turn has no text.
    pub fn rewind(&mut self, snapshot: &Snapshot) {
        let supplies = self.engine.supplies.take();
        *self = Self { host: self.host.take(), bridge: self.bridge.take(), ..snapshot.into() };
        self.engine.supplies = supplies;
        self.update_bridge();
        self.add_to_recording();
    }

    /// The seed that RESTART uses: the first, or the latest given to [`reseed`](Self::reseed).
    pub fn seed(&self) -> u64 {
        self.engine.seed()
    }

    /// Starts the random generator afresh, so that forks of one game can meet different luck.
    pub fn reseed(&mut self, seed: u64) {
        self.has_unrecorded_change = true;
        self.engine.reseed(seed);
    }

    /// A cheap copy that plays on by itself. It has the supplied functions, but no undo history, host or watches, and
    /// its last turn is empty.
    #[must_use]
    pub fn fork(&self) -> Self {
        let mut fork = Self::of(self.engine.fork());
        fork.engine.supplies = self.engine.supplies.as_ref().map(|supplies| Box::new(supplies.fork()));
        fork
    }
}

/// A new game that goes on from the snapshot, as a [`fork`](Game::fork) does.
impl From<&Snapshot> for Game {
    fn from(snapshot: &Snapshot) -> Self {
        Self::of(snapshot.0.fork())
    }
}

pub(crate) fn read_lasting(json: &str) -> Result<Lasting, RestoreError> {
    let damaged = |error| RestoreError(format!("these are not the values of lasting variables: {error}"));
    serde_json::from_str(json).map_err(damaged)
}
