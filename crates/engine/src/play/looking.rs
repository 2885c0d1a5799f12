//! Brings the player up to date with what they can see.

use prithee_model::{Message, ThingId};
use prithee_runtime::Fault;

use crate::game::Game;
use crate::map::chart_room;

/// Refreshes the game, and remembers what the player now sees.
pub(super) fn observe(game: &mut Game) {
    game.refresh();
    if !game.is_scope_current() {
        let placed = game.perception().placed(game.player());
        game.world.note_seen(game.player(), placed.as_ref().unwrap_or(&game.scope));
    }
    chart_room(game);
}

/// If nothing has been said since the event at `start`, describes the room if it is no longer `room`, or else says
/// that nothing happens.
pub(super) fn ensure_reply(game: &mut Game, start: usize, room: Option<ThingId>) -> Result<(), Fault> {
    if game.line.is_silent(start) && game.world.room_of(game.player()) != room {
        game.runner().describe_room()?;
    }
    if game.line.is_silent(start) {
        game.tell(Message::new("nothing_obvious"));
    }
    Ok(())
}

/// Describes the room and changes nothing, not even prose that varies.
pub(super) fn look_again(game: &mut Game) -> Result<(), Fault> {
    let mark = game.world.mark();
    game.runner().describe_room()?;
    game.world.rollback(mark);
    game.line.requests.clear();
    Ok(())
}
