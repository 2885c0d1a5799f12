//! Plays a move without typing it, for searches that try a great many.

use prithee_resolver::Plan;

use super::phrasebook::Move;
use crate::game::Game;
use crate::queries::Asker;

impl Game {
    /// Does what the move's line would, but words no reply. It is for when no query is active.
    pub fn play(&mut self, step: &Move) {
        let Move { actor, action, arguments } = step.clone();
        let plan = Plan::new(action, actor, arguments);
        self.guarded(|game| game.act(&plan));
        self.serve_requests();
        self.events.clear();
    }

    /// Whether the active query is one of the story's questions.
    pub fn is_story_asking(&self) -> bool {
        self.dialogue.queries.active().is_some_and(|pending| matches!(pending.asker, Asker::Story(_)))
    }

    /// Text that is the same for two games just when the same questions are waiting in both.
    pub fn waiting_questions(&self) -> String {
        self.dialogue.queries.pending.iter().map(|pending| format!("{:?}", pending.asker)).collect()
    }
}
