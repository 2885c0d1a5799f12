//! What a page stored and exported in format 2. A terminal's files are the same. The fixtures are never rewritten.

use std::collections::BTreeMap;

use prithee::Game;
use prithee::keeping::{self, Replay};

use crate::support::{Disk, assert_has, holder, say, story};

const SOURCE: &str = include_str!("../../../engine/tests/play/fixtures/fixture.story");
const STORAGE: &str = include_str!("../../../engine/tests/play/fixtures/format-2-storage.json");
const TRANSCRIPT: &str = include_str!("../../../engine/tests/play/fixtures/format-2-transcript.txt");

fn assert_whole(game: &mut Game) {
    assert!(!keeping::is_partial(game));
    assert_eq!((game.last_turn().status().score, holder(game, "spark@1")), (2, "box".into()));
    assert_eq!(say(game, "blue"), "You take the blue ball.");
    assert_has(&say(game, "undo"), "Undone: “take ball”");
    assert_has(&say(game, "undo"), "Undone: “sing”");
    assert_has(&say(game, "sing|tea"), "Tea, visit 1, with a smile.");
    assert_has(&say(game, "look"), "A baker is here.");
    assert!(!say(game, "shake empty flask").contains("score"));
}

#[test]
fn a_store_opens_whole_even_after_an_edit() {
    let stored: BTreeMap<String, String> = serde_json::from_str(STORAGE).unwrap();
    for source in [SOURCE, &SOURCE.replace("award 2", "award 3").replace("room hall", "room attic\nroom hall")] {
        let disk = Disk::new();
        disk.memory.texts().extend(stored.iter().map(|(key, text)| (key.replacen("prithee/", "", 1), text.clone())));
        let mut game = disk.resumed(&story(source));
        assert_whole(&mut game);
        assert_has(&say(&mut game, "restore autosave 1"), "Yard");
        assert_has(&say(&mut game, "undo"), "Undone: “north”");
        assert_has(&say(&mut game, "restore early"), "Bright.");
    }
}

#[test]
fn a_transcript_plays_again() {
    let mut replay = Replay::of(&story(SOURCE), TRANSCRIPT, None, &mut |_, _| {}).unwrap();
    assert!(replay.is_exact);
    assert_whole(&mut replay.game);
}
