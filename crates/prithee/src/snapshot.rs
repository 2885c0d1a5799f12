//! A moment of a game, kept in memory.

use std::sync::Arc;

use prithee_engine::Game as Engine;

/// A moment of a game, for [`Game::rewind`](crate::Game::rewind). It is cheap to take and to clone, and shares with
/// the game whatever that has not changed since. To outlive the process, use [`Game::save`](crate::Game::save).
#[derive(Clone)]
pub struct Snapshot(pub(crate) Arc<Engine>);

impl std::fmt::Debug for Snapshot {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Snapshot").finish_non_exhaustive()
    }
}
