//! Plays a move without typing it, for searches that try a great many.

use prithee_model::Event;
use prithee_runtime::Request;
use prithee_story::SlotKind;
use prithee_world::JournalMark;

use super::meaning::Move;
use crate::game::Game;
use crate::play::{act, answer, dialogue, requests};
use crate::queries::Asker;

/// Does what the move's line would, but words no reply and ends no question.
pub fn play_move(game: &mut Game, step: &Move) -> Vec<Event> {
    if !game.has_ended() {
        game.or_roll_back(|game| act::act(game, &step.plan()));
        requests::serve_requests(game);
        dialogue::resume_dialogue(game);
    }
    std::mem::take(&mut game.line.events)
}

/// Does a move as one item of a list, so that the turn does not end. Gives text that is the same just when the
/// story's code asked the same of the engine, or nothing if the item is gone or the code broke down.
pub fn rehearse(game: &mut Game, step: &Move) -> Option<String> {
    let world = &game.world;
    let is_near = |thing| game.perception().perceives(step.actor, thing) || world.room_of(step.actor) == Some(thing);
    let mut slots = game.story.program.actions[step.action.index()].slots.iter();
    let is_known = slots.find(|slot| slot.kind == SlotKind::Thing).is_some_and(|slot| slot.known);
    (is_known || step.things().all(is_near)).then_some(())?;
    game.or_roll_back(|game| act::perform_alone(game, &step.plan()))?;
    // "What do you want to do with it?" only leads to another command.
    let requests =
        game.line.requests.drain(..).filter(|request| !matches!(request, Request::AskVerb(_) | Request::Refer(_)));
    Some(requests.map(|request| format!("{request:?}")).collect())
}

/// Takes back what has been rehearsed since the world was at this mark.
pub fn undo_rehearsal(game: &mut Game, mark: JournalMark) {
    game.world.rollback(mark);
    game.line.events.clear();
    game.line.finished_action = None;
}

/// The game in which a command would run if it were typed now, or nothing if a question insists on an answer.
pub fn interrupted(game: &Game) -> Option<Game> {
    let mut fork = game.fork();
    answer::set_question_aside(&mut fork, "").then_some(fork)
}

/// Whether the active query is one of the story's questions.
pub fn is_story_asking(game: &Game) -> bool {
    game.conversation.queries.active().is_some_and(|pending| matches!(pending.asker, Asker::Story(_)))
}

/// Text that is the same for two games just when the same questions are waiting in both.
pub fn waiting_questions(game: &Game) -> String {
    game.conversation.queries.pending.iter().map(|pending| format!("{:?}", pending.asker)).collect()
}
