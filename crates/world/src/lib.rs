//! Everything about a story that changes in play: things, containment, properties, perception and the undo journal.

mod chunks;
mod id;
mod perception;
mod state;
mod value;
mod world;

pub use id::{CounterId, PropertyId, ProseId, RelationId, TraitId, VariableId};
pub use state::{Counter, Naming, Progress, Sighting};
pub use value::{Subject, Value};
pub use world::{Mark, MoveError, World};
