//! Many games of one story: threads, snapshots, forks and seeds.

use prithee::{Event, Game, Snapshot, Story, Turn, parser};

const DICE: &str = r#"story "Dice"
room hall
  thing red_die
    instead push: "{random}1{or}2{or}3{or}4{or}5{or}6{end}"
  thing blue_die
"#;

fn rolls(game: &mut Game) -> String {
    (0..20).map(|_| game.input("push red die").text()).collect()
}

#[test]
fn every_type_can_be_sent_and_shared() {
    fn shared<T: Send + Sync>() {}
    shared::<(Story, Game, Snapshot, Turn, Event)>();
    shared::<(parser::Grammar, parser::Parser, parser::Step)>();
}

#[test]
fn a_story_gives_its_sources_and_its_highest_score() {
    let story =
        Story::from_sources([("a.story", "story \"A\"\r\n  max_score 7\r\n"), ("b.story", "room hall\n")]).unwrap();
    let files = Vec::from_iter(story.sources().iter().map(|file| (&*file.name, &*file.text)));
    assert_eq!(files, [("a.story", "story \"A\"\n  max_score 7\n"), ("b.story", "room hall\n")]);
    assert_eq!(story.max_score(), 7);
}

#[test]
fn a_package_compiles_without_a_story() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("weather");
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(folder.join("rain.story"), "var rainfall = 3\n").unwrap();
    assert_eq!(Game::new(&Story::load_package(&folder).unwrap(), 0).get("rainfall").unwrap(), 3);
    std::fs::write(folder.join("rain.story"), "var rainfall = drizzle\n").unwrap();
    let error = Story::load_package(&folder).unwrap_err().to_string();
    assert!(error.contains("rain.story:1") && error.contains("`drizzle`"), "{error}");
}

#[test]
fn games_on_many_threads_play_as_they_do_alone() {
    let story = Story::from_source(DICE).unwrap();
    let play = |seed| rolls(&mut Game::new(&story, seed));
    let together = std::thread::scope(|scope| {
        [0, 1, 2, 3].map(|seed| scope.spawn(move || play(seed))).map(|thread| thread.join().unwrap())
    });
    assert_eq!(together, [0, 1, 2, 3].map(play));
    assert_ne!(together[0], together[1]);
}

#[test]
fn a_snapshot_keeps_the_open_query_and_the_dice_and_can_be_used_again() {
    let mut game = Game::new(&Story::from_source(DICE).unwrap(), 7);
    let query = game.input("take die").query().unwrap().id;
    let (snapshot, save) = (game.snapshot(), game.save());
    let mut play_on = || {
        let said = game.choose(query, 1).unwrap().text() + &rolls(&mut game);
        game.rewind(&snapshot);
        said
    };
    assert_eq!(play_on(), play_on());
    assert_eq!(game.query().map(|query| query.id), Some(query));
    game.restore(&save).unwrap();
    assert_eq!(game.things(), Game::from(&snapshot).things());
}

#[test]
fn a_reseeded_fork_rolls_as_a_new_game_of_that_seed_does_and_saves_it() {
    let story = Story::from_source(DICE).unwrap();
    let mut game = Game::new(&story, 1);
    let mut fork = game.fork();
    fork.reseed(2);
    let save = fork.save();
    assert_eq!(rolls(&mut fork), rolls(&mut Game::new(&story, 2)));
    assert_eq!(rolls(&mut game), rolls(&mut Game::new(&story, 1)));
    game.restore(&save).unwrap();
    assert_eq!(game.seed(), 2);
}

#[test]
fn the_common_verbs_of_each_language_are_suggested() {
    for (language, verbs) in
        [("english", ["take", "look"]), ("spanish", ["coge", "siéntate"]), ("german", ["nimm", "öffne"])]
    {
        let story = Story::from_source(&format!("story \"A\"\n  language {language}\nroom hall\n")).unwrap();
        let game = Game::new(&story, 0);
        let suggested = game.suggestions().verbs;
        assert!(verbs.iter().all(|verb| suggested.iter().any(|own| own == verb)), "{suggested:?}");
        assert_eq!(suggested.join(" "), game.last_turn().message("common_verbs", &[]));
    }
}

#[test]
fn many_patrols_and_topics_stay_within_a_turns_steps() {
    let rooms = (0..3_000).map(|room| format!("room r{room}\n  east to r{}\n", (room + 1) % 3_000));
    let guards = (0..400).map(|guard| {
        let (start, goal) = (guard * 7 + 10, (guard * 7 + 1_500) % 3_000);
        format!("thing g{guard} is person, patrolling\n  starts_in r{start}\n  patrol = [r{start}, r{goal}]\n")
    });
    let sage = "after go by any: now steps += 1\nvar steps = 0\nthing sage is person\n  starts_in r0\n".to_string();
    let topics = (0..3_000).map(|topic| format!("  topic t{topic} is suggested\n    \"Step {{steps}}.\"\n"));
    let source: String = rooms.chain(guards).chain([sage]).chain(topics).collect();
    let mut game = Game::new(&Story::from_source(&source).unwrap(), 0);
    assert_eq!(game.input("ask sage about t2999").text(), "Step 0.");
    assert_eq!(game.input("ask sage about t1").text(), "Step 400.");
}
