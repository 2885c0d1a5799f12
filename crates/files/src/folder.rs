//! Lists folders as their owners see them: in order of name, without hidden and temporary files, and whatever the case
//! of a name.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

/// A story may be kept in a folder of any size, such as a home folder, and must still load at once.
const MOST_ENTRIES: usize = 20_000;

/// Whether an entry of a folder is to be passed over, whatever its ending: an editor's lock or hidden copy, a folder, a
/// pipe, or a link that goes round in circles. A link to a file that has gone is not, so that it gets reported.
pub fn is_ignored(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    name.starts_with(b".") || name.starts_with(b"~$") || !(path.is_file() || path.try_exists().is_ok_and(|it| !it))
}

/// Windows and macOS do not mind the case of an ending.
pub fn ends_in(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

/// Whether a file was plainly meant to have this ending, and has not: `a.story.txt`, `a.stroy`. A backup is not.
pub fn is_misnamed(path: &Path, ending: &str) -> bool {
    const ADDED_BY_EDITORS: [&str; 11] =
        ["txt", "text", "rtf", "md", "doc", "docx", "odt", "pages", "html", "htm", "pdf"];
    let own = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_covered = ADDED_BY_EDITORS.contains(&own.as_str()) && ends_in(&path.with_extension(""), ending);
    let is_backup = own.ends_with(['~', '#']);
    // A short ending is not checked for slips, since one slip in it often makes another real ending.
    is_covered || !is_backup && ending.len() > 4 && strsim::damerau_levenshtein(&own, ending) == 1
}

/// The files of a folder, but for those in the folders within it.
pub fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    Ok(entries_of(folder)?.into_iter().filter(|path| !is_ignored(path)).collect())
}

pub(crate) fn entries_of(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let names = Path::new(".").join(folder).read_dir()?.map(|entry| Ok(folder.join(entry?.file_name())));
    let mut paths = names.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// The file or folder of this name, or else of this name in another case or with its accents apart.
pub fn entry_named(folder: &Path, name: &str) -> Option<PathBuf> {
    let folded = |name: &str| prithee_syntax::even_out(name).to_lowercase();
    let is_alike = |path: &PathBuf| folded(&path.file_name().unwrap_or_default().to_string_lossy()) == folded(name);
    Some(folder.join(name)).filter(|path| path.exists()).or_else(|| entries_of(folder).ok()?.into_iter().find(is_alike))
}

/// What lies in a folder at any depth, outside the folders whose names start with `.` or `_`.
#[derive(Debug, Default)]
pub struct Tree {
    /// In order of path, without those that are [ignored](is_ignored).
    pub files: Vec<PathBuf>,
    /// Why the list may be incomplete: a folder could not be read, or there are too many files.
    pub why_incomplete: Option<String>,
}

impl Tree {
    /// Follows links, but not round in circles.
    pub fn of(folder: &Path) -> Self {
        let root = Path::new(".").join(folder);
        let is_set_aside = |entry: &DirEntry| {
            let first = entry.file_name().as_encoded_bytes().first();
            entry.depth() > 0 && entry.file_type().is_dir() && matches!(first, Some(b'.' | b'_'))
        };
        let named = |path: &Path| folder.join(path.strip_prefix(&root).unwrap_or(path));
        let mut walk = WalkDir::new(&root).follow_links(true).into_iter().filter_entry(|entry| !is_set_aside(entry));
        let mut tree = Self::default();
        for entry in walk.by_ref().take(MOST_ENTRIES) {
            match entry {
                Ok(entry) => tree.files.push(named(entry.path())),
                Err(error) if error.loop_ancestor().is_some() => {}
                Err(error) => match error.path().map(named).zip(error.io_error()) {
                    Some((path, reason)) if path.is_dir() => {
                        tree.why_incomplete = Some(format!("cannot read {}: {reason}", path.display()))
                    }
                    link => tree.files.extend(link.map(|(path, _)| path)),
                },
            }
        }
        if walk.next().is_some() {
            tree.why_incomplete = Some(format!("{} holds more than {MOST_ENTRIES} files", root.display()));
        }
        tree.files.retain(|path| !is_ignored(path));
        tree.files.sort();
        tree
    }
}
