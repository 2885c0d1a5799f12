//! Commands that let an author look behind a game, and cheat in it. They name things by their ids in the source.

use prithee_engine::Game;
use prithee_model::ThingId;
use prithee_runtime::Runner;
use prithee_story::{PACKAGE_JOINER, Story, unpackaged};
use prithee_world::{Home, PropertyId, TraitId, VariableId, World};

use crate::assignment::{Cell, literal, split_unquoted};
use crate::naming::{MOST_ROWS, value_lines, value_words, whereabouts};

/// How many rows are shown of a table that is asked for by name.
const MOST_ROWS_ALONE: usize = 200;

pub(crate) const HELP: &str = "\
/goto ID              go to a room, or to where a thing is
/fetch ID             take a thing, wherever it is
/show [ID]            show the story's variables, or all about a thing
/show NAME            show one variable, property or cell
/scope                list what the player can refer to
/set ID [not] TRAIT   change a trait
/set NAME = VALUE     change a variable, a property (ID.NAME) or a cell (NAME[KEY].FIELD)";

/// The reply, or why there is none.
pub(crate) type Reply = Result<String, String>;

/// Carries out a line, if it is one of these commands.
pub(crate) fn run(game: &mut prithee::Game, line: &str) -> Option<Reply> {
    let (game, line) = (prithee::internals::engine(game), line.trim());
    let (name, rest) = line.split_once(char::is_whitespace).map_or((line, ""), |(name, rest)| (name, rest.trim()));
    Some(match name {
        "/goto" => go_to(game, line, rest),
        "/fetch" => fetch(game, line, rest),
        "/show" if rest.is_empty() => Ok(variables(game.story(), game.world())),
        "/show" => show(game, rest),
        "/scope" => Ok(scope(game)),
        "/set" => set(game, line, rest),
        _ => return None,
    })
}

/// By its id, or else by its printed name if nothing else has that.
pub(crate) fn thing(game: &Game, words: &str) -> Result<ThingId, String> {
    let (story, world) = (game.story(), game.world());
    let all = || (0..world.thing_count()).map(ThingId::at).filter(|&it| !world.has(it, TraitId::TOPIC));
    let key = |key: &str| story.thing(world, key).or_else(|| story.thing(world, &format!("{key}#1")));
    let id = words.replace(' ', "_");
    let mut in_packages = story.program.packages.iter().filter_map(|it| key(&format!("{it}{PACKAGE_JOINER}{id}")));
    if let Some(thing) = key(&id).or_else(|| in_packages.next().filter(|_| in_packages.next().is_none())) {
        return Ok(thing);
    }
    let named: Vec<_> = all().filter(|&it| story.name(world, it).text.to_lowercase() == words.to_lowercase()).collect();
    let keys = |things: &mut dyn Iterator<Item = ThingId>| things.map(|it| story.key(world, it)).collect::<Vec<_>>();
    match named[..] {
        [thing] => Ok(thing),
        [] if words.is_empty() => Err("name a room or thing, by its id".into()),
        [] => Err(unknown(words, "a room or thing", keys(&mut all()).iter().map(|key| key.as_str()))),
        _ => Err(format!("`{words}` could be any of: {}", keys(&mut named.into_iter()).join(", "))),
    }
}

pub(crate) fn unknown<'k>(name: &str, sort: &str, known: impl Iterator<Item = &'k str>) -> String {
    let nearest = prithee_syntax::closest(name, known).map(|it| format!("; did you mean `{it}`?"));
    format!("`{name}` is not {sort}{}", nearest.unwrap_or_default())
}

/// What a package declares can be named without the package, if nothing else has the name.
pub(crate) fn position<'k>(
    name: &str,
    sort: &str,
    keys: impl Iterator<Item = &'k str> + Clone,
) -> Result<usize, String> {
    if let Some(at) = keys.clone().position(|key| key == name) {
        return Ok(at);
    }
    let is_meant = |(_, key): &(usize, &str)| unpackaged(key) == name;
    let (places, meant): (Vec<_>, Vec<_>) = keys.clone().enumerate().filter(is_meant).unzip();
    match places[..] {
        [at] => Ok(at),
        [] => Err(unknown(name, sort, keys)),
        _ => Err(format!("`{name}` could be any of: {}", meant.join(", "))),
    }
}

fn relocate(game: &mut Game, line: &str, thing: ThingId, holder: ThingId) -> Reply {
    let refusal = |error| format!("`{}` cannot go there: {error}", game.story().key(game.world(), thing));
    game.world().fork().move_to(thing, Some(holder)).map_err(refusal)?;
    let turn = game.intervene(line, |world| {
        // It has just been tried on a fork.
        let _ = world.move_to(thing, Some(holder));
    });
    let place = whereabouts(game.story(), game.world(), thing);
    Ok(format!("{} is {place}.\n\n{}", game.story().key(game.world(), thing), turn.text).trim_end().into())
}

fn go_to(game: &mut Game, line: &str, words: &str) -> Reply {
    let (target, world) = (thing(game, words)?, game.world());
    let spread = || world.members(TraitId::ROOM).find(|&room| world.is_in(target, room));
    let room = world.room_of(target).or_else(spread).ok_or_else(|| format!("`{words}` is in no room"))?;
    relocate(game, line, game.player(), room)
}

fn fetch(game: &mut Game, line: &str, words: &str) -> Reply {
    let thing = thing(game, words)?;
    if !game.world().has(thing, TraitId::THING) {
        return Err(format!("`{words}` is not a thing that could be held"));
    }
    relocate(game, line, thing, game.player())
}

