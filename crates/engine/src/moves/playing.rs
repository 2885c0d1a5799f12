//! Plays a move without typing it, for searches that try a great many.

use prithee_model::Event;
use prithee_runtime::Request;
use prithee_story::SlotKind;
use prithee_world::Mark;

use super::meaning::Move;
use crate::game::Game;
use crate::queries::Asker;

impl Game {
    /// Does what the move's line would, but words no reply and ends no question.
    pub fn play(&mut self, step: &Move) -> Vec<Event> {
        if !self.has_ended() {
            self.guarded(|game| game.act(&step.plan()));
            self.serve_requests();
            self.resume_dialogue();
        }
        std::mem::take(&mut self.events)
    }

    /// Does a move as one item of a list, so that the turn does not end. Gives text that is the same just when the
    /// story's code asked the same of the engine, or nothing if the item is gone or the code broke down.
    pub fn rehearse(&mut self, step: &Move) -> Option<String> {
        let world = &self.world;
        let is_near =
            |thing| self.perception().perceives(step.actor, thing) || world.room_of(step.actor) == Some(thing);
        let mut slots = self.story.program.actions[step.action.index()].slots.iter();
        let is_known = slots.find(|slot| slot.kind == SlotKind::Thing).is_some_and(|slot| slot.known);
        (is_known || step.things().all(is_near)).then_some(())?;
        self.guarded(|game| game.perform_alone(&step.plan()))?;
        // "What do you want to do with it?" only leads to another command.
        let requests =
            self.requests.drain(..).filter(|request| !matches!(request, Request::AskVerb(_) | Request::Refer(_)));
        Some(requests.map(|request| format!("{request:?}")).collect())
    }

    /// Takes back what has been rehearsed since the world was at this mark.
    pub fn undo_rehearsal(&mut self, mark: Mark) {
        self.world.rollback(mark);
        self.events.clear();
        self.done = None;
    }

    /// The game in which a command would run if it were typed now, or nothing if a question insists on an answer.
    pub fn interrupted(&self) -> Option<Self> {
        let mut game = self.fork();
        game.set_question_aside("").then_some(game)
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
