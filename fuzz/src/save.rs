//! A save's file. Most inputs fail the checksum, so each is tried again with a true one, as if it had been forged.

use prithee::{Event, Game, Host, HostRequest};
use serde_json::Value;

use crate::host::CheckingHost;
use crate::invariants::check_reply;
use crate::stories::SAMPLER;

/// Lines that use each part of a restored game.
const PROBES: [&str; 8] = ["1", "red", "g", "oops ball", "x it. take them. i. go back", "take ball", "undo", "look"];

pub fn run(input: &[u8]) {
    let mut game = SAMPLER.game_at(3);
    let before = game.things();
    let (mut host, data) = (CheckingHost::default(), String::from_utf8_lossy(input).into_owned());
    host.serve(&HostRequest::Save { slot: "game".into(), data, overwrite: true });
    game.set_host(host);
    let turn = game.input("restore");
    check_reply(turn);
    let is_restored = turn.events().any(|event| matches!(event, Event::Message { id, .. } if id == "restore_done"));
    assert!(is_restored || game.things() == before, "a refused save changed the game");

    let Ok(mut save @ Value::Object(_)) = serde_json::from_slice(input) else { return };
    save["checksum"] = prithee_engine::checksum(&save["game"].to_string()).into();
    let save = save.to_string();
    for first in [0, 1, 2, 3, 6] {
        let Ok(turn) = game.restore(&save) else { return };
        check_reply(turn);
        PROBES[first..].iter().take(3).for_each(|line| check_reply(game.input(line)));
    }
    end_queries(&mut game, &save);
}

fn end_queries(game: &mut Game, save: &str) {
    let Some(query) = game.restore(save).ok().and_then(|turn| turn.query().cloned()) else { return };
    for index in 0..query.options.len().min(4) {
        check_reply(game.fork().choose(query.id, index).expect("an option of the active query"));
    }
    check_reply(game.fork().timeout(query.id).expect("the active query"));
    check_reply(game.fork().restore(&game.save()).expect("a game's own save is whole"));
}

/// A save from before each line of a walkthrough.
pub fn seeds() -> Vec<Vec<u8>> {
    let mut game = SAMPLER.game_at(0);
    let save_and_play = |line: &String| {
        let save = game.save();
        game.input(line);
        save.into_bytes()
    };
    SAMPLER.lines.iter().map(save_and_play).collect()
}
