//! What a host, or an author's debug command, can read, write and call by its name in the source.

mod address;
mod commands;
mod json;
mod lookup;
mod supply;

pub use address::Address;
pub use lookup::{literal, split_unquoted, thing_called};
pub use supply::{HostCallResult, HostFunction, HostFunctions};
