//! Saves as files.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use prithee::keeping::Store;
use prithee::protocol::MAX_REQUEST_BYTES;

use crate::whole_file;

/// A folder is made only when something is written to it.
pub struct FileStore(pub PathBuf);

impl FileStore {
    pub fn folder(&self, name: &str) -> PathBuf {
        if name.is_empty() { self.0.clone() } else { self.0.join(name) }
    }

    fn path(&self, key: &str) -> io::Result<PathBuf> {
        let is_plain = |name: &str| Path::new(name).components().eq([Component::Normal(name.as_ref())]);
        match key.split_once('/') {
            Some((folder, name)) if (folder.is_empty() || is_plain(folder)) && is_plain(name) => {
                Ok(self.folder(folder).join(name))
            }
            _ => Err(ErrorKind::InvalidFilename.into()),
        }
    }
}

fn names_in(folder: &Path) -> Vec<String> {
    folder.read_dir().into_iter().flatten().flatten().filter_map(|entry| entry.file_name().into_string().ok()).collect()
}

fn milliseconds(time: SystemTime) -> Option<u64> {
    time.duration_since(UNIX_EPOCH).ok()?.as_millis().try_into().ok()
}

impl Store for FileStore {
    fn folders(&self) -> Vec<String> {
        names_in(&self.0)
    }

    fn names(&self, folder: &str) -> Vec<String> {
        names_in(&self.folder(folder))
    }

    fn read(&self, key: &str) -> io::Result<String> {
        let (path, mut bytes) = (self.path(key)?, Vec::new());
        // Opening a pipe would wait for ever.
        if !path.metadata()?.is_file() {
            return Err(ErrorKind::InvalidInput.into());
        }
        // One byte past the limit is enough to show that it is too large.
        File::open(path)?.take(MAX_REQUEST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        check_size(&bytes)?;
        prithee_files::characters(&bytes).map_err(io::Error::other)
    }

    fn write(&self, key: &str, text: &str, overwrite: bool) -> io::Result<()> {
        let path = self.path(key)?;
        check_size(text.as_bytes())?;
        // If a file has the folder's name, that error must not be taken to mean that the key is in use.
        let unusable =
            |error: io::Error| if error.kind() == ErrorKind::AlreadyExists { io::Error::other(error) } else { error };
        whole_file::make_folder_for(&path).map_err(unusable)?;
        if overwrite { whole_file::replace(&path, text.as_bytes()) } else { whole_file::create(&path, text.as_bytes()) }
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        fs::remove_file(self.path(key)?)
    }

    fn now(&self) -> u64 {
        milliseconds(SystemTime::now()).unwrap_or(0)
    }

    fn written(&self, key: &str) -> Option<u64> {
        milliseconds(self.path(key).ok()?.metadata().ok()?.modified().ok()?)
    }

    fn place(&self, folder: &str) -> Option<String> {
        Some(self.folder(folder).display().to_string())
    }
}

fn check_size(save: &[u8]) -> io::Result<()> {
    let reason = || format!("a save may have up to {} MB", MAX_REQUEST_BYTES >> 20);
    if save.len() > MAX_REQUEST_BYTES { Err(io::Error::new(ErrorKind::FileTooLarge, reason())) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_cannot_name_a_file_outside_the_folder() {
        let root = tempfile::tempdir().unwrap();
        let saves = FileStore(root.path().join("saves"));
        for slot in ["/../../out", "../out", "a/b/c", "out", "/.."] {
            assert_eq!(saves.write(slot, "{}", true).unwrap_err().kind(), ErrorKind::InvalidFilename, "{slot}");
            assert_eq!(saves.read(slot).unwrap_err().kind(), ErrorKind::InvalidFilename, "{slot}");
        }
        assert_eq!(root.path().read_dir().unwrap().count(), 0);
    }

    #[test]
    fn of_many_games_saving_to_a_new_slot_at_once_only_one_succeeds() {
        let root = tempfile::tempdir().unwrap();
        let saves = &FileStore(root.path().into());
        let winners: Vec<String> = std::thread::scope(|scope| {
            let write = |data: String| scope.spawn(move || saves.write("/race", &data, false).ok().map(|()| data));
            let games: Vec<_> = (0..8).map(|game| write(game.to_string().repeat(10_000))).collect();
            games.into_iter().filter_map(|game| game.join().unwrap()).collect()
        });
        assert_eq!(winners, [saves.read("/race").unwrap()]);
        assert_eq!(root.path().read_dir().unwrap().count(), 1);
    }

    #[test]
    fn a_slot_holds_a_whole_save_at_every_moment_of_being_replaced() {
        let root = tempfile::tempdir().unwrap();
        let saves = FileStore(root.path().into());
        let versions = ["a".repeat(200_000), "b".repeat(100_000)];
        saves.write("/slot", &versions[0], true).unwrap();
        std::thread::scope(|scope| {
            let writer = scope.spawn(|| (0..20).try_for_each(|at| saves.write("/slot", &versions[at % 2], true)));
            while !writer.is_finished() {
                assert!(versions.contains(&saves.read("/slot").unwrap()));
            }
            writer.join().unwrap().unwrap();
        });
    }
}
