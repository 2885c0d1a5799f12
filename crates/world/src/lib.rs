//! Everything about a story that changes in play: things, containment, properties, perception and the undo journal.

mod cell;
mod change;
mod chunks;
mod id;
mod journal;
mod order;
mod pattern;
mod perception;
mod record;
mod state;
mod thing_set;
mod value;
mod world;

pub use cell::{Edit, PathStep, Storage};
pub use change::{Counter, Progress, draw_below};
pub use id::{CounterId, FunctionId, NamedId, PropertyId, ProseId, RecordId, RelationId, TraitId, UnitId, VariableId};
pub use journal::JournalMark;
pub use order::Key;
pub use pattern::TraitPattern;
pub use record::{Naming, Sighting};
pub use rust_decimal::Decimal;
pub use value::{ActionValue, Amount, Assigned, QUOTIENT_PLACES, Subject, Value, rounded};
pub use world::{MoveError, World};
