//! What `publish`, `serve` and `build-engine` share.

pub mod archive;
mod building;
mod dressing;
pub mod engine;
mod toolchain;

pub use building::build_engine;
pub use dressing::DressingArgs;
