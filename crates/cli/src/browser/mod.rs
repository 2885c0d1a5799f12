//! What `publish`, `serve` and `build-engine` share.

mod dressing;
pub mod engine;
mod toolchain;

pub use dressing::DressingArgs;
