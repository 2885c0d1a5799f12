//! What must hold in any world, however its names overlap.

use std::sync::Arc;

use prithee_engine::{Game, moves};
use prithee_model::{Event, QueryType, ThingId};
use prithee_story::{Note, Story, Watcher};
use prithee_world::World;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{for_all, saved_json, signals, start, story};

const ADJECTIVES: &[&str] = &["", "red", "small", "small red", "north", "open", "light", "second", "key", "2"];
const NOUNS: &[&str] = &["ball", "box", "key", "ring", "stand"];
const TRAITS: &[&str] = &[
    "",
    "",
    " is container",
    " is container, openable",
    " is container, openable, open",
    " is supporter, fixed",
    " is wearable",
    " is switchable",
    " is person",
];
/// Only hidden things have this word.
const SECRET: &str = "veiled";

fn worlds() -> impl Strategy<Value = String> {
    let thing = (select(ADJECTIVES), select(NOUNS), select(TRAITS), 0..12_u8, 0..3_usize);
    prop::collection::vec(thing, 4..14).prop_map(|things| {
        let (mut source, mut depth) = (String::from("story \"Generated\"\nroom yard\nroom hall\n  north to yard\n"), 0);
        let carried_from = things.len() * 2 / 3;
        for (index, (adjective, noun, traits, extra, wanted)) in things.into_iter().enumerate() {
            if index == carried_from {
                (source, depth) = (source + "  player\n", 0);
            }
            depth = depth.min(wanted);
            let indent = "  ".repeat(1 + depth + usize::from(index >= carried_from));
            source += &match extra {
                0 => format!("{indent}thing t{index} \"{SECRET} {noun}\" is hidden\n"),
                1 => format!("{indent}thing t{index} \"{noun}\"\n{indent}  copies 3\n"),
                2 => format!(
                    "{indent}thing t{index} \"{noun}\"\n{indent}  state level: \"{}\", \"dry\"\n",
                    ["full", "half-full"][index % 2]
                ),
                3 => format!("{indent}thing t{index} \"{noun}\"\n{indent}  also \"{adjective} trinket\"\n"),
                _ => format!("{indent}thing t{index} \"{}\"{traits}\n", format!("{adjective} {noun}").trim()),
            };
            depth += usize::from(
                extra > 3 && ["container", "supporter", "person"].iter().any(|holder| traits.contains(holder)),
            );
        }
        source
    })
}

fn commands() -> impl Strategy<Value = String> {
    let forms = &[
        "take A",
        "x A",
        "drop A",
        "put A in B",
        "put A on B",
        "open A",
        "take A and B",
        "take all",
        "drop all",
        "put all in B",
        "take As",
        "take two As",
        "x it",
        "take A then x B",
        "wear A",
        "switch on A",
        "g",
        "put A",
        "take",
        "take AA",
        "x other A",
        "n",
        "s",
    ][..];
    (select(forms), select(NOUNS), select(NOUNS)).prop_map(|(form, a, b)| {
        form.replace("AA", &format!("{a}{}", &a[a.len() - 1..])).replace('A', a).replace('B', b)
    })
}

type Script = Vec<(String, [Index; 4])>;

fn each_play(property: impl Fn(&Arc<Story>, Script)) {
    for_all(40, (worlds(), prop::collection::vec((commands(), any::<[Index; 4]>()), 25)), |(world, script)| {
        property(&story(&world), script)
    });
}

/// A valid answer to the active query.
fn answer(game: &Game, pick: Index) -> String {
    let query = game.query().unwrap();
    if query.options.is_empty() { "never mind".into() } else { pick.get(&query.options).clone() }
}

/// Plays a command and valid answers to all its questions, and gives each line with the game before it.
fn converse(game: &mut Game, command: &str, picks: [Index; 4], mut observe: impl FnMut(&mut Game, &str)) {
    observe(game, command);
    for pick in picks.into_iter().cycle().take(8) {
        if game.query().is_some() {
            observe(game, &answer(game, pick));
        }
    }
    assert_eq!(game.query(), None, "a dialogue of valid answers must end");
}

fn world_of(game: &Game) -> serde_json::Value {
    saved_json(game)["game"]["world"].clone()
}

#[test]
fn every_option_can_be_picked_by_typing_and_by_choosing() {
    each_play(|story, script| {
        let mut game = start(story);
        for (command, picks) in script {
            converse(&mut game, &command, picks, |game, line| {
                game.input(line);
                let Some(query) = game.query().filter(|query| query.kind == QueryType::Disambiguation) else { return };
                for (index, label) in query.options.iter().enumerate() {
                    let chosen = game.fork().choose(query.id, index).unwrap();
                    assert_eq!(
                        chosen.events[0],
                        Event::QueryResponse { query: query.id, selected: vec![index], value: None }
                    );
                    for typed in [label.clone()].into_iter().chain(query.numbered.then(|| (index + 1).to_string())) {
                        assert_eq!(game.fork().input(&typed), chosen, "{typed} among {:?}", query.options);
                    }
                }
            });
        }
    });
}

/// A story that is watched is lowered with no short cuts, and one that has just been indexed has nothing cached.
#[test]
fn play_is_the_same_with_no_short_cuts() {
    #[derive(Debug)]
    struct Deaf;
    impl Watcher for Deaf {
        fn note(&self, _: &World, _: Note) {}
    }
    each_play(|story, script| {
        let mut watched = Story::new(story.program.clone(), story.language.clone(), prithee_lexicon::build).0;
        watched.watcher = Some(Arc::new(Deaf));
        let (mut game, mut plain) = (start(story), start(&Arc::new(watched)));
        for (command, picks) in script {
            converse(&mut game, &command, picks, |game, line| {
                assert_eq!(game.input(line), plain.input(line), "{line}")
            });
            assert_eq!(moves::commands(&game), moves::commands(&plain), "{command}");
        }
        assert_eq!(game.world(), plain.world());
    });
}

