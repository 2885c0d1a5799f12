//! Runs the commands of a line one by one, each resolved in the world that the last one left.

use std::borrow::Cow;

use prithee_model::{Event, Message};
use prithee_resolver::{CommandChain, Conversation, Plan, Resolver, Understanding};
use prithee_story::{Mark, Note};
use prithee_world::Value;

use super::{act, hooks, requests};
use crate::game::Game;

/// Runs the commands of a typed line, and says so if it holds none.
pub(super) fn run_line(game: &mut Game, line: &str) {
    let start = game.line.events.len();
    run_as_read(game, line);
    if game.line.events.len() == start && game.query().is_none() {
        game.tell(Message::new("empty_line"));
    }
}

/// Runs the line as the story has it. If its rules fail, the line runs as it was typed.
fn run_as_read(game: &mut Game, line: &str) {
    let Some(hook) = game.story.hooks.read_line else { return run(game, CommandChain::new(line)) };
    match hooks::call_between_turns(game, hook, &[Value::text(line.trim())]) {
        Some(Value::Text(read)) if !read.is_blank() => run(game, CommandChain::new(read.as_str())),
        Some(_) => {}
        None => run(game, CommandChain::new(line)),
    }
}

pub(super) fn run(game: &mut Game, mut command: CommandChain) {
    while step(game, &mut command) {}
}

/// Runs these commands now, or once nothing else is waiting on the player or the host.
pub(super) fn run_or_defer(game: &mut Game, commands: &str) {
    if !commands.is_empty() && !defer(game, commands) {
        run(game, CommandChain::new(commands));
    }
}

/// Leaves commands with whatever must come first, if anything must.
fn defer(game: &mut Game, commands: &str) -> bool {
    let last_query = game.conversation.queries.pending.last_mut().map(|pending| &mut pending.then);
    let Some(waiting) = game.line.host_task.as_mut().map(|(_, then)| then).or(last_query) else { return false };
    // Only the latest are kept, so that lines typed at an open question cannot pile up.
    commands.clone_into(waiting);
    true
}

/// Runs one command, and leaves `command` at the next. False if that is not to run now.
fn step(game: &mut Game, command: &mut CommandChain) -> bool {
    let Some(understanding) = game.or_roll_back(|game| game.resolve(|resolver| resolver.understand(command))) else {
        return false;
    };
    if game.story.watcher.is_some() {
        trace(game, command, &understanding);
    }
    game.advance(command, understanding, carry_out)
}

fn carry_out(game: &mut Game, plan: &Plan, command: &mut CommandChain) -> bool {
    let action = &game.story.program.actions[plan.action.index()];
    if game.has_ended() && !action.is(Mark::Meta) {
        game.tell(Message::new("story_over"));
        return false;
    }
    // What follows an order is an order too, unless it is about the game.
    let mut plan = Cow::Borrowed(plan);
    if action.is(Mark::Meta) && command.addressee.is_some() {
        plan.to_mut().actor = game.player();
    }
    // A SAVE or a SCORE between a command and AGAIN is not what is meant to be repeated.
    if !action.is(Mark::Meta) || action.is(Mark::Repeatable) {
        game.conversation.recent.keep(command, &plan);
    }
    let was_over = game.has_ended();
    let is_done = game.or_roll_back(|game| act::act(game, &plan)).unwrap_or(false) && game.has_ended() == was_over;
    plan.pass(command, game.player());
    // Orders cannot go on once whoever was told has left.
    let is_heard = command.addressee.is_none_or(|actor| game.perception().perceives(game.player(), actor));
    let goes_on = requests::serve_requests(game) && is_done && is_heard;
    let rest = command.rest(plan.next);
    if !goes_on {
        game.abandon(rest);
    }
    let is_over = rest.is_empty() || !goes_on || defer(game, rest);
    game.line.events.extend((!is_over).then_some(Event::NextCommand));
    // After an UNDO or a RESTART, what follows is a line of its own.
    if !is_over && game.undo.current().is_none() {
        game.begin_line(rest);
    }
    !is_over
}

/// Resolves a command again, and tells the story's watcher of each step.
#[cold]
fn trace(game: &Game, typed: &CommandChain, understanding: &Understanding) {
    let tracer = |finding| game.story.note(&game.world, || Note::Found(finding));
    let repaired = understanding.repaired.as_ref().filter(|it| it.0.line != typed.line).map(|it| (&it.0, true));
    for (command, is_repair) in [(typed, false)].into_iter().chain(repaired) {
        game.story.note(&game.world, || Note::Resolving { words: command.rest(command.from), is_repair });
        // Any fault in the story's code has been met, and reported, already.
        let _ = game.resolve(|resolver| Resolver { tracer: Some(&tracer), ..*resolver }.trace(command));
    }
    game.story.note(&game.world, || Note::Resolved(&understanding.outcome));
}
