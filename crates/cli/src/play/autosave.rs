//! Keeps the game in progress, so that leaving at any moment loses nothing.

use prithee::{Game, Param, QuerySource};

use super::saves::{AUTOSAVE, Saves};

pub struct Autosave {
    saves: Saves,
    is_failing: bool,
}

impl Autosave {
    pub fn new(saves: Saves) -> Self {
        Self { saves, is_failing: false }
    }

    pub fn exists(&self) -> bool {
        self.saves.slots().iter().any(|slot| slot == AUTOSAVE)
    }

    /// Gives a warning for the player when this starts to fail.
    pub fn update(&mut self, game: &Game) -> Option<String> {
        let turn = game.last_turn();
        let status = turn.status();
        // A game that has not begun must not replace one that has, and nobody wants to resume at "Really quit?".
        if status.turns == 0 || game.query().is_some_and(|query| query.source == QuerySource::System) {
            return None;
        }
        let outcome = match status.ending {
            Some(_) => self.saves.remove(AUTOSAVE),
            None => self.saves.write(AUTOSAVE, &game.save(), true).map(drop),
        };
        let was_failing = std::mem::replace(&mut self.is_failing, outcome.is_err());
        let reason = self.saves.reason(&outcome.err().filter(|_| !was_failing)?);
        Some(turn.message("platform_autosave_failed", &[("reason", Param::Text(&reason))]))
    }
}
