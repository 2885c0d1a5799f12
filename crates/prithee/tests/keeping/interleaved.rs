//! Several windows of several stories over one store, with kills and full storage.

use std::collections::BTreeSet;
use std::sync::atomic::Ordering::Relaxed;

use prithee::keeping::{self, Platform, PlayerInput};
use prithee::{Game, Story};

use crate::support::{Disk, say, story};

/// Each NOTE adds to a trail, so a game holds all that another did if its trail starts with the other's.
fn trail_story(ifid: &str) -> Story {
    story(&format!(
        "story \"Trail\"\n{ifid}\nvar trail = [0]\nroom hall\naction note\n  grammar \"note <n>\"\n  slot n: number\n  do\n    now trail += n\n    \"Noted.\"\naction recall\n  grammar \"recall\"\n  meta\n  do\n    for n in trail\n      line \"{{n}};\"\n"
    ))
}

fn trail(game: &Game) -> String {
    game.fork().input("recall").text()
}

#[test]
fn every_game_that_was_kept_can_still_be_reached() {
    let folder = tempfile::tempdir().unwrap();
    let stories = ["", "", "  ifid \"AAAAAAAA\"", "  ifid \"BBBBBBBB\""].map(trail_story);
    let homes = ["a", "b", "c", "c"].map(|name| folder.path().join(name));
    homes.iter().for_each(|home| std::fs::create_dir_all(home).unwrap());
    for seed in 0..30 {
        let (disk, mut luck) = (Disk::new(), fastrand::Rng::with_seed(seed));
        let open = |luck: &mut fastrand::Rng| {
            let (which, is_page) = (luck.usize(..4).min(luck.usize(..4)), luck.bool());
            let manner = if is_page { Platform::Page } else { Platform::Terminal };
            let mut game = disk.window_at(&stories[which], &homes[which], manner);
            if is_page {
                keeping::resume(&mut game, None);
            } else if keeping::offer_resume(&mut game).is_some() {
                say(&mut game, ["yes", "yes", "no"][luck.usize(..3)]);
            }
            (which, game)
        };
        let mut windows: Vec<_> = (0..4).map(|_| open(&mut luck)).collect();
        let mut promised = [(); 4].map(|()| BTreeSet::new());
        for step in 0..90 {
            // Sometimes the clock goes back.
            disk.clock.store(1_000 * step + luck.u64(..5_000), Relaxed);
            let at = luck.usize(..windows.len());
            let (which, game) = &mut windows[at];
            let is_killed = luck.usize(..8) == 0;
            disk.life.store(if is_killed { luck.usize(..3) } else { usize::MAX }, Relaxed);
            let mut has_noted = false;
            match luck.usize(..16) {
                0 => drop(say(game, "restart|yes")),
                1 => drop(say(game, &format!("save s{step}"))),
                2 | 3 => drop(say(game, &format!("restore|{}", luck.usize(1..4)))),
                4 => drop(keeping::play(game, &PlayerInput::Input(String::new()))),
                5 => disk.room.store(disk.bytes() + luck.usize(..3_000), Relaxed),
                6 | 7 => disk.room.store(usize::MAX, Relaxed),
                _ => has_noted = say(game, &format!("note {}", 100 * step + *which as u64 + 100)).ends_with("Noted."),
            }
            if has_noted && keeping::autosave_failure(game).is_none() {
                promised[*which].insert(trail(game));
            }
            disk.life.store(usize::MAX, Relaxed);
            if is_killed {
                windows[at] = open(&mut luck);
            }
        }

        for (which, promised) in promised.iter().enumerate() {
            let reader = disk.window_at(&stories[which], &homes[which], Platform::Program);
            let restored = |(slot, _): &(String, String)| {
                let mut game = disk.window_at(&stories[which], &homes[which], Platform::Program);
                assert!(say(&mut game, &format!("restore {slot}")).starts_with("Restored."), "seed {seed}: {slot}");
                trail(&game)
            };
            let kept: Vec<_> = keeping::saves(&reader).iter().map(restored).collect();
            for trail in promised {
                assert!(kept.iter().any(|kept| kept.starts_with(trail)), "seed {seed}: {trail:?} is not in {kept:?}");
            }
            let notes =
                kept.iter().flat_map(|trail| trail.lines()).map(|line| line.trim_end_matches(';').replace(',', ""));
            let strays: Vec<_> = notes.filter(|note| note != "0" && !note.ends_with(&format!("0{which}"))).collect();
            assert_eq!(strays, [""; 0], "seed {seed}: story {which} has another's game");
        }
    }
}
