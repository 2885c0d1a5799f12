//! A game's way to the outside world.

use prithee_model::{HostReply, HostRequest};

use crate::turn::Turn;

/// Keeps what a player asks a game to keep: saves and transcripts.
///
/// The game words the outcome, and asks before a save is replaced.
pub trait Host: Send + Sync {
    /// Does what is asked, and says how it went.
    fn serve(&mut self, request: &HostRequest) -> HostReply;

    /// Sees each turn, for a transcript. `typed` is the line or the option that caused it, if one did.
    fn record(&mut self, typed: Option<&str>, turn: Turn<'_>) {
        let _ = (typed, turn);
    }
}
