//! `prithee publish`

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use prithee_web::Publication;

use crate::browser::{DressingArgs, engine};
use crate::report::{self, complain, printable};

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
    let is_source = args.output.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("story"));
    ensure!(!is_source, "{} is a name for a story's source; end it in .html", args.output.display());
    let publication = Publication::read(&args.story, &args.dressing.into()).map_err(report::from_web)?;
    let record = args.ifiction.then(|| publication.record()).transpose()?;
    let html = publication.html(&engine::read()?);
    report::diagnostics(publication.story().warnings());
    if publication.story().ifid().is_none() {
        let ifid = uuid::Uuid::new_v4().to_string().to_uppercase();
        complain(&format!("warning: the story has no IFID. Add this line to its `story` block: ifid \"{ifid}\""));
    }
    write(&args.output, &html)?;
    record.map_or(Ok(()), |record| write(&args.output.with_extension("iFiction"), &record))
}

fn write(path: &Path, text: &str) -> anyhow::Result<()> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| fs::write(path, text)).with_context(|| format!("cannot write {}", path.display()))?;
    Ok(writeln!(io::stdout(), "Wrote {} ({} kB)", printable(&path.to_string_lossy()), text.len().div_ceil(1000))?)
}
