//! Finds the files that were plainly meant to be part of a story and are not, and says why.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use prithee_compiler::{Diagnostic, SourceFile, file_warning, language_of};
use prithee_language::{Language, Pack};

use crate::decode::decode;
use crate::folder::{Tree, ends_in, entries_of, entry_named, files_in, is_misnamed};
use crate::packages::PACKAGES;
use crate::story::{home_of, pack_files, pack_folder};

/// More than this would bury the story's other warnings.
const MOST_WARNINGS: usize = 50;
/// A larger file with another ending is not opened, so that a story beside large data still loads at once.
const MOST_GUESSED_BYTES: u64 = 256 << 10;

struct Unread {
    path: PathBuf,
    reason: String,
    advice: String,
}

/// The warning `unread-file` for each, given the files that were read.
pub fn unread_files(story: &Path, read: &[SourceFile]) -> Vec<Diagnostic> {
    let (own_pack, language, packages) = (pack_folder(story, read), language_of(read), package_folders(story, read));
    let files = files_of(story, &packages);
    let mut unread = if story.is_dir() { sources(story, &files) } else { Vec::new() };
    unread.extend(own_pack.iter().flat_map(|pack| misplaced_in_pack(pack, read)));
    let others = other_packs(story, own_pack.as_deref(), language);
    let is_judged = |path: &Path| others.iter().map(|it| &it.path).chain(&own_pack).any(|pack| path.starts_with(pack));
    unread.extend(outside_any_pack(story, files.iter().filter(|path| !is_judged(path)), language));
    unread.extend(others);
    let mut found = warnings(unread);
    found.extend(in_packages(home_of(story), read));
    found.truncate(MOST_WARNINGS);
    found
}

/// The warning `unread-file` for each such file in the packages of the story that is in this folder.
pub(crate) fn in_packages(home: &Path, read: &[SourceFile]) -> Vec<Diagnostic> {
    let packages = folders_apart(home, read);
    warnings(packages.iter().flat_map(|package| sources(package, &files_of(package, &packages))).collect())
}

/// The folder of each package among a story's files.
pub fn package_folders(story: &Path, read: &[SourceFile]) -> BTreeSet<PathBuf> {
    folders_apart(home_of(story), read)
}

fn folders_apart(home: &Path, read: &[SourceFile]) -> BTreeSet<PathBuf> {
    let sources = read.iter().map(|file| Path::new(&file.name)).filter(|path| ends_in(path, "story"));
    sources.filter_map(Path::parent).filter(|folder| *folder != home).map(Path::to_owned).collect()
}

/// Whether a file under a folder belongs to a package within it: one that is used, or any in its `packages`.
pub fn is_in_package(path: &Path, folder: &Path, used: &BTreeSet<PathBuf>) -> bool {
    let mut between = path.ancestors().skip(1).take_while(|inner| *inner != folder);
    between.any(|inner| used.contains(inner) || inner.parent() == Some(&folder.join(PACKAGES)))
}

fn warnings(unread: Vec<Unread>) -> Vec<Diagnostic> {
    let warn = |Unread { path, reason, advice }| {
        let name = path.display().to_string();
        file_warning(&name, "unread-file", format!("{name} is not read: {reason}"), advice)
    };
    unread.into_iter().take(MOST_WARNINGS).map(warn).collect()
}

/// Where a story has no source, the file that was probably meant, and why it is not read.
pub(crate) fn file_meant(story: &Path, found: &[PathBuf]) -> Option<(PathBuf, String)> {
    let Unread { path, reason, advice } = match found {
        [] => sources(story, &files_of(story, &BTreeSet::new())).into_iter().next()?,
        [file] if file == story && !file.exists() => {
            let is_meant = |path: &PathBuf| path.with_extension("") == story && is_misnamed(path, "story");
            let meant = files_in(home_of(story)).ok()?.into_iter().find(is_meant)?;
            return Some((story.into(), format!("there is only {}; rename it", meant.display())));
        }
        _ => return None,
    };
    Some((story.into(), format!("it has no .story file. {} is not read, as {reason}: {advice}", path.display())))
}

/// The files around a story that cannot belong to any other. A story of one file may be kept anywhere, so for it those
/// are only the files beside it.
fn files_of(story: &Path, packages: &BTreeSet<PathBuf>) -> BTreeSet<PathBuf> {
    let mut paths = BTreeSet::from_iter(files_in(home_of(story)).unwrap_or_default());
    if story.is_dir() {
        // A test may play a story of its own.
        let tests = entry_named(story, "tests");
        let is_own =
            |path: &PathBuf| tests.iter().all(|it| !path.starts_with(it)) && !is_in_package(path, story, packages);
        paths.extend(Tree::of(story).files.into_iter().filter(is_own));
    } else if paths.iter().filter(|path| ends_in(path, "story")).count() > 1 {
        paths.clear();
    }
    paths
}

