//! Offers the names and words that fit at the cursor.

use std::collections::HashSet;

use prithee_compiler::Class::{self, *};
use prithee_compiler::Entity;
use prithee_syntax::keywords::{self, PHASES, Starters};
use serde_json::{Value as Json, json};

use crate::context::{Context, words};
use crate::document::Document;
use crate::explain::heading;
use crate::project::Project;

/// With more than this, the editor is told to ask again as the word grows.
const MOST_ITEMS: usize = 500;

const VALUES: &[Class] = &[Slot, Thing, Room, Variable, Property, Topic, Direction, Function, Condition, Value];
const TYPES: &[&str] = &["number", "text", "truth", "direction", "topic", "list of"];
const SLOT_WORDS: &[&str] = &["thing", "number", "direction", "text", "topic", "distant", "known", "optional"];
const VALUE_WORDS: &[&str] =
    &["not", "every", "each", "any", "no", "all", "doing", "during", "happened", "create", "message"];
const JOINING_WORDS: Starters = &[keywords::JOINING, &["through"]];
const PROSE_WORDS: &[&str] =
    &["the", "a", "if", "else", "end", "first", "cycle", "steps", "random", "or", "verb", "line"];
/// What fits: entities of some classes, which may have to belong to an owner, and plain words.
#[derive(Default)]
struct Wanted<'a> {
    classes: &'static [Class],
    owner: Option<&'a str>,
    words: Vec<&'a str>,
}

fn only<'a>(classes: &'static [Class], words: &[&'a str]) -> Wanted<'a> {
    Wanted { classes, owner: None, words: words.into() }
}

pub fn complete(project: &Project, document: &Document, offset: usize) -> Json {
    let Some(context) = Context::at(document, offset) else { return Json::Null };
    let headers: Vec<_> = context.headers.iter().map(|&line| words(document.line(line))).collect();
    let wanted = wanted(project, &context, &headers);
    let sight = Sight { project, context: &context, headers: &headers, owner: wanted.owner };
    let mut entities: Vec<_> = project.index.entities.iter().filter(|it| wanted.classes.contains(&it.class)).collect();
    entities.retain(|entity| sight.includes(entity));
    entities.sort_by_key(|it| (it.class != Slot, !project.is_own(it), &it.name));
    let named = entities.into_iter().map(|entity| (entity.name.as_str(), icon(entity.class), heading(entity)));
    let (partial, mut offered) = (document.text[context.partial.clone()].to_lowercase(), HashSet::new());
    let locals =
        context.locals.iter().filter(|_| wanted.classes == VALUES).map(|&name| (name, icon(Local), String::new()));
    let all = locals.chain(named).chain(wanted.words.iter().map(|&word| (word, 14, String::new())));
    let fitting = all.filter(|(label, ..)| label.to_lowercase().contains(&partial) && offered.insert(*label));
    let range = document.range(context.partial.clone());
    let item = |(rank, (label, kind, detail))| {
        let edit = json!({ "range": range, "newText": label });
        json!({ "label": label, "kind": kind, "detail": detail, "sortText": format!("{rank:04}"), "textEdit": edit })
    };
    let items: Vec<_> = fitting.take(MOST_ITEMS).enumerate().map(item).collect();
    json!({ "isIncomplete": items.len() == MOST_ITEMS, "items": items })
}

fn wanted<'a>(project: &'a Project, context: &Context<'a>, headers: &[Vec<&'a str>]) -> Wanted<'a> {
    let first = context.before.first().copied().unwrap_or_default();
    let is_header = PHASES.contains(&first) && !context.before.iter().any(|word| ["when", ":"].contains(word));
    let is_typed = ["var", "property", "function", "condition", "question"].contains(&first);
    match context.before[..] {
        [] if context.is_in_prose => only(VALUES, PROSE_WORDS),
        [] => line_start(headers.first().map_or(&[], Vec::as_slice)),
        ["replace", owner, "."] => Wanted { owner: Some(owner), ..only(&[Part], &[]) },
        [.., owner, "."] => Wanted { owner: Some(owner), ..only(&[Property, Topic], &[]) },
        [.., "named"] => Wanted::default(),
        [_] if keywords::has(keywords::DECLARING, first) => Wanted::default(),
        ["slot", _, ..] => only(&[], SLOT_WORDS),
        ["omit", ..] => {
            only(&[], &Vec::from_iter(prithee_library::MODULES.iter().filter(|it| !it.is_required).map(|it| it.name)))
        }
        [.., "message"] => only(&[], &Vec::from_iter(project.index.messages.iter().map(String::as_str))),
        ["replace"] => only(&[Action], &[keywords::REPLACEABLE, &["turn", "start"]].concat()),
        ["replace", "question"] => only(&[Question], &[]),
        ["replace", "function" | "condition" | "adjective"] => only(&[Function, Condition, Adjective], &[]),
        [.., "gives" | "of"] => only(&[Kind], TYPES),
        [.., ":"] if is_typed => only(&[Kind], TYPES),
        [.., ":"] => only(&[Function], &keywords::CODE.concat()),
        ["thing" | "room" | "kind" | "player", .., "is" | "not" | ","] => only(&[Trait, Kind], &["not"]),
        [.., "is"] | [.., "is", "not"] => only(&[Trait, Kind, Condition, Adjective], &["not"]),
        ["every"] => only(&[], &["turn"]),
        [.., "every"] => only(&[Trait, Kind], &[]),
        [.., "create"] => only(&[Kind], &[]),
        [_] | [_, "named", _] | [_, _, "or"] if is_header => only(&[Action], &["any", "named"]),
        [_, "any"] if is_header => only(&[Thing], &["except", "by", "when"]),
        [_, "any", "except", ..] if is_header => only(&[Action], &["by", "when"]),
        [.., "any"] if is_header => only(&[Trait, Kind], &["by", "when"]),
        [..] if is_header => only(&[Thing, Topic, Direction, Room, Action], &["any", "this", "or", "by", "when"]),
        [.., "try" | "redirect" | "doing"] | ["first" | "extend"] | [.., ":", "first"] | ["replace", "action"] => {
            only(&[Action], &[])
        }
        [.., "ask"] => only(&[Question], &[]),
        [.., "during" | "happened"] => only(&[Scene], &[]),
        ["start"] if headers.first().is_some_and(|header| header.first() == Some(&"story")) => only(&[Room], &[]),
        ["start" | "stop"] | [.., ":", "start" | "stop"] => only(&[Timer], &[]),
        [.., "opposite"] => only(&[Direction], &[]),
        ["found_in", ..] => only(&[Room, Kind, Trait], &[]),
        [_, "to"] if !context.is_in_prose => only(&[Room], &[]),
        ["starts_in"] | [.., "through" | "about"] => only(&[Thing, Room], &[]),
        [.., last] if is_operand(project, last) || context.locals.contains(&last) => {
            only(&[Relation, Condition], &JOINING_WORDS.concat())
        }
        _ => only(VALUES, VALUE_WORDS),
    }
}

