//! A story's declarations, sorted by what they declare. Where these have ids, they are in order of id.

use prithee_model::ThingId;
use prithee_syntax::tree::{
    Action, Block, Direction, Expr, Function, Item, Name, Node, Question, Replacement, Rule, SceneLine, Step,
    StoryLine, Topic, Variable,
};
use prithee_world::VariableId;

use crate::source::In;
use crate::types::ShapeId;

#[derive(Default)]
pub struct Outline<'a> {
    pub header: Vec<In<'a, Node<StoryLine<'a>>>>,
    pub variables: Vec<(VariableId, In<'a, Variable<'a>>)>,
    pub properties: Vec<In<'a, Variable<'a>>>,
    pub directions: Vec<In<'a, Direction<'a>>>,
    pub functions: Vec<Replaceable<'a, Function<'a>>>,
    pub questions: Vec<Replaceable<'a, Question<'a>>>,
    pub actions: Vec<ActionOutline<'a>>,
    pub extensions: Vec<In<'a, Action<'a>>>,
    pub replaced_wholes: Vec<In<'a, Item<'a>>>,
    pub replaced_parts: Vec<In<'a, Replacement<'a>>>,
    /// Each with what it is nested in.
    pub rules: Vec<(Option<ShapeId>, In<'a, Rule<'a>>)>,
    pub topics: Vec<(ShapeId, ThingId, In<'a, Topic<'a>>)>,
    pub timers: Vec<Timer<'a>>,
    pub scenes: Vec<Scene<'a>>,
    pub messages: Vec<(Name<'a>, In<'a, Expr<'a>>)>,
}

pub struct Replaceable<'a, T> {
    pub original: In<'a, T>,
    pub replacement: Option<In<'a, T>>,
}

impl<'a, T> Replaceable<'a, T> {
    pub fn new(original: In<'a, T>) -> Self {
        Self { original, replacement: None }
    }

    pub fn current(&self) -> In<'a, T> {
        self.replacement.unwrap_or(self.original)
    }
}

pub struct ActionOutline<'a> {
    pub declaration: Replaceable<'a, Action<'a>>,
    /// The current declaration, then each `extend`.
    pub blocks: Vec<In<'a, Action<'a>>>,
    /// The steps of all the blocks, with their names, once `replace` has been applied.
    pub steps: Vec<(Option<&'a str>, In<'a, Step<'a>>)>,
    /// It is the library's, and the story declares one of the same name.
    pub is_superseded: bool,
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
