//! Finds and reads the files that hold a story's tests.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use prithee_syntax::{decode, is_litter};
use prithee_tools::testing::Format;

const MOST_BYTES: usize = 64 << 20;

pub fn format_of(path: &Path) -> Option<Format> {
    let formats = [("regtest", Format::RegTest), ("transcript", Format::Transcript)];
    formats.into_iter().find(|(ending, _)| ends_in(path, ending)).map(|(_, format)| format)
}

fn ends_in(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

/// The files given, with those in the folders given. With none given, those kept with the story.
pub fn find(story: &Path, given: &[PathBuf]) -> anyhow::Result<Vec<PathBuf>> {
    let expand = |path: &PathBuf| if path.is_dir() { scripts_in(path) } else { Ok(vec![path.clone()]) };
    let found = match given {
        [] => kept_with(story)?,
        _ => given.iter().map(expand).collect::<anyhow::Result<Vec<_>>>()?.concat(),
    };
    let place = given.first().map_or(story, PathBuf::as_path).display();
    ensure!(
        !found.is_empty(),
        "there is no .regtest or .transcript file for {place}; `prithee play --record` makes one"
    );
    Ok(found)
}

/// Where a folder holds several stories of one file, a story's tests are those that share its name.
fn kept_with(story: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let folder = if story.is_dir() { story.to_owned() } else { story.with_file_name("") };
    let mut found = scripts_in(&folder)?;
    if folder.join("tests").is_dir() {
        found.extend(scripts_in(&folder.join("tests"))?);
    }
    if !story.is_dir() && files_in(&folder)?.iter().filter(|path| ends_in(path, "story")).count() > 1 {
        found.retain(|path| path.file_stem() == story.file_stem());
    }
    Ok(found)
}

fn scripts_in(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    Ok(files_in(folder)?.into_iter().filter(|path| format_of(path).is_some()).collect())
}

/// In order of name.
fn files_in(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let names = Path::new(".").join(folder).read_dir().and_then(|all| all.map(|it| Ok(it?.file_name())).collect());
    let mut names: Vec<_> = names.with_context(|| format!("cannot read {}", folder.display()))?;
    names.sort();
    Ok(names.iter().map(|name| folder.join(name)).filter(|path| !is_litter(path)).collect())
}

pub fn read(path: &Path) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= MOST_BYTES, "it is larger than the limit of {} MB", MOST_BYTES >> 20);
    Ok(decode(&bytes)?)
}
