//! The stories under `stories/`.

use std::path::{Path, PathBuf};

use prithee::{Game, Story};

use crate::play::{clean, entries, files_with, passes, repository};

fn plays_as_told(path: &Path, scripts: Vec<PathBuf>) {
    let story = clean(Story::load(path), &path.display().to_string());
    assert_eq!(prithee_tools::warnings(&story), [], "{}", path.display());
    for script in scripts {
        passes(&story, &std::fs::read_to_string(&script).unwrap(), &script.display().to_string());
    }
}

/// Plays each one-file story in a folder by the script of its name.
fn each_plays_as_told(folder: &Path) {
    let stories = files_with("story", folder);
    assert!(!stories.is_empty(), "{} holds no story", folder.display());
    stories.iter().for_each(|path| plays_as_told(path, vec![path.with_extension("regtest")]));
}

#[test]
fn every_story_plays_as_its_scripts_say() {
    let is_story = |path: &PathBuf| path.is_dir() && !path.ends_with("recipes");
    for folder in entries(&repository().join("stories")).into_iter().filter(is_story) {
        assert!(folder.join("walkthrough.regtest").exists(), "{} has no walkthrough", folder.display());
        plays_as_told(&folder, files_with("regtest", &folder));
    }
}

#[test]
fn every_recipe_plays_as_its_script_says() {
    each_plays_as_told(&repository().join("stories/recipes"));
}

#[test]
fn every_recipe_is_in_the_cookbook() {
    let cookbook = std::fs::read_to_string(repository().join("docs/cookbook.md")).unwrap();
    let recipes = files_with("story", &repository().join("stories/recipes"));
    let links = recipes.iter().map(|path| format!("/recipes/{})", path.file_name().unwrap().display()));
    assert_eq!(links.filter(|link| !cookbook.contains(link)).collect::<Vec<_>>(), [""; 0]);
    assert!(recipes.len() >= 40, "{} recipes", recipes.len());
}

#[test]
fn every_bundled_package_passes_its_own_tests() {
    entries(&repository().join("crates/library/packages")).iter().for_each(|it| each_plays_as_told(&it.join("tests")));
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

#[test]
fn no_message_is_shown_that_the_list_of_stock_messages_lacks() {
    const VERBS: &str = "take|drop|open|close|lock|unlock|wear|take off|eat|drink|enter|sit on|exit|switch on|light|push|pull\
        |search|look under|x|read|climb|throw|empty|fill|give me|talk to|kiss|hit|use|follow|go to|put all in|put all on";
    for name in ["cloak", "errand", "unclaimed"] {
        let story = Story::load(repository().join("stories").join(name)).unwrap();
        let wordings = prithee_language::Pack::built_in("english").unwrap().wordings();
        let (left, verbs) = (prithee_tools::stock::StockMessages::of(&story).left, Vec::from_iter(VERBS.split('|')));
        let is_unlisted = |id: &str| {
            let is_own = prithee::internals::compiled(&story).program.messages.contains_key(id);
            !is_own && wordings.iter().any(|it| it.id == id && it.has_words) && left.iter().all(|it| it.id != id)
        };
        let (mut game, mut luck) = (Game::new(&story, 0), fastrand::Rng::with_seed(1));
        for _ in 0..300 {
            let prithee::Suggestions { exits, names, .. } = game.suggestions();
            let made_up = luck.choice(&names).map(|name| format!("{} {name}", verbs[luck.usize(..verbs.len())]));
            let line = made_up.filter(|_| luck.u8(..4) > 0).or(luck.choice(exits)).unwrap_or("undo".into());
            for event in game.input(&line).events() {
                assert!(
                    !matches!(&event, prithee::Event::Message { id, .. } if is_unlisted(id)),
                    "{name}: {line}: {event:?}"
                );
            }
        }
    }
}
