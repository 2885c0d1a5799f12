//! `prithee build-engine`

use std::fs;
use std::io::{self, Write};

use anyhow::Context;

use crate::browser::engine;
use crate::report::printable;

pub fn run() -> anyhow::Result<()> {
    let path = engine::path()?;
    let advice = || format!("cannot write {}; set PRITHEE_ENGINE to a file that you can", path.display());
    fs::write(&path, engine::build()?).with_context(advice)?;
    Ok(writeln!(io::stdout(), "Wrote {}", printable(&path.to_string_lossy()))?)
}
