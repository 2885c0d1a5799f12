//! Runs a compiled story: its expressions, statements, actions and rules. It also turns a world into a save and back.

mod budget;
mod fault;
mod limits;
mod request;
mod run;
mod snapshot;

pub use budget::Budget;
pub use fault::Fault;
pub use request::Request;
pub use run::{
    Answer, CurrentExit, FinishedAction, Perception, PlayerAction, PredictedOutcome, Runner, StateOrigin, StateWord,
    Status, host,
};
pub use snapshot::{Damaged, Lasting, Rewind, SavedValue, Snapshot, Translation, apply, bare_snapshot, snapshot};
