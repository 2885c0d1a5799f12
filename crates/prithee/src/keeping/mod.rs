//! The one policy for keeping games, which the terminal, the page and `serve` all follow. A platform gives it a
//! [`Store`], which only holds bytes. Like [`internals`](crate::internals), it promises nothing.
//!
//! An autosave is never changed. Each move writes a new one under a name of its own, and only then removes the one that
//! it came from. So a window can remove nothing but a state that it has carried forward, and needs no lock.

mod autosave;
mod catalogue;
mod keeper;
mod lasting;
mod places;
mod session;
mod store;
mod transcript;

pub use keeper::{Keeper, Manner};
pub use places::{Home, Places};
pub use prithee_engine::Identity;
pub use prithee_story::lasting_hash;
pub use session::*;
pub use store::{Memory, Store};
pub(crate) use transcript::{Cause, Script};
pub use transcript::{MOST_MOVES, Move, Replay, Unplayable, transcript_move, transcript_start};