#[test]
fn a_settled_slot_is_never_asked_about_again() {
    each_play(|story, script| {
        let mut game = start(story);
        for (command, picks) in script.into_iter().filter(|(command, _)| command != "g") {
            let mut questions = 0;
            converse(&mut game, &command, picks, |game, line| {
                game.input(line);
                questions += usize::from(game.query().is_some_and(|query| query.kind == QueryType::Disambiguation));
            });
            // Each of two things may be asked about.
            let phrases = command
                .split(' ')
                .filter(|word| ["it", "two", "both"].contains(word) || NOUNS.iter().any(|noun| word.starts_with(noun)))
                .count();
            assert!(questions <= phrases, "{command} asked {questions} questions");
        }
    });
}

#[test]
fn a_question_costs_no_turn_and_undoes_with_its_command() {
    each_play(|story, script| {
        let mut game = start(story);
        for (command, picks) in script {
            let (before, turns) = (world_of(&game), game.status().turns);
            let (mut lines, mut commands) = (Vec::new(), 1);
            converse(&mut game, &command, picks, |game, line| {
                // With no stand about, TAKE KEY AND STAND is two commands.
                commands += game.input(line).events.iter().filter(|event| **event == Event::NextCommand).count() as u32;
                lines.push(line.to_string());
            });
            assert!(game.status().turns <= turns + commands, "{lines:?}");
            if game.status().turns > turns {
                game.input("undo");
                assert_eq!(world_of(&game), before, "{lines:?}");
                converse(&mut game, &command, picks, |game, line| drop(game.input(line)));
            }
        }
    });
}

#[test]
fn saving_and_restoring_between_any_two_lines_changes_nothing() {
    each_play(|story, script| {
        let (mut game, mut restored) = (start(story), start(story));
        for (command, picks) in script.into_iter().take(12) {
            converse(&mut game, &command, picks, |game, line| {
                let save = restored.save();
                restored = start(story);
                restored.restore(&save).unwrap();
                assert_eq!(restored.query(), game.query());
                assert_eq!(restored.input(line), game.input(line), "{line}");
            });
        }
    });
}

#[test]
fn no_item_vanishes_no_secret_shows_and_nothing_holds_itself() {
    each_play(|story, script| {
        let mut game = start(story);
        for (command, picks) in script {
            converse(&mut game, &command, picks, |game, line| {
                let turn = game.input(line);
                let (text, world) = (turn.text.to_string().to_lowercase(), game.world());
                assert!(!format!("{text} {:?}", game.query()).contains(SECRET), "{line}: {text}");
                assert!(!signals(&turn).contains(&"fault"), "{line}: {text}");
                for thing in (0..world.thing_count()).map(ThingId::at) {
                    assert!(world.holders(thing).nth(world.thing_count()).is_none());
                }
                let acted = |event: &Event| {
                    if let Event::Action { things, implicit: false, .. } = event {
                        things.first().copied()
                    } else {
                        None
                    }
                };
                let items: Vec<_> = turn.events.iter().filter_map(acted).collect();
                for &item in items.iter().filter(|_| items.len() > 1 && !command.contains("then")) {
                    assert!(text.contains(story.name(world, item).text.as_str()), "{line}: {text}");
                }
                if command.contains(" and ") && !items.is_empty() {
                    assert!(
                        command.split(' ').filter(|word| NOUNS.contains(word)).all(|noun| text.contains(noun)),
                        "{command}: {text}"
                    );
                }
            });
        }
    });
}

/// Commands as a newcomer might word them.
fn plain_commands() -> impl Strategy<Value = String> {
    let forms = &[
        "take the nice old A",
        "take my A",
        "look at the top of the A",
        "move the A to the B",
        "put the blasted A in the B so that I can see",
        "put the A on the B next to the window",
        "would you pass me the A on the left",
        "go and get a piece of A",
        "throw away the A",
        "take the A that is on the B",
        "n",
        "s",
    ][..];
    let nouns = || select([NOUNS, &["sphere", "crate", "jewelry", "container", "thing", "person"]].concat());
    (select(forms), nouns(), nouns()).prop_map(|(form, a, b)| form.replace('A', a).replace('B', b))
}

#[test]
fn a_loose_reading_is_always_said_and_owes_nothing_to_what_is_hidden() {
    let script = prop::collection::vec((plain_commands(), any::<[Index; 4]>()), 15);
    for_all(25, (worlds(), script), |(world, script)| {
        // The same words are in the story, but the hidden things are all elsewhere.
        let (hidden, shown): (Vec<_>, Vec<_>) = world.lines().partition(|line| line.contains(SECRET));
        let hidden = hidden.iter().map(|line| format!("  {}", line.trim()));
        let bare: Vec<_> = shown.into_iter().map(String::from).chain(["room vault".into()]).chain(hidden).collect();
        let (mut game, mut other) = (start(&story(&world)), start(&story(&bare.join("\n"))));
        for (command, picks) in script {
            let mut strict = game.fork();
            strict.input("guesses off");
            let as_typed = strict.input(&command);
            converse(&mut game, &command, picks, |game, line| {
                let turn = game.input(line);
                assert_eq!(turn.text.to_string(), other.input(line).text.to_string(), "{line}");
                let has_acted = turn.events.iter().any(|event| matches!(event, Event::Action { .. }));
                if line == command && has_acted && !signals(&turn).contains(&"correction") {
                    assert_eq!(turn.text, as_typed.text, "{line}");
                }
            });
        }
    });
}
