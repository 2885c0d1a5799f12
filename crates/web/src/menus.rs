//! What the page offers to a player who has no keyboard.
//!
//! A menu has what the look of a thing suggests, and then verbs that are offered for every thing alike. Neither depends on
//! the story's rules, so neither tells what will work.

use prithee::internals::{engine, labelled_scope, menu_for};
use prithee::{Game, Param};
use prithee_model::ThingId;
use prithee_world::TraitId;
use serde::Serialize;

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Named {
    id: String,
    /// As it is printed, and with what tells it from its namesakes.
    name: String,
    label: String,
    is_carried: bool,
    #[serde(skip)]
    is_person: bool,
    #[serde(skip)]
    is_topic: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "MenuItem"))]
pub struct Item {
    line: String,
    ids: Vec<String>,
    /// The other thing that it names, and the line with a gap in that one's place.
    other: Option<Named>,
    pattern: String,
    /// It is offered for every thing alike.
    is_general: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Surroundings {
    things: Vec<Named>,
    /// Lines that name nothing.
    lines: Vec<String>,
}

fn named(game: &Game, thing: ThingId, label: Option<String>) -> Named {
    let engine = engine(game);
    let (story, world) = (engine.story(), engine.world());
    let name = story.name(world, thing).text.to_string();
    Named {
        id: story.key(world, thing).into(),
        label: label.unwrap_or_else(|| name.clone()),
        name,
        is_carried: world.is_within(thing, engine.player()),
        is_person: world.has(thing, TraitId::PERSON),
        is_topic: world.has(thing, TraitId::TOPIC),
    }
}

fn in_scope(game: &Game) -> Vec<Named> {
    labelled_scope(engine(game)).into_iter().map(|(thing, label)| named(game, thing, Some(label))).collect()
}

/// The lines of a message that the story has the words for.
fn lines_of(game: &Game, id: &str, params: &[(&str, Param)]) -> Vec<String> {
    let parser = engine(game).parser();
    let is_understood = |line: &&str| !line.is_empty() && parser.accepts(line);
    game.last_turn().message(id, params).lines().map(str::trim).filter(is_understood).map(String::from).collect()
}

pub fn surroundings(game: &Game) -> Surroundings {
    Surroundings { things: in_scope(game), lines: lines_of(game, "web_plain_lines", &[]) }
}

/// Nothing if the thing is not at hand.
pub fn menu(game: &Game, id: &str) -> Vec<Item> {
    let (engine, all) = (engine(game), in_scope(game));
    let Some(thing) = engine.story().thing(engine.world(), id).filter(|it| engine.scope().contains(it)) else {
        return Vec::new();
    };
    let find = |thing| {
        let plain = named(game, thing, None);
        all.iter().find(|it| it.id == plain.id).cloned().unwrap_or(plain)
    };
    let own = find(thing);
    let item = |line: String, things: &[&Named], is_general| {
        let other = things.iter().find(|it| it.id != own.id).map(|&it| it.clone());
        let gap = |other: &Named| {
            let words = if line.contains(&other.label) { &other.label } else { &other.name };
            // The two names may share words, so the other's is looked for from its own end of the line.
            let (before, after) =
                if things[0].id == other.id { line.split_once(words) } else { line.rsplit_once(words) }?;
            Some(format!("{before}…{after}"))
        };
        let pattern = other.as_ref().and_then(gap).unwrap_or_else(|| line.clone());
        Item {
            ids: things.iter().filter(|it| !it.is_topic).map(|it| it.id.clone()).collect(),
            line,
            other,
            pattern,
            is_general,
        }
    };
    let evident = |(line, things): (String, Vec<ThingId>)| {
        let things = Vec::from_iter(things.into_iter().map(find));
        item(line, &Vec::from_iter(&things), false)
    };
    let mut items: Vec<_> = menu_for(engine, thing).into_iter().map(evident).collect();
    let mut add = |id, things: &[&Named], is_general| {
        let params =
            [("name", things[0]), ("other", things[things.len() - 1])].map(|(key, it)| (key, Param::Text(&it.label)));
        for line in lines_of(game, id, &params) {
            if items.iter().all(|it| it.line != line) {
                items.push(item(line, things, is_general));
            }
        }
    };
    for other in all.iter().filter(|other| other.id != own.id) {
        let (held, target) = if own.is_carried { (&own, other) } else { (other, &own) };
        if held.is_carried && target.is_person {
            add("web_person_lines", &[held, target], false);
        } else if held.is_carried {
            add("web_pair_lines", &[held, target], true);
        }
    }
    add("web_thing_lines", &[&own], true);
    items
}
