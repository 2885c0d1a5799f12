//! Finds the packages that a story uses, and those that they use.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use prithee_compiler::{Diagnostic, MOST_PACKAGES, Severity, SourceFile, Use, packages_used, warning};
use prithee_story::Location;
use prithee_syntax::tree::Item;

use crate::error::LoadError;
use crate::folder::{ends_in, entry_named};
use crate::story::listed;
use crate::unread;

/// The folder that holds packages, beside a file that uses them or among the user's data.
pub(crate) const PACKAGES: &str = "packages";
/// The variable of the environment that lists more such folders, as `PATH` lists its own.
const MORE_FOLDERS: &str = "PRITHEE_PACKAGES";

/// Gives the text of a file. An editor may have a newer one than the disk has.
pub type ReadFile<'r> = &'r mut dyn FnMut(&Path) -> Result<SourceFile, LoadError>;

/// What is wrong, and what to do about it.
type MessageAndAdvice = (String, String);

/// Adds the files of every package that a story's files lead to. `home` is the folder that those are in. It gives an
/// error for each `use` that cannot be followed, but leaves it to the compiler to report a name that is nowhere.
pub fn add_packages(home: &Path, files: &mut Vec<SourceFile>, read: ReadFile) -> Vec<Diagnostic> {
    let mut search = PackageSearch { home, found: BTreeMap::new() };
    let (mut folders, mut errors, mut next) = (vec![home.to_owned(); files.len()], Vec::new(), 0);
    while let Some(file) = files.get(next) {
        for wanted in packages_used(file) {
            match search.follow(&folders[next], &wanted, read) {
                Ok(None) => {}
                Ok(Some((folder, more))) => {
                    files.extend(more);
                    folders.resize(files.len(), folder);
                }
                Err(trouble) => {
                    errors.push(error(&files[next], &wanted, trouble));
                    // Each costs a search of its file, and one is enough to stop the story.
                    if errors.len() == MOST_PACKAGES {
                        return errors;
                    }
                }
            }
        }
        next += 1;
    }
    errors
}

struct PackageSearch<'h> {
    home: &'h Path,
    /// The folder of each package so far.
    found: BTreeMap<String, PathBuf>,
}

impl PackageSearch<'_> {
    /// The folder that a `use` means and its files, unless they have been read already.
    fn follow(
        &mut self,
        from: &Path,
        wanted: &Use,
        read: ReadFile,
    ) -> Result<Option<(PathBuf, Vec<SourceFile>)>, MessageAndAdvice> {
        let name = &wanted.name;
        if !matches!(Path::new(name).components().collect::<Vec<_>>()[..], [Component::Normal(_)]) {
            return Ok(None);
        }
        let folder = match &wanted.path {
            Some(path) => Some(by_path(from, path)?),
            None => self.by_name(from, name)?,
        };
        let Some(folder) = folder else { return Ok(None) };
        if is_same(&folder, self.home) {
            let message = format!("{} is the story's own folder, so it cannot be a package too", folder.display());
            return Err((message, "move the story into the package's `tests` folder, or out of the package".into()));
        }
        match self.found.get(name) {
            Some(first) if is_same(first, &folder) => return Ok(None),
            Some(first) => {
                let (first, folder) = (first.display(), folder.display());
                let message = format!("there are two packages called `{name}`: {folder} and {first}");
                return Err((message, "a story can have only one; remove the other, or rename its folder".into()));
            }
            None if self.found.len() == MOST_PACKAGES => {
                let message = format!("a story can use up to {MOST_PACKAGES} packages, counting those that they use");
                return Err((message, "put some of them together".into()));
            }
            None => self.found.insert(name.clone(), folder.clone()),
        };
        read_package(&folder, read).map(|files| Some((folder, files)))
    }

    fn by_name(&self, from: &Path, name: &str) -> Result<Option<PathBuf>, MessageAndAdvice> {
        let places = [from.join(PACKAGES), self.home.join(PACKAGES)].into_iter().chain(beside_tested(self.home));
        let places: Vec<_> = places.chain(shared_folders()).collect();
        if let Some(folder) = places.iter().map(|place| place.join(name)).find(|folder| folder.is_dir()) {
            return Ok(Some(folder));
        }
        let near = places[..2].iter().find_map(|place| {
            let meant = entry_named(place, name).or_else(|| entry_named(place, &format!("{name}.story")))?;
            Some((meant, place.join(name)))
        });
        let Some((meant, folder)) = near.filter(|_| !self.found.contains_key(name)) else { return Ok(None) };
        let advice = if meant.is_dir() { "rename it to" } else { "a package is a folder, so move the file into" };
        Err((
            format!("there is no package `{name}`, only {}", meant.display()),
            format!("{advice} {}", folder.display()),
        ))
    }
}

