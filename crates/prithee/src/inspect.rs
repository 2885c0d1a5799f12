//! Views of a game that change nothing.

use std::collections::{BTreeMap, BTreeSet};

use prithee_engine::Game as Engine;
use prithee_model::{Orderable, ThingId};
use prithee_parser::Role;
use prithee_story::{Function, HostRole, Type};
use prithee_world::TraitId;
use serde::Serialize;

use crate::event::key;
use crate::wording::message;

/// A thing or a room, as it is now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Thing {
    /// Its printed name.
    pub name: String,
    /// The id of what it is in, on or held by. A room has none, nor has a thing that is off stage.
    pub holder: Option<String>,
    /// Its kinds, and the traits that are true of it.
    #[serde(rename = "is")]
    pub traits: Vec<String>,
}

/// What a platform may offer to type for the player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Suggestions {
    /// The directions that the EXITS command would name now, in the same order in every room.
    pub exits: Vec<String>,
    /// The printed name of each thing that the player can perceive. The prose may not have mentioned them all.
    pub names: Vec<String>,
    /// The language's common verbs that the story knows, the commonest first. The story's own verbs are its secret.
    pub verbs: Vec<String>,
}

/// Something that the player could do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Move {
    /// A line that does it.
    pub line: String,
    /// The action's id.
    pub action: String,
    /// The id of the player, or of whoever would be told to do it.
    pub actor: String,
    /// The ids of its things in slot order, without directions or topics.
    pub things: Vec<String>,
}

pub(crate) fn moves(engine: &Engine) -> Vec<Move> {
    let shown = |(step, line): (prithee_engine::Move, String)| Move {
        line,
        action: engine.story().program.actions[step.action.index()].key.to_string(),
        actor: key(engine, step.actor),
        things: step.things().map(|thing| key(engine, thing)).collect(),
    };
    engine.offered_moves().into_iter().map(shown).collect()
}

pub(crate) fn suggestions(engine: &Engine) -> Suggestions {
    let (story, parser) = (engine.story(), engine.parser());
    let others = engine.scope().iter().filter(|&&thing| thing != engine.player());
    let names: BTreeSet<_> = others.map(|&thing| story.name(engine.world(), thing).text.to_string()).collect();
    let is_known = |verb: &&str| {
        // A pattern may have the verb in another form, and a pronoun may be attached to it.
        let first = parser.line(verb).terms.first().map(|term| [term.word, term.as_literal]);
        let mut words = first.into_iter().flatten().flatten();
        words.any(|word| parser.grammar.starts_with(word) || parser.vocabulary.has_role(word, Role::Again))
    };
    let verbs = message(engine, "common_verbs", &[]).split_whitespace().filter(is_known).map(str::to_owned).collect();
    let mut exits = prithee_engine::known_exits(engine);
    exits.order();
    let exits = exits.into_iter().map(|way| story.direction_text(way).to_string()).collect();
    Suggestions { exits, names: names.into_iter().collect(), verbs }
}

pub(crate) fn things(engine: &Engine) -> BTreeMap<String, Thing> {
    let (story, world) = (engine.story(), engine.world());
    let describe = |thing| Thing {
        name: story.name(world, thing).text.to_string(),
        holder: world.holder(thing).map(|holder| key(engine, holder)),
        traits: world.traits(thing).map(|id| story.program.traits[id.index()].key.to_string()).collect(),
    };
    let things = (0..world.thing_count()).map(ThingId::at).filter(|&thing| !world.has(thing, TraitId::TOPIC));
    things.map(|thing| (key(engine, thing), describe(thing))).collect()
}

/// What a story declares for its host. Each has the type of each of its parameters, by name.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Interface {
    pub(crate) cues: BTreeMap<String, BTreeMap<String, String>>,
    /// Its `host function`s.
    functions: BTreeMap<String, BTreeMap<String, String>>,
}

pub(crate) fn interface(story: &prithee_story::Story) -> Interface {
    let program = &story.program;
    let signature = |function: &Function| {
        let types = if let Type::Function(types, _) = &program.types[function.ty] { &types[..] } else { &[] };
        let params = function.params.iter().zip(types).map(|(name, &ty)| (name.to_string(), program.type_written(ty)));
        (function.key.trim_start_matches("story/").to_owned(), params.collect())
    };
    let all = |role| program.functions.iter().filter(|it| it.host == Some(role)).map(signature).collect();
    Interface { cues: all(HostRole::Receives), functions: all(HostRole::Supplies) }
}
