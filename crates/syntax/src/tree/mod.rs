//! The tree. It borrows from the source, and every node has its span there.

mod code;
mod declaration;
mod dialogue;

pub use code::*;
pub use declaration::*;
pub use dialogue::*;