/// A path is read in the same way on every system, so that a story can be moved from one to another.
fn by_path(from: &Path, path: &str) -> Result<PathBuf, MessageAndAdvice> {
    if path.starts_with(['/', '\\', '~']) || path.contains(':') {
        let advice = format!("write the path from this file, or put the package in a folder that {MORE_FOLDERS} names");
        return Err(("the path of a package must start from the file that uses it".into(), advice));
    }
    let step = |so_far: PathBuf, part| match part {
        "" | "." => so_far,
        ".." if so_far.is_symlink() => so_far.join(part),
        ".." => up(&so_far),
        _ => so_far.join(part),
    };
    let folder = path.split(['/', '\\']).fold(from.to_owned(), step);
    if !folder.is_dir() {
        let advice = "give the path of the package's folder, from the folder of this file";
        return Err((format!("there is no folder {}", folder.display()), advice.into()));
    }
    Ok(folder)
}

fn read_package(folder: &Path, read: ReadFile) -> Result<Vec<SourceFile>, MessageAndAdvice> {
    let unreadable = |error: LoadError| (error.to_string(), "mend the package, or do without it".to_owned());
    let paths = listed(folder, "story").map_err(unreadable)?;
    if paths.is_empty() {
        let why = unread::file_meant(folder, &paths).map_or_else(|| "it has no .story file".into(), |(_, why)| why);
        let advice = "a package is a folder with .story files directly in it";
        return Err((format!("{} is no package: {why}", folder.display()), advice.into()));
    }
    // An error quotes its line, and a page carries the source. Neither may give away a file of another sort.
    if let Some(link) = paths.iter().find(|path| path.canonicalize().is_ok_and(|real| !ends_in(&real, "story"))) {
        let message = format!("{} is a link to something that is no .story file, so it is not read", link.display());
        return Err((message, "put the file itself in the package".into()));
    }
    paths.iter().map(|path| read(path).map_err(unreadable)).collect()
}

/// For a story in the `tests` folder of a package, the folder that holds that package and perhaps others.
fn beside_tested(home: &Path) -> Option<PathBuf> {
    let is_tests = |folder: &PathBuf| name_of(folder).is_some_and(|name| name.eq_ignore_ascii_case("tests"));
    [home.to_owned(), up(home)].into_iter().find(is_tests).map(|tests| up(&up(&tests)))
}

/// The folders of packages that all of this user's stories can use.
pub(crate) fn shared_folders() -> Vec<PathBuf> {
    let listed = std::env::var_os(MORE_FOLDERS).unwrap_or_default();
    let listed = std::env::split_paths(&listed).filter(|folder| !folder.as_os_str().is_empty());
    let data = directories::ProjectDirs::from("", "", "prithee").map(|dirs| dirs.data_dir().join(PACKAGES));
    listed.chain(data).collect()
}

/// The folder that holds this one.
pub(crate) fn up(folder: &Path) -> PathBuf {
    folder.parent().filter(|_| folder.file_name().is_some()).map_or_else(|| folder.join(".."), Path::to_owned)
}

/// A folder's own name, even if its path is `.` or `..`.
pub(crate) fn name_of(folder: &Path) -> Option<String> {
    let whole = if folder.file_name().is_some() { folder.to_owned() } else { real(folder)? };
    Some(whole.file_name()?.to_str()?.into())
}

fn real(folder: &Path) -> Option<PathBuf> {
    Path::new(".").join(folder).canonicalize().ok()
}

pub(crate) fn is_same(one: &Path, other: &Path) -> bool {
    one == other || real(one).is_some_and(|one| Some(one) == real(other))
}

fn error(file: &SourceFile, wanted: &Use, (message, advice): MessageAndAdvice) -> Diagnostic {
    let written = wanted.path.as_ref().unwrap_or(&wanted.name);
    let span = prithee_syntax::parse(&file.text).items.iter().find_map(|item| match &item.kind {
        Item::Use(own, _) if own.text == **written => Some(own.span),
        _ => None,
    });
    let (start, end) = span.map_or((0, 0), |span| (span.start, span.end));
    let line = file.text[..start as usize].matches('\n').count() as u32 + 1;
    let mut found = warning(file, Location { line, start, end, ..Location::default() }, "bad-package", message, advice);
    found.severity = Severity::Error;
    found
}
