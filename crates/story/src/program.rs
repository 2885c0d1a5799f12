//! Everything that a story and its library declare. Each id is a position in one of these tables.

use std::collections::BTreeMap;
use std::sync::Arc;

use prithee_model::{DirectionId, Name, Narration, Settings, SmolStr, ThingId};
use prithee_world::{FunctionId, PropertyId, TraitId, Value, VariableId};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use crate::action::{Action, Match, Question, Rule, Topic, TurnRule};
use crate::code::{Block, Formula};
use crate::edition::{Landmark, Rename};
use crate::id::PackageId;
use crate::real_timer::RealTimer;
use crate::source::{Location, Module};
use crate::thing::{Template, Thing, Trait};
use crate::types::{Type, TypeId, Types};

/// What comes before the key of one of the library's declarations, if the story has one of the same name.
pub const LIBRARY_PREFIX: &str = "library/";
/// What joins a package's name to one of its own, in source and in the key of all that it declares.
pub const PACKAGE_JOINER: &str = "::";

/// A key without the name of its package.
pub fn unpackaged(key: &str) -> &str {
    key.split_once(PACKAGE_JOINER).filter(|(package, _)| !package.contains(['.', '/'])).map_or(key, |(_, name)| name)
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Program {
    /// The name of each package. The story itself is the last, and has none.
    pub packages: Vec<SmolStr>,
    pub modules: Vec<Module>,
    pub types: Types,
    pub about: About,
    pub narration: Narration,
    pub settings: Settings,
    pub max_score: i64,
    pub opening: Option<Formula>,
    /// The first player. It is a `person`, and its holder is where the story starts.
    pub player: ThingId,
    /// Some code makes another the player. If none does, `player` is compiled as a constant.
    pub has_viewpoints: bool,
    /// In order of declaration, which is the order in which they are listed and offered.
    pub things: Vec<Thing>,
    pub traits: Vec<Trait>,
    pub properties: Vec<Variable>,
    pub variables: Vec<Variable>,
    /// Those of them that outlast a game.
    pub lasting: Vec<VariableId>,
    pub real_timers: Vec<RealTimer>,
    /// The key of each relation.
    pub relations: Vec<SmolStr>,
    pub relation_manners: Vec<RelationManner>,
    /// The key of each counter, for saves. It should be unique, and outlive edits elsewhere: `lamp.description/1`.
    pub counters: Vec<SmolStr>,
    /// What each [`Value::Prose`] stands for.
    pub prose: Vec<Passage>,
    /// One for the key of each passage and each counter.
    pub landmarks: Vec<Landmark>,
    pub renames: Vec<Rename>,
    /// What each `move` says that it moves, or for `this` the thing or kind that it is in.
    pub moved_by_name: FxHashSet<SmolStr>,
    pub directions: Vec<Direction>,
    pub adjectives: Vec<Adjective>,
    pub words: Vec<Word>,
    /// Functions and conditions. The runtime finds the few that it calls by key: see [`Hooks`](crate::Hooks).
    pub functions: Vec<Function>,
    pub actions: Vec<Action>,
    /// In the order written.
    pub rules: Vec<Rule>,
    /// In the order that they run.
    pub turn_rules: Vec<TurnRule>,
    /// `on start`, with `this` for one that is nested in a thing.
    pub start_rules: Vec<(Option<ThingId>, Block)>,
    pub topics: Vec<Topic>,
    pub questions: Vec<Question>,
    /// The one among them whose options are the story's goals.
    pub goals: Option<crate::QuestionId>,
    /// The messages that the story and its packages word, by id. The language need not have them.
    pub messages: FxHashMap<SmolStr, Replacement>,
}

impl Program {
    /// A program with only the traits, kinds, properties and variables that every story has. The library does not
    /// declare these. Their names are in [`TraitId::CORE`], [`PropertyId::CORE`] and [`VariableId::CORE`].
    pub fn new(player: ThingId) -> Self {
        let core_trait = |(index, &key): (usize, &&str)| {
            let id = TraitId::at(index);
            let template = || Arc::new(Template { traits: vec![id], ..Template::default() });
            let kind = [TraitId::THING, TraitId::ROOM].contains(&id).then(template);
            Trait { key: key.into(), at: Location::default(), kind }
        };
        let variable = |key: &str, ty, initial| Variable { key: key.into(), at: Location::default(), ty, initial };
        let mut types = Types::default();
        let things = types.id(Type::List(TypeId::THING));
        let maps = [(TypeId::DIRECTION, TypeId::THING), (TypeId::THING, TypeId::TRUTH), (TypeId::THING, things)];
        let [exits, present, sightings] = maps.map(|(key, item)| types.id(Type::Map(key, item)));
        let core_properties: [_; PropertyId::CORE.len()] =
            [TypeId::TEXT, TypeId::TEXT, TypeId::NUMBER, TypeId::THING, exits, present, sightings, things];
        let core = |(key, ty): (&&str, TypeId)| variable(key, ty, types.blank(ty));
        let mut properties: Vec<_> = PropertyId::CORE.iter().zip(core_properties).map(core).collect();
        properties[PropertyId::BIAS.index()].initial = Value::Number(100);
        let variables = VariableId::CORE.iter().zip([TypeId::NUMBER, TypeId::THING]).map(core).collect();
        Self {
            packages: Vec::new(),
            modules: Vec::new(),
            types,
            about: About::default(),
            narration: Narration::default(),
            settings: Settings::default(),
            max_score: 0,
            opening: None,
            player,
            has_viewpoints: false,
            things: Vec::new(),
            traits: TraitId::CORE.iter().enumerate().map(core_trait).collect(),
            properties,
            variables,
            lasting: Vec::new(),
            real_timers: Vec::new(),
            relations: Vec::new(),
            relation_manners: Vec::new(),
            counters: Vec::new(),
            prose: Vec::new(),
            landmarks: Vec::new(),
            renames: Vec::new(),
            moved_by_name: FxHashSet::default(),
            directions: Vec::new(),
            adjectives: Vec::new(),
            words: Vec::new(),
            functions: Vec::new(),
            actions: Vec::new(),
            rules: Vec::new(),
            turn_rules: Vec::new(),
            start_rules: Vec::new(),
            topics: Vec::new(),
            questions: Vec::new(),
            goals: None,
            messages: FxHashMap::default(),
        }
    }

    /// What a rule for the player has as its actor.
    pub fn player_match(&self) -> Match {
        if self.has_viewpoints { Match::Player } else { Match::Thing(self.player) }
    }

    /// A thing's or kind's printed name, then its others and those of its kinds.
    pub fn names<'a>(&'a self, own: &'a Template) -> Vec<&'a Name> {
        let templates = std::iter::successors(Some(own), |inner| self.traits[inner.kind?.index()].kind.as_deref());
        [&own.name].into_iter().chain(templates.flat_map(|template| &template.also)).map(|name| &**name).collect()
    }

    /// Whether the library or the language declares a property. Those that hold text are there to be shown.
    pub fn is_standard(&self, id: PropertyId) -> bool {
        id.index() < PropertyId::CORE.len() || self.is_library(self.properties[id.index()].at)
    }

    /// The file that a location is in.
    pub fn file(&self, at: Location) -> &str {
        self.modules.get(at.module.index()).map_or("", |module| &module.file)
    }

    /// A location as a file and a line, such as `shop.story:12`.
    pub fn place(&self, at: Location) -> String {
        format!("{}:{}", self.file(at), at.line)
    }

    /// The library's property of this name, whatever key it has.
    pub fn library_property(&self, name: &str) -> Option<PropertyId> {
        self.properties.iter().position(|it| self.is_library_named(it.at, &it.key, name)).map(PropertyId::at)
    }

    pub fn library_variable(&self, name: &str) -> Option<VariableId> {
        self.variables.iter().position(|it| self.is_library_named(it.at, &it.key, name)).map(VariableId::at)
    }

    pub fn library_trait(&self, name: &str) -> Option<TraitId> {
        self.traits.iter().position(|it| self.is_library_named(it.at, &it.key, name)).map(TraitId::at)
    }

    fn is_library_named(&self, at: Location, key: &str, name: &str) -> bool {
        self.is_library(at) && key.trim_start_matches(LIBRARY_PREFIX) == name
    }

    pub fn is_library(&self, at: Location) -> bool {
        self.modules.get(at.module.index()).is_some_and(Module::is_library)
    }

    pub fn package(&self, at: Location) -> PackageId {
        self.modules.get(at.module.index()).map_or(PackageId::LIBRARY, |module| module.package)
    }
}

/// The bibliographic data.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct About {
    pub at: Location,
    pub title: String,
    pub author: Option<String>,
    pub headline: Option<String>,
    pub genre: Option<String>,
    pub blurb: Option<String>,
    pub published: Option<String>,
    pub ifid: Option<String>,
}

