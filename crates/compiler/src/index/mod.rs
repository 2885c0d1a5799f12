//! What a story declares and where each name is used, for editors.

mod build;

use prithee_story::{Location, Module};

pub(crate) use build::build;

/// What sort of thing a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Class {
    Thing,
    Room,
    Topic,
    Variable,
    /// One of the language's own values, such as `here`.
    Value,
    Direction,
    Trait,
    Kind,
    Function,
    Condition,
    Adjective,
    Relation,
    Action,
    Question,
    Dialogue,
    Choice,
    Timer,
    Scene,
    Property,
    Record,
    Field,
    Table,
    /// The type that a `values` line declares.
    ValueSet,
    NamedValue,
    Unit,
    Package,
    Local,
    Slot,
    /// A named rule, or part of an action.
    Part,
}

/// Something with a name.
#[derive(Clone, Debug)]
pub struct Entity {
    pub name: String,
    pub class: Class,
    /// Where its name is first declared. What the engine provides has no place.
    pub at: Option<Location>,
    /// Its type, or what it takes and gives, as the language writes that after a name.
    pub signature: String,
    /// What one of the engine's functions does.
    pub summary: &'static str,
    /// The names of the things, kinds or actions that it belongs to, and for a thing, of its kinds. A property with
    /// none belongs to everything.
    pub owners: Vec<String>,
}

/// One place where a name is declared or used. A place can mean more than one entity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mention {
    pub at: Location,
    /// A position among the entities.
    pub entity: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Index {
    /// What the `module` of a location is a position in.
    pub modules: Vec<Module>,
    pub entities: Vec<Entity>,
    /// In the order of the source.
    pub mentions: Vec<Mention>,
    /// The names that could stand where [`CURSOR`](prithee_syntax::CURSOR) does, nearest first.
    pub offers: Vec<String>,
}
