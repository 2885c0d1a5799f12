//! `prithee lsp`

use std::io::{self, BufReader};

use anyhow::Context;
use directories::ProjectDirs;

pub fn run() -> anyhow::Result<()> {
    let cache = ProjectDirs::from("", "", "prithee").map_or(".prithee".into(), |dirs| dirs.cache_dir().to_owned());
    let library = std::path::absolute(cache.join(concat!("library-", env!("CARGO_PKG_VERSION"))))?;
    prithee_ide::serve(BufReader::new(io::stdin()), io::stdout().lock(), library).context("the language server stopped")
}
