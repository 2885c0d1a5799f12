//! Everything about a story that changes in play: things, containment, properties, perception and the undo journal.

mod change;
mod chunks;
mod id;
mod journal;
mod perception;
mod record;
mod state;
mod value;
mod world;

pub use change::{Counter, Progress};
pub use id::{CounterId, PropertyId, ProseId, RelationId, TraitId, VariableId};
pub use journal::Mark;
pub use record::{Naming, Sighting};
pub use value::{Assigned, Subject, Value};
pub use world::{MoveError, World};
