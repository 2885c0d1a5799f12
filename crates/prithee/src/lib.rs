//! A parser interactive-fiction engine: load a [`Story`] once, and play any number of [`Game`]s of it.
//!
//! ```
//! use prithee::{Event, Game, Story};
//!
//! let story = Story::from_source("story \"Balls\"\nroom hall\n  thing red_ball\n  thing blue_ball\n")?;
//! let mut game = Game::new(&story, 0);
//! assert!(game.last_turn().text().contains("Balls"));
//!
//! let question = game.input("take ball").query().expect("there are two").id;
//! let turn = game.choose(question, 1)?;
//! assert!(turn.events().any(|event| matches!(event, Event::Action { things, .. } if things == ["blue_ball"])));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A story can be shared between threads, and its games play side by side:
//!
//! ```
//! use prithee::{Game, Story};
//!
//! let story = Story::from_source("room hall\n  thing lamp\n")?;
//! std::thread::scope(|scope| {
//!     for seed in 0..4 {
//!         let story = &story;
//!         scope.spawn(move || assert_eq!(Game::new(story, seed).input("take lamp").text(), "You take the lamp."));
//!     }
//! });
//! # Ok::<(), prithee::LoadError>(())
//! ```
//!
//! A game has no files or clock of its own. Give it a [`Host`] for SAVE, RESTORE and TRANSCRIPT, or use [`keeping`]
//! for autosaves too. To drive it from another language, use the [`protocol`]. A game with a world of its own can use
//! the [`parser`] alone.
//!
//! Depend on this crate alone. The other `prithee-*` crates are how it is built, and may change in any release.

#![warn(missing_docs)]

mod bridge;
mod builder;
mod cause;
mod error;
mod event;
mod game;
mod host;
mod inspect;
mod interface;
#[cfg(feature = "unstable-internals")]
#[doc(hidden)]
pub mod internals;
pub mod keeping;
mod offers;
pub mod parser;
pub mod protocol;
mod saving;
mod speech;
mod story;
mod turn;
mod wording;

pub use builder::GameBuilder;
pub use error::{BridgeError, LineTooLong, LoadError, RestoreError};
pub use event::Event;
pub use game::Game;
pub use host::Host;
pub use inspect::{Move, Suggestions, Thing};
pub use prithee_compiler::{Diagnostic, Severity, SourceFile};
pub use prithee_engine::{Counters, Fact, Map, MapExit, MapRoom, QueryEnd, QueryError, QueryRecord};
pub use prithee_model::{
    Candidate, CandidateMetadata, Ending, HostReply, HostRequest, OptionGroup, Prompts, Query, QueryId, QuerySource,
    QueryType, Run, Screen, SettingError, Settings, Span, Style,
};
pub use saving::Snapshot;
pub use story::Story;
pub use turn::{Status, Turn};
pub use wording::Param;

#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Guide;
