//! `review` and `messages`.

use crate::sandbox::{Sandbox, assert_has};

const SHOP: &str = r#"story "Shop"
room shop
  "A bishop in beeswax stands by the wall."
  north to yard
  thing sofa is fixed
    "Lumpy."
  thing lamp
    instead rub: "No genie."
room yard
"#;

fn test_as(sandbox: &Sandbox, name: &str, lines: &str) {
    sandbox.run(&["play", "shop.story", "--saves", name], format!("transcript\n{}\n", lines.replace('|', "\n")));
}

#[test]
fn a_review_counts_what_testers_met_with_its_place_and_drops_what_is_mended() {
    let sandbox = Sandbox::new();
    sandbox.write("shop.story", SHOP);
    test_as(&sandbox, "ann", "x bishop|x couch|push sofa|* it should move|rub lamp|take lamp|frobnicate|hint|n");
    test_as(&sandbox, "bob", &format!("X BISHOP|x lamp|n{}", "|wait".repeat(12)));
    sandbox.write("notes.txt", "Dear author,\n");
    let review =
        || sandbox.run(&["review", "shop.story", "ann/transcript-1.txt", "bob/transcript-1.txt", "notes.txt"], "");
    let outcome = review();
    assert_has(&outcome.err, "notes.txt is left out");
    for part in [
        "Lines that were refused\n   2  shop.story:2: > x bishop  (2 transcripts)",
        "   2  shop.story:2: nothing in `shop` is called “bishop”",
        "shop.story:5: `sofa` was called “couch”",
        "shop.story:5: push on `sofa`  (ann/transcript-1.txt)",
        "shop.story:7: examine on `lamp`",
        "shop.story:9: got nowhere in `yard`  (bob/transcript-1.txt)\n        12 lines",
        "   2  shop.story:9: stopped playing in `yard`",
        "shop.story:2: asked for a hint",
        "shop.story:5: * it should move  (ann/transcript-1.txt)\n        after > push sofa",
    ] {
        assert_has(&outcome.out, part);
    }
    assert!(["rub on", "take on", "examine on `sofa`"].iter().all(|it| !outcome.out.contains(it)), "{}", outcome.out);
    sandbox.write("shop.story", SHOP.replace("  thing lamp", "  thing bishop\n    \"Waxy.\"\n  thing lamp"));
    assert!(!review().out.contains("bishop"));
    assert_eq!(sandbox.run(&["review", "shop.story", "notes.txt"], "").code, 1);
}

#[test]
fn stock_messages_are_written_out_until_none_is_left() {
    const FILE: &str = "english/messages/story.ftl";
    let sandbox = Sandbox::new();
    let story = SHOP.replace("\"Shop\"", "\"Shop\"\n  omit violence") + "message drop_done \"Down.\"\n";
    sandbox.write("shop.story", &story);
    let run = |flags: &[&str]| sandbox.run(&[&["messages", "shop.story"], flags].concat(), "");
    assert_eq!((run(&["--check"]).code, sandbox.path(FILE).exists()), (1, false));
    assert_eq!(run(&[]).code, 0);
    let written = sandbox.read(FILE);
    let has = |text: &str, id: &str| text.contains(&format!("\n{id} ="));
    assert!(["take_done", "unknown_verb", "web_menu", "-is"].iter().all(|id| has(&written, id)));
    for id in ["drop_done", "attack_done", "unlock_done", "wear_done", "rubbish_words", "sound_caption", "value"] {
        assert!(!has(&written, id), "{id}");
    }

    let is_entry = |line: &str| line.contains(" =") && !line.starts_with([' ', '#']);
    let own = |line: &str| match line {
        _ if line.starts_with("take_done") => "take_done = Got { THE($item) }.\n".to_owned(),
        _ if is_entry(line) => format!("# kept\n{line}\n"),
        _ => format!("{line}\n"),
    };
    sandbox.write(FILE, written.lines().map(own).collect::<String>());
    assert_has(&run(&["--check"]).out, "No stock message is left");
    assert_has(&sandbox.run(&["play", "shop.story"], "take lamp\n").out, "Got the lamp.");

    sandbox.write("shop.story", story + "  \nthing hat is wearable\n");
    assert_has(&run(&["--check"]).out, "wear_done");
    run(&[]);
    assert!(has(&sandbox.read(FILE), "wear_done") && sandbox.read(FILE).contains("Got {"));
}

#[test]
fn the_messages_of_bundled_packages_are_left_until_the_story_words_them() {
    for language in ["english", "spanish", "german"] {
        let sandbox = Sandbox::new();
        let uses = ["bulk", "clock", "layers", "liquids", "money", "postures"].map(|name| format!("use {name}\n"));
        let story = format!("story \"Shop\"\n  language {language}\n{}room hall\n", uses.concat());
        let check = |story: &str| {
            sandbox.write("shop.story", story);
            sandbox.run(&["messages", "shop.story", "--check"], "")
        };
        let out = check(&story).out;
        let lines = out.split_once("\n\n").unwrap().0;
        assert!(lines.contains("\nmessage clock_time ") && !lines.contains("clock_noon_words"), "{lines}");
        let reworded = check(&format!("{story}{lines}\n"));
        assert_has(&reworded.err, "the story can still show");
        assert!(!reworded.out.contains("From packages"), "{}", reworded.out);
    }
}
