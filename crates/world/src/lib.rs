//! Everything about a story that changes in play: things, containment, properties, perception and the undo journal.

mod change;
mod chunks;
mod id;
mod journal;
mod order;
mod perception;
mod record;
mod state;
mod value;
mod world;

pub use change::{Counter, Progress};
pub use id::{CounterId, FunctionId, NamedId, PropertyId, ProseId, RecordId, RelationId, TraitId, UnitId, VariableId};
pub use journal::Mark;
pub use order::Key;
pub use record::{Naming, Sighting};
pub use rust_decimal::Decimal;
pub use value::{ActionValue, Amount, Assigned, Subject, Value};
pub use world::{MoveError, World};
