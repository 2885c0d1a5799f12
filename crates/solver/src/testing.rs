//! What the unit tests start from.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::time::Duration;

use prithee_compiler::{SourceFile, compile};
use prithee_engine::Game;

use crate::budget::{Budget, Limits};

/// Far more than any test needs, so that none depends on the speed of the machine.
pub const AMPLE: Duration = Duration::from_secs(3_600);

pub fn start(source: &str) -> Game {
    let story = compile(&[SourceFile { name: "test.story".into(), text: source.into() }]).story.unwrap();
    let settings = story.program.settings;
    Game::new(Arc::new(story), 0, settings).0
}

pub fn budget(time: Duration) -> Budget<'static> {
    static COMMANDS: AtomicU64 = AtomicU64::new(0);
    Budget::new(Limits { time, memory: 4 << 30 }, &COMMANDS, &|_| ())
}
