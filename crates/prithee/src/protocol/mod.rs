//! The JSON protocol: one line in, one line out, with no I/O of its own. `docs/protocol.md` lists the requests.
//!
//! ```
//! use prithee::{Game, Story, protocol};
//!
//! let mut game = Game::new(&Story::from_source("story \"Lamp\"\nroom hall\n  thing lamp\n")?, 0);
//! let opening = protocol::describe(game.last_turn());
//! assert!(opening.contains(r#""query":null"#));
//! let reply = protocol::respond(&mut game, br#"{"input": "take lamp"}"#);
//! assert!(reply.contains(r#""things":["lamp"]"#));
//! # Ok::<(), prithee::LoadError>(())
//! ```
//!
//! For several games, or for functions that the client supplies, use a [`Session`].

mod one_game;
mod reply;
mod request;
#[cfg(feature = "schema")]
#[doc(hidden)]
pub mod schema;
mod session;

use std::error::Error;

use self::reply::Reply;
pub use self::session::Session;
use crate::game::Game;
use crate::turn::Turn;

/// The `version` in every reply. It changes only if a client that ignores unknown fields and events could break.
pub const VERSION: u32 = 1;

/// The size of the largest request, which must have room for a save.
pub const MAX_REQUEST_BYTES: usize = 32 << 20;

type Failure = Box<dyn Error>;

/// A turn as a reply, with no line break. A session's first line is this, of the opening.
pub fn describe(turn: Turn<'_>) -> String {
    Reply::from(turn).line(None)
}

/// The reply to one request, with no line break. A request that fails gets an `error` reply and changes nothing.
pub fn respond(game: &mut Game, request: &[u8]) -> String {
    let reply = request::read(request).and_then(|(id, request)| match id {
        None | Some(0) => one_game::carry_out(game, request),
        Some(id) => Err(format!("there is no game {id}").into()),
    });
    reply.unwrap_or_else(|failure| refuse(&*failure))
}

/// An `error` reply, with no line break. It stands in for the opening of a story that cannot be loaded.
pub fn refuse(error: &dyn Error) -> String {
    Reply::Error { error: reply::Refusal { message: error.to_string() } }.line(None)
}
