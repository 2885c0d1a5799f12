//! One story's folder of saves and transcripts.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::PathBuf;

use prithee::Story;
use prithee::protocol::MAX_REQUEST_BYTES;

use crate::{folders, whole_file};

/// The slot that interactive play writes after each turn.
pub const AUTOSAVE: &str = "autosave";
/// What that slot held when the latest game began.
pub const PREVIOUS_AUTOSAVE: &str = "previous-autosave";

/// A prefix keeps a slot such as `con` from being a device on Windows.
const PREFIX: &str = "save-";
const SUFFIX: &str = ".json";
/// Letters of a title that name its folder. Each may take four bytes of a file name's 255.
const MOST_LETTERS: usize = 60;

/// The folder is made only when something is written to it.
#[derive(Clone)]
pub struct Saves {
    folder: PathBuf,
}

impl Saves {
    pub fn in_folder(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// In the user's data folder. An IFID outlives a change of title.
    pub fn of(story: &Story) -> Self {
        let identity = story.ifid().unwrap_or(story.title()).to_lowercase();
        let name =
            identity.chars().take(MOST_LETTERS).map(|letter| if letter.is_alphanumeric() { letter } else { '-' });
        Self::in_folder(folders::data().join(format!("story-{}", name.collect::<String>())))
    }

    fn path(&self, slot: &str) -> io::Result<PathBuf> {
        if !slot.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '-' | '_')) {
            return Err(ErrorKind::InvalidFilename.into());
        }
        Ok(self.folder.join(format!("{PREFIX}{slot}{SUFFIX}")))
    }

    /// The names of the slots in use, sorted.
    pub fn slots(&self) -> Vec<String> {
        let names = self.folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name());
        let slot = |name: &str| Some(name.strip_prefix(PREFIX)?.strip_suffix(SUFFIX)?.to_owned());
        let mut slots: Vec<_> = names.filter_map(|name| slot(name.to_str()?)).collect();
        slots.sort();
        slots
    }

    /// Gives the slot's path, or nothing if it is in use and `overwrite` is not set.
    pub fn write(&self, slot: &str, data: &str, overwrite: bool) -> io::Result<Option<PathBuf>> {
        let path = self.path(slot)?;
        check_size(data.as_bytes())?;
        fs::create_dir_all(&self.folder)?;
        let write = if overwrite { whole_file::replace } else { whole_file::create };
        match write(&path, data.as_bytes()) {
            Err(error) if !overwrite && error.kind() == ErrorKind::AlreadyExists => Ok(None),
            outcome => outcome.map(|()| Some(path)),
        }
    }

    pub fn read(&self, slot: &str) -> io::Result<String> {
        let data = self.bytes(slot)?;
        check_size(&data)?;
        prithee_syntax::characters(&data).map_err(io::Error::other)
    }

    /// No more than shows that it is too large.
    fn bytes(&self, slot: &str) -> io::Result<Vec<u8>> {
        let mut data = Vec::new();
        File::open(self.path(slot)?)?.take(MAX_REQUEST_BYTES as u64 + 1).read_to_end(&mut data)?;
        Ok(data)
    }

    /// Byte for byte, as it may be in a format that this version cannot read. An empty slot leaves the other as it is.
    pub fn copy(&self, from: &str, to: &str) -> io::Result<()> {
        match self.bytes(from) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            data => whole_file::replace(&self.path(to)?, &data?),
        }
    }

    pub fn remove(&self, slot: &str) -> io::Result<()> {
        match fs::remove_file(self.path(slot)?) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            outcome => outcome,
        }
    }

    /// A file with the first number that no transcript has.
    pub fn new_transcript(&self) -> io::Result<(File, PathBuf)> {
        fs::create_dir_all(&self.folder)?;
        let mut number = 0_u64;
        loop {
            number += 1;
            let path = self.folder.join(format!("transcript-{number}.txt"));
            match File::create_new(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                outcome => return Ok((outcome?, path)),
            }
        }
    }

    /// A failure and its place, for the player to read.
    pub fn reason(&self, error: &io::Error) -> String {
        format!("{}: {error}", self.folder.display())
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
    fn a_slot_cannot_name_a_file_outside_the_folder() {
        let root = tempfile::tempdir().unwrap();
        let saves = Saves::in_folder(root.path().join("saves"));
        for slot in ["/../../out", "..\\out", "a/b", "c:out", "a\0"] {
            assert_eq!(saves.write(slot, "{}", true).unwrap_err().kind(), ErrorKind::InvalidFilename, "{slot}");
            assert_eq!(saves.read(slot).unwrap_err().kind(), ErrorKind::InvalidFilename, "{slot}");
        }
        assert_eq!(root.path().read_dir().unwrap().count(), 0);
    }

    #[test]
    fn of_many_games_saving_to_a_new_slot_at_once_only_one_succeeds() {
        let root = tempfile::tempdir().unwrap();
        let saves = &Saves::in_folder(root.path().into());
        let winners: Vec<String> = std::thread::scope(|scope| {
            let write = |data: String| scope.spawn(move || saves.write("race", &data, false).unwrap().map(|_| data));
            let games: Vec<_> = (0..8).map(|game| write(game.to_string().repeat(10_000))).collect();
            games.into_iter().filter_map(|game| game.join().unwrap()).collect()
        });
        assert_eq!(winners, [saves.read("race").unwrap()]);
        assert_eq!(root.path().read_dir().unwrap().count(), 1);
    }

    #[test]
    fn a_slot_holds_a_whole_save_at_every_moment_of_being_replaced() {
        let root = tempfile::tempdir().unwrap();
        let saves = Saves::in_folder(root.path().into());
        let versions = ["a".repeat(200_000), "b".repeat(100_000)];
        saves.write("slot", &versions[0], true).unwrap();
        std::thread::scope(|scope| {
            let writer =
                scope.spawn(|| (0..20).try_for_each(|at| saves.write("slot", &versions[at % 2], true).map(drop)));
            while !writer.is_finished() {
                assert!(versions.contains(&saves.read("slot").unwrap()));
            }
            writer.join().unwrap().unwrap();
        });
    }
}
