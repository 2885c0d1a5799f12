//! What a host can do to a game that no typed line can.

use prithee_resolver::{Argument, Plan};
use prithee_runtime::Runner;
use prithee_story::{Mark, Slot, SlotKind};
use prithee_world::{ActionValue, Value};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use super::{act, answer, looking, reply, requests};
use crate::game::{Game, Turn};

/// A change that a host makes to a game. Values are in a list by position, or in an object by name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HostCommand {
    Assign(Map<String, Json>),
    Call { function: String, values: Json },
    Try { action: String, values: Json, actor: Option<String> },
}

/// A variable, a property or the like, by its name in the source.
pub fn read_value(game: &Game, name: &str) -> Result<Json, String> {
    Runner::reading(&game.story, &game.world).read_json(name)
}

/// Gives the turn, and the value of a call or whether an action was done. After an error, nothing has changed.
///
/// An action is a line of its own. Anything else belongs to the latest command, and UNDO takes it back with that.
pub fn run_host_command(game: &mut Game, command: &HostCommand) -> Result<(Turn, Json), String> {
    game.prepare_for_input();
    let mark = game.world.mark();
    let value = match command {
        HostCommand::Assign(values) => assign(game, values),
        HostCommand::Call { function, values } => call(game, function, values),
        HostCommand::Try { action, values, actor } => attempt(game, action, values, actor.as_deref()),
    };
    if value.is_err() {
        game.world.rollback(mark);
        game.line.events.clear();
        game.line.requests.clear();
        game.supplies.iter_mut().for_each(|supplies| supplies.returned.clear());
        game.refresh();
    }
    let has_reply =
        !game.line.events.is_empty() || game.query().is_some_and(|query| game.line.shown_query != Some(query.id));
    let turn = if value.is_ok() && has_reply { reply::finish(game) } else { Turn::default() };
    game.line.release_budget();
    Ok((turn, value?))
}

fn assign(game: &mut Game, values: &Map<String, Json>) -> Result<Json, String> {
    let mark = game.world.mark();
    game.runner().write_json(values)?;
    if game.world.mark() != mark {
        looking::observe(game);
    }
    Ok(Json::Null)
}

fn call(game: &mut Game, function: &str, values: &Json) -> Result<Json, String> {
    let (mark, room) = (game.world.mark(), game.world.room_of(game.player()));
    let value = game.runner().call_json(function, values)?;
    if game.world.mark() != mark {
        game.or_roll_back(|game| {
            if game.world.room_of(game.player()) != room {
                looking::ensure_reply(game, 0, room)?;
            }
            game.runner().announce_changes()
        });
        looking::observe(game);
    }
    requests::serve_requests(game);
    Ok(value)
}

fn attempt(game: &mut Game, name: &str, values: &Json, actor: Option<&str>) -> Result<Json, String> {
    let (ActionValue { action, actor, args }, words) = game.runner().action_json(name, values, actor)?;
    let definition = &game.story.program.actions[action.index()];
    let argument = |(slot, arg): (&Slot, &Value)| match arg.thing() {
        Some(thing) if slot.kind == SlotKind::Thing => Argument::Things([thing].into_iter().collect()),
        _ => Argument::Nothing,
    };
    let plan = Plan::new(action, actor, definition.slots.iter().zip(&args).map(argument).collect());
    if definition.is(Mark::Meta) {
        game.continue_or_begin_line(&words);
    } else if game.has_ended() {
        return Err(format!("cannot try `{name}`: the story has ended"));
    } else if !answer::set_question_aside(game, &words) {
        return Err(format!("cannot try `{name}`: the active query must be answered first"));
    }
    let is_done = game.or_roll_back(|game| act::act_with(game, &plan, args.into(), false)).unwrap_or(false);
    requests::serve_requests(game);
    Ok(is_done.into())
}
