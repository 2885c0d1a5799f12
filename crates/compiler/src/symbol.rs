//! What a declared name can stand for.

use prithee_model::{ActionId, DirectionId, ThingId, id_type};
use prithee_story::{Builtin, FunctionId, QuestionId, TypeId};
use prithee_world::{NamedId, RelationId, TraitId, VariableId};

id_type! {
    /// The declaration of a thing, a room or a kind.
    ShapeId
}

/// Names in different spaces never clash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Space {
    /// Things, rooms and variables.
    Value,
    Direction,
    /// Named values. Those of different types may share a name.
    Named,
    /// Records, units, and the types of named values.
    Type,
    /// Traits and kinds.
    Trait,
    /// Functions, conditions, adjectives and relations.
    Function,
    Action,
    Question,
    /// Dialogues and their choices.
    Dialogue,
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
    Named(NamedId),
    Type(TypeId),
    Trait(TraitId),
    Function(FunctionId),
    Builtin(Builtin),
    Relation(RelationId),
    Action(ActionId),
    Question(QuestionId),
    /// A position in the outline, as a choice is.
    Dialogue(usize),
    Choice(usize),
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
    /// In a story where the player changes.
    Player,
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

    pub fn as_type(self) -> Option<TypeId> {
        if let Self::Type(id) = self { Some(id) } else { None }
    }

    pub fn function(self) -> Option<FunctionId> {
        if let Self::Function(id) = self { Some(id) } else { None }
    }

    pub fn question(self) -> Option<QuestionId> {
        if let Self::Question(id) = self { Some(id) } else { None }
    }

    pub fn variable(self) -> Option<VariableId> {
        if let Self::Variable(id) = self { Some(id) } else { None }
    }

    /// What sort of name it is, for a diagnostic.
    pub fn described(self) -> &'static str {
        match self {
            Self::Thing(_) => "a thing or room",
            Self::Topic(_) => "a topic",
            Self::Variable(_) => "a variable",
            Self::Word(_) => "a value",
            Self::Direction(_) => "a direction",
            Self::Named(_) => "a named value",
            Self::Type(_) => "a type",
            Self::Trait(_) => "a trait or kind",
            Self::Function(_) | Self::Builtin(_) => "a function or condition",
            Self::Relation(_) => "a relation",
            Self::Action(_) => "an action",
            Self::Question(_) => "a question",
            Self::Dialogue(_) => "a dialogue",
            Self::Choice(_) => "a choice",
            Self::Timer(_) => "a timer",
            Self::Scene { .. } => "a scene",
        }
    }
}

impl Space {
    pub const ALL: [Self; 11] = [
        Self::Value,
        Self::Direction,
        Self::Named,
        Self::Type,
        Self::Trait,
        Self::Function,
        Self::Action,
        Self::Question,
        Self::Dialogue,
        Self::Timer,
        Self::Scene,
    ];
}
