//! Autosaves, kept games, and whose they are.

use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;

use prithee::keeping::{self, Platform, PlayerInput};

use crate::support::{Disk, HALL, assert_has, holder, say, story, turns, wait};

#[test]
fn a_stale_window_catches_up_on_enter_or_a_timeout_and_branches_on_a_command() {
    let (disk, story) = (Disk::new(), story(HALL));
    let mut first = disk.window(&story);
    say(&mut first, "take lamp|listen");
    let [mut timed, mut typed, mut idle, mut live] = [(); 4].map(|()| disk.resumed(&story));
    wait(&mut live, 40);

    assert_has(&say(&mut first, ""), "caught up");
    keeping::play(&mut timed, &PlayerInput::Timeout(true));
    assert_eq!([turns(&first), turns(&timed)], [42, 42]);
    say(&mut idle, "score|take zog");
    assert_has(&say(&mut typed, "north"), "a game of its own");
    assert!(!say(&mut live, "wait").contains("window"));
    let list = say(&mut live, "saves");
    assert_has(&list, "autosave-1 (this game): Hall, score 2, 43 turns, just now\nautosave-2: Yard, score 2, 3 turns");
    assert_eq!(list.lines().count(), 3, "{list}");
}

#[test]
fn opening_a_game_twice_does_not_split_it() {
    let (disk, story) = (Disk::new(), story(HALL));
    let mut first = disk.window(&story);
    say(&mut first, "take lamp");
    say(&mut disk.resumed(&story), "score");
    assert_eq!(say(&mut first, "drop lamp"), "You drop the lamp.");
    assert_eq!(keeping::saves(&first).len(), 1);
}

#[test]
fn a_long_game_outlasts_any_number_of_short_ones_and_the_store_is_bounded() {
    let (disk, story) = (Disk::new(), story(HALL));
    wait(&mut disk.window(&story), 30);
    for _ in 0..40 {
        let mut game = disk.window(&story);
        keeping::offer_resume(&mut game);
        say(&mut game, "no|wait");
    }
    let mut game = disk.window(&story);
    let slots: Vec<_> = keeping::saves(&game).into_iter().map(|save| save.0).collect();
    assert_eq!(slots[..10], Vec::from_iter((32..=41).rev().map(|number| format!("autosave-{number}"))));
    assert_eq!((slots.len(), disk.memory.texts().len()), (20, 21));
    say(&mut game, "restore autosave 1");
    assert_eq!(turns(&game), 30);
}

#[test]
fn whatever_replaces_a_game_leaves_it_to_be_restored() {
    let story = story(HALL);
    for manner in [Platform::Terminal, Platform::Page, Platform::Program] {
        for replacing in ["take die. restart|yes", "take die. restore early", "take die|eat cake|restart", "take die"] {
            let mut game = Disk::new().window_at(&story, Path::new("."), manner);
            say(&mut game, "wait|save early");
            let early = game.save();
            say(&mut game, &format!("take lamp|{replacing}"));
            if replacing == "take die" {
                game.restore(&early).unwrap();
            }
            assert_eq!(holder(&game, "lamp"), "hall");
            assert_has(&say(&mut game, "north|restore"), "2. autosave-1");
            assert!(!say(&mut game, "2").contains('?'), "{manner:?}, {replacing}");
            assert_eq!([holder(&game, "lamp"), holder(&game, "die")], ["player", "player"], "{manner:?}, {replacing}");
            assert_has(&say(&mut game, "undo"), "Undone");
            assert_has(&say(&mut game, "restore previous autosave"), "Yard");
        }
    }
}

#[test]
fn a_bare_restore_is_answered_by_number_or_name_and_other_commands_are_not_taken_for_answers() {
    let (disk, story) = (Disk::new(), story(HALL));
    let mut game = disk.window(&story);
    assert_has(&say(&mut game, "restore"), "no saves");
    say(&mut game, "north|save tower 1");
    disk.clock.store(7_200_000, Relaxed);
    assert_has(&say(&mut game, "south|save 2|restore"), "1. 2: Hall, score 0, 2 turns, just now\n");
    assert_has(&say(&mut game, "restore"), "2. tower-1: Yard, score 0, 1 turn, 2 hours ago");
    assert!(!say(&mut game, "score").contains("Restored"));
    assert_has(&say(&mut game, "2"), "Yard");
    assert_has(&say(&mut game, "south|restore|tower"), "Yard");
    assert_has(&say(&mut game, "restore|south"), "Hall");
    assert_eq!(game.query(), None);
    for (answer, turns_then) in [("1", 2), ("2", 1), ("the second one", 1), ("tower 1", 1), ("number one", 2)] {
        say(&mut game, &format!("restore game|{answer}"));
        assert_eq!(turns(&game), turns_then, "{answer}");
    }
}

#[test]
fn undo_goes_back_a_hundred_turns_after_each_resume() {
    let (disk, story) = (Disk::new(), story(HALL));
    let (mut game, mut states) = (disk.window(&story), Vec::new());
    say(&mut game, "take die");
    for turn in 0..150 {
        if turn % 40 == 39 {
            game = disk.resumed(&story);
        }
        if turn % 7 == 6 {
            say(&mut game, "take lamp|wait|undo|undo|score");
        }
        states.push(game.things());
        say(&mut game, ["take red ball", "north", "drop it", "take it", "south", "drop it", "x die"][turn % 7]);
    }
    let roll = say(&mut game, "x die|undo|x die");
    let mut game = disk.resumed(&story);
    assert_eq!(say(&mut game, "undo|x die"), roll);
    say(&mut game, "undo");
    for state in states.iter().rev().take(110) {
        assert_has(&say(&mut game, "undo"), "Undone");
        assert_eq!(game.things(), *state);
    }
}

