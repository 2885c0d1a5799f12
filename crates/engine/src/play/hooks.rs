//! Calls the story's code when a line is not understood, before the prompt, and at other times between turns.

use prithee_model::{Event, SmolStr};
use prithee_story::FunctionId;
use prithee_world::Value;

use super::{looking, requests};
use crate::game::Game;

/// Lets the story reply to a line that was not understood, in place of the events from `start` on.
pub(super) fn reword_rejection(game: &mut Game, line: &str, reason: SmolStr, start: usize) {
    let Some(hook) = game.story.hooks.reject_line else { return };
    let usual = game.line.events.split_off(start);
    let args = [Value::text(line.trim()), Value::text(&reason), game.narrate(&usual).into()];
    if call_between_turns(game, hook, &args).is_none() {
        game.line.events.extend(usual);
    }
}

pub(super) fn before_prompt(game: &mut Game) {
    let goes_on = || !game.line.is_waiting_for_host() && !game.has_ended() && !game.line.has_quit();
    if let Some(hook) = game.story.hooks.before_prompt.filter(|_| goes_on()) {
        call_between_turns(game, hook, &[]);
    }
}

pub(super) fn call_between_turns(game: &mut Game, hook: FunctionId, args: &[Value]) -> Option<Value> {
    let mark = game.world.mark();
    let value = game.or_roll_back(|game| {
        let value = game.runner().call_hook(hook, args)?;
        if game.world.mark() != mark {
            game.runner().announce_changes()?;
        }
        Ok(value)
    })?;
    // What an action has done can be undone. The story's own bookkeeping must not use up an UNDO.
    if game.line.events.iter().any(|event| matches!(event, Event::Action { .. }))
        && Some(hook) != game.story.hooks.before_prompt
    {
        game.note_acted();
    }
    looking::observe(game);
    requests::serve_requests(game);
    Some(value)
}
