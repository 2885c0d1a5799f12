//! A story plays the same from its image.

use std::fs;
use std::path::Path;

use prithee::{Game, Story};
use prithee_web::Image;

use crate::folder;

fn image(path: &Path, home: &Path) -> (Story, Vec<u8>) {
    let story = Story::load(path).unwrap();
    let bytes = Image::of(&story, home).to_bytes();
    (story, bytes)
}

#[test]
fn every_shipped_story_plays_its_script_alike() {
    let stories = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../stories"));
    let within = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let games = within(stories).map(|home| (home.clone(), home.join("walkthrough.regtest"), home));
    let recipes = within(&stories.join("recipes")).filter(|it| it.extension().is_some_and(|it| it == "story"));
    let recipes = recipes.map(|file| (file.clone(), file.with_extension("regtest"), stories.join("recipes")));
    let mut played = 0;
    for (path, script, home) in games.chain(recipes).filter(|it| it.1.is_file()) {
        let (story, bytes) = image(&path, &home);
        let [mut own, mut loaded] = [story, Image::load(&bytes).unwrap()].map(|story| Game::new(&story, 3));
        for line in fs::read_to_string(script).unwrap().lines().filter_map(|line| line.strip_prefix("> ")) {
            let [wanted, found] = [&mut own, &mut loaded].map(|game| format!("{:?}", game.input(line).runs()));
            assert_eq!(found, wanted, "{}: {line}", path.display());
        }
        assert_eq!(loaded.save(), own.save(), "{}", path.display());
        played += 1;
    }
    assert!(played > 40, "{played}");
}

#[test]
fn other_words_and_a_language_go_along() {
    for (source, line, wanted) in [
        ("room hall\n  thing sofa\n    \"Soft.\"\n", "x couch", "Soft."),
        (
            "room hall\n  thing lump\n    \"Soft.\"\non start: rename lump to \"{if true}sofa{end}\"\n",
            "x couch",
            "Soft.",
        ),
        ("story \"Sala\"\n  language spanish\nroom sala\n  thing vela \"la vela\"\n", "coge la vela", "Coges la vela."),
    ] {
        let home = folder(&[("main.story", source)]);
        let story = Image::load(&image(home.path(), home.path()).1).unwrap();
        let reply = Game::new(&story, 0).input(line).text();
        assert!(reply.ends_with(wanted), "{reply}");
    }
}

#[test]
fn it_holds_no_source_and_names_no_folder() {
    let top = folder(&[
        ("walk/main.story", "use \"../secret/rain/\" # SECRET\nroom lane\n"),
        ("walk/english/messages/story.ftl", "# SECRET\nwait_done = Drip.\n"),
        ("secret/rain/a.story", "var none = 0\ninstead jump: say 1 / none\n"),
    ]);
    let home = top.path().join("walk");
    let bytes = image(&home, &home).1;
    let held = String::from_utf8_lossy(&bytes).to_lowercase();
    assert!(!held.contains("secret") && !held.contains("instead jump"));
    let mut game = Game::new(&Image::load(&bytes).unwrap(), 0);
    assert_eq!(game.input("wait").text(), "Drip.");
    assert!(game.input("jump").text().contains("packages/rain/a.story"));
}
