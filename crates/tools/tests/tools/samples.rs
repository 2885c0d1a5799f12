//! The stories under `stories/`.

use prithee::{Game, Story};

use crate::play::{clean, entries, files_with, passes, repository};

#[test]
fn every_story_plays_as_its_scripts_say() {
    for folder in entries(&repository().join("stories")).into_iter().filter(|path| path.is_dir()) {
        let story = clean(Story::load(&folder), &folder.display().to_string());
        assert_eq!(prithee_tools::warnings(&story), [], "{}", folder.display());
        assert!(folder.join("walkthrough.regtest").exists(), "{} has no walkthrough", folder.display());
        for script in files_with("regtest", &folder) {
            passes(&story, &std::fs::read_to_string(&script).unwrap(), &script.display().to_string());
        }
    }
}

#[test]
fn cloak_of_darkness_is_short() {
    let files = files_with("story", &repository().join("stories/cloak"));
    let length: usize = files.iter().map(|file| std::fs::read_to_string(file).unwrap().chars().count()).sum();
    assert!((1..=2800).contains(&length), "{length} characters");
}

#[test]
fn unclaimed_is_a_full_length_game() {
    let story = Story::load(repository().join("stories/unclaimed")).unwrap();
    let things = Game::new(&story, 0).things();
    let count = |quality: &str| things.values().filter(|thing| thing.traits.iter().any(|own| own == quality)).count();
    let (rooms, characters) = (count("room"), count("character"));
    let others = things.len() - rooms;
    assert!(rooms >= 20 && others >= 120 && characters >= 3, "{rooms} rooms, {others} things, {characters} characters");
}
