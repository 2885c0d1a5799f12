//! What a line, a choice or a timeout does to the active query.

use prithee_model::{Arg, Event, Message, QuerySource, QueryType};
use prithee_resolver::{CommandChain, Conversation, Correction, Picked};
use prithee_runtime::Answer;
use prithee_story::QuestionId;
use prithee_world::Value;

use super::classifying::Heard;
use super::{asking, chain, classifying, feedback, looking, requests, storage};
use crate::game::Game;
use crate::queries::{Asker, Pending, QueryEnd, StoryQuestion};

pub(super) fn hear(game: &mut Game, line: &str) {
    match game.or_roll_back(|game| classifying::classify(game, line)) {
        None => {}
        Some(Heard::Reply(reply)) => game.take_reply(line, reply),
        Some(Heard::Picked(Picked::Command)) => interrupt(game, line),
        Some(Heard::Picked(Picked::Invalid(hint))) => refuse_answer(game, hint),
        Some(Heard::Picked(Picked::Cancel { rest })) => give_up(game, QueryEnd::Cancelled, &rest),
        Some(Heard::Picked(Picked::Options { selected, corrections, rest, .. })) => match selected[..] {
            [index] => accept(game, Some(index), None, corrections, &rest),
            _ => refuse_answer(game, Message::new("answer_only_one")),
        },
        Some(Heard::Picked(Picked::Number { number, rest })) => match range(game) {
            Some((least, most)) if !(least..=most).contains(&number) => {
                refuse_answer(game, Message::new("answer_range").with("least", least).with("most", most));
            }
            _ => accept(game, None, Some(Arg::Number(number)), Vec::new(), &rest),
        },
        Some(Heard::Picked(Picked::Text { words, corrections })) => {
            accept(game, None, Some(words.as_str().into()), corrections, "")
        }
    }
}

/// Picks one of the active query's options, which it has.
pub(super) fn pick(game: &mut Game, index: usize) {
    match game.conversation.queries.active().map(|pending| &pending.asker) {
        Some(Asker::Parser(question)) => {
            question.choose(index).into_iter().for_each(|response| game.take_answer(response))
        }
        _ => accept(game, Some(index), None, Vec::new(), ""),
    }
}

fn range(game: &Game) -> Option<(i64, i64)> {
    let Asker::Story(question) = &game.conversation.queries.active()?.asker else { return None };
    game.story.program.questions[question_id(game, question)?.index()].range
}

fn question_id(game: &Game, question: &StoryQuestion) -> Option<QuestionId> {
    game.story.program.questions.iter().position(|own| own.key == question.key).map(QuestionId::at)
}

pub(super) fn refuse_answer(game: &mut Game, hint: Message) {
    let Some(Pending { query, asker, .. }) = game.conversation.queries.active() else { return };
    game.conversation.counters.failed += u64::from(matches!(asker, Asker::Parser(_)));
    game.line.events.push(Event::QueryInvalid(query.id));
    // These two are for a player who has lost track of the question, so it is put again.
    if ["answer_how", "answer_first"].contains(&hint.id.as_str()) {
        game.line.shown_query = None;
    }
    game.tell(hint);
}

/// A command about the game itself leaves a question open. Any other ends it, if it may be ended.
pub(super) fn interrupt(game: &mut Game, line: &str) {
    if classifying::meta_action(game, line).is_ok_and(|action| action.is_some()) {
        return chain::run(game, CommandChain::new(line));
    }
    if !set_question_aside(game, line) {
        return refuse_answer(game, Message::new("answer_first"));
    }
    chain::run_line(game, line);
}

/// Ends the active query to make way for this line. False if a question insists on an answer.
pub(crate) fn set_question_aside(game: &mut Game, line: &str) -> bool {
    if game.conversation.queries.pending.iter().any(|pending| !pending.query.interruptible) {
        return false;
    }
    // The parser's questions belong to a line that the player has given up, so UNDO does not bring them back.
    let is_stale =
        |pending: &Pending| matches!(pending.asker, Asker::Parser(_)) || pending.query.source == QuerySource::System;
    let active = game.query().map(|query| query.id);
    asking::drop_queries(game, QueryEnd::Interrupted, is_stale);
    game.conversation.queries.pending.iter_mut().for_each(|pending| pending.then.clear());
    game.begin_line(line);
    if game.query().is_some_and(|query| Some(query.id) == active) {
        let pending = asking::drop_query(game, 0, QueryEnd::Interrupted);
        handle(game, &pending, Answer::Interrupted);
    }
    true
}

