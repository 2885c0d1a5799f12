//! `prithee map`

use std::path::PathBuf;

use anyhow::{Context, ensure};
use prithee_files::ends_in;

use crate::loading;
use crate::report::print;
use crate::whole_file;

#[derive(clap::Args)]
pub struct Args {
    /// A .story file, or a folder of them
    story: PathBuf,
    /// Write to this .svg file [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let svg = prithee_tools::map(&loading::load(&args.story)?);
    let Some(path) = args.output else { return print(&svg) };
    // A slip of the hand must not cost an author their source.
    ensure!(ends_in(&path, "svg"), "a map is an SVG image, so {} should end in .svg", path.display());
    whole_file::replace(&path, svg.as_bytes()).with_context(|| format!("cannot write {}", path.display()))
}
