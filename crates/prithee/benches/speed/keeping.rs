//! What it costs to keep a game after each move.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Result, ensure};
use prithee::Game;
use prithee::keeping::{self, Keeper, MemoryStore, Platform, SaveLocation, Store};

use crate::meter::median;
use crate::report::{Goal, row};
use crate::rows::{Scale, unclaimed};

/// More than the store keeps, so that it is measured when full.
const GAMES: usize = 24;

/// Does to a disk what the terminal does, and reads from memory.
struct Disk(MemoryStore, PathBuf);

impl Disk {
    fn path(&self, key: &str) -> PathBuf {
        self.1.join(key.replace('/', "-"))
    }
}

impl Store for Disk {
    fn folders(&self) -> Vec<String> {
        self.0.folders()
    }

    fn names(&self, folder: &str) -> Vec<String> {
        self.0.names(folder)
    }

    fn read(&self, key: &str) -> io::Result<String> {
        self.0.read(key)
    }

    fn write(&self, key: &str, text: &str, overwrite: bool) -> io::Result<()> {
        let mut file = File::create(self.path("unfinished"))?;
        file.write_all(text.as_bytes()).and_then(|()| file.sync_all())?;
        fs::rename(self.path("unfinished"), self.path(key)).and_then(|()| self.0.write(key, text, overwrite))
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        fs::remove_file(self.path(key)).and_then(|()| self.0.remove(key))
    }

    fn now(&self) -> u64 {
        0
    }
}

/// This is timed by the clock, since waiting for the disk is part of it.
pub fn keeping(scale: Scale) -> Result<()> {
    let ((story, lines), folder) = (unclaimed()?, tempfile::tempdir()?);
    let (disk, memory) =
        (Arc::new(Disk(MemoryStore::default(), folder.path().into())), Arc::new(MemoryStore::default()));
    let mut window = 0;
    let mut turn_in = |store: Arc<dyn Store>| {
        let mut walk = || {
            let mut game = Game::new(&story, 0);
            window += 1;
            keeping::keep(
                &mut game,
                Keeper::new(store.clone(), SaveLocation::new(&story, None), Platform::Terminal, window),
            );
            let began = Instant::now();
            lines.iter().for_each(|line| _ = game.input(line));
            ensure!(keeping::bookmark(&game).is_some() && !keeping::is_losing(&game), "the game was not kept");
            Ok(began.elapsed().as_secs_f64() * 1e3 / lines.len() as f64)
        };
        (0..GAMES / scale.0).try_for_each(|_| walk().map(drop))?;
        median(walk)
    };
    row("Playing and keeping a turn of Unclaimed, in memory", turn_in(memory.clone())?, "ms", Goal::AtMost(5.0));
    row("  on disk, with a sync", turn_in(disk)?, "ms", Goal::AtMost(5.0));
    let texts = memory.texts();
    let bytes: usize = texts.values().map(String::len).sum();
    row(&format!("  the store, with {} whole games", texts.len()), bytes as f64 / 1e6, "MB", Goal::None);
    Ok(())
}
