//! `prithee check`

use std::io::{self, Write};
use std::path::PathBuf;

use prithee::Story;

use crate::report::{self, counted, printable};

#[derive(clap::Args)]
pub struct Args {
    /// A .story file, or a folder of them
    story: PathBuf,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let story = Story::load(&args.story)?;
    report::diagnostics(story.warnings());
    let warnings = counted(story.warnings().len(), "warning");
    Ok(writeln!(io::stdout(), "{}: no errors, {warnings}", printable(story.title()))?)
}
