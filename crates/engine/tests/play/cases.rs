//! Plays the `.cases` files: small worlds, typed lines, and what must then be true.
//!
//! `== title` starts a case. Its world goes in `room hall`, what follows `room yard` in the room to the north, and what
//! follows `---` at the top level. `> line` is typed, and the lines under it are checks: see `holds`.
//! A file whose name starts with a language's is played in that language.

use std::path::Path;
use std::sync::Arc;

use prithee_engine::{Game, Turn};
use prithee_language::Language;
use prithee_model::{Event, ThingId};
use prithee_story::Story;

use crate::support::{actions, key, signals, start, story};

#[derive(Default)]
struct Case<'a> {
    title: &'a str,
    world: Vec<&'a str>,
    steps: Vec<(&'a str, Vec<&'a str>)>,
}

fn read(text: &str) -> Vec<Case<'_>> {
    let mut cases: Vec<Case> = Vec::new();
    for line in text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#')) {
        match (line.strip_prefix("== "), line.strip_prefix('>'), cases.last_mut()) {
            (Some(title), ..) => cases.push(Case { title, ..Case::default() }),
            (_, Some(typed), Some(case)) => case.steps.push((typed.trim(), Vec::new())),
            (_, _, Some(case)) => case.steps.last_mut().map_or(&mut case.world, |step| &mut step.1).push(line),
            _ => panic!("`{line}` is in no case"),
        }
    }
    cases
}

/// What a thing's description is, so that a check can tell that it was printed.
fn mark(id: &str) -> String {
    format!("Zq{}qz.", id.replace('_', ""))
}

fn source(case: &Case, language: &str) -> String {
    let (world, top) =
        case.world.split_at(case.world.iter().position(|&line| line == "---").unwrap_or(case.world.len()));
    let language = if language == "english" { String::new() } else { format!("  language {language}\n") };
    let mut source = format!("story \"Cases\"\n{language}  start hall\nroom hall\n  north to yard\n");
    let mut margin = "  ";
    for &line in world.iter().chain(["room yard"].iter().filter(|yard| !world.contains(yard))) {
        if line == "room yard" {
            (source, margin) = (source + "room yard\n  south to hall\n", "");
            continue;
        }
        source += &format!("{margin}{line}\n");
        if let Some((indent, rest)) = line.split_once("thing ").filter(|(indent, _)| indent.trim().is_empty()) {
            source += &format!("{margin}{indent}  \"{}\"\n", mark(rest.split(' ').next().unwrap()));
        }
    }
    top.iter().skip(1).fold(source, |source, line| source + line + "\n")
}

fn holds(check: &str, story: &Arc<Story>, game: &Game, turn: &Turn) -> bool {
    let text = turn.text.to_string();
    let things = || (0..game.world().thing_count()).map(ThingId::at);
    let set = |mut items: Vec<String>| {
        items.retain(|item| item != "nothing");
        items.sort();
        items.dedup();
        items
    };
    let listed = |words: &[&str]| set(words.iter().map(|word| word.to_string()).collect());
    let offered = || {
        game.query()
            .into_iter()
            .flat_map(|query| &query.candidates)
            .map(|it| it.id.split('#').next().unwrap().to_string())
    };
    let held = |thing: &str, holder: &str| {
        things()
            .filter(|&it| key(game, it) == thing && game.world().holder(it).is_some_and(|own| key(game, own) == holder))
            .count()
    };
    let has = |thing: &str, name: &str| {
        things()
            .filter(|&it| key(game, it) == thing)
            .any(|it| game.world().traits(it).any(|id| story.program.traits[id.index()].key == name))
    };
    let rest = check.split_once(' ').map_or("", |(_, rest)| rest);
    match check.split(' ').collect::<Vec<_>>()[..] {
        ["asks"] => game.query().is_some(),
        ["asks", ref ids @ ..] => set(offered().collect()) == listed(ids),
        ["offers", ref ids @ ..] => offered().eq(ids.iter().copied()),
        ["says", ..] => text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase().contains(&rest.to_lowercase()),
        ["never", "says", ..] => !holds(rest, story, game, turn),
        ["prints", ..] => text == rest.replace("\\n", "\n"),
        ["marks", ..] => turn.events.iter().any(|event| {
            matches!(event, Event::Rejected { line, span, .. } if line.chars().skip(span.position).take(span.length).eq(rest.chars()))
        }),
        ["signals", ref names @ ..] => signals(turn) == names,
        ["sees", ref ids @ ..] => set(things().map(|it| key(game, it)).filter(|id| text.contains(&mark(id))).collect()) == listed(ids),
        ["acts", "on", ref ids @ ..] => set(actions(game, turn).into_iter().flat_map(|(_, things)| things).collect()) == listed(ids),
        ["as", "typed"] => !signals(turn).contains(&"correction"),
        ["means", ..] => {
            let mut other = start(story);
            let meant = other.input(rest);
            !actions(&other, &meant).is_empty() && actions(&other, &meant) == actions(game, turn)
        }
        ["turn", count] => game.status().turns.to_string() == count,
        [thing, "in", holder] => held(thing, holder) == 1,
        [count, thing, "in", holder] => held(thing, holder).to_string() == count,
        [thing, "is", name] => has(thing, name),
        [thing, "is", "not", name] => !has(thing, name),
        _ => panic!("unknown check: {check}"),
    }
}

fn failure(case: &Case, language: &str) -> Option<String> {
    let story = story(&source(case, language));
    let mut game = start(&story);
    case.steps.iter().find_map(|(typed, checks)| {
        let turn = game.input(typed);
        let mut missed: Vec<_> = checks.iter().copied().filter(|check| !holds(check, &story, &game, &turn)).collect();
        let may_ask = checks
            .iter()
            .any(|check| check.starts_with("asks") || check.starts_with("offers") || *check == "acts on nothing");
        missed.extend((game.query().is_some() && !may_ask).then_some("no question"));
        (!missed.is_empty()).then(|| {
            format!("{}\n  > {typed}\n  wanted: {}\n  got: {:?}", case.title, missed.join("; "), turn.text.to_string())
        })
    })
}

fn play(name: &str) {
    let text =
        std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/play/cases/{name}.cases")))
            .unwrap();
    let cases = read(&text);
    let language = Language::BUILT_IN.iter().copied().find(|&language| name.starts_with(language)).unwrap_or("english");
    let failures: Vec<_> = cases.iter().filter_map(|case| failure(case, language)).collect();
    assert!(
        !cases.is_empty() && failures.is_empty(),
        "{} of {} failed:\n{}",
        failures.len(),
        cases.len(),
        failures.join("\n")
    );
}

macro_rules! files {
    ($($name:ident)*) => { $(#[test] fn $name() { play(stringify!($name)) })* };
}

files!(german german_plain spanish spanish_plain answers choosing conversational core phrases loose plain questions repair second_thoughts library_things library_places replies speaking verbs open_world);
