//! What a story's code asks of the engine: questions, undo, restart, saves and settings.

use prithee_model::{Event, HostRequest, Message, Prompts, QuerySource, Settings};
use prithee_runtime::{Fault, Request};
use prithee_story::{DIALOGUE_PREFIX, QuestionId};

use super::{asking, looking, storage};
use crate::game::Game;
use crate::line_state::HostTask;
use crate::map::show_map;
use crate::queries::QueryEnd;

/// Runs the opening.
pub(super) fn open(game: &mut Game) {
    game.or_roll_back(|game| game.runner().start());
    looking::observe(game);
    serve_requests(game);
}

/// Acts on what the story's code asked for. False if no further command should run.
pub(crate) fn serve_requests(game: &mut Game) -> bool {
    let mut goes_on = true;
    if game.has_ended() {
        asking::drop_queries(game, QueryEnd::Cancelled, |pending| pending.query.source != QuerySource::System);
    }
    let requests = std::mem::take(&mut game.line.requests);
    let has_asked =
        requests.iter().any(|it| matches!(it, Request::Ask { question, .. } if !is_of_dialogue(game, *question)));
    for request in requests {
        let turns_back = matches!(request, Request::Restart | Request::Undo);
        goes_on &= request != Request::Quit;
        goes_on &= game.or_roll_back(|game| serve(game, request)).is_some();
        // The rest were made in a world that is gone, and may name things that it alone had.
        if turns_back {
            break;
        }
    }
    // The question was to be the whole reply, and has turned out to have no options.
    let is_reply = |event: &Event| matches!(event, Event::Action { .. } | Event::QueryResponse { .. });
    if has_asked && game.query().is_none() && game.line.is_silent(0) && game.line.events.iter().any(is_reply) {
        game.tell(Message::new("nothing_obvious"));
    }
    goes_on
}

fn is_of_dialogue(game: &Game, question: QuestionId) -> bool {
    game.story.program.questions[question.index()].is_of_dialogue()
}

fn serve(game: &mut Game, request: Request) -> Result<(), Fault> {
    match request {
        // `resume_dialogue` asks these when the line is over, in place of any that a timer has overtaken.
        Request::Ask { question, .. } if is_of_dialogue(game, question) => {
            asking::drop_queries(game, QueryEnd::Cancelled, |it| it.query.message_id.starts_with(DIALOGUE_PREFIX));
        }
        Request::Ask { question, args } => asking::ask_story(game, question, &args)?,
        Request::AskVerb(thing) => asking::ask_for_verb(game, thing)?,
        Request::Refer(thing) => game.refer_to(thing),
        // The end of a turn has served this already, and outside a turn there is nothing to repeat.
        Request::Repeat(_) => {}
        Request::ShowMap => show_map(game),
        Request::Quit => game.line.events.push(Event::Quit),
        Request::Restart => restart(game),
        Request::Undo => undo_line(game)?,
        Request::Save(name) => storage::with_slot(game, name, |game, slot| storage::request_save(game, slot, false)),
        Request::Restore(None) => storage::request_choice(game),
        Request::ListSaves => storage::request_list(game),
        Request::Restore(name) => storage::with_slot(game, name, storage::request_restore),
        Request::Transcript(on) => game.line.ask_host(HostTask::Transcript(on), HostRequest::Transcript { on }),
        Request::Setting(name, value) => match game.conversation.settings.set(&name, &value) {
            Ok(()) => show_settings(game),
            Err(_) => game.tell(Message::new("setting_refused").with("value", value.as_str())),
        },
        Request::ShowSettings => {
            show_settings(game);
            game.tell(Message::new("settings_help"));
        }
    }
    Ok(())
}

fn restart(game: &mut Game) {
    asking::drop_queries(game, QueryEnd::Cancelled, |_| true);
    let mut fresh = Game::blank(game.story.clone(), game.seed, game.settings());
    fresh.set_lasting(&game.lasting());
    fresh.conversation.queries = std::mem::take(&mut game.conversation.queries);
    game.replace_with(fresh);
    game.line.events.push(Event::Restarted);
    game.or_roll_back(|game| game.runner().start());
    looking::observe(game);
    // An opening that asked to restart would never end.
    game.line.requests.retain(|request| *request != Request::Restart);
    serve_requests(game);
}

fn undo_line(game: &mut Game) -> Result<(), Fault> {
    let Some(checkpoint) = game.undo.take() else {
        game.tell(Message::new("undo_none"));
        return Ok(());
    };
    let room = game.world.room_of(game.player());
    let lasting = game.lasting();
    game.world.rollback(checkpoint.mark);
    game.set_lasting(&lasting);
    game.refresh();
    asking::drop_queries(game, QueryEnd::Cancelled, |pending| {
        checkpoint.pending.iter().all(|old| old.query.id != pending.query.id)
    });
    game.conversation.queries.pending = checkpoint.pending.into();
    game.conversation.memory = checkpoint.memory;
    game.conversation.memory.preferences.end_runs();
    game.tell(Message::new("undo_done").with("line", checkpoint.line.as_str()));
    if room != game.world.room_of(game.player()) {
        looking::look_again(game)?;
    }
    Ok(())
}

fn show_settings(game: &mut Game) {
    let Settings { learning, prompts, grouping, interruption, repairs, guesses, .. } = game.settings();
    let message = Message::new("settings_shown")
        .with("learning", learning)
        .with("repairs", repairs)
        .with("guesses", guesses)
        .with("interruption", interruption);
    game.tell(message.with("numbered", prompts == Prompts::Numbered).with("grouping", grouping));
}
