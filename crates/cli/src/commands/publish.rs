//! `prithee publish`

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use prithee_web::{Dressing, Publication};

use crate::browser::{DressingArgs, engine};
use crate::report::{self, complain, print, printable};
use crate::whole_file;

#[derive(clap::Args)]
pub struct Args {
    /// A .story file, or a folder of them
    story: PathBuf,
    /// The page to write
    #[arg(short, long, value_name = "FILE", default_value = "index.html")]
    output: PathBuf,
    /// Also write the story's iFiction record, beside the page
    #[arg(long)]
    ifiction: bool,
    #[command(flatten)]
    dressing: DressingArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    // A slip of the hand must not cost an author their source, a test or a cover.
    let ends_in = |ending| args.output.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending));
    let is_safe = ends_in("html") || ends_in("htm") || !ends_in("story") && !args.output.is_file();
    ensure!(is_safe, "{} is no name for a web page; end it in .html", args.output.display());
    let dressing = Dressing::from(args.dressing);
    let publication = Publication::read(&args.story, &dressing).map_err(report::from_web)?;
    dressing.unused(&args.story).iter().for_each(|unused| report::warn(unused));
    let record = args.ifiction.then(|| publication.record()).transpose()?;
    let html = publication.html(&engine::read()?);
    report::diagnostics(&prithee_tools::warnings(publication.story()));
    if publication.story().ifid().is_none() {
        let ifid = uuid::Uuid::new_v4().to_string().to_uppercase();
        complain(&format!("warning: the story has no IFID. Add this line to its `story` block: ifid \"{ifid}\""));
    }
    write(&args.output, &html)?;
    record.map_or(Ok(()), |record| write(&args.output.with_extension("iFiction"), &record))
}

fn write(path: &Path, text: &str) -> anyhow::Result<()> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder
        .and_then(|()| whole_file::replace(path, text.as_bytes()))
        .with_context(|| format!("cannot write {}", path.display()))?;
    print(&format!("Wrote {} ({} kB)\n", printable(&path.to_string_lossy()), text.len().div_ceil(1000)))
}
