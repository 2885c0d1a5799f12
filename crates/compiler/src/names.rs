//! What each declared name stands for, and where it was declared.
//!
//! The library and the story each have a layer of names. The story sees both, its own first, and the library sees only
//! its own. So neither can capture a name of the other's, and the library can grow without breaking a story.

use std::collections::hash_map::Entry;

use prithee_model::{ActionId, DirectionId, ThingId};
use prithee_story::{Builtin, FunctionId, Location, QuestionId};
use prithee_world::{RelationId, TraitId, VariableId};
use rustc_hash::FxHashMap;

use crate::types::ShapeId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    Story,
    Library,
    /// What the engine provides. The library's names come before these.
    Engine,
}

impl Layer {
    /// The layers that code in this one can see, nearest first.
    pub fn visible(self) -> &'static [Self] {
        &[Self::Story, Self::Library, Self::Engine][self as usize..]
    }
}

/// Names in different spaces never clash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Space {
    /// Things, rooms and variables.
    Value,
    Direction,
    /// Traits and kinds.
    Trait,
    /// Functions, conditions, adjectives and relations.
    Function,
    Action,
    Question,
    Timer,
    Scene,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    Thing(ShapeId),
    Topic(ThingId),
    Variable(VariableId),
    Word(Word),
    Direction(DirectionId),
    Trait(TraitId),
    Function(FunctionId),
    Builtin(Builtin),
    Relation(RelationId),
    Action(ActionId),
    Question(QuestionId),
    /// With the variable that holds the turn on which it is due.
    Timer(VariableId),
    Scene {
        during: VariableId,
        happened: VariableId,
    },
}

/// A value that the language itself names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Word {
    Truth(bool),
    Nothing,
    Actor,
    Here,
    This,
}

impl Word {
    pub const ALL: [(&str, Self); 6] = [
        ("true", Self::Truth(true)),
        ("false", Self::Truth(false)),
        ("nothing", Self::Nothing),
        ("actor", Self::Actor),
        ("here", Self::Here),
        ("this", Self::This),
    ];
}

impl Symbol {
    pub fn thing(self) -> Option<ShapeId> {
        if let Self::Thing(id) = self { Some(id) } else { None }
    }

    pub fn direction(self) -> Option<DirectionId> {
        if let Self::Direction(id) = self { Some(id) } else { None }
    }

    pub fn as_trait(self) -> Option<TraitId> {
        if let Self::Trait(id) = self { Some(id) } else { None }
    }

    pub fn action(self) -> Option<ActionId> {
        if let Self::Action(id) = self { Some(id) } else { None }
    }

    /// What sort of name it is, for a diagnostic.
    pub fn described(self) -> &'static str {
        match self {
            Self::Thing(_) => "a thing or room",
            Self::Topic(_) => "a topic",
            Self::Variable(_) => "a variable",
            Self::Word(_) => "a value",
            Self::Direction(_) => "a direction",
            Self::Trait(_) => "a trait or kind",
            Self::Function(_) | Self::Builtin(_) => "a function or condition",
            Self::Relation(_) => "a relation",
            Self::Action(_) => "an action",
            Self::Question(_) => "a question",
            Self::Timer(_) => "a timer",
            Self::Scene { .. } => "a scene",
        }
    }
}

impl Space {
    pub const ALL: [Self; 8] = [
        Self::Value,
        Self::Direction,
        Self::Trait,
        Self::Function,
        Self::Action,
        Self::Question,
        Self::Timer,
        Self::Scene,
    ];
}

#[derive(Clone, Copy)]
pub struct Definition {
    pub symbol: Symbol,
    pub at: Location,
}

#[derive(Default)]
pub struct Names<'a> {
    /// By layer, then by space.
    tables: [[FxHashMap<&'a str, Definition>; Space::ALL.len()]; 3],
}

impl<'a> Names<'a> {
    /// Gives back the earlier definition, if this layer has one.
    pub fn define(&mut self, layer: Layer, space: Space, name: &'a str, new: Definition) -> Option<Definition> {
        match self.tables[layer as usize][space as usize].entry(name) {
            Entry::Occupied(earlier) => Some(*earlier.get()),
            Entry::Vacant(place) => {
                place.insert(new);
                None
            }
        }
    }

    pub fn get(&self, layer: Layer, space: Space, name: &str) -> Option<Definition> {
        self.tables[layer as usize][space as usize].get(name).copied()
    }

    /// All that a name can mean in these layers, nearest first.
    pub fn meanings(&self, layers: &[Layer], spaces: &[Space], name: &str) -> impl Iterator<Item = Symbol> {
        let found =
            layers.iter().flat_map(move |&layer| spaces.iter().filter_map(move |&it| self.get(layer, it, name)));
        found.map(|definition| definition.symbol)
    }

    pub fn definitions(&self) -> impl Iterator<Item = (&'a str, Definition)> {
        self.tables.iter().flatten().flatten().map(|(&name, &definition)| (name, definition))
    }

    pub fn all(&self, from: Layer, spaces: &[Space]) -> impl Iterator<Item = &'a str> {
        let layers = from.visible().iter().map(|&layer| &self.tables[layer as usize]);
        layers.flat_map(move |tables| spaces.iter().flat_map(|&space| tables[space as usize].keys().copied()))
    }
}
