//! A package as its own author sees it: a folder to check and test, with no story of its own.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use prithee_compiler::{Diagnostic, SourceFile, packages_used};
use prithee_syntax::is_quote;

use crate::error::LoadError;
use crate::folder::{Tree, ends_in, entry_named};
use crate::packages::{PACKAGES, is_same, name_of, shared_folders, up};
use crate::story::{MOST_BYTES, listed, read_file, with_packages};

/// The name of the stand-in story's file. No real file can clash with it, since hidden files are never read.
const STAND_IN: &str = ".stand-in.story";

/// A folder of story code that stories share.
#[derive(Clone, Debug)]
pub struct Package {
    /// What a `use` calls it.
    pub name: String,
    /// As it was given.
    pub folder: PathBuf,
}

impl Package {
    /// The package in a folder, if that is no story. It has no `story` line, and it is kept among packages, keeps
    /// something `private`, or is used by a story in its `tests` folder.
    pub fn at(folder: &Path) -> Option<Self> {
        let package = Self::in_folder(folder)?;
        let own = texts_in(folder);
        if own.is_empty() || own.iter().any(|file| has_title(&file.text)) {
            return None;
        }
        let holder = up(folder);
        let is_used_by =
            |test: &PathBuf| texts_in(test).iter().flat_map(packages_used).any(|it| it.name == package.name);
        let is_package = name_of(&holder).is_some_and(|name| name == PACKAGES)
            || shared_folders().iter().any(|shared| is_same(shared, &holder))
            || own.iter().any(|file| file.text.lines().any(|line| line.starts_with("private ")))
            || package.tests().iter().any(is_used_by);
        is_package.then_some(package)
    }

    /// The package in a folder that is already known to hold one.
    pub fn in_folder(folder: &Path) -> Option<Self> {
        Some(Self { name: name_of(folder)?, folder: folder.to_owned() })
    }

    /// The stories in its `tests` folder: each file there, and each folder of files.
    pub fn tests(&self) -> Vec<PathBuf> {
        let Some(tests) = entry_named(&self.folder, "tests") else { return Vec::new() };
        let story = |file: &PathBuf| match file.strip_prefix(&tests).ok()?.iter().collect::<Vec<_>>()[..] {
            [story] | [story, _] => Some(tests.join(story)),
            _ => None,
        };
        let files = Tree::of(&tests).files;
        Vec::from_iter(files.iter().filter(|file| ends_in(file, "story")).filter_map(story).collect::<BTreeSet<_>>())
    }

    /// A stand-in story that does nothing but use the package, with the folder that such a story would be in.
    pub fn stand_in(&self) -> (PathBuf, SourceFile) {
        let home = self.folder.join("tests");
        let (name, text) = (home.join(STAND_IN).display().to_string(), format!("use {}\nroom stand_in\n", self.name));
        (home, SourceFile { name, text })
    }

    /// The files of the [stand-in](Self::stand_in) story, and a warning for each of the package's files that is left
    /// out.
    pub fn read_alone(&self) -> Result<(Vec<SourceFile>, Vec<Diagnostic>), LoadError> {
        let ((home, story), mut bytes_left) = (self.stand_in(), MOST_BYTES);
        let files = with_packages(&home, vec![story], &mut bytes_left)?;
        let unread = crate::unread::in_packages(&home, &files);
        Ok((files, unread))
    }
}

/// Whether a file of this name is what [`Package::stand_in`] gives.
pub fn is_stand_in(file: &str) -> bool {
    file.ends_with(STAND_IN)
}

/// Whether some source has a `story` line.
pub fn has_title(text: &str) -> bool {
    text.lines().filter_map(|line| line.strip_prefix("story")).any(|rest| rest.trim_start().starts_with(is_quote))
}

/// The source at a path, which is a file or a folder. A file that cannot be read is left for loading to report.
fn texts_in(path: &Path) -> Vec<SourceFile> {
    let (paths, mut bytes_left) = (listed(path, "story").unwrap_or_else(|_| vec![path.to_owned()]), MOST_BYTES);
    paths.iter().filter_map(|path| read_file(path, &mut bytes_left).ok()).collect()
}
