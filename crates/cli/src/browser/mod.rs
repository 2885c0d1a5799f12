//! What `publish`, `serve` and `build-engine` share.

pub mod archive;
mod building;
mod dressing;
pub mod engine;
mod toolchain;

pub use dressing::DressingArgs;