/// A variable or a property.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Variable {
    /// Unique among variables, or among properties. Give a timer's or scene's one that no author can write: `fuse/turns`.
    pub key: SmolStr,
    pub at: Location,
    pub ty: TypeId,
    /// A constant of that type, or a [`Value::Prose`].
    pub initial: Value,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Direction {
    pub key: SmolStr,
    pub at: Location,
    /// The printed one first. With none, the pack's are used.
    pub words: Vec<SmolStr>,
    /// Set on both of a pair.
    pub opposite: Option<DirectionId>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Adjective {
    pub key: SmolStr,
    pub at: Location,
    /// The printed one first. With none, the pack's are used.
    pub words: Vec<SmolStr>,
    /// A function of one thing.
    pub condition: FunctionId,
}

/// A `word` declaration.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Word {
    pub text: SmolStr,
    pub at: Location,
    /// As written: `verb`, `noun`, `adjective`…
    pub kind: SmolStr,
    pub also: Vec<SmolStr>,
    pub value: Option<SmolStr>,
    pub properties: BTreeMap<SmolStr, SmolStr>,
    pub context: BTreeMap<SmolStr, SmolStr>,
}

/// A function, or a condition. `= VALUE` is a block that returns the value.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Function {
    pub key: SmolStr,
    /// A [`Type::Function`](crate::Type::Function).
    pub ty: TypeId,
    pub body: Block,
    /// The names of its parameters, unless the compiler made it.
    pub params: Vec<SmolStr>,
    pub host: Option<HostRole>,
    /// If a dialogue goes on by it, the variables that hold that dialogue's local names meanwhile.
    pub stored_locals: Vec<VariableId>,
    /// Where its `on` rules are written. Each is one statement of the body, at that place.
    pub rules: Vec<Location>,
}

impl Function {
    pub fn new(key: SmolStr, ty: TypeId, body: Block) -> Self {
        Self { key, ty, body, params: Vec::new(), host: None, stored_locals: Vec::new(), rules: Vec::new() }
    }
}

/// What a relation keeps true of itself.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct RelationManner {
    /// It holds both ways, or neither.
    pub is_mutual: bool,
    /// Each thing holds it toward at most one.
    pub is_single: bool,
    /// It holds among all the members of a group.
    pub is_grouped: bool,
}

/// What the program that hosts a story has to do with one of its functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HostRole {
    /// It is a cue, and the host is told of each call.
    Receives,
    /// The host may answer for it.
    Supplies,
}

/// Prose that is worded each time it is read.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Passage {
    pub text: Formula,
    /// For saves. One that changes something has none, and cannot be kept unworded.
    pub key: Option<SmolStr>,
    /// It is written inside a list, map, record or table that is a first value. It stays unworded while it is inside
    /// one, however that is changed, sorted or saved, and has no `this`.
    pub is_data: bool,
}

/// `message ID "…"`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replacement {
    /// The names of the message's arguments that are the formula's parameters. One that was not sent is `nothing`.
    pub params: Vec<SmolStr>,
    pub text: Formula,
}
