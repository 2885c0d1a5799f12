//! Reads a story's source, its packages and any language pack beside it.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use prithee_compiler::{SourceFile, language_of};
use prithee_language::Pack;
use prithee_syntax::limits::SOURCE_BYTES;

use crate::decode::decode;
use crate::error::LoadError;
use crate::folder::{ends_in, entry_named, files_in};
use crate::{packages, unread};

/// UTF-16 takes up to twice the room on disk. The compiler applies the exact limit.
pub(crate) const MOST_BYTES: usize = 2 * SOURCE_BYTES;

/// Every file of the story at this path, which is a file or a folder.
pub fn read_story(path: &Path) -> Result<Vec<SourceFile>, LoadError> {
    let (files, mut bytes_left) = read_own(path)?;
    with_packages(home_of(path), files, &mut bytes_left)
}

pub(crate) fn with_packages(
    home: &Path,
    mut files: Vec<SourceFile>,
    bytes_left: &mut usize,
) -> Result<Vec<SourceFile>, LoadError> {
    let errors = packages::add_packages(home, &mut files, &mut |path| read_file(path, bytes_left));
    if errors.is_empty() { Ok(files) } else { Err(LoadError::Invalid(errors)) }
}

/// The files of the story at this path, without those of its packages.
pub fn own_sources(path: &Path) -> Result<Vec<SourceFile>, LoadError> {
    Ok(read_own(path)?.0)
}

/// The story's files and its pack's, with how many more bytes may be read.
fn read_own(path: &Path) -> Result<(Vec<SourceFile>, usize), LoadError> {
    let paths = if path.is_dir() { listed(path, "story")? } else { vec![path.to_owned()] };
    if let Some((path, reason)) = unread::file_meant(path, &paths) {
        return Err(LoadError::Unreadable { path, reason: io::Error::new(io::ErrorKind::NotFound, reason) });
    }
    if paths.is_empty() {
        return Err(LoadError::Empty(path.to_owned()));
    }
    let mut bytes_left = MOST_BYTES;
    let mut files = paths.iter().map(|path| read_file(path, &mut bytes_left)).collect::<Result<Vec<_>, _>>()?;
    if let Some(folder) = pack_folder(path, &files) {
        for path in pack_files(&folder)? {
            files.push(read_file(&path, &mut bytes_left)?);
        }
    }
    Ok((files, bytes_left))
}

/// The folder that is the story, or that holds it.
pub fn home_of(story: &Path) -> &Path {
    story.parent().filter(|_| !story.is_dir()).unwrap_or(story)
}

pub(crate) fn pack_folder(story: &Path, files: &[SourceFile]) -> Option<PathBuf> {
    entry_named(home_of(story), language_of(files)).filter(|folder| folder.is_dir())
}

pub(crate) fn pack_files(pack: &Path) -> Result<Vec<PathBuf>, LoadError> {
    let mut paths: Vec<_> = Pack::FILES.iter().map(|name| pack.join(name)).filter(|it| it.is_file()).collect();
    for (name, extension) in Pack::FOLDERS.into_iter().filter(|(name, _)| pack.join(name).is_dir()) {
        paths.extend(listed(&pack.join(name), extension)?);
    }
    Ok(paths)
}

/// In order of name.
pub(crate) fn listed(folder: &Path, ending: &str) -> Result<Vec<PathBuf>, LoadError> {
    Ok(files_in(folder).map_err(unreadable(folder))?.into_iter().filter(|path| ends_in(path, ending)).collect())
}

pub(crate) fn read_file(path: &Path, bytes_left: &mut usize) -> Result<SourceFile, LoadError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(*bytes_left as u64 + 1).read_to_end(&mut bytes))
        .map_err(unreadable(path))?;
    let left = std::mem::take(bytes_left).checked_sub(bytes.len());
    *bytes_left = left.ok_or_else(|| LoadError::TooLarge(path.to_owned()))?;
    let text = decode(&bytes).map_err(|fault| unreadable(path)(io::Error::new(io::ErrorKind::InvalidData, fault)))?;
    Ok(SourceFile { name: path.display().to_string(), text })
}

fn unreadable(path: &Path) -> impl FnOnce(io::Error) -> LoadError {
    |reason| LoadError::Unreadable { path: path.to_owned(), reason }
}