fn scope(game: &Game) -> String {
    let (story, world) = (game.story(), game.world());
    let line = |&thing: &ThingId| format!("{}: {}", story.key(world, thing), whereabouts(story, world, thing));
    game.scope().iter().map(line).collect::<Vec<_>>().join("\n")
}

/// A thing, or else a variable, a property or a cell.
fn show(game: &Game, words: &str) -> Reply {
    let (story, world) = (game.story(), game.world());
    match (thing(game, words), Cell::named(game, words)) {
        (Ok(thing), _) => Ok(all_about(story, world, thing)),
        (_, Ok(Cell { value: Some(value), .. })) => {
            Ok(value_lines(story, world, words, value, MOST_ROWS_ALONE).join("\n"))
        }
        (_, Ok(_)) => Err(format!("there is no entry `{words}`")),
        (_, Err(reason)) if words.contains(['.', '[']) => Err(reason),
        (Err(reason), _) => Err(reason),
    }
}

fn variables(story: &Story, world: &World) -> String {
    let program = &story.program;
    let mut lines =
        vec![format!("player is {}; turn {}", whereabouts(story, world, world.player()), world.progress().turn)];
    for (id, variable) in (0..).map(VariableId).zip(&program.variables) {
        if id == VariableId::SCORE || !program.is_library(variable.at) {
            let value = world.variable(id).unwrap_or(&variable.initial);
            lines.extend(value_lines(story, world, &variable.key, value, MOST_ROWS));
        }
    }
    lines.extend(relations(story, world, |_| true));
    lines.join("\n")
}

fn relations(story: &Story, world: &World, is_wanted: impl Fn(ThingId) -> bool) -> Vec<String> {
    let wanted = world.relations().filter(|&(_, from, to)| is_wanted(from) || is_wanted(to));
    let lines = wanted.map(|(id, from, to)| {
        let relation = &story.program.relations[id.index()];
        format!("{} {relation} {}", story.key(world, from), story.key(world, to))
    });
    lines.collect()
}

fn all_about(story: &Story, world: &World, thing: ThingId) -> String {
    let (program, key) = (&story.program, |thing| story.key(world, thing));
    let declared = program.things.get(thing.index());
    let place = declared.map(|it| format!(" ({}:{})", program.file(it.at), it.at.line)).unwrap_or_default();
    let traits: Vec<_> = world.traits(thing).map(|id| program.traits[id.index()].key.as_str()).collect();
    let mut lines = vec![format!("{} \"{}\"{place}", key(thing), story.name(world, thing).text)];
    lines.extend((!world.has(thing, TraitId::ROOM)).then(|| whereabouts(story, world, thing)));
    lines.push(format!("is {}", traits.join(", ")));
    let held: Vec<_> = world.present_in(thing).map(key).collect();
    lines.extend((!held.is_empty()).then(|| format!("holds {}", held.join(", "))));
    for (id, property) in (0..).map(PropertyId).zip(&program.properties) {
        let is_given = story.templates(world, thing).flat_map(|it| &it.properties).any(|given| given.0 == id);
        if is_given || world.property(thing, id).is_some() {
            lines.extend(value_lines(story, world, &property.key, story.property(world, thing, id), MOST_ROWS));
        }
    }
    for exit in Runner::reading(story, world).ways_from(Some(thing)).unwrap_or_default() {
        let (way, door) = (&program.directions[exit.direction.index()].key, exit.door.map(key));
        let door = door.map(|door| format!(" through {door}")).unwrap_or_default();
        lines.extend(exit.to.map(|to| format!("{way} to {}{door}", key(to))));
    }
    lines.extend(relations(story, world, |other| other == thing));
    lines.join("\n  ")
}

fn set(game: &mut Game, line: &str, words: &str) -> Reply {
    let Some((name, value)) = split_unquoted(words, '=') else { return set_trait(game, line, words) };
    let cell = Cell::named(game, name)?;
    let value = literal(game, cell.ty, value)?;
    let shown = if let Home::Property(..) = cell.home { name.split_once('.').map_or(name, |it| it.1) } else { name };
    let reply = format!("{shown} = {}", value_words(game.story(), game.world(), &value));
    let (home, whole) = (cell.home, Some(cell.with(value)));
    game.intervene(line, |world| match home {
        Home::Property(owner, id) => world.set_property(owner, id, whole),
        Home::Variable(id) => world.set_variable(id, whole),
    });
    Ok(reply)
}

fn set_trait(game: &mut Game, line: &str, words: &str) -> Reply {
    let (id, on, name) = match words.split_whitespace().filter(|word| *word != "is").collect::<Vec<_>>()[..] {
        [id, name] => (id, true, name),
        [id, "not", name] => (id, false, name),
        _ => return Err("write `/set ID TRAIT`, `/set ID not TRAIT` or `/set NAME = VALUE`".into()),
    };
    let (thing, traits) = (thing(game, id)?, &game.story().program.traits);
    let at = position(name, "a trait", traits.iter().map(|it| it.key.as_str()))?;
    if traits[at].kind.is_some() || TraitId::at(at) == TraitId::TOPIC {
        return Err(format!("`{name}` is a kind, which cannot change"));
    }
    game.intervene(line, |world| world.set_trait(thing, TraitId::at(at), on));
    Ok(format!("{id} is {}{name}.", if on { "" } else { "not " }))
}
