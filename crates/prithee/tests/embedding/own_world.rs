//! The parser alone, over a world that is not a story's.

use std::collections::BTreeMap;

use prithee::QueryError;
use prithee::parser::{Action, Fit, Grammar, Id, Parser, Quality, Slot, Step, Thing, World};
use serde_json::json;

const HALL: Id = 1;
const RED: Id = 10;
const BLUE: Id = 11;
const BOX: Id = 20;
const LAMP: Id = Id::MAX;

/// Asking about a thing that it lacks is a panic.
struct Things(BTreeMap<Id, Thing>);

impl World for Things {
    fn player(&self) -> Id {
        0
    }

    fn scope(&self) -> Vec<Id> {
        self.0.keys().rev().copied().collect()
    }

    fn describe(&self, thing: Id) -> Thing {
        self.0[&thing].clone()
    }

    fn fit(&self, action: &str, slot: &str, thing: Id) -> Fit {
        assert!(self.0.contains_key(&thing));
        match (action, slot, thing) {
            ("take" | "put_in", "item", BOX) => Fit::Absurd,
            ("kick", _, BLUE) => Fit::Likely,
            _ => Fit::Possible,
        }
    }

    fn default_for(&self, action: &str, _: &str) -> Option<Id> {
        (action == "kick").then_some(BOX)
    }
}

struct Game {
    world: Things,
    parser: Parser,
}

fn grammar() -> Grammar {
    let on_item = |action: Action| action.slot("item", Slot::Thing);
    let actions = [
        on_item(Action::standard("take")),
        on_item(Action::standard("examine")).glance(),
        on_item(Action::standard("put_in")).slot("holder", Slot::Thing),
        on_item(Action::new("kick")).pattern("kick <item>"),
        Action::standard("go").slot("way", Slot::Direction),
        Action::new("dial").slot("number", Slot::Number).pattern("dial <number>"),
        Action::new("shout").optional_slot("words", Slot::Text).pattern("shout").pattern("shout <words>"),
    ];
    let grammar = Grammar::english().direction("north", &[]).direction("port", &["port", "larboard"]);
    actions.into_iter().try_fold(grammar, Grammar::action).unwrap()
}

impl Game {
    fn new() -> Self {
        let things = [
            (0, Thing::new("")),
            (RED, Thing::new("red ball")),
            (BLUE, Thing::new("blue ball")),
            (BOX, Thing::new("box").is([Quality::Container])),
            (30, Thing::new("Ann").is([Quality::Person, Quality::She, Quality::Proper])),
            (LAMP, Thing::new("brass lamp").also("lantern")),
        ];
        let placed = things.into_iter().map(|(id, thing)| (id, thing.within(HALL)));
        Self { world: Things(placed.chain([(HALL, Thing::new("hall"))]).collect()), parser: Parser::new(grammar()) }
    }

    fn play(&mut self, line: &str) -> String {
        self.parser.input(line);
        self.steps()
    }

    /// Commands with their slots, remarks by id, and queries by their options.
    fn steps(&mut self) -> String {
        let shown = |step| match step {
            Step::Say(remark) => remark.id,
            Step::Ask(query) if query.options.is_empty() => query.message,
            Step::Ask(query) => format!("{}?", query.options.join(" or ")),
            Step::Do(command) => {
                let actor = (command.actor() != 0).then(|| format!("{}:", command.actor()));
                let things = [command.things("item"), command.things("holder")].concat();
                let others = [command.direction("way"), command.text("words")].into_iter().flatten().map(str::to_owned);
                let words = actor.into_iter().chain([command.action().into()]).chain(things.iter().map(Id::to_string));
                words.chain(others).chain(command.number("number").map(|n| n.to_string())).collect::<Vec<_>>().join(" ")
            }
            other => panic!("{other:?}"),
        };
        std::iter::from_fn(|| self.parser.step(&self.world)).map(shown).collect::<Vec<_>>().join("; ")
    }

    #[track_caller]
    fn expect(&mut self, exchanges: &[(&str, &str)]) {
        for (line, steps) in exchanges {
            assert_eq!(self.play(line), *steps, "after `{line}`");
        }
    }
}

