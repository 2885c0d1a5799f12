//! Things and values, in the terms of the source.

use prithee_model::ThingId;
use prithee_story::{LIBRARY_PREFIX, Story, write_decimal};
use prithee_world::{TraitId, Value, World};

use crate::sources::shortened;

/// The most items of a list or map that are shown on a line.
const MOST_ITEMS: usize = 12;
/// The most rows of a table, or entries of a map, that are shown on lines of their own.
pub(crate) const MOST_ROWS: usize = 10;
/// How deep one line goes into the values inside values.
const DEEPEST: usize = 3;

/// Such as "on bench, in shop".
pub(crate) fn whereabouts(story: &Story, world: &World, thing: ThingId) -> String {
    let link = |holder: ThingId| {
        let links = [(TraitId::SUPPORTER, "on"), (TraitId::PERSON, "held by")];
        let link = links.iter().find(|(id, _)| world.has(holder, *id)).map_or("in", |it| it.1);
        format!("{link} {}", story.key(world, holder))
    };
    let holders: Vec<_> = match world.has(thing, TraitId::WIDESPREAD) {
        true => world.members(TraitId::ROOM).filter(|&room| world.is_in(thing, room)).map(link).collect(),
        false => world.holders(thing).map(link).collect(),
    };
    if holders.is_empty() { "off stage".into() } else { holders.join(", ") }
}

/// On one line, and shortened.
pub(crate) fn value_words(story: &Story, world: &World, value: &Value) -> String {
    words_at(story, world, value, 0)
}

/// `NAME = VALUE`, with a line for each of the first rows of a table, or entries of a map that is no small one.
pub(crate) fn value_lines(story: &Story, world: &World, name: &str, value: &Value, most_rows: usize) -> Vec<String> {
    let words = |value: &Value| value_words(story, world, value);
    let (rows, count, noun): (Vec<_>, _, _) = match value {
        Value::List(items) if items.iter().any(|item| matches!(item, Value::Record(..))) => {
            let row = |item: &Value| fields_at(story, world, item, 0).unwrap_or_else(|| words(item));
            (items.iter().take(most_rows).map(row).collect(), items.len(), ["row", "rows"])
        }
        Value::List(items) if items.len() > MOST_ITEMS => {
            (items.iter().take(most_rows).map(words).collect(), items.len(), ["item", "items"])
        }
        Value::Map(entries) if entries.len() > 3 || entries.values().any(|it| matches!(it, Value::Record(..))) => {
            let rows =
                entries.iter().take(most_rows).map(|(key, value)| format!("{}: {}", words(&key.0), words(value)));
            (rows.collect(), entries.len(), ["entry", "entries"])
        }
        _ => return vec![format!("{name} = {}", words(value))],
    };
    let (heading, rest) = (format!("{name} = {count} {}", noun[usize::from(count != 1)]), count - rows.len());
    let rows = rows.into_iter().chain((rest > 0).then(|| format!("… and {rest} more")));
    [heading].into_iter().chain(rows.map(|row| format!("  {row}"))).collect()
}

fn words_at(story: &Story, world: &World, value: &Value, depth: usize) -> String {
    let (program, inner) = (&story.program, |value: &Value| words_at(story, world, value, depth + 1));
    let types = &program.types;
    match value {
        Value::List(_) | Value::Record(..) | Value::Map(_) | Value::Action(_) if depth > DEEPEST => "…".into(),
        Value::Truth(truth) => truth.to_string(),
        Value::Number(number) => number.to_string(),
        Value::Amount(amount) => match amount.unit.map(|unit| &types.units[unit.index()]) {
            Some(unit) if unit.read(&unit.write(amount.size)) == Some(amount.size) => unit.write(amount.size),
            Some(unit) => format!("{} (exactly {})", unit.write(amount.size), write_decimal(amount.size, '.')),
            None if amount.size.is_integer() => format!("{}.0", write_decimal(amount.size, '.')),
            None => write_decimal(amount.size, '.'),
        },
        Value::Named(id) => types.named_values[id.index()].key.to_string(),
        Value::Direction(way) => program.directions[way.index()].key.to_string(),
        Value::Function(id) => program.functions[id.index()].key.trim_start_matches(LIBRARY_PREFIX).into(),
        Value::Relation(id) => program.relations[id.index()].to_string(),
        Value::Text(text) => format!("\"{}\"", shortened(&text.to_string().replace('\n', " "))),
        Value::Prose(..) | Value::Assigned(_) => "(prose that varies)".into(),
        Value::Subject(subject) if subject.thing.is_none() => format!("\"{}\"", subject.words),
        Value::List(items) => format!("[{}]", listed(items.iter().map(inner))),
        Value::Map(entries) if entries.is_empty() => "[:]".into(),
        Value::Map(entries) => {
            format!("[{}]", listed(entries.iter().map(|(key, value)| format!("{}: {}", inner(&key.0), inner(value)))))
        }
        Value::Record(id, _) => {
            let name = types.records[id.index()].key.rsplit('/').next().unwrap_or_default();
            format!("{name}({})", fields_at(story, world, value, depth).unwrap_or_default())
        }
        Value::Action(it) => {
            let given = it.args.iter().rposition(|arg| *arg != Value::Nothing).map_or(0, |last| last + 1);
            let args: Vec<_> = it.args[..given].iter().map(|arg| format!(" {}", inner(arg))).collect();
            let by = (it.actor != world.player()).then(|| format!(" by {}", story.key(world, it.actor)));
            let key = program.actions[it.action.index()].key.trim_start_matches(LIBRARY_PREFIX);
            format!("action {key}{}{}", args.join(","), by.unwrap_or_default())
        }
        Value::Nothing | Value::Thing(_) | Value::Subject(_) | Value::Noun(_) => {
            value.thing().map_or_else(|| "nothing".into(), |thing| story.key(world, thing).into())
        }
    }
}

/// A record's fields, with their names.
fn fields_at(story: &Story, world: &World, record: &Value, depth: usize) -> Option<String> {
    let Value::Record(id, values) = record else { return None };
    let fields = story.program.types.records[id.index()].fields.iter().zip(values.iter());
    Some(listed(fields.map(|(field, value)| format!("{}: {}", field.name, words_at(story, world, value, depth + 1)))))
}

fn listed(items: impl ExactSizeIterator<Item = String>) -> String {
    let rest = items.len().saturating_sub(MOST_ITEMS);
    items.take(MOST_ITEMS).chain((rest > 0).then(|| format!("… {rest} more"))).collect::<Vec<_>>().join(", ")
}
