//! Tells the player that a line was not understood, or was corrected.

use prithee_model::{Event, Join, Message, Text};
use prithee_resolver::{Correction, Failure};

use super::hooks;
use crate::exits::known_exits;
use crate::game::Game;

pub(super) fn reject(game: &mut Game, line: &str, failure: Failure) {
    game.line.events.push(Event::Rejected {
        reason: failure.message.id.clone(),
        line: line.into(),
        span: failure.span,
    });
    let (start, reason) = (game.line.events.len(), failure.message.id.clone());
    game.tell(failure.message);
    if failure.wants_exits {
        let text = |way| Text::clone(game.story.direction_text(way));
        let quoted = |way| game.word(&Message::new("quoted").with("words", text(way)));
        let ways: Vec<_> = known_exits(game).into_iter().map(quoted).collect();
        game.say(Message::new("ways_from_here").with("ways", ways), Join::Sentence);
    }
    hooks::reword_rejection(game, line, reason, start);
}

pub(super) fn show_corrections(game: &mut Game, corrections: Vec<Correction>) {
    for correction in corrections {
        game.say(correction.message(), Join::Note);
        let Correction { typed, meant, span } = correction;
        game.line.events.push(Event::Correction { typed, meant, span });
    }
}
