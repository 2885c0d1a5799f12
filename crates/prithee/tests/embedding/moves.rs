//! Moves, facts and the hash of the state, over a whole story.

use std::collections::HashMap;

use prithee::{Event, Game, QuerySource, QueryType, Story};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../stories/unclaimed");

fn walkthrough() -> Vec<String> {
    let script = std::fs::read_to_string(format!("{FOLDER}/walkthrough.regtest")).unwrap();
    script
        .lines()
        .filter_map(|line| line.strip_prefix("> "))
        .flat_map(|line| line.split(". "))
        .map(Into::into)
        .collect()
}

/// The action that a line came to, and whether it was done.
fn outcome(game: &Game) -> Option<(String, Vec<String>, bool)> {
    game.last_turn().events().find_map(|event| match event {
        Event::Action { action, things, done, implicit: false, .. } => Some((action, things, done)),
        _ => None,
    })
}

#[test]
fn the_commands_cover_the_walkthrough_and_are_few_and_seldom_refused() {
    let (mut game, mut lines) = (Game::new(&Story::load(FOLDER).unwrap(), 0), walkthrough().into_iter());
    let (mut listed, mut refused) = (0, 0);
    while let Some(line) = lines.next() {
        let is_free = game.query().is_some_and(|it| matches!(it.kind, QueryType::FreeText | QueryType::Numeric));
        let tried = |command: &String| {
            let mut fork = game.fork();
            let is_understood = !fork.input(command).events().any(|it| matches!(it, Event::Rejected { .. }));
            assert!(
                is_understood && fork.query().is_none_or(|it| it.source != QuerySource::Disambiguation),
                "{command}"
            );
            (outcome(&fork), fork)
        };
        let results: Vec<_> = game.commands().iter().map(tried).collect();
        assert!(results.len() <= 250, "{} before {line}", results.len());
        listed += results.len();
        refused += results.iter().filter(|(outcome, _)| matches!(outcome, Some((.., false)))).count();
        if game.input(&line).query().is_some_and(|query| query.source == QuerySource::Disambiguation) {
            game.input(&lines.next().unwrap());
        }
        let is_same = |(own, fork): &(_, Game)| *own == outcome(&game) && fork.state_hash() == game.state_hash();
        assert!(is_free || results.iter().any(is_same), "{line}");
    }
    assert!(refused * 20 <= listed, "{refused} of {listed}");
}

#[test]
fn the_commands_do_not_depend_on_what_other_games_have_listed() {
    let [forward, backward] = [(); 2].map(|()| Story::load(FOLDER).unwrap());
    let moments = |story| {
        let mut game = Game::new(story, 0);
        let mut after = |line: &String| (game.input(line).text(), game.fork()).1;
        walkthrough().iter().map(&mut after).step_by(3).collect::<Vec<_>>()
    };
    let mut expected: Vec<_> = moments(&backward).iter().rev().map(Game::commands).collect();
    expected.reverse();
    assert_eq!(moments(&forward).iter().map(Game::commands).collect::<Vec<_>>(), expected);
}

#[test]
fn hashes_are_equal_just_when_facts_are() {
    let source = r#"story "States"
var jumps = 0
relation likes
instead jump: now jumps = 1 - jumps
room hall
  north to yard
  thing box is container, openable
    state colour: "red", "blue"
    instead rub: now colour = "blue" if colour = "red" else "red"
    after take: now player likes box
    after drop: now not player likes box
room yard
"#;
    let (mut game, mut random) = (Game::new(&Story::from_source(source).unwrap(), 0), fastrand::Rng::with_seed(1));
    let written = |game: &Game| -> Vec<String> {
        game.facts().iter().map(|fact| format!("{} {}", fact.predicate, fact.arguments.join(" "))).collect()
    };
    for fact in ["in box hall", "container box", "colour box red", "jumps 0"] {
        assert!(written(&game).contains(&fact.into()), "{fact}");
    }
    let (mut by_hash, mut by_facts) = (HashMap::new(), HashMap::new());
    for _ in 0..600 {
        game.input(&random.choice(game.commands()).unwrap());
        let (hash, facts) = (game.state_hash(), written(&game));
        assert_eq!(*by_hash.entry(hash).or_insert_with(|| facts.clone()), facts);
        assert_eq!(*by_facts.entry(facts).or_insert(hash), hash);
    }
    // Two of each of three things, and six ways to place the player and the box.
    assert!((30..=48).contains(&by_hash.len()), "{}", by_hash.len());
}

#[test]
fn the_commands_do_not_say_whether_a_carried_key_fits() {
    let source = "
room hall
  north to vault through gate
  thing chest is container, openable, locked, fixed
    key KEY
  thing tin is container, openable, lockable
    key KEY
  player
    thing bent_key
    thing hat
room vault
  thing long_key
thing gate is door, openable, locked
  key KEY
";
    let commands = |key| Game::new(&Story::from_source(&source.replace("KEY", key)).unwrap(), 0).commands();
    assert_eq!(commands("bent_key"), commands("long_key"));
    for line in ["open chest", "go north", "unlock gate with hat"] {
        assert!(commands("long_key").contains(&line.into()), "{line}");
    }
}

#[test]
fn a_question_with_no_answers_to_list_leaves_the_commands_listed() {
    let mut game = Game::new(&Story::from_source("room hall\n  thing hat\n  thing mug").unwrap(), 0);
    let mut before = game.commands();
    assert!(game.input("take").query().is_some());
    // That word would answer the question, as TAKE INVENTORY.
    before.retain(|line| line != "inventory");
    assert_eq!(game.commands(), before);
}
