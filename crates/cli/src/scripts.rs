//! Finds and reads the files that hold a story's tests.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use prithee::Story;
use prithee_files::{Tree, decode, ends_in, entry_named, files_in, is_in_package, is_misnamed, package_folders};
use prithee_tools::testing::Format;

use crate::report;

const MOST_BYTES: usize = 64 << 20;
const FORMATS: [(&str, Format); 2] = [("regtest", Format::RegTest), ("transcript", Format::Transcript)];

pub fn format_of(path: &Path) -> Option<Format> {
    FORMATS.into_iter().find(|(ending, _)| ends_in(path, ending)).map(|(_, format)| format)
}

/// The files given, with those in the folders given. With none given, those kept with the story. A file that seems
/// meant to be among them, and is not, gets a warning.
pub fn find(story: &Path, loaded: &Story, given: &[PathBuf]) -> anyhow::Result<Vec<PathBuf>> {
    let expand = |path: &PathBuf| if path.is_dir() { scripts_under(path) } else { Ok(vec![path.clone()]) };
    let found = match given {
        [] => kept_with(story, &package_folders(story, loaded.sources()))?,
        _ => given.iter().map(expand).collect::<anyhow::Result<Vec<_>>>()?.concat(),
    };
    let place = given.first().map_or(story, PathBuf::as_path).display();
    ensure!(
        !found.is_empty(),
        "there is no .regtest or .transcript file for {place}; `prithee play --record` makes one"
    );
    Ok(found)
}

/// Those beside the story, and then those in its `tests` folder.
fn kept_with(story: &Path, packages: &BTreeSet<PathBuf>) -> anyhow::Result<Vec<PathBuf>> {
    let folder = if story.is_dir() { story.to_owned() } else { story.with_file_name("") };
    let beside = files_in(&folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let tests = entry_named(&folder, "tests").filter(|tests| tests.is_dir());
    let mut found = scripts_among(&beside);
    found.extend(tests.as_deref().map(scripts_under).transpose()?.unwrap_or_default());
    let stories: Vec<_> = beside.iter().filter(|path| ends_in(path, "story")).collect();
    if story.is_dir() || stories.len() <= 1 {
        let files = Tree::of(&folder).files;
        // A story of one file may be kept among other people's folders.
        let homes = if story.is_dir() { BTreeSet::new() } else { inner_homes(&folder, &files) };
        let is_elsewhere = |path: &&PathBuf| {
            !beside.contains(path)
                && !is_in_package(path, &folder, packages)
                && path.ancestors().all(|it| !homes.contains(it) && Some(it) != tests.as_deref())
        };
        for path in files.iter().filter(|path| is_script_like(path)).filter(is_elsewhere) {
            pass_over(path, "it is neither beside the story nor in its `tests` folder");
        }
    } else {
        // Where a folder holds several stories of one file, a story's tests have its name, or their folder does.
        let is_of = |script: &Path, story: &Path| {
            let inner = tests.iter().find_map(|tests| script.strip_prefix(tests).ok()?.parent()?.iter().next());
            let is_named = |name: &std::ffi::OsStr| story.file_stem().is_some_and(|it| it.eq_ignore_ascii_case(name));
            inner.into_iter().chain(script.file_stem()).any(is_named)
        };
        for path in found.iter().filter(|path| stories.iter().all(|story| !is_of(path, story))) {
            pass_over(path, "several stories share the folder, and it has the name of none");
        }
        found.retain(|path| is_of(path, story));
    }
    Ok(found)
}

/// At any depth.
fn scripts_under(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let Tree { files, why_incomplete } = Tree::of(folder);
    if let Some(why_incomplete) = why_incomplete {
        bail!("cannot find every test: {why_incomplete}");
    }
    let homes = inner_homes(folder, &files);
    let is_own = |path: &PathBuf| {
        let is_own = path.ancestors().all(|ancestor| !homes.contains(ancestor));
        if !is_own {
            pass_over(path, "it is kept with another story; to run it here, give its name");
        }
        is_own
    };
    Ok(scripts_among(&files).into_iter().filter(is_own).collect())
}

/// The folders within this one that hold a story.
fn inner_homes<'f>(folder: &Path, files: &'f [PathBuf]) -> BTreeSet<&'f Path> {
    let stories = files.iter().filter(|path| ends_in(path, "story"));
    stories.filter_map(|path| path.parent()).filter(|home| *home != folder).collect()
}

fn scripts_among(files: &[PathBuf]) -> Vec<PathBuf> {
    let meant = files.iter().filter(|path| is_script_like(path) || holds_script(path));
    let (scripts, misnamed): (Vec<_>, _) = meant.cloned().partition(|path| format_of(path).is_some());
    misnamed.iter().for_each(|path| pass_over(path, "its name does not end in `.regtest` or `.transcript`"));
    scripts
}

fn is_script_like(path: &Path) -> bool {
    FORMATS.iter().any(|(ending, _)| ends_in(path, ending) || is_misnamed(path, ending))
}

/// Whether a file such as `cellar.txt` starts a test, and gives it an input.
fn holds_script(path: &Path) -> bool {
    let is_script = |text: String| {
        let is_heading = |line: &&str| line.is_empty() || line.starts_with('#') || line.starts_with("**");
        let mut lines = text.lines().map(str::trim).skip_while(is_heading);
        lines.next().is_some_and(|line| line.starts_with('*')) && lines.any(|line| line.starts_with('>'))
    };
    let is_plain = ["txt", "text", "test", "tests", "reg", "script"].iter().any(|ending| ends_in(path, ending));
    (is_plain || path.extension().is_none()) && read(path).is_ok_and(is_script)
}

fn pass_over(path: &Path, reason: &str) {
    report::warn(&format!("{} is not run: {reason}", path.display()));
}

pub fn read(path: &Path) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= MOST_BYTES, "it is larger than the limit of {} MB", MOST_BYTES >> 20);
    Ok(decode(&bytes)?)
}
