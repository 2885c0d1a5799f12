//! Ends a reply, and gives it to the platform.

use std::sync::Arc;

use prithee_model::{Event, Join, Query, Tag, Text};

use super::{dialogue, hooks};
use crate::game::{Game, Turn};

/// Ends a reply, after which the player is prompted.
pub(super) fn finish(game: &mut Game) -> Turn {
    hooks::before_prompt(game);
    take_turn(game)
}

/// Shows the active query if the player has not just seen it, and gives what happened.
pub(super) fn take_turn(game: &mut Game) -> Turn {
    dialogue::resume_dialogue(game);
    if !game.line.is_waiting_for_host() {
        game.close_line();
    }
    if let Some(query) = game
        .query()
        .filter(|query| game.line.shown_query != Some(query.id) && !game.line.is_waiting_for_host())
        .cloned()
    {
        game.line.shown_query = Some(query.id);
        game.line.events.push(Event::Prose {
            text: Arc::new(query_text(&query)),
            join: Join::Paragraph,
            replaces: None,
        });
        game.line.events.push(Event::Query(Box::new(query)));
    }
    game.line.release_budget();
    let events = std::mem::take(&mut game.line.events);
    Turn { text: game.narrate(&events), events }
}

/// A query's message, with any list of options in a span of its own.
fn query_text(query: &Query) -> Text {
    let (prompt, list) = query.message.split_at_checked(query.prompt.len()).unwrap_or((&query.message, ""));
    let mut text = Text::plain(prompt);
    if !list.is_empty() {
        text.append(&Text::tagged(Tag::Options, if prompt.is_empty() { list.trim_start_matches('\n') } else { list }));
    }
    text
}