fn sources(folder: &Path, files: &BTreeSet<PathBuf>) -> Vec<Unread> {
    let judge = |path: PathBuf| {
        let is_within = path.parent().is_some_and(|parent| parent != folder);
        let is_source = ends_in(&path, "story") || is_misnamed(&path, "story");
        let (reason, advice) = if is_source && path.parent() == Some(&folder.join(PACKAGES)) {
            ("a package is a folder", "move it into a folder there that has the package's name")
        } else if is_source && is_within {
            let advice =
                "move it up beside the story's other files, or start its folder's name with `_` to set it aside";
            ("it is in a folder within the story's", advice)
        } else if is_misnamed(&path, "story") || !is_within && holds_source(&path) {
            (
                "its name does not end in `.story`",
                "save it as plain text with that ending, which Windows and macOS may hide",
            )
        } else {
            return None;
        };
        Some(Unread { path, reason: reason.into(), advice: advice.into() })
    };
    files.iter().cloned().filter_map(judge).collect()
}

/// Whether a file such as `cellar.txt` or `cellar` declares something, and is all in the story language.
fn holds_source(path: &Path) -> bool {
    let is_plain =
        path.extension().is_none() || ["txt", "text", "stories", "prithee"].iter().any(|it| ends_in(path, it));
    let is_source = |text: String| {
        let module = prithee_syntax::parse(&text);
        module.errors.is_empty() && !module.items.is_empty()
    };
    is_plain
        && path.metadata().is_ok_and(|file| file.len() <= MOST_GUESSED_BYTES)
        && std::fs::read(path).ok().and_then(|bytes| decode(&bytes).ok()).is_some_and(is_source)
}

/// A pack's files that are in no folder with a pack's name and place. A whole pack is named once, by its folder.
fn outside_any_pack<'f>(story: &Path, files: impl Iterator<Item = &'f PathBuf>, language: &str) -> Vec<Unread> {
    let home = home_of(story);
    let to_name = |path: &PathBuf| {
        let (name, folder) = (path.file_name()?.to_str()?.to_lowercase(), path.parent()?);
        let pack = match ends_in(path, "ftl") {
            true => folder.parent().filter(|_| folder.ends_with("messages")),
            false => (ends_in(path, "toml") && Pack::FILES.contains(&name.as_str())).then_some(Some(folder))?,
        };
        Some(pack.filter(|pack| pack.starts_with(home) && *pack != home).unwrap_or(path).to_owned())
    };
    let unread = |path| Unread {
        path,
        reason: format!("a language pack is read only from {}", home.join(language).display()),
        advice: "move a pack's files there, with its messages in `messages`".into(),
    };
    BTreeSet::from_iter(files.filter_map(to_name)).into_iter().map(unread).collect()
}

/// The files of the story's pack that are of a pack's kinds, but have the wrong name or place.
fn misplaced_in_pack(pack: &Path, read: &[SourceFile]) -> Vec<Unread> {
    let read: BTreeSet<_> = read.iter().map(|file| Path::new(&file.name)).collect();
    // Where the case of a name does not matter, a file may have been read under another spelling.
    let same: BTreeSet<_> = read.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let is_read = |path: &Path| read.contains(path) || path.canonicalize().is_ok_and(|path| same.contains(&path));
    let is_of_kind = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let has_kind = |ending: &str| ends_in(path, ending) || is_misnamed(path, ending);
        has_kind("toml")
            || has_kind("ftl")
            || Pack::FILES.iter().any(|own| [*own, &format!("{own}.txt")].contains(&&*name))
    };
    let folders = Pack::FOLDERS.map(|(folder, ending)| format!("{folder}/*.{ending}"));
    let advice = format!("a pack's files are {}, {}", Pack::FILES.join(", "), folders.join(", "));
    let stray = |path| Unread { path, reason: "a pack has no file by that name".into(), advice: advice.clone() };
    Tree::of(pack).files.into_iter().filter(|path| is_of_kind(path) && !is_read(path)).map(stray).collect()
}

/// Packs beside a story that names another language, where no other story is there to use them.
fn other_packs(story: &Path, own: Option<&Path>, language: &str) -> Vec<Unread> {
    let entries = entries_of(home_of(story)).unwrap_or_default();
    if !story.is_dir() && entries.iter().filter(|path| ends_in(path, "story")).count() > 1 {
        return Vec::new();
    }
    let own = own.and_then(|own| own.canonicalize().ok());
    let judge = |path: PathBuf| {
        let name = path.file_name()?.to_str().filter(|name| !name.starts_with(['.', '_']))?.to_lowercase();
        let is_shipped = Language::BUILT_IN.contains(&name.as_str());
        let is_telling = |file: &PathBuf| is_shipped || ends_in(file, "ftl") || file.ends_with("forms.toml");
        let is_pack = path.is_dir() && pack_files(&path).is_ok_and(|files| files.iter().any(is_telling));
        (is_pack && path.canonicalize().ok() != own).then(|| Unread {
            path,
            reason: format!("it is a language pack, and the story's language is {language}"),
            advice: format!(
                "name the folder `{language}`, write `language {name}` under `story`, or start its name with `_` to set it aside"
            ),
        })
    };
    entries.into_iter().filter_map(judge).collect()
}
