//! Typed SAVE, RESTORE and TRANSCRIPT.

use serde_json::json;

use crate::sandbox::{Sandbox, assert_has};

const SAVES: &[&str] = &["--saves", "saves"];

#[test]
fn a_slot_outlives_the_process_and_serves_json_play_too() {
    let sandbox = Sandbox::new();
    let replies = sandbox.play(SAVES, "north. save yard. south\nrestore cellar\n");
    assert_has(&replies[0], "Saved as “yard”.\n\nHall");
    assert_has(&replies[1], "You could restore “yard”");
    let [restored] = sandbox.exchange([json!({ "input": "restore yard" })]);
    assert_eq!(restored["status"]["room"], "Yard");
}

#[test]
fn a_slot_is_replaced_only_with_consent() {
    let sandbox = Sandbox::new();
    sandbox.play(SAVES, "save one\n");
    let first = sandbox.read("saves/save-one.json");
    assert_has(&sandbox.play(SAVES, "north\nsave one\nno\n")[1], "Replace it?");
    assert_eq!(sandbox.read("saves/save-one.json"), first);
    assert_has(&sandbox.play(SAVES, "north\nsave one\nyes\nsouth\nrestore one\n")[4], "Yard");
    assert_eq!(sandbox.files(), ["hall.story", "saves/save-one.json"]);
}

#[cfg(unix)]
#[test]
fn each_story_has_its_own_folder_in_the_home_whatever_its_title() {
    let sandbox = Sandbox::new();
    sandbox.play(&[], "save\n");
    sandbox.write("hall.story", crate::sandbox::HALL.replace("The Hall", "../../../Up"));
    assert_eq!(sandbox.play(&[], "save\n"), ["Saved as “game”."]);
    let saves: Vec<_> = sandbox.files().into_iter().filter(|file| file.contains("prithee/story-")).collect();
    assert_eq!(saves.len(), 2, "{:?}", sandbox.files());
}

#[test]
fn no_slot_name_leaves_the_folder_or_takes_the_autosave() {
    let sandbox = Sandbox::new();
    let replies = sandbox.play(SAVES, "save autosave\nsave \"../../out\"\nsave \"a/b\"\nsave \"..\\out\"\n");
    assert_has(&replies[0], "kept for the automatic save");
    assert_eq!(sandbox.files(), ["hall.story"]);
}

#[test]
fn a_save_that_cannot_be_written_or_read_says_why_and_play_goes_on() {
    let sandbox = Sandbox::new();
    let replies = sandbox.play(&["--saves", "hall.story/saves"], "save\ntranscript\ntake die\n");
    assert_has(&replies[0], "not saved: hall.story/saves");
    assert_has(&replies[1], "no transcript");
    assert_eq!(replies[2], "You take the die.");

    sandbox.play(SAVES, "north\nsave\n");
    sandbox.write("saves/save-game.json", &sandbox.read("saves/save-game.json")[..100]);
    sandbox.write("saves/save-bytes.json", b"\xFF\xFF");
    let replies = sandbox.play(SAVES, "restore\nrestore bytes\ntake die\n");
    replies[..2].iter().for_each(|reply| assert_has(reply, "The game is as it was."));
    assert_eq!(replies[2], "You take the die.");
}

#[test]
fn a_transcript_holds_what_was_typed_and_said_while_it_ran() {
    let sandbox = Sandbox::new();
    sandbox.play(SAVES, "take cake\ntranscript\ntake ball\n2\ntranscript off\ntake die\ntranscript\ndrop die\n");
    let first = sandbox.read("saves/transcript-1.txt");
    assert_has(&first, "  2. the blue ball\n\n> 2\nYou take the blue ball.\n");
    assert!(!first.contains("cake") && !first.contains("die"), "{first}");
    assert_has(&sandbox.read("saves/transcript-2.txt"), "> drop die\n");
}
