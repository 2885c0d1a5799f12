//! The requests that concern one game alone.

use prithee_engine::HostCommand;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::reply::{Answer, Reply};
use super::request::{Limited, Request, Subject};
use super::{Failure, MAX_REQUEST_BYTES};
use crate::game::Game;

pub fn carry_out(game: &mut Game, request: Request) -> Result<String, Failure> {
    let given = |values: Option<Limited<Value>>| values.map(|it| it.0).unwrap_or_default();
    let reply: Reply = match request {
        Request::Input(typed) => game.input(&typed).into(),
        Request::Choose { query, index } => game.choose(query.into(), index.0.try_into()?)?.into(),
        Request::Cancel(query) => game.cancel(query.into())?.into(),
        Request::Timeout(query) => game.timeout(query.into())?.into(),
        Request::Elapse(milliseconds) => game.elapse(milliseconds.0).into(),
        Request::Restore(save) => game.restore(save.get())?.into(),
        Request::Inspect(subject) => inspect(game, subject)?.into(),
        Request::Parse(typed) => Reply::Parse(game.parsed(&typed)?),
        Request::Save(_) => Answer::Saved(RawValue::from_string(game.save())?).into(),
        Request::Set(changes) => {
            game.set_settings(changes.applied_to(game.settings())?);
            Answer::Settings(game.settings()).into()
        }
        Request::Get(name) => Answer::Value(game.get(&name)?).into(),
        Request::Assign(values) => game.obey(HostCommand::Assign(values.0))?.into(),
        Request::Call { function, values } => game.obey(HostCommand::Call { function, values: given(values) })?.into(),
        Request::Try { action, values, actor } => {
            game.obey(HostCommand::Try { action, values: given(values), actor })?.into()
        }
        Request::Watch(name) => Answer::Value(game.watch(&name)?).into(),
        Request::Unwatch(name) => {
            game.unwatch(&name);
            Answer::Done(true).into()
        }
        Request::Context(word) => Answer::Context(game.context(&word)).into(),
        Request::Reseed(seed) => {
            game.reseed(seed.0);
            Answer::Done(true).into()
        }
        Request::Record(_) => {
            game.record();
            Answer::Done(true).into()
        }
        Request::Supply(_) | Request::New(_) | Request::Fork(_) | Request::Replay(_) | Request::Close(_) => {
            return Err("this request needs a `protocol::Session`".into());
        }
    };
    Ok(reply.line(None))
}

fn inspect(game: &Game, subject: Subject) -> Result<Answer<'_>, Failure> {
    Ok(match subject {
        Subject::World => Answer::Things(game.things()),
        Subject::Vocabulary => Answer::Words(prithee_engine::whole_vocabulary(&game.engine).entries()),
        Subject::Counters => Answer::Counters(game.counters()),
        Subject::Queries => Answer::Queries(game.query_history().collect()),
        Subject::Settings => Answer::Settings(game.settings()),
        Subject::Suggestions => Answer::Suggestions(game.suggestions()),
        Subject::Commands => Answer::Lines(game.commands()),
        Subject::Moves => Answer::Moves(game.moves()),
        Subject::Facts => Answer::Facts(game.facts()),
        Subject::StateHash => Answer::StateHash(game.state_hash().to_string()),
        Subject::Spoken => Answer::Spoken(game.last_turn().spoken()),
        Subject::Map => Answer::Map(game.map()),
        Subject::Bridge => Answer::Bridge(crate::interface::interface(game.engine.story())),
        Subject::Lasting => Answer::Lasting(RawValue::from_string(game.lasting())?),
        Subject::Recording => Answer::Recording(game.recording().map(replayable).transpose()?),
    })
}

/// A client must not be left to keep a recording that it could never send back.
fn replayable(recording: &str) -> Result<&str, String> {
    if json!({ "replay": recording }).to_string().len() <= MAX_REQUEST_BYTES {
        return Ok(recording);
    }
    let most = MAX_REQUEST_BYTES >> 20;
    Err(format!("the recording has outgrown the {most} MB that `replay` takes; `record` starts another from here"))
}
