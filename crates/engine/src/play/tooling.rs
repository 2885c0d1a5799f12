//! What an author's tools need of a game.

use prithee_runtime::host::Address;
use prithee_world::Value;

use super::{looking, reply};
use crate::game::{Game, Turn};

/// Changes the world as no player could. It takes no turn, runs no rule, and UNDO takes it back by this name.
pub fn intervene(game: &mut Game, name: &str, address: &Address, value: Value) -> Result<Turn, String> {
    let (room, mark) = (game.world.room_of(game.player()), game.world.mark());
    // It is tried first, since beginning a line ends the one before.
    let tried = game.runner().write_at(address, value.clone());
    game.world.rollback(mark);
    tried?;
    game.begin_line(name);
    game.runner().write_at(address, value)?;
    game.note_acted();
    if room != game.world.room_of(game.player()) {
        game.or_roll_back(looking::look_again);
    }
    looking::observe(game);
    Ok(reply::finish(game))
}
