//! Keeps the game in progress, so that leaving at any moment loses nothing.

use std::io;

use prithee::{Ending, Event, Game, Param, QuerySource};

use super::saves::{AUTOSAVE, PREVIOUS_AUTOSAVE, Saves};

pub struct Autosave {
    saves: Saves,
    /// The slot still holds what an earlier game left there, before this run or before a RESTART.
    is_inherited: bool,
    is_failing: bool,
}

impl Autosave {
    pub fn new(saves: Saves) -> Self {
        Self { saves, is_inherited: true, is_failing: false }
    }

    pub fn exists(&self) -> bool {
        self.saves.slots().iter().any(|slot| slot == AUTOSAVE)
    }

    /// Gives a warning for the player when this starts to fail.
    pub fn update(&mut self, game: &Game) -> Option<String> {
        let turn = game.last_turn();
        let status = turn.status();
        let has_restarted = turn.events().any(|event| event == Event::Restarted);
        self.is_inherited |= has_restarted;
        // A game that has not begun must not replace one that has, and nobody wants to resume at "Really quit?".
        let is_idle = status.turns == 0 || game.query().is_some_and(|query| query.source == QuerySource::System);
        let outcome = match status.ending {
            _ if is_idle && has_restarted => self.set_aside(),
            _ if is_idle => return None,
            None => self.set_aside().and_then(|()| self.saves.write(AUTOSAVE, &game.save(), true).map(drop)),
            Some(Ending::Won) => self.set_aside().and_then(|()| self.saves.remove(AUTOSAVE)),
            // The turn before a loss is where the player will want to go on from.
            Some(_) => Ok(()),
        };
        let was_failing = std::mem::replace(&mut self.is_failing, outcome.is_err());
        let reason = self.saves.reason(&outcome.err().filter(|_| !was_failing)?);
        Some(turn.message("platform_autosave_failed", &[("reason", Param::Text(&reason))]))
    }

    /// The player may have passed over the offer to resume, had the save refused or restarted, and want it yet.
    fn set_aside(&mut self) -> io::Result<()> {
        if self.is_inherited {
            self.saves.copy(AUTOSAVE, PREVIOUS_AUTOSAVE)?;
            self.is_inherited = false;
        }
        Ok(())
    }
}
