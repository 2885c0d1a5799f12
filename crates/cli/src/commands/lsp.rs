//! `prithee lsp`

use std::io::{self, BufReader};

use anyhow::Context;

use crate::folders;

pub fn run() -> anyhow::Result<()> {
    let library = std::path::absolute(folders::cache().join(concat!("library-", env!("CARGO_PKG_VERSION"))))?;
    prithee_ide::serve(BufReader::new(io::stdin()), io::stdout().lock(), library).context("the language server stopped")
}
