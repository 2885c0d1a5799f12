//! The plain types that every other crate shares: ids, text, messages, queries, events and settings.

mod accents;
mod event;
mod id;
mod json;
mod message;
mod noun;
mod ordering;
mod query;
mod settings;
mod sieve;
mod tag;
mod text;

pub use accents::{composed, unaccented};
pub use event::{Ending, Event, HostReply, HostRequest, Join, Span};
pub use id::{ActionId, DirectionId, ThingId};
pub use json::json_line;
pub use message::{Arg, Message};
pub use noun::{Declension, Gender, Name, Narration, Noun, Person, Tense};
pub use ordering::{Gather, Orderable};
pub use query::{Candidate, CandidateMetadata, OptionGroup, Query, QueryId, QuerySource, QueryType};
pub use settings::{Prompts, SettingError, Settings};
pub use sieve::Sieve;
pub use smol_str::SmolStr;
pub use tag::{Run, Screen, Style, Tag};
pub use text::{Piece, Text};
