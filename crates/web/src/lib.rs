//! Prithee in a browser. One page plays a story through either of two engines: this crate compiled to WebAssembly,
//! in a [`Publication`], or the native one behind a [`Server`].

mod error;
mod face;
mod ifiction;
mod markup;
mod packing;
mod page;
mod publication;
mod server;
mod session;
mod shelf;
mod view;
#[cfg(target_family = "wasm")]
mod wasm;

pub use error::Error;
pub use face::Dressing;
pub use publication::Publication;
pub use server::Server;

/// Where this crate's source was when it was compiled. The WebAssembly engine is built from the same.
pub const SOURCE_FOLDER: &str = env!("CARGO_MANIFEST_DIR");
