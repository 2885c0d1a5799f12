//! A store that can fill up or be cut off, and windows that play over it.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use prithee::keeping::{self, Keeper, MemoryStore, Platform, PlayerInput, SaveLocation, SourcePath, Store};
use prithee::{Game, Story};

pub const HALL: &str = r#"
story "Hall"
question hurry: yes_no "Hurry?"
  timeout 1
  on timeout
    "Too slow."
    try go north
room hall
  north to yard
  thing lamp
  thing red_ball
  thing blue_ball
  thing die
    instead examine: "It shows {random(1, 1000000)}."
  thing cake is edible
    after eat: win "Delicious."
room yard
after take lamp: award 2
instead listen: ask hurry
"#;

pub struct Disk {
    pub memory: MemoryStore,
    /// The most bytes that it holds.
    pub room: AtomicUsize,
    /// How many more changes it takes before the process is as good as killed.
    pub life: AtomicUsize,
    pub clock: AtomicU64,
    windows: AtomicU64,
}

impl Disk {
    pub fn new() -> Arc<Self> {
        let (room, life) = (usize::MAX.into(), usize::MAX.into());
        Arc::new(Self { memory: MemoryStore::default(), room, life, clock: 0.into(), windows: 0.into() })
    }

    pub fn bytes(&self) -> usize {
        self.memory.texts().values().map(String::len).sum()
    }

    fn change(&self) -> io::Result<()> {
        let left = self.life.fetch_update(Relaxed, Relaxed, |life| life.checked_sub(1));
        left.map(drop).map_err(|_| ErrorKind::PermissionDenied.into())
    }

    /// A window that has yet to resume anything.
    pub fn window_at(self: &Arc<Self>, story: &Story, home: &Path, manner: Platform) -> Game {
        let places = SaveLocation::new(story, Some(SourcePath::of(home)));
        let keeper = Keeper::new(self.clone(), places, manner, self.windows.fetch_add(1, Relaxed));
        keeping::start(story, 7, story.settings(), keeper)
    }

    pub fn window(self: &Arc<Self>, story: &Story) -> Game {
        self.window_at(story, Path::new("."), Platform::Terminal)
    }

    pub fn resumed(self: &Arc<Self>, story: &Story) -> Game {
        let mut game = self.window(story);
        keeping::offer_resume(&mut game).expect("a game is kept");
        assert_has(&say(&mut game, "yes"), "Restored");
        game
    }
}

impl Store for Disk {
    fn folders(&self) -> Vec<String> {
        self.memory.folders()
    }

    fn names(&self, folder: &str) -> Vec<String> {
        self.memory.names(folder)
    }

    fn read(&self, key: &str) -> io::Result<String> {
        self.memory.read(key)
    }

    fn write(&self, key: &str, text: &str, overwrite: bool) -> io::Result<()> {
        self.change()?;
        if self.bytes() + text.len() > self.room.load(Relaxed) {
            return Err(ErrorKind::StorageFull.into());
        }
        self.memory.write(key, text, overwrite)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.change().and_then(|()| self.memory.remove(key))
    }

    fn now(&self) -> u64 {
        self.clock.load(Relaxed)
    }
}

pub fn story(source: &str) -> Story {
    Story::from_source(source).unwrap_or_else(|error| panic!("{error}\n{source}"))
}

/// Plays lines between `|`, and gives the last reply with its options.
pub fn say(game: &mut Game, lines: &str) -> String {
    for line in lines.split('|') {
        keeping::play(game, &PlayerInput::Input(line.into()));
    }
    game.last_turn().transcript(None).trim().to_owned()
}

pub fn wait(game: &mut Game, turns: usize) {
    (0..turns).for_each(|_| drop(say(game, "wait")));
}

pub fn turns(game: &Game) -> u32 {
    game.last_turn().status().turns
}

pub fn holder(game: &Game, thing: &str) -> String {
    game.things()[thing].holder.clone().unwrap_or_default()
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}
