//! Reads a story's source, and any language pack beside it, from disk. Nothing else in this crate touches a file.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use prithee_compiler::{SourceFile, decode};
use prithee_language::Pack;
use prithee_syntax::is_litter;
use prithee_syntax::limits::SOURCE_BYTES;

use crate::error::LoadError;

/// UTF-16 takes up to twice the room on disk. The compiler applies the exact limit.
const MOST_BYTES: usize = 2 * SOURCE_BYTES;

pub(crate) fn read_story(path: &Path) -> Result<Vec<SourceFile>, LoadError> {
    let paths = if path.is_dir() { listed(path, "story").map_err(unreadable(path))? } else { vec![path.to_owned()] };
    if paths.is_empty() {
        return Err(LoadError::Empty(path.to_owned()));
    }
    let mut room = MOST_BYTES;
    let mut files = paths.iter().map(|path| read_file(path, &mut room)).collect::<Result<Vec<_>, _>>()?;
    let beside = paths[0].parent().unwrap_or(path);
    let folder = files.iter().flat_map(|file| languages(&file.text)).map(|it| beside.join(it)).find(|it| it.is_dir());
    if let Some(folder) = folder {
        let mut paths: Vec<_> = Pack::FILES.iter().map(|name| folder.join(name)).filter(|it| it.is_file()).collect();
        for (name, extension) in Pack::FOLDERS.into_iter().filter(|(name, _)| folder.join(name).is_dir()) {
            paths.extend(listed(&folder.join(name), extension).map_err(unreadable(&folder.join(name)))?);
        }
        for path in paths {
            files.push(read_file(&path, &mut room)?);
        }
    }
    Ok(files)
}

/// The name on each line that reads like `language french`. The compiler decides which, if any, counts.
pub(crate) fn languages(source: &str) -> impl Iterator<Item = &str> {
    let names =
        source.lines().filter_map(|line| line.trim_start().strip_prefix("language")?.strip_prefix(char::is_whitespace));
    let names = names.filter_map(|rest| rest.trim_start().split(|it: char| !it.is_alphanumeric() && it != '_').next());
    names.filter(|name| !name.is_empty())
}

/// In order of name.
fn listed(folder: &Path, extension: &str) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(extension)) && !is_litter(&path) {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}

fn read_file(path: &Path, room: &mut usize) -> Result<SourceFile, LoadError> {
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(*room as u64 + 1).read_to_end(&mut bytes)).map_err(unreadable(path))?;
    *room = room.checked_sub(bytes.len()).ok_or_else(|| LoadError::TooLarge(path.to_owned()))?;
    let text = decode(&bytes).map_err(|fault| unreadable(path)(io::Error::new(io::ErrorKind::InvalidData, fault)))?;
    Ok(SourceFile { name: path.display().to_string(), text })
}

fn unreadable(path: &Path) -> impl FnOnce(io::Error) -> LoadError {
    |reason| LoadError::Unreadable { path: path.to_owned(), reason }
}
