//! Ends a turn, and lets further turns pass for a long wait.

use prithee_model::{ActionId, Event, Join, Message};
use prithee_runtime::{Budget, Fault, Request, Runner};

use super::looking;
use crate::game::Game;

/// The most turns that one command may take.
const LONGEST_WAIT: i64 = 500;

/// Runs an action, and keeps what it came to for the end of the turn.
pub(super) fn perform_with(
    game: &mut Game,
    run: impl FnOnce(&mut Runner) -> Result<bool, Fault>,
) -> Result<bool, Fault> {
    let outcome;
    (outcome, game.line.finished_action) = {
        let mut runner = game.runner();
        (run(&mut runner), runner.take_finished_action())
    };
    outcome
}

/// Ends the turn of a command, whose events begin at `start`.
pub(super) fn pass_time(game: &mut Game, typed: ActionId, start: usize, mut is_done: bool) -> Result<(), Fault> {
    // The last action to end is the one that was typed, or the one that it became.
    let ended = |event: &Event| if let Event::Action { action, .. } = event { Some(*action) } else { None };
    let last = game.line.events[start..].iter().rev().find_map(ended).unwrap_or(typed);
    let repeats = take_repeats(game, last);
    if !takes_time(game, &[typed, last])? {
        game.line.finished_action = None;
        return game.runner().announce_changes();
    }
    end_turn(game, &[typed, last])?;
    for turns in 1..=repeats {
        if !is_done || game.has_ended() || !game.line.requests.is_empty() {
            break;
        }
        if turns == LONGEST_WAIT || !game.line.budget.as_ref().is_none_or(Budget::affords_turn) {
            game.say(Message::new("wait_cut_short").with("turns", turns), Join::Note);
            break;
        }
        looking::observe(game);
        is_done = perform_with(game, |runner| runner.perform_quietly(last))?;
        end_turn(game, &[typed, last])?;
    }
    Ok(())
}

fn takes_time(game: &mut Game, actions: &[ActionId]) -> Result<bool, Fault> {
    let Some(hook) = game.story.hooks.takes_time else { return Ok(true) };
    let done = game.line.finished_action.clone();
    Ok(game.runner().after(actions, done.as_ref()).call_hook(hook, &[])? != false.into())
}

fn end_turn(game: &mut Game, actions: &[ActionId]) -> Result<(), Fault> {
    let done = game.line.finished_action.take();
    game.runner().after(actions, done.as_ref()).end_turn()
}

/// How many more times the story asked for an action to be done. One that needs arguments cannot be.
fn take_repeats(game: &mut Game, action: ActionId) -> i64 {
    let mut repeats = 0;
    game.line.requests.retain(|request| {
        let Request::Repeat(times) = request else { return true };
        repeats = *times;
        false
    });
    if game.story.program.actions[action.index()].slots.iter().all(|slot| slot.optional) { repeats } else { 0 }
}
