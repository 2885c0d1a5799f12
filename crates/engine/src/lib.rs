//! A game in progress: it takes lines and answers, runs turns, and gives back events.
//!
//! The engine has no files, clock or terminal. It asks its host for those by event.

mod exits;
mod facts;
mod game;
mod inspection;
mod map;
mod moves;
mod play;
mod queries;
mod save;
mod typed;
mod undo;
mod view;
mod words;

pub use exits::known_exits;
pub use facts::{Fact, facts, state_hash};
pub use game::{Game, Turn};
pub use inspection::{parse, whole_vocabulary};
pub use map::{Map, MapExit, MapRoom, map_of};
pub use moves::{Move, Phrasebook, Sieve};
pub use play::{DEFAULT_SLOT, HostOutcome, ListedSave, Order, QueryError};
pub use prithee_resolver::Counters;
pub use prithee_runtime::host::{Returned, Supplied, Supplies};
pub use prithee_runtime::{Lasting, Perception, Status, Way};
pub use queries::{QueryEnd, QueryRecord};
pub use save::{Contents, Heading, Identity, Label, Refusal, Summary, checksum};
