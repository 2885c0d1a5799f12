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
    let replies = sandbox.play(SAVES, "restore game\nrestore bytes\ntake die\n");
    replies[..2].iter().for_each(|reply| assert_has(reply, "The game is as it was."));
    assert_eq!(replies[2], "You take the die.");
}

#[test]
fn a_transcript_holds_what_was_typed_and_said_while_it_ran() {
    let sandbox = Sandbox::new();
    sandbox.play(SAVES, "take cake\ntranscript\ntake ball\n2\ntranscript off\ntake die\ntranscript\ndrop die\n");
    let first = sandbox.read("saves/transcript-1.txt");
    assert_has(&first, "  2. the blue ball\n\n> 2\nYou take the blue ball.\n");
    let first: String = first.lines().filter(|line| !line.starts_with("#prithee ")).collect();
    assert!(!first.contains("cake") && !first.contains("die"), "{first}");
    assert_has(&sandbox.read("saves/transcript-2.txt"), "> drop die\n");
}

#[test]
fn a_save_named_by_hand_can_be_restored_by_the_name_that_is_listed() {
    let sandbox = Sandbox::new();
    sandbox.play(SAVES, "save tower\nnorth\nsave yard\n");
    for name in ["save-Tower.json", "save-Keep.json", "Save-My Keep (1).JSON"] {
        sandbox.write(&format!("saves/{name}"), sandbox.read("saves/save-yard.json"));
    }
    let list = sandbox.play(SAVES, "saves\n").remove(0);
    for (slot, room) in [("tower", "Hall"), ("tower-2", "Yard"), ("keep", "Yard"), ("my-keep-1", "Yard")] {
        assert_has(&list, &format!("\n{slot}: {room}, score 0"));
        assert_has(&sandbox.play(SAVES, format!("restore {}\n", slot.to_uppercase()))[0], room);
    }
    assert_has(&sandbox.play(SAVES, "save keep\n")[0], "Replace it?");
}

#[test]
fn a_script_restores_its_one_save_unasked_and_what_it_replaces_leaves_no_file() {
    let sandbox = Sandbox::new();
    let replies = sandbox.play(SAVES, "save\nnorth\nrestore\ntake die\nrestore\nrestore autosave 1\n");
    assert_has(&replies[4], "Restored.\n\nHall");
    assert_has(&replies[5], "Yard");
    assert_eq!(sandbox.files(), ["hall.story", "saves/save-game.json"]);
}

#[cfg(target_os = "linux")]
#[test]
fn the_first_releases_folder_opens_whole_with_or_without_a_new_ifid_and_for_no_other_story() {
    let released = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/released");
    let sandbox = Sandbox::new();
    let files = ["data/story-the-cellar", "exports"].map(|folder| released.join(folder).read_dir().unwrap());
    for file in files.into_iter().flatten().flatten() {
        let name = format!("home/.local/share/prithee/story-the-cellar/{}", file.file_name().display());
        sandbox.write(&name, std::fs::read(file.path()).unwrap());
    }
    let source = include_str!("released/cellar.story");
    let with_ifid = source.replace("  max_score", "  ifid \"AAAAAAAA\"\n  max_score");
    let edited = source.replace("room hall", "room attic\nroom hall").replace("award 1", "award 4");
    for source in [source, &with_ifid, &edited] {
        sandbox.write("hall.story", source);
        let play = |lines: &str| sandbox.play(&[], lines).join("\n");
        let list = play("saves\n");
        for entry in ["game: cellar, score 3, 4 turns", "tower-2: hall, score 1, 1 turn,", "previous-autosave: cellar"]
        {
            assert_has(&list.to_lowercase(), entry);
        }
        let played = play("restore tower 2\ndrop lamp\ntake lamp\nscore\n");
        assert!(played.contains("The dust has settled") && played.contains("scored 1 "), "{played}");
        assert!(!played.contains("carried over"), "{played}");
        assert_has(&play("restore autosave\nblue\ni\n"), "a blue ball and a die");
        assert_has(&play("restore the cellar\n2\nundo\n"), "Undone: “take ball”");
    }
    sandbox.write("hall.story", "story \"The Cellar\"\nroom vault\n");
    assert_has(&sandbox.play(&[], "saves\n")[0], "no saves");
}
