//! A story's declarations, sorted by what they declare. Where these have ids, they are in order of id.

use std::rc::Rc;

use prithee_model::ThingId;
use prithee_story::TypeId;
use prithee_syntax::tree::{
    Action, ActionPart, Block, Direction, Expr, Function, Item, Message, Name, Node, Question, Replacement, Rule,
    SceneLine, StoryLine, Table, Topic, UnitLine, Variable,
};
use prithee_world::VariableId;
use rustc_hash::FxHashMap;

use super::dialogues::DialogueOutline;
use crate::sources::{Home, In};
use crate::symbol::ShapeId;

type Rows<'a> = Vec<Node<Vec<Expr<'a>>>>;

#[derive(Default)]
pub struct Outline<'a> {
    pub header: Vec<In<'a, Node<StoryLine<'a>>>>,
    pub variables: Vec<(VariableId, In<'a, Variable<'a>>)>,
    /// Each `replace var`.
    pub first_values: Vec<(VariableId, In<'a, Variable<'a>>)>,
    pub properties: Vec<(Home, In<'a, Variable<'a>>)>,
    /// The type of each `values` line.
    pub value_sets: Vec<TypeId>,
    pub records: Vec<RecordOutline<'a>>,
    pub tables: Vec<(VariableId, In<'a, Table<'a>>)>,
    /// Each `extend table`.
    pub more_rows: Vec<(Name<'a>, In<'a, Rows<'a>>)>,
    /// The type of each table's rows.
    pub rows: FxHashMap<VariableId, TypeId>,
    pub units: Vec<Replaceable<'a, Vec<Node<UnitLine<'a>>>>>,
    pub directions: Vec<In<'a, Direction<'a>>>,
    pub functions: Vec<Replaceable<'a, Function<'a>>>,
    pub questions: Vec<Replaceable<'a, Question<'a>>>,
    pub actions: Vec<ActionOutline<'a>>,
    pub extensions: Vec<In<'a, Action<'a>>>,
    pub replaced_wholes: Vec<In<'a, Item<'a>>>,
    pub replaced_parts: Vec<In<'a, Replacement<'a>>>,
    pub rules: Vec<RuleOutline<'a>>,
    pub topics: Vec<(ShapeId, ThingId, In<'a, Topic<'a>>)>,
    pub goals: Vec<In<'a, prithee_syntax::tree::Goal<'a>>>,
    pub dialogues: Vec<DialogueOutline<'a>>,
    /// The choices that have names, each with the position of its dialogue.
    pub choices: Vec<(usize, Name<'a>)>,
    pub timers: Vec<Timer<'a>>,
    pub scenes: Vec<Scene<'a>>,
    pub messages: Vec<In<'a, Message<'a>>>,
}

pub struct RecordOutline<'a> {
    pub fields: In<'a, Vec<Variable<'a>>>,
    /// The table whose own row it is.
    pub table: Option<&'a Table<'a>>,
}

/// A declaration, and then each `replace` of it.
pub struct Replaceable<'a, T> {
    pub versions: Vec<In<'a, T>>,
}

impl<'a, T> Replaceable<'a, T> {
    pub fn new(original: In<'a, T>) -> Self {
        Self { versions: vec![original] }
    }

    pub fn original(&self) -> In<'a, T> {
        self.versions[0]
    }

    pub fn current(&self) -> In<'a, T> {
        self.versions[self.versions.len() - 1]
    }
}

pub struct ActionOutline<'a> {
    pub declaration: Replaceable<'a, Action<'a>>,
    /// The current declaration, then each `extend`.
    pub blocks: Vec<In<'a, Action<'a>>>,
    /// The steps of all the blocks, once `replace` has been applied.
    pub steps: Vec<StepOutline<'a>>,
    /// A later package declares one of the same name.
    pub is_superseded: bool,
}

#[derive(Clone)]
pub struct StepOutline<'a> {
    pub name: Option<&'a str>,
    pub step: In<'a, ActionPart<'a>>,
    pub original: Option<Rc<Replaced<'a>>>,
}

#[derive(Clone)]
pub struct RuleOutline<'a> {
    /// What it is nested in.
    pub nest: Option<ShapeId>,
    pub rule: In<'a, Rule<'a>>,
    pub original: Option<Rc<Replaced<'a>>>,
}

/// What a `replace` took away.
pub enum Replaced<'a> {
    Step(StepOutline<'a>),
    Rule(RuleOutline<'a>),
}

pub struct Timer<'a> {
    pub name: Name<'a>,
    pub due: VariableId,
    pub body: In<'a, Block<'a>>,
}

pub struct Scene<'a> {
    pub name: Name<'a>,
    pub during: VariableId,
    pub happened: VariableId,
    pub lines: In<'a, Vec<Node<SceneLine<'a>>>>,
}
