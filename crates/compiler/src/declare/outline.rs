//! A story's declarations, sorted by what they declare. Where these have ids, they are in order of id.

use std::rc::Rc;

use prithee_model::ThingId;
use prithee_story::{TypeId, Types};
use prithee_syntax::tree::{
    Action, ActionPart, Block, Direction, Expr, Function, Item, Message, Name, Node, Question, Replacement, Rule,
    SceneLine, StoryLine, Table, Topic, UnitLine, Variable,
};
use prithee_world::{NamedId, VariableId};
use rustc_hash::FxHashMap;

use super::dialogues::DialogueOutline;
use crate::sources::{Home, InModule};
use crate::symbol::ShapeId;

type Rows<'a> = Vec<Node<Vec<Expr<'a>>>>;

#[derive(Default)]
pub struct Outline<'a> {
    pub header: Vec<InModule<'a, Node<StoryLine<'a>>>>,
    pub variables: Vec<(VariableId, InModule<'a, Variable<'a>>)>,
    /// Each `replace var`.
    pub first_values: Vec<(VariableId, InModule<'a, Variable<'a>>)>,
    pub properties: Vec<(Home, InModule<'a, Variable<'a>>)>,
    /// The type of each `values` line.
    pub value_sets: Vec<TypeId>,
    pub records: Vec<RecordOutline<'a>>,
    pub tables: Vec<(VariableId, InModule<'a, Table<'a>>)>,
    /// Each `extend table`.
    pub more_rows: Vec<(Name<'a>, InModule<'a, Rows<'a>>)>,
    /// The type of each table's rows.
    pub rows: FxHashMap<VariableId, TypeId>,
    pub units: Vec<Replaceable<'a, Vec<Node<UnitLine<'a>>>>>,
    pub directions: Vec<InModule<'a, Direction<'a>>>,
    pub functions: Vec<Replaceable<'a, Function<'a>>>,
    pub questions: Vec<Replaceable<'a, Question<'a>>>,
    pub actions: Vec<ActionOutline<'a>>,
    pub extensions: Vec<InModule<'a, Action<'a>>>,
    pub replaced_wholes: Vec<InModule<'a, Item<'a>>>,
    pub replaced_parts: Vec<InModule<'a, Replacement<'a>>>,
    pub rules: Vec<RuleOutline<'a>>,
    pub topics: Vec<(ShapeId, ThingId, InModule<'a, Topic<'a>>)>,
    pub goals: Vec<InModule<'a, prithee_syntax::tree::Goal<'a>>>,
    pub dialogues: Vec<DialogueOutline<'a>>,
    /// The choices that have names, each with the position of its dialogue.
    pub choices: Vec<(usize, Name<'a>)>,
    pub timers: Vec<TimerOutline<'a>>,
    pub scenes: Vec<SceneOutline<'a>>,
    pub messages: Vec<InModule<'a, Message<'a>>>,
}

impl Outline<'_> {
    pub fn type_of_named(&self, types: &Types, id: NamedId) -> TypeId {
        self.value_sets[types.named_values[id.index()].set.index()]
    }
}

pub struct RecordOutline<'a> {
    pub fields: InModule<'a, Vec<Variable<'a>>>,
    /// The table whose own row it is.
    pub table: Option<&'a Table<'a>>,
}

/// A declaration, and then each `replace` of it.
pub struct Replaceable<'a, T> {
    pub versions: Vec<InModule<'a, T>>,
}

impl<'a, T> Replaceable<'a, T> {
    pub fn new(original: InModule<'a, T>) -> Self {
        Self { versions: vec![original] }
    }

    pub fn original(&self) -> InModule<'a, T> {
        self.versions[0]
    }

    pub fn current(&self) -> InModule<'a, T> {
        self.versions[self.versions.len() - 1]
    }
}

pub struct ActionOutline<'a> {
    pub declaration: Replaceable<'a, Action<'a>>,
    /// The current declaration, then each `extend`.
    pub blocks: Vec<InModule<'a, Action<'a>>>,
    /// The steps of all the blocks, once `replace` has been applied.
    pub steps: Vec<StepOutline<'a>>,
    /// A later package declares one of the same name.
    pub is_superseded: bool,
}

#[derive(Clone)]
pub struct StepOutline<'a> {
    pub name: Option<&'a str>,
    pub step: InModule<'a, ActionPart<'a>>,
    pub original: Option<Rc<Replaced<'a>>>,
}

#[derive(Clone)]
pub struct RuleOutline<'a> {
    /// What it is nested in.
    pub nest: Option<ShapeId>,
    pub rule: InModule<'a, Rule<'a>>,
    pub original: Option<Rc<Replaced<'a>>>,
}

/// What a `replace` took away.
pub enum Replaced<'a> {
    Step(StepOutline<'a>),
    Rule(RuleOutline<'a>),
}

pub struct TimerOutline<'a> {
    pub name: Name<'a>,
    pub due: VariableId,
    pub body: InModule<'a, Block<'a>>,
}

pub struct SceneOutline<'a> {
    pub name: Name<'a>,
    pub during: VariableId,
    pub happened: VariableId,
    pub lines: InModule<'a, Vec<Node<SceneLine<'a>>>>,
}
