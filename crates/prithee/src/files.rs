//! Reads a story's source from disk. Nothing else in this crate touches a file.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use prithee_compiler::{SourceFile, decode};
use prithee_syntax::limits::SOURCE_BYTES;

use crate::error::LoadError;

/// UTF-16 takes up to twice the room on disk. The compiler applies the exact limit.
const MOST_BYTES: usize = 2 * SOURCE_BYTES;

pub(crate) fn read_story(path: &Path) -> Result<Vec<SourceFile>, LoadError> {
    let paths = if path.is_dir() { story_files(path).map_err(unreadable(path))? } else { vec![path.to_owned()] };
    if paths.is_empty() {
        return Err(LoadError::Empty(path.to_owned()));
    }
    let mut room = MOST_BYTES;
    paths.iter().map(|path| read_file(path, &mut room)).collect()
}

/// In order of name. Hidden files are editors' locks and backups.
fn story_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        let (path, is_hidden) = (entry.path(), entry.file_name().as_encoded_bytes().starts_with(b"."));
        if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("story")) && !is_hidden && !path.is_dir() {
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