const WHICH: &str = "the red ball or the blue ball?";

#[test]
fn every_sort_of_slot_is_filled() {
    Game::new().expect(&[
        ("n. go larboard", "go north; go port"),
        ("dial twelve", "dial 12"),
        ("shout", "shout"),
        ("shout Hello there", "shout Hello there"),
        ("ann, take red ball then go north", "30: take 10; 30: go north"),
        ("x her", "examine 30"),
        ("x me", "examine 0"),
        ("box", "examine 20"),
        ("", ""),
    ]);
}

#[test]
fn a_question_takes_every_form_of_answer_and_keeps_its_chain() {
    for answer in ["blue", "the blue one", "2", "second", "last", "not the red one", "take blue ball"] {
        Game::new().expect(&[("take ball then x it", WHICH), (answer, "take 11; examine 11")]);
    }
    Game::new().expect(&[("take ball", WHICH), ("both", "take 10 11"), ("x them", "examine 10 11")]);
    Game::new().expect(&[("take ball. n", WHICH), ("never mind", "never_mind"), ("dial 1", "dial 1")]);
    Game::new().expect(&[("take ball. n", WHICH), ("x box", "examine 20")]);
    let mut game = Game::new();
    game.expect(&[("take ball", WHICH)]);
    let query = game.parser.query().unwrap().id;
    assert_eq!(game.parser.choose(query, 2), Err(QueryError::NoSuchOption { index: 2, count: 2 }));
    game.parser.choose(query, 0).unwrap();
    assert_eq!(game.steps(), "take 10");
    game.expect(&[("x ball", WHICH)]);
    assert_eq!(game.parser.choose(query, 0), Err(QueryError::NotActive(query)));
}

#[test]
fn a_question_that_may_not_be_interrupted_is_asked_again() {
    let mut game = Game::new();
    let mut settings = game.parser.settings();
    settings.interruption = false;
    game.parser.set_settings(settings);
    game.expect(&[("take ball", WHICH), ("x box", &format!("answer_first; {WHICH}"))]);
    game.parser.cancel(game.parser.query().unwrap().id).unwrap();
    game.expect(&[("x box", "examine 20")]);
}

#[test]
fn the_worlds_preferences_settle_choices_defaults_and_all() {
    Game::new().expect(&[
        ("kick ball", "chosen; kick 11"),
        ("kick", "chosen; kick 20"),
        ("take all except lantern", "take 10 11"),
        ("take", "What do you want to take?"),
        ("box", "take 20"),
    ]);
}

#[test]
fn slips_are_mended_and_commands_repeated() {
    Game::new().expect(&[
        ("again", "nothing_to_repeat"),
        ("tkae red ball", "repaired; take 10"),
        ("g", "take 10"),
        ("x qzxv. n", "unknown_word; chain_stopped"),
        ("oops box", "examine 20; go north"),
    ]);
}

#[test]
fn a_steady_choice_is_learnt() {
    let mut game = Game::new();
    (0..3).for_each(|_| game.expect(&[("take ball", WHICH), ("red", "take 10"), ("x box", "examine 20")]));
    game.expect(&[("take ball", "chosen; take 10")]);
}

#[test]
fn a_failed_command_stops_the_chain() {
    let mut game = Game::new();
    game.parser.input("take box then n");
    assert!(matches!(game.parser.step(&game.world), Some(Step::Do(_))));
    game.parser.stop();
    assert_eq!(game.steps(), "chain_stopped");
}

#[test]
fn words_follow_the_world() {
    let mut game = Game::new();
    assert_eq!(game.parser.vocabulary(&game.world)["red"]["types"], json!(["adjective"]));
    game.world.0.insert(RED, Thing::new("blue ball").state("flat|burst").within(HALL));
    game.expect(&[("x burst ball", "examine 10"), ("x red ball", "not_here")]);
    assert!(game.parser.vocabulary(&game.world).get("red").is_none());
    game.world.0.remove(&LAMP);
    game.expect(&[("take lantern", "seen_earlier")]);
    game.parser.forget(LAMP);
    game.expect(&[("take lantern", "not_here")]);
}