/// Ends the active query without an answer. The commands that waited for it are dropped, and `rest` runs.
pub(super) fn give_up(game: &mut Game, end: QueryEnd, rest: &str) {
    let pending = asking::drop_query(game, 0, end);
    let (answer, message) =
        if end == QueryEnd::TimedOut { (Answer::TimedOut, "timed_out") } else { (Answer::Cancelled, "never_mind") };
    if handle(game, &pending, answer) == Some(false) {
        game.tell(Message::new(message));
    }
    game.abandon(&pending.then);
    chain::run_or_defer(game, rest);
}

/// Gives the answer to a query that is not the parser's.
fn accept(game: &mut Game, index: Option<usize>, value: Option<Arg>, corrections: Vec<Correction>, rest: &str) {
    let pending = record_answer(game, index.as_slice(), value.clone());
    feedback::show_corrections(game, corrections);
    let is_yes = index == Some(0);
    match &pending.asker {
        Asker::Overwrite(slot) if is_yes => storage::request_save(game, slot.clone(), true),
        Asker::Overwrite(_) => game.tell(Message::new("save_kept")),
        Asker::Resume(slot) if is_yes => storage::request_restore(game, slot.clone()),
        Asker::Restore(slots) => {
            index
                .and_then(|at| slots.get(at))
                .into_iter()
                .for_each(|slot| storage::request_restore(game, slot.clone()));
        }
        Asker::Story(question) => {
            let answer = match (pending.query.kind, value) {
                (QueryType::YesNo, _) if is_yes => Answer::Yes,
                (QueryType::YesNo, _) => Answer::No,
                (_, Some(Arg::Number(number))) => Answer::Value(number.into()),
                (_, Some(Arg::Text(text))) => Answer::Value(Value::Text(text)),
                (QueryType::Disambiguation, _) => {
                    Answer::Value(index.and_then(|at| question.things.get(at)?.first().copied()).into())
                }
                _ => index
                    .and_then(|at| question.options.get(at))
                    .map_or(Answer::Cancelled, |&position| Answer::Option(position)),
            };
            if handle(game, &pending, answer).is_none() {
                return game.abandon(&pending.then);
            }
        }
        Asker::Resume(_) | Asker::Parser(_) => {}
    }
    let mut commands = CommandChain::new(pending.then);
    commands.append(rest);
    chain::run_or_defer(game, &commands.line);
}

pub(super) fn record_answer(game: &mut Game, selected: &[usize], value: Option<Arg>) -> Pending {
    let pending = game.conversation.queries.end(0, QueryEnd::Answered, selected);
    let (query, value) = (pending.query.id, value.map(Box::new));
    game.line.events.push(Event::QueryResponse { query, selected: selected.into(), value });
    pending
}

/// Runs a story's handler. Tells whether there was one, or gives `None` if no further command should run.
fn handle(game: &mut Game, pending: &Pending, answer: Answer) -> Option<bool> {
    let Asker::Story(question) = &pending.asker else { return Some(false) };
    let id = question_id(game, question)?;
    let args = question.args.iter().zip(&game.story.program.questions[id.index()].params);
    let args: Vec<_> = args.map(|(arg, &ty)| arg.value(&game.story, &game.world, ty).unwrap_or_default()).collect();
    // The command that interrupts a question has a reply of its own, and so has an end with no handler.
    let (start, room) = (game.line.events.len(), game.world.room_of(game.player()));
    let is_interrupted = answer == Answer::Interrupted;
    let is_answered = !is_interrupted && !matches!(answer, Answer::Cancelled | Answer::TimedOut);
    let is_of_dialogue = game.story.program.questions[id.index()].is_of_dialogue();
    let was_handled = game.or_roll_back(|game| {
        let was_handled = game.runner().answer(id, &args, answer)?;
        game.runner().announce_changes()?;
        // A dialogue may have more to say, and breaks its own silence.
        let may_go_on = is_of_dialogue && game.world.room_of(game.player()) == room;
        if (is_answered || was_handled && !is_interrupted) && game.query().is_none() && !may_go_on {
            looking::ensure_reply(game, start, room)?;
        }
        Ok(was_handled)
    })?;
    // A dialogue's choices come back after an interruption, so that is nothing to undo.
    let is_put_again = is_interrupted && is_of_dialogue;
    if pending.query.source != QuerySource::System && !is_put_again {
        game.note_acted();
    }
    looking::observe(game);
    requests::serve_requests(game).then_some(was_handled)
}
