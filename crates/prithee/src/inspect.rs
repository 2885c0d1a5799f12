//! Views of a game that change nothing.

use std::collections::{BTreeMap, BTreeSet};

use prithee_engine::{Counters, Fact, QueryRecord, moves};
use prithee_model::{Orderable, Query, Settings, ThingId};
use prithee_parser::{MAX_LINE_LENGTH, Parse, Role};
use prithee_world::TraitId;
use serde::Serialize;
use serde_json::{Value, json};

use crate::error::LineTooLong;
use crate::event::key;
use crate::game::Game;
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

/// Looking without touching.
impl Game {
    /// The query that awaits an answer.
    pub fn query(&self) -> Option<&Query> {
        self.engine.query()
    }

    /// Lines that make sense now, each of which is understood without a question or a repair.
    ///
    /// They are the lines of the [`moves`](Self::moves). While a query is active, they are the answers that it offers.
    ///
    /// ```
    /// # use prithee::{Game, Story};
    /// let story = Story::from_source("story \"Box\"\nroom hall\n  thing box is container, openable\n")?;
    /// let commands = Game::new(&story, 0).commands();
    /// assert!(commands.contains(&"open box".into()) && !commands.contains(&"close box".into()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn commands(&self) -> Vec<String> {
        moves::commands(&self.engine)
    }

    /// What the player could do now, each with a line that does it. There are none while a query is active.
    ///
    /// They are the actions that the library and the story offer, and those that the story has a rule for, with the
    /// things, exits and topics that the player knows of. Left out are most that would be refused, commands about the
    /// game itself, and those that need a number or free text.
    pub fn moves(&self) -> Vec<Move> {
        let engine = &self.engine;
        let shown = |(step, line): (moves::Move, String)| Move {
            line,
            action: engine.story().program.actions[step.action.index()].key.to_string(),
            actor: key(engine, step.actor),
            things: step.things().map(|thing| key(engine, thing)).collect(),
        };
        moves::offered_moves(engine).into_iter().map(shown).collect()
    }

    /// The world as a sorted list of facts, hidden ones too. The library's records of what has been moved, visited and
    /// announced are left out.
    pub fn facts(&self) -> Vec<Fact> {
        prithee_engine::facts(&self.engine)
    }

    /// A number that is equal for two games of a story when their [`facts`](Self::facts) and waiting questions are.
    /// The turn count and the random generator are no part of it. It may change from one release to the next.
    pub fn state_hash(&self) -> u64 {
        prithee_engine::state_hash(&self.engine)
    }

    /// The latest queries and how each ended, oldest first.
    pub fn query_history(&self) -> impl Iterator<Item = &QueryRecord> {
        self.engine.query_history()
    }

    /// How often the parser has asked, and how that went.
    pub fn counters(&self) -> Counters {
        self.engine.counters()
    }

    /// How the parser converses.
    pub fn settings(&self) -> Settings {
        self.engine.settings()
    }

    /// Every thing and room, hidden ones too, by its id in the source.
    pub fn things(&self) -> BTreeMap<String, Thing> {
        let engine = &self.engine;
        let (story, world) = (engine.story(), engine.world());
        let describe = |thing| Thing {
            name: story.name(world, thing).text.to_string(),
            holder: world.holder(thing).map(|holder| key(engine, holder)),
            traits: world.traits(thing).map(|id| story.program.traits[id.index()].key.to_string()).collect(),
        };
        let things = (0..world.thing_count()).map(ThingId::at).filter(|&thing| !world.has(thing, TraitId::TOPIC));
        things.map(|thing| (key(engine, thing), describe(thing))).collect()
    }

    /// Exits and words to offer the player, for buttons and completion.
    pub fn suggestions(&self) -> Suggestions {
        let engine = &self.engine;
        let (story, parser) = (engine.story(), engine.parser());
        let others = engine.scope().iter().filter(|&&thing| thing != engine.player());
        let names: BTreeSet<_> = others.map(|&thing| story.name(engine.world(), thing).text.to_string()).collect();
        let is_known = |verb: &&str| {
            // A pattern may have the verb in another form, and a pronoun may be attached to it.
            let first = parser.line(verb).terms.first().map(|term| [term.word, term.as_literal]);
            let mut words = first.into_iter().flatten().flatten();
            words.any(|word| parser.grammar.starts_with(word) || parser.vocabulary.has_role(word, Role::Again))
        };
        let verbs =
            message(engine, "common_verbs", &[]).split_whitespace().filter(is_known).map(str::to_owned).collect();
        let mut exits = prithee_engine::known_exits(engine);
        exits.order();
        let exits = exits.into_iter().map(|way| story.direction_text(way).to_string()).collect();
        Suggestions { exits, names: names.into_iter().collect(), verbs }
    }

    /// The rooms that the player has been in, laid out, unless the story has no map.
    pub fn map(&self) -> Option<prithee_engine::Map> {
        prithee_engine::map_of(&self.engine)
    }

    /// Whether the story has a [`map`](Self::map). This is quicker than laying it out.
    pub fn has_map(&self) -> bool {
        self.engine.story().charting.is_some()
    }

    /// How a line parses, in the shape of the protocol's `parse` reply.
    pub fn parse(&self, line: &str) -> Result<Value, LineTooLong> {
        self.parsed(line).map(|parse| json!(parse))
    }

    pub(crate) fn parsed(&self, line: &str) -> Result<Parse, LineTooLong> {
        if line.chars().nth(MAX_LINE_LENGTH).is_some() {
            return Err(LineTooLong);
        }
        Ok(prithee_engine::parse(&self.engine, line))
    }

    /// Every word that the game knows now, in the shape of `words` in the protocol's `vocabulary` reply.
    pub fn vocabulary(&self) -> Value {
        json!(prithee_engine::whole_vocabulary(&self.engine).entries())
    }

    /// One entry of the [`vocabulary`](Self::vocabulary), whatever the word's case or accents.
    pub fn word(&self, word: &str) -> Option<Value> {
        let word = self.engine.parser().language.normalize(word);
        prithee_engine::whole_vocabulary(&self.engine).entry(&word).map(|entry| json!(entry))
    }
}