/// Whether a token ends a value, so that what joins values comes next.
fn is_operand(project: &Project, token: &str) -> bool {
    let is_word =
        [&[VALUE_WORDS, PROSE_WORDS], JOINING_WORDS, keywords::CODE].iter().any(|words| keywords::has(words, token));
    let is_value = |it: &Entity| it.name == token && matches!(it.class, Slot | Thing | Room | Variable | Value);
    token == ")" || !is_word && project.index.entities.iter().any(is_value)
}

fn line_start<'a>(header: &[&str]) -> Wanted<'a> {
    match header {
        [] => only(&[], &keywords::FILE.concat()),
        ["story", ..] => only(&[], &keywords::STORY.concat()),
        ["room", ..] => only(&[Direction, Property], &keywords::THING.concat()),
        ["thing" | "kind" | "player", ..] => only(&[Property], &keywords::THING.concat()),
        ["action" | "extend", ..] | ["replace", "action", ..] | ["replace", _, ".", ..] => {
            only(&[], &keywords::ACTION.concat())
        }
        ["question", ..] | ["replace", "question", ..] => only(&[], &keywords::QUESTION.concat()),
        ["scene", ..] => only(&[], &["begins when", "ends when", "recurring", "on begin", "on end"]),
        ["word", ..] => only(&[], &keywords::WORD.concat()),
        _ => only(&[Function], &keywords::CODE.concat()),
    }
}

/// Which entities can be named at the cursor.
struct Sight<'a> {
    project: &'a Project,
    context: &'a Context<'a>,
    headers: &'a [Vec<&'a str>],
    /// What is before the dot.
    owner: Option<&'a str>,
}

impl Sight<'_> {
    fn includes(&self, entity: &Entity) -> bool {
        let belongs_to = |name: &str| entity.owners.iter().any(|owner| owner == name);
        match entity.class {
            Slot => {
                let lines = self.headers.iter().chain([&self.context.before]);
                let is_about_actions =
                    |word: &&str| PHASES.contains(word) || ["action", "extend", "replace"].contains(word);
                lines.filter(|line| line.first().is_some_and(is_about_actions)).flatten().any(|word| belongs_to(word))
            }
            Part => self.owner.is_some_and(belongs_to),
            Topic if self.owner.is_none() => true,
            Property | Topic => match self.lineage() {
                Some(lineage) => entity.owners.is_empty() || lineage.into_iter().any(belongs_to),
                None => self.owner.is_some() && entity.class == Property,
            },
            _ => true,
        }
    }

    /// The thing before the dot, or else the one that the cursor is in, and its kinds.
    fn lineage(&self) -> Option<Vec<&str>> {
        let nest = || {
            self.headers.iter().find_map(|header| match header[..] {
                ["thing" | "room" | "kind", name, ..] | [name @ "player", ..] => Some(name),
                _ => None,
            })
        };
        let name = self.owner.filter(|&owner| owner != "this").or_else(nest)?;
        let is_named = |it: &&Entity| matches!(it.class, Thing | Room | Kind) && it.name == name;
        let thing = self.project.index.entities.iter().find(is_named)?;
        Some(thing.owners.iter().chain([&thing.name]).map(String::as_str).collect())
    }
}

/// The protocol's kind of completion.
fn icon(class: Class) -> u8 {
    match class {
        Action | Part => 2,
        Function | Condition | Adjective | Relation | Question => 3,
        Variable | Local | Slot => 6,
        Kind => 7,
        Trait => 8,
        Room => 9,
        Property => 10,
        Thing | Topic => 12,
        Direction | Value => 21,
        Timer | Scene => 23,
    }
}
