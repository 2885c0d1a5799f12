//! Commands that let an author look behind a game, and cheat in it. They name things by their ids in the source.

use prithee_engine::{Game, intervene};
use prithee_model::ThingId;
use prithee_runtime::Runner;
use prithee_runtime::host::{Address, literal, split_unquoted, thing_called};
use prithee_story::Story;
use prithee_world::{PropertyId, TraitId, VariableId, World};

use crate::show_values::{MOST_ROWS, value_lines, value_words, whereabouts};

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
    let (game, line) = (prithee::internals::engine_mut(game), line.trim());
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

fn thing(game: &Game, words: &str) -> Result<ThingId, String> {
    thing_called(game.story(), game.world(), words)
}

fn address(game: &Game, name: &str) -> Result<Address, String> {
    Address::of(game.story(), game.world(), name)
}

fn relocate(game: &mut Game, line: &str, thing: ThingId, holder: ThingId) -> Reply {
    let key = game.story().key(game.world(), thing);
    let turn = intervene(game, line, &Address::holder_of(thing), holder.into())?;
    Ok(format!("{key} is {}.\n\n{}", whereabouts(game.story(), game.world(), thing), turn.text).trim_end().into())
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
    match (thing(game, words), address(game, words).and_then(|it| Runner::reading(story, world).read_at(&it))) {
        (Ok(thing), _) => Ok(all_about(story, world, thing)),
        (_, Ok(Some(value))) => Ok(value_lines(story, world, words, &value, MOST_ROWS_ALONE).join("\n")),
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
    let address = address(game, name)?;
    let value = literal(game.story(), game.world(), address.ty, value)?;
    let shown = name.split_once('.').filter(|it| thing(game, it.0).is_ok()).map_or(name, |it| it.1);
    let reply = format!("{shown} = {}", value_words(game.story(), game.world(), &value));
    intervene(game, line, &address, value).map(|_| reply)
}

fn set_trait(game: &mut Game, line: &str, words: &str) -> Reply {
    let (id, on, name) = match words.split_whitespace().filter(|word| *word != "is").collect::<Vec<_>>()[..] {
        [id, name] => (id, true, name),
        [id, "not", name] => (id, false, name),
        _ => return Err("write `/set ID TRAIT`, `/set ID not TRAIT` or `/set NAME = VALUE`".into()),
    };
    intervene(game, line, &Address::of_trait(game.story(), thing(game, id)?, name)?, on.into())?;
    Ok(format!("{id} is {}{name}.", if on { "" } else { "not " }))
}