#[test]
fn a_guess_that_awaits_a_yes_and_the_setting_for_guesses_outlast_a_resume() {
    let (disk, story) = (Disk::new(), story(HALL));
    assert_has(&say(&mut disk.window(&story), "wait|eat green cake"), "Did you mean the cake?");
    let mut game = disk.resumed(&story);
    assert_has(&say(&mut game, "yes"), "Delicious");
    say(&mut game, "undo|guesses off");
    let mut game = disk.resumed(&story);
    assert!(!game.settings().guesses);
    assert!(!say(&mut game, "take green lamp").contains("You take"));
}

#[test]
fn a_reload_comes_back_to_a_won_game_that_was_restored_and_to_one_just_begun() {
    let (disk, story) = (Disk::new(), story(HALL));
    let reloaded = || {
        let mut game = disk.window_at(&story, Path::new("."), Platform::Page);
        keeping::resume(&mut game, None);
        game
    };
    say(&mut reloaded(), "eat cake|save won|restart");
    assert_eq!(turns(&reloaded()), 0);
    say(&mut reloaded(), "restore won");
    assert!(reloaded().last_turn().status().ending.is_some());
    assert_eq!(keeping::saves(&reloaded()).len(), 2);
}

#[test]
fn with_no_room_nothing_claims_a_save_and_all_is_kept_once_there_is() {
    let (disk, story) = (Disk::new(), story(HALL));
    let mut game = disk.window(&story);
    say(&mut game, "wait");
    disk.room.store(disk.bytes(), Relaxed);
    assert_has(&say(&mut game, "take lamp|save"), "not saved");
    assert!(keeping::autosave_failure(&game).is_some());
    say(&mut game, "restart|yes|north");
    assert_has(&say(&mut game, "saves"), "score 2, 2 turns, just now (only until you leave)");
    disk.room.store(usize::MAX, Relaxed);
    say(&mut game, "wait");
    assert!(!keeping::is_losing(&game));
    let list = say(&mut disk.window(&story), "saves");
    assert_eq!(list.lines().count(), 3, "{list}");
    assert_has(&list, "Hall, score 2, 2 turns");
}

#[test]
fn stories_keep_their_own_saves_through_a_new_ifid_title_or_place() {
    let (disk, folder) = (Disk::new(), tempfile::tempdir().unwrap());
    let [here, there, moved] = ["a", "b", "c"].map(|name| folder.path().canonicalize().unwrap().join(name));
    [&here, &there].iter().for_each(|path| std::fs::create_dir(path).unwrap());
    let saves =
        |source: &str, home: &Path| keeping::saves(&disk.window_at(&story(source), home, Platform::Terminal)).len();
    say(&mut disk.window_at(&story(HALL), &here, Platform::Terminal), "take lamp|save");

    let with_ifid = |ifid: &str| HALL.replace("\"Hall\"", &format!("\"Hall\"\n  ifid \"{ifid}\""));
    assert_eq!(saves(HALL, &there), 0);
    assert_eq!(saves(&with_ifid("AAAAAAAA"), &there), 0);
    assert_eq!(saves("story \"Hall\"\nroom cave\n", &here), 0);
    assert_eq!(saves(&with_ifid("AAAAAAAA"), &here), 2);
    assert_eq!(saves(&HALL.replace("\"Hall\"", "\"Keep\""), &here), 2);
    std::fs::rename(&here, &moved).unwrap();
    assert_eq!(saves(HALL, &moved), 2);

    let mut other = disk.window_at(&story("story \"Hall\"\nroom cave\n"), &here, Platform::Terminal);
    assert_has(&say(&mut other, "restore game"), "another story");
    assert_has(&say(&mut other, "save"), "Saved as");
    assert_has(&say(&mut disk.window_at(&story(HALL), &moved, Platform::Terminal), "restore game|i"), "lamp");
}

#[test]
fn a_story_has_the_same_saves_by_its_file_and_by_its_folder_but_not_those_of_its_neighbour() {
    let (folder, story) = (tempfile::tempdir().unwrap(), story(HALL));
    let [file, neighbour] = ["a.story", "b.story"].map(|name| folder.path().join(name));
    [&file, &neighbour].iter().for_each(|path| std::fs::write(path, HALL).unwrap());
    for (first, second, saves) in [(&*file, folder.path(), 2), (folder.path(), &file, 2), (&file, &neighbour, 0)] {
        let disk = Disk::new();
        say(&mut disk.window_at(&story, first, Platform::Terminal), "take lamp|save");
        assert_eq!(keeping::saves(&disk.window_at(&story, second, Platform::Terminal)).len(), saves);
    }
}

#[test]
fn a_game_that_an_edit_cannot_take_whole_is_still_there_when_the_edit_is_mended() {
    let renamed = HALL.replace("lamp", "torch");
    for manner in [Platform::Terminal, Platform::Page] {
        let disk = Disk::new();
        say(&mut disk.window(&story(HALL)), "take lamp");
        let mut game = disk.window_at(&story(&renamed), Path::new("."), manner);
        if manner == Platform::Page {
            assert!(keeping::resume(&mut game, None).unwrap().is_partial);
        } else {
            keeping::offer_resume(&mut game);
            assert_has(&say(&mut game, "yes"), "carried over: lamp");
        }
        say(&mut game, "north|south");
        let mut game = disk.window(&story(&format!("{renamed}renamed lamp to torch\n")));
        say(&mut game, "restore autosave 1");
        assert_eq!((holder(&game, "torch"), keeping::saves(&game).len()), ("player".into(), 2));
    }
}
