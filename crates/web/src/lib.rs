//! Prithee in a browser. One page plays a story through either of two engines: this crate compiled to WebAssembly,
//! in a [`Publication`], or the native one behind a [`Server`].

mod clicks;
#[cfg(not(target_family = "wasm"))]
mod code_streams;
mod dressing;
mod error;
mod face;
mod ifiction;
mod image;
mod log;
mod markup;
mod media;
mod media_type;
mod menus;
mod packing;
mod page;
mod page_game;
mod publication;
mod released;
#[cfg(feature = "schema")]
pub mod schema;
mod server;
mod session;
mod storage_copy;
mod view;
#[cfg(target_family = "wasm")]
mod wasm;

pub use dressing::Dressing;
pub use error::Error;
pub use ifiction::is_ifid;
pub use image::Image;
pub use media::{Media, MediaFile};
#[cfg(not(target_family = "wasm"))]
pub use packing::pack_engine;
pub use publication::Publication;
pub use server::Server;
#[cfg(target_family = "wasm")]
pub use wasm::{framed_page, load_page};
