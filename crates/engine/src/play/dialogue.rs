//! Offers the choices of a story's dialogue. The library keeps track of how far the dialogue has come.

use prithee_model::{Event, Message};
use prithee_runtime::Request;

use super::{asking, looking, requests};
use crate::game::Game;

/// Choices are offered only once a line has done all else, so that they are as the world now stands.
pub(crate) fn resume_dialogue(game: &mut Game) {
    let is_free = |game: &Game| game.query().is_none() && !game.line.is_waiting_for_host() && !game.has_ended();
    let Some(hook) = game.story.hooks.resume_dialogue.filter(|_| is_free(game)) else { return };
    if game.line.has_quit() {
        return;
    }
    let (said, mark) = (game.line.events.len(), game.world.mark());
    game.or_roll_back(|game| {
        game.runner().call_hook(hook, &[])?;
        if game.line.events.len() > said { game.runner().announce_changes() } else { Ok(()) }
    });
    let is_choice = |request: &&Request| matches!(request, Request::Ask { question, .. } if game.story.program.questions[question.index()].is_of_dialogue());
    let choices = game.line.requests.iter().rfind(is_choice).cloned();
    if game.world.mark() != mark {
        looking::observe(game);
    }
    requests::serve_requests(game);
    if let Some(Request::Ask { question, args }) = choices.filter(|_| is_free(game)) {
        if game.line.is_silent(0) {
            game.tell(Message::new("dialogue_prompt"));
        }
        game.or_roll_back(|game| asking::ask_story(game, question, &args));
        // Each choice is a line of its own, which UNDO takes back alone.
        game.undo.current_mut().into_iter().for_each(|line| line.has_asked = false);
    } else if is_free(game) && game.line.is_silent(0) && game.line.events.iter().any(is_answer) {
        game.tell(Message::new("dialogue_over"));
    }
}

fn is_answer(event: &Event) -> bool {
    matches!(event, Event::QueryResponse { .. })
}
