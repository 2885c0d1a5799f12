//! Writes a file in full beside its place and then renames it, so that a failure or a kill leaves it as it was.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::Context;
use tempfile::NamedTempFile;

const UNFINISHED: &str = ".prithee-unfinished-";

/// Fails with [`io::ErrorKind::AlreadyExists`] if there is such a file, even one made meanwhile.
pub fn create(path: &Path, content: &[u8]) -> io::Result<()> {
    written_beside(path, content)?.persist_noclobber(path).map(drop).map_err(|failure| failure.error)
}

/// Makes the folder that a file is to be in, and any above that.
pub fn make_folder_for(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// Writes what a command produces: it makes any missing folder, replaces the file, and names it in any error.
pub fn write_output(path: &Path, content: &[u8]) -> anyhow::Result<()> {
    make_folder_for(path)
        .and_then(|()| replace(path, content))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Whether something is there, other than an empty folder.
pub fn is_occupied(folder: &Path) -> bool {
    folder.exists() && !folder.read_dir().is_ok_and(|mut entries| entries.next().is_none())
}

/// An earlier file keeps its permissions, and any link to it stays a link.
pub fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    let (path, permissions) = match fs::metadata(path) {
        Ok(device) if !device.is_file() => return fs::write(path, content),
        Ok(earlier) => {
            // A rename would not ask whether the file may be changed.
            File::options().write(true).open(path)?;
            (path.canonicalize()?, Some(earlier.permissions()))
        }
        Err(_) => (path.to_owned(), None),
    };
    let file = written_beside(&path, content)?;
    // Some disks have no permissions to set.
    let _ = permissions.map(|permissions| file.as_file().set_permissions(permissions));
    file.persist(path).map(drop).map_err(|failure| failure.error)
}

fn written_beside(path: &Path, content: &[u8]) -> io::Result<NamedTempFile> {
    let folder = Path::new(".").join(path.parent().unwrap_or(path));
    sweep(&folder);
    let mut file = locked_file(&folder)?;
    file.as_file_mut().write_all(content)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// The lock tells others that its writer is alive.
fn locked_file(folder: &Path) -> io::Result<NamedTempFile> {
    loop {
        let file = tempfile::Builder::new().prefix(UNFINISHED).make_in(folder, |path| File::create_new(path))?;
        // Where a disk has no locks, nothing is swept. Elsewhere, another writer may have swept it before this.
        if file.as_file().lock().is_err() || file.path().try_exists()? {
            return Ok(file);
        }
    }
}

/// Removes what killed writers left.
fn sweep(folder: &Path) {
    let is_unfinished = |entry: &fs::DirEntry| {
        entry.file_name().as_encoded_bytes().starts_with(UNFINISHED.as_bytes())
            && entry.file_type().is_ok_and(|kind| kind.is_file())
    };
    for path in folder.read_dir().into_iter().flatten().flatten().filter(is_unfinished).map(|entry| entry.path()) {
        if let Some(_held) = File::open(&path).ok().filter(|file| file.try_lock_shared().is_ok()) {
            // What cannot be removed does no harm.
            let _ = fs::remove_file(path);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_dead_writer_left_is_swept() {
        let folder = tempfile::tempdir().unwrap();
        let living = written_beside(&folder.path().join("one"), b"half").unwrap();
        let dead = folder.path().join(format!("{UNFINISHED}dead"));
        fs::write(&dead, "half").unwrap();
        replace(&folder.path().join("two"), b"whole").unwrap();
        assert!(living.path().exists() && !dead.exists());
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link_and_a_file_keeps_its_permissions() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempfile::tempdir().unwrap();
        let [file, link, usual] = ["file", "link", "usual"].map(|name| folder.path().join(name));
        let mode = |path: &Path| path.metadata().unwrap().permissions().mode();
        create(&file, b"old").and_then(|()| fs::write(&usual, "")).and_then(|()| symlink(&file, &link)).unwrap();
        assert_eq!(mode(&file), mode(&usual));
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        replace(&link, b"new").unwrap();
        assert_eq!((fs::read(&file).unwrap(), mode(&file) & 0o777, link.is_symlink()), (b"new".into(), 0o640, true));
    }
}
