//! Person, tense and replaced messages.

use prithee_engine::Game;
use prithee_story::Mark;

use crate::support::{actions, say, start, story, sweep};

fn told(header: &str, top: &str) -> Game {
    let things = "  north to yard\n  player \"Ann\" is she, proper\n  thing chest is container, openable\n  thing keeper is person\n  thing gloves is wearable";
    start(&story(&format!("story \"Told\"\n  {header}\nroom hall\n{things}\nroom yard\n{top}\n")))
}

/// No reply to an action in the world may hold any of these words. Advice and questions to the person playing are left aside.
fn assert_never_says(narration: &str, words: &[&str]) {
    let game = told(&format!("narration {narration}"), "");
    let is_meta =
        |key: &str| game.story().program.actions.iter().any(|action| action.key == key && action.is(Mark::Meta));
    let mut faults = Vec::new();
    for (_, turn) in sweep(&game, &["chest", "keeper", "gloves"]) {
        let (acted, text) = (actions(&game, &turn), turn.text.to_string());
        let is_told =
            !acted.is_empty() && acted.iter().all(|(key, _)| !is_meta(key) && !["yes", "no"].contains(&key.as_str()));
        let has = |word: &str| words.contains(&word.to_lowercase().as_str());
        if is_told
            && !text.ends_with('?')
            && text.split(|it: char| !it.is_alphabetic() && it != '\'').any(has)
            && !faults.contains(&text)
        {
            faults.push(text);
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_library_speaks_in_the_first_person() {
    assert_never_says("first", &["you", "your", "yourself", "ann"]);
    let mut game = told("narration first", "");
    assert_eq!(say(&mut game, "wear gloves"), "(first taking the gloves)\nI put on the gloves.");
    assert_eq!(say(&mut game, "inventory"), "I am wearing some gloves.");
}

#[test]
fn the_library_speaks_in_the_third_person_and_the_past() {
    let present = [
        "is", "are", "am", "isn't", "aren't", "has", "hasn't", "can", "can't", "doesn't", "don't", "won't", "happens",
        "comes",
    ];
    assert_never_says("third, past", &[&["you", "your", "yourself", "i", "my", "myself"], &present[..]].concat());
    let mut game = told("narration third, past", "");
    assert_eq!(say(&mut game, "open chest"), "Ann opened the chest.");
    assert_eq!(say(&mut game, "open chest"), "The chest was already open.");
    assert_eq!(say(&mut game, "take me"), "Ann couldn't pick herself up.");
}

#[test]
fn spanish_and_german_have_person_and_tense_too() {
    let tellings = [
        ("spanish", "first, past", "ponte gloves", "(primero cogí los gloves)\nMe puse los gloves."),
        ("spanish", "third", "coge chest", "Ann coge el chest."),
        ("german", "first, past", "nimm chest", "Ich nahm den chest."),
        ("german", "third", "öffne chest", "Ann öffnet den chest."),
    ];
    for (language, narration, line, reply) in tellings {
        assert_eq!(say(&mut told(&format!("language {language}\n  narration {narration}"), ""), line), reply);
    }
}

#[test]
fn a_story_replaces_one_message() {
    let top = "message take_done \"{The actor} {verb pocket} {the item}.\"\nmessage never_mind \"As you were.\"";
    let mut game = told("narration third, past", top);
    assert_eq!(say(&mut game, "take gloves"), "Ann pocketed the gloves.");
    assert_eq!(say(&mut game, "drop gloves"), "Ann dropped the gloves.");
    game.input("take");
    assert_eq!(say(&mut game, "never mind"), "As you were.");

    let mut game =
        told("language spanish", "message take_done \"{El actor} {verb guardar} {el item}, ya gastad{o item}.\"");
    assert_eq!(say(&mut game, "coge gloves"), "Guardas los gloves, ya gastados.");
}

#[test]
fn copies_that_get_the_same_reply_are_counted_under_one_label() {
    let mut game =
        crate::support::hall("thing coin\n  \"Worn smooth.\"\n  copies 3\nthing cup\n  \"Worn smooth.\"", "");
    assert_eq!(game.input("x coins and cup").text.to_string(), "The three coins: Worn smooth.\nThe cup: Worn smooth.");
}

#[test]
fn verbs_take_their_past_forms() {
    let forms =
        "patrolled admitted limited preferred offered panicked quizzed fled wept swore withdrew overheard staked";
    let verbs = "patrol admit limit prefer offer panic quiz flee weep swear withdraw overhear stake";
    let prose: Vec<_> = verbs.split(' ').map(|verb| format!("{{verb {verb}}}")).collect();
    let top = format!("instead sing: \"{{The keeper}} {}.\"", prose.join(" "));
    assert_eq!(say(&mut told("narration third, past", &top), "sing"), format!("The keeper {forms}."));
    assert!(say(&mut told("narration third", &top), "sing").contains("panics quizzes flees"));
}

#[test]
fn an_added_clause_has_no_space_before_its_comma() {
    let mut game = told("", "instead sing\n  \"One\"\n  add \", two.\"\n  add \"Three.\"");
    assert_eq!(say(&mut game, "sing"), "One, two. Three.");
}
