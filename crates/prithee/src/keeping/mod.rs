//! Autosaves, named saves, lasting variables and transcripts, kept as the terminal and the page keep them. A platform
//! gives a [`Keeper`] a [`Store`], which only holds texts.
//!
//! ```
//! use std::sync::Arc;
//!
//! use prithee::Story;
//! use prithee::keeping::{self, Keeper, Platform, MemoryStore, SaveLocation};
//!
//! let story = Story::from_source("story \"Lamp\"\nroom hall\n  thing lamp\n")?;
//! let store = Arc::new(MemoryStore::default());
//! let open = |window| {
//!     let keeper = Keeper::new(store.clone(), SaveLocation::new(&story, None), Platform::Terminal, window);
//!     keeping::start(&story, 0, story.settings(), keeper)
//! };
//! open(1).input("take lamp");
//!
//! let mut later = open(2);
//! keeping::resume(&mut later, None).expect("the first game was kept");
//! assert_eq!(later.things()["lamp"].holder.as_deref(), Some("player"));
//! # Ok::<(), prithee::LoadError>(())
//! ```
//!
//! An autosave is never changed. Each move writes a new one under a name of its own, and only then removes the one that
//! it came from. So a window can remove nothing but a state that it has carried forward, and needs no lock.

mod autosave;
mod catalogue;
mod keeper;
mod lasting;
mod places;
mod replay;
mod session;
mod store;
mod transcript;

pub use keeper::{Keeper, Platform};
pub use places::{SaveLocation, SourcePath};
pub(crate) use replay::ReplayHost;
pub use replay::{Replay, Unplayable};
pub use session::*;
pub use store::{MemoryStore, Store};
pub use transcript::{transcript_move, transcript_start};

pub use crate::cause::PlayerInput;
