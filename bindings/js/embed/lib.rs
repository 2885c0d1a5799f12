//! A crate's package can hold only files from its own folder, so this one hands the client to `prithee-web`.

use include_dir::{Dir, include_dir};

/// The client's modules are the files whose names end in `.js`.
pub static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/client");
/// The player's markup, with a `{{name}}` for each thing that a page fills in.
pub const MARKUP: &str = include_str!("../src/client/page.html");
pub const STYLE: &str = include_str!("../src/client/page.css");
