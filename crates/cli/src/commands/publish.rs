//! `prithee publish`

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use prithee_files::ends_in;
use prithee_web::{Dressing, Publication, is_ifid};

use crate::browser::{DressingArgs, archive, engine};
use crate::report::{self, complain, print, printable};
use crate::whole_file;

/// A page cannot begin until all of it has come, so more than this goes beside it.
const MOST_EMBEDDED_BYTES: u64 = 8 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// A .story file, or a folder of them
    story: PathBuf,
    /// The page to write, or a .zip of the page with its pictures and sounds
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
    let output_ends_in = |ending| ends_in(&args.output, ending);
    let is_safe =
        ["html", "htm", "zip"].into_iter().any(output_ends_in) || !output_ends_in("story") && !args.output.is_file();
    ensure!(is_safe, "{} is no name for a web page; end it in .html", args.output.display());
    let dressing = Dressing::from(args.dressing);
    let mut publication = Publication::read(&args.story, &dressing).map_err(report::from_web)?;
    dressing.unused(&args.story).iter().for_each(|unused| report::warn(unused));
    let record = args.ifiction.then(|| publication.record()).transpose()?;
    let engine = engine::obtain(false)?;
    report::diagnostics(&prithee_tools::warnings(publication.story()));
    publication.published_as = ifid_beside(&args.story, publication.story().ifid().is_some())?;
    publication.media.warnings.iter().for_each(|warning| report::warn(warning));
    let is_large = publication.media.bytes() > MOST_EMBEDDED_BYTES;
    if is_large || output_ends_in("zip") {
        let path = args.output.with_extension("zip");
        ensure!(
            archive::may_replace(&path),
            "{} is not a game that was published; choose another name",
            path.display()
        );
        if !output_ends_in("zip") {
            complain(&format!(
                "The pictures and sounds come to over {} MB, so the game is a zip.",
                MOST_EMBEDDED_BYTES >> 20
            ));
        }
        publication.link_media();
        write(&path, &archive::of(&publication.html(&engine), &publication.media)?)?;
    } else {
        publication.embed_media().map_err(report::from_web)?;
        write(&args.output, publication.html(&engine).as_bytes())?;
    }
    record.map_or(Ok(()), |record| write(&args.output.with_extension("iFiction"), record.as_bytes()))
}

/// The IFID that a story has been published with for lack of one in its source. If it has none at all, it gets one.
/// Players' browsers know their games by it, so it is kept in a file beside the story.
fn ifid_beside(story: &Path, has_its_own: bool) -> anyhow::Result<Option<String>> {
    let path = ifid_file(story);
    let ifid = match fs::read(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound && has_its_own => return Ok(None),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let ifid = format!("{:X}", uuid::Uuid::new_v4());
            whole_file::create(&path, format!("{ifid}\n").as_bytes()).map(|()| ifid.clone()).with_context(|| {
                format!("a page needs an IFID, and {} cannot be written. {}", path.display(), advice(&ifid))
            })?
        }
        bytes => {
            let text = bytes.map_err(anyhow::Error::from).and_then(|bytes| Ok(prithee_files::characters(&bytes)?));
            text.with_context(|| format!("cannot read {}", path.display()))?.trim().to_ascii_uppercase()
        }
    };
    ensure!(is_ifid(&ifid), "{} should hold only the IFID that the story was published with", path.display());
    if !has_its_own {
        let kept = format!("the story has no IFID, so the one in {} is used: keep that file with it", path.display());
        report::warn(&format!("{kept}. {}", advice(&ifid)));
    }
    Ok(Some(ifid))
}

/// The same whether a story of one file is named by that file or by its folder, and after it has gained more files.
fn ifid_file(story: &Path) -> PathBuf {
    let Ok(entries) = story.read_dir() else { return story.with_extension("ifid") };
    let sources = entries.flatten().map(|entry| entry.path()).filter(|path| ends_in(path, "story"));
    let mut files: Vec<_> = sources.map(|source| source.with_extension("ifid")).collect();
    files.sort();
    let main = story.join("main.ifid");
    let made = [&main].into_iter().chain(&files).find(|file| file.exists());
    made.or(files.first().filter(|_| files.len() == 1)).unwrap_or(&main).clone()
}

fn advice(ifid: &str) -> String {
    format!("Add this line to its `story` block: ifid \"{ifid}\"")
}

fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    whole_file::write_output(path, bytes)?;
    print(&format!("Wrote {} ({} kB)\n", printable(&path.to_string_lossy()), bytes.len().div_ceil(1000)))
}
