//! A game in progress: it takes lines and answers, runs turns, and gives back events.
//!
//! The engine has no files, clock or terminal. It asks its host for those by event.

mod conversation_state;
mod exits;
mod facts;
mod game;
mod inspection;
mod line_state;
mod map;
pub mod moves;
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
pub use play::{
    DEFAULT_SLOT, HostCommand, HostOutcome, ListedSave, QueryError, describe_save, intervene, is_choosing_save,
    is_listing_saves, read_value, real_time, run_host_command,
};
pub use prithee_resolver::Counters;
pub use prithee_runtime::host::{HostCallResult, HostFunction, HostFunctions};
pub use prithee_runtime::{CurrentExit, Lasting, Perception, Status};
pub use queries::{QueryEnd, QueryRecord};
pub use save::{Identity, KeeperNote, RestoreRefusal, SaveBody, SaveHeader, Summary, checksum};