#[test]
fn a_question_about_a_thing_that_is_gone_never_picks_it() {
    let mut game = Game::new();
    game.expect(&[("take ball", WHICH)]);
    game.world.0.remove(&BLUE);
    assert!(!game.play("blue").contains("11"));
    let mut game = Game::new();
    game.expect(&[("take ball", WHICH)]);
    game.parser.forget(BLUE);
    assert_eq!(game.parser.query(), None);
}

#[test]
fn a_save_keeps_the_open_question_the_pronouns_and_what_was_seen() {
    let mut game = Game::new();
    game.expect(&[("x ann", "examine 30"), ("take ball then x her. x lantern", WHICH)]);
    let save = game.parser.save();
    game.world.0.remove(&LAMP);
    game.parser = Parser::new(grammar());
    game.parser.restore(&save).unwrap();
    game.expect(&[("1", "take 10; examine 30; seen_earlier")]);

    let mut save: serde_json::Value = serde_json::from_str(&save).unwrap();
    save["parser"]["state"]["turn"] = json!(99);
    for (bad, reason) in [(save, "checksum"), (json!({ "prithee_parser": 2 }), "format 2"), (json!(3), "not a")] {
        assert!(game.parser.restore(&bad.to_string()).unwrap_err().to_string().contains(reason), "{reason}");
    }
}

#[test]
fn format_1_opens_whole() {
    let mut game = Game::new();
    game.parser.restore(include_str!("fixtures/parser-1-chain.json")).unwrap();
    assert_eq!(game.steps(), format!("take {LAMP}; go north; dial 7; shout hello"));

    game.world.0.remove(&LAMP);
    game.parser.restore(include_str!("fixtures/parser-1-question.json")).unwrap();
    game.expect(&[("1", "take 10; examine 30; seen_earlier"), ("x ball", "the blue ball or the red ball?")]);
}

#[test]
fn a_mistaken_grammar_is_told_why() {
    let refusal = |action| grammar().action(action).unwrap_err().to_string();
    assert_eq!(refusal(Action::standard("take")), "the action `take` is declared twice");
    assert_eq!(refusal(Action::new("hum")), "the action `hum` has no pattern");
    assert!(refusal(Action::standard("hmm")).contains("which the library lacks"));
    assert!(refusal(Action::standard("drop")).contains("needs the slot `item`"));
    assert!(refusal(Action::new("hum").pattern("hum <tune>")).contains("slot <tune>"));
    assert!(refusal(Action::new("hum").slot("a", Slot::Text).slot("a", Slot::Text)).contains("`a` twice"));
    assert!(Grammar::new("elvish").unwrap_err().to_string().contains("english"));
}

#[test]
fn any_line_in_any_tangle_of_holders_plays_the_same_from_a_save() {
    let words: Vec<_> =
        "take put x kick go shout dial ann , . it them all but ball red lamp box in the my and g oops 2 \
        both no hall me bal \u{1b} é"
            .split(' ')
            .collect();
    let (mut game, mut random) = (Game::new(), fastrand::Rng::with_seed(0));
    let ids = game.world.scope();
    for _ in 0..400 {
        let mut pick = || ids[random.usize(..ids.len())];
        let (id, holder) = (pick(), pick());
        let thing = game.world.0[&id].clone().within(random.bool().then_some(holder));
        game.world.0.insert(id, thing);
        if random.u8(..20) == 0 {
            game.parser.forget(holder);
        }
        let line: Vec<_> = (0..random.usize(1..6)).map(|_| words[random.usize(..words.len())]).collect();
        let (line, save) = (line.join(" "), game.parser.save());
        let steps = game.play(&line);
        game.parser.restore(&save).unwrap();
        assert_eq!(game.play(&line), steps, "`{line}` plays differently after a restore");
    }
}

#[test]
fn a_line_has_limits() {
    let mut game = Game::new();
    game.expect(&[(&"n.".repeat(6000), "line_too_long")]);
    assert!(game.play(&"n.".repeat(1001)).ends_with("too_long; chain_stopped"));
}
