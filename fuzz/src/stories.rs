//! The stories that bad input is aimed at.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use prithee::{Game, Snapshot, Story};

use crate::host::CheckingHost;

/// The folders under `stories`.
pub const SHIPPED: [&str; 5] = ["errand", "cloak", "cloak-es", "cloak-de", "unclaimed"];

pub(crate) static SHIPPED_WALKTHROUGHS: LazyLock<[Walkthrough; 5]> =
    LazyLock::new(|| SHIPPED.map(Walkthrough::shipped));

/// A small story with every sort of question and of saved state.
pub(crate) static SAMPLER: LazyLock<Walkthrough> = LazyLock::new(|| Walkthrough::new(&project_path("fuzz/sampler")));

/// A way through a story.
pub(crate) struct Walkthrough {
    pub lines: Vec<String>,
    /// The game before each of the lines, and after the last.
    moments: Vec<Snapshot>,
}

impl Walkthrough {
    fn shipped(name: &str) -> Self {
        Self::new(&project_path("stories").join(name))
    }

    fn new(folder: &Path) -> Self {
        let story = Story::load(folder).unwrap_or_else(|error| panic!("{error}"));
        let script = fs::read_to_string(folder.join("walkthrough.regtest")).expect("a story has a walkthrough");
        let lines: Vec<String> = script.lines().filter_map(|line| line.strip_prefix("> ")).map(Into::into).collect();
        let mut game = Game::new(&story, 0);
        let mut moments = vec![game.snapshot()];
        for line in &lines {
            game.input(line);
            moments.push(game.snapshot());
        }
        Self { lines, moments }
    }

    /// The game before this line of the walkthrough, counting round and round.
    pub fn game_at(&self, line: usize) -> Game {
        let mut game = Game::from(&self.moments[line % self.moments.len()]);
        game.set_host(CheckingHost::default());
        game
    }
}

pub(crate) fn project_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}
