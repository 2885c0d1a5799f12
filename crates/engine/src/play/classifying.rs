//! Tells whether a line answers the active query or is a new command. Nothing here changes the game.

use prithee_model::{Message, Query, QuerySource, QueryType};
use prithee_parser::words_of;
use prithee_resolver::{Argument, Menu, Picked, Reply};
use prithee_runtime::Fault;
use prithee_story::{Action, DIALOGUE_PREFIX, Mark};

use super::save_list;
use crate::game::Game;
use crate::queries::{Asker, Pending};

/// What a line is to the active query.
pub(super) enum Heard {
    Reply(Reply),
    Picked(Picked),
}

/// Whether a line would be taken for a command, and not for an answer to the active query.
pub(crate) fn interrupts(game: &Game, line: &str) -> bool {
    matches!(classify(game, line), Ok(Heard::Reply(Reply::Command) | Heard::Picked(Picked::Command)))
}

pub(super) fn classify(game: &Game, line: &str) -> Result<Heard, Fault> {
    let Some(Pending { query, asker, .. }) = game.conversation.queries.active() else {
        return Ok(Heard::Reply(Reply::Command));
    };
    let things = match asker {
        Asker::Parser(question) => {
            return game.resolve(|resolver| Heard::Reply(resolver.reply(question, query, line)));
        }
        Asker::Story(question) => &question.things[..],
        Asker::Restore(slots) => return save_list::pick_save(game, line, query, slots).map(Heard::Picked),
        _ => &[],
    };
    if query.kind == QueryType::FreeText
        && meta_action(game, line)?.is_some_and(|(action, is_bare)| is_bare && action.is(Mark::Urgent))
    {
        return Ok(Heard::Picked(Picked::Command));
    }
    if is_command_at_choices(game, line, query)? {
        return Ok(Heard::Picked(Picked::Command));
    }
    game.resolve(|resolver| {
        let pick = |line| resolver.pick(line, Menu { query, things, actor: game.player() });
        // A YES that is misread here could lose the player's progress.
        let is_final = query.kind == QueryType::YesNo && query.source == QuerySource::System;
        Heard::Picked(match (asker, pick(line)) {
            (Asker::Resume(_), _) if resolver.asks_to_resume(line) => pick(&query.options[0]),
            (Asker::Resume(_), picked) => picked,
            (_, Picked::Options { selected, manner, corrections, .. }) if is_final && selected == [0] => {
                let yes = |rest| Picked::Options { selected, manner, corrections, rest };
                resolver.after_plain_yes(line, query).map_or(Picked::Invalid(Message::new("answer_yes_no")), yes)
            }
            (_, picked) => picked,
        })
    })
}

/// A dialogue's choices are sentences, and many hold a word such as I, LOOK or UNDO. Typed alone, such a word is a
/// command, unless it is the whole text of a choice.
fn is_command_at_choices(game: &Game, line: &str, query: &Query) -> Result<bool, Fault> {
    let words = |text: &str| words_of(&*game.story.language, text);
    let is_aside = |(it, is_bare): (&Action, bool)| is_bare && (it.is(Mark::Meta) || it.is(Mark::Glance));
    Ok(query.message_id.starts_with(DIALOGUE_PREFIX)
        && literal_action(game, line)?.is_some_and(is_aside)
        && query.options.iter().all(|it| words(it) != words(line)))
}

/// The `meta` action that a line starts with, unrepaired, and whether its slots are empty.
pub(super) fn meta_action<'g>(game: &'g Game, line: &str) -> Result<Option<(&'g Action, bool)>, Fault> {
    Ok(literal_action(game, line)?.filter(|(action, _)| action.is(Mark::Meta)))
}

fn literal_action<'g>(game: &'g Game, line: &str) -> Result<Option<(&'g Action, bool)>, Fault> {
    let Some(plan) = game.resolve(|resolver| resolver.plan_as_typed(line))? else { return Ok(None) };
    let action = &game.story.program.actions[plan.action.index()];
    Ok(Some((action, plan.arguments.iter().all(|argument| *argument == Argument::Nothing))))
}
