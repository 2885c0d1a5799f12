//! Turns code into the typed tree. A name in code may have several meanings, and the type that is needed decides.

mod actions;
mod backdrops;
mod call_rules;
mod chance;
mod code;
mod dialogue;
mod exits;
mod first_values;
mod functions;
mod goals;
mod headers;
mod messages;
mod opening;
mod original;
mod questions;
mod rules;
mod scope;
mod things;
mod timeline;
mod topics;

use std::collections::BTreeMap;

use prithee_model::{ActionId, SmolStr};
use prithee_story::{Block, Builtin, Expr, Filter, FunctionId, Location, Program, Root, TypeId};
use prithee_syntax::Span;
use prithee_syntax::tree::Name;
use prithee_world::{CounterId, ProseId, VariableId};
use rustc_hash::{FxHashMap, FxHashSet};

pub use code::STOPPED;
use messages::Messages;
use scope::Scope;

use crate::context::Context;
use crate::declare::{Declared, Outline, Shapes};
use crate::names::Names;
use crate::symbol::ShapeId;
use crate::types::{Properties, Signatures};

/// The part of the typed tree that a program has no table for, until it is lowered.
#[derive(Default)]
pub struct Unlowered<'a> {
    /// The `check`s. Each body is the refusal, which runs if the condition does not hold.
    pub checks: Vec<(ActionId, Guarded)>,
    pub turn_rules: Vec<(Option<SmolStr>, Filter, Guarded)>,
    /// Each with what it is nested in, if anything.
    pub start_rules: Vec<(Option<Filter>, Guarded)>,
    /// Each with the variable that holds the turn on which it is due.
    pub timers: Vec<(VariableId, Block)>,
    /// Those of them that are started in seconds.
    pub real_timers: FxHashSet<VariableId>,
    pub scenes: Vec<Scene>,
    /// By the key of the variable or property that each keeps.
    pub histories: BTreeMap<SmolStr, History>,
    /// The functions that are conditions or adjectives.
    pub conditions: Vec<FunctionId>,
    /// The functions that are used as values.
    pub valued: FxHashSet<FunctionId>,
    /// The passages that `now` assigns. The rest are first values.
    pub assigned_prose: FxHashSet<ProseId>,
    /// The code that has no name for saves to know it by, in the order met.
    pub awaiting_keys: Vec<UnnamedCode<'a>>,
}

/// A block and a condition, which share a frame.
pub struct Guarded {
    pub when: Option<Expr>,
    pub body: Block,
}

/// What keeps track of a condition that `ever` or its like asks about.
pub struct History {
    pub root: Root,
    /// It runs last in each turn.
    pub update: Block,
    /// It runs as the story starts too.
    pub counts_start: bool,
}

pub struct Scene {
    pub during: VariableId,
    pub happened: VariableId,
    pub is_recurring: bool,
    pub beginning: Guarded,
    pub endings: Vec<Guarded>,
}

/// A piece of code that has no name, and that a save must find again.
pub struct UnnamedCode<'a> {
    pub kind: UnnamedKind,
    pub at: Location,
    /// The declaration that it is in, and which part of it.
    pub path: [&'a str; 2],
    pub has_this: bool,
}

pub enum UnnamedKind {
    /// An `award`, or varying prose. These are met in order of id.
    Counter,
    /// The counter of a once-only choice.
    Choice,
    /// The function by which a dialogue goes on from some choices, or after a `talk`.
    Choices(FunctionId),
    Return(FunctionId),
    /// With the locals that it captures.
    Prose(ProseId, Vec<u32>),
}

struct Checker<'a> {
    cx: &'a Context<'a>,
    declared: &'a Declared<'a>,
    names: &'a Names<'a>,
    shapes: &'a Shapes<'a>,
    outline: &'a Outline<'a>,
    signatures: &'a Signatures<'a>,
    properties: &'a Properties<'a>,
    program: Program,
    out: Unlowered<'a>,
    scope: Scope<'a>,
    /// What each function gives, once that is known.
    results: Vec<Option<TypeId>>,
    /// Functions that were used before that was known.
    awaited: Vec<FunctionId>,
    /// What each built-in function that has been used takes and gives.
    builtins: FxHashMap<Builtin, TypeId>,
    counters: FxHashMap<Location, CounterId>,
    /// What has been made for `original`, by the place of the code and the action that it is for.
    originals: FxHashMap<(Location, Option<ActionId>), (FunctionId, Vec<usize>)>,
    messages: Messages<'a>,
    dialogues: dialogue::Dialogues<'a>,
}

pub fn check<'a>(
    cx: &'a Context<'a>,
    declared: &'a Declared<'a>,
    signatures: &'a Signatures<'a>,
    program: Program,
) -> (Program, Unlowered<'a>) {
    let (awaited, builtins, counters, originals) = Default::default();
    let mut checker = Checker {
        cx,
        declared,
        names: &declared.names,
        shapes: &declared.shapes,
        outline: &declared.outline,
        signatures,
        properties: &signatures.properties,
        program,
        out: Unlowered::default(),
        scope: Scope::new("", ""),
        results: signatures.functions.iter().map(|function| function.gives).collect(),
        awaited,
        builtins,
        counters,
        originals,
        messages: Messages::new(cx, &declared.outline),
        dialogues: Default::default(),
    };
    checker.program.variables[VariableId::PLAYER.index()].initial = checker.program.player.into();
    checker.prepare_dialogues();
    checker.infer_results();
    checker.compile_usual_fields();
    checker.compile_functions();
    checker.compile_variables();
    checker.compile_things();
    checker.compile_exits();
    checker.compile_topics();
    checker.compile_opening();
    checker.compile_actions();
    checker.compile_rules();
    checker.compile_timeline();
    checker.compile_questions();
    checker.compile_goals();
    checker.compile_dialogues();
    checker.compile_messages();
    checker.check_pack_variables();
    (checker.program, checker.out)
}

impl Checker<'_> {
    /// What admits a thing and its copies, or everything of a kind.
    fn filter_of(&self, shape: ShapeId, span: Span) -> Filter {
        if self.cx.affords(self.shapes[shape].count(), span) { self.shapes[shape].filter() } else { Filter::default() }
    }

    fn room_named(&self, name: Name) -> Option<ShapeId> {
        crate::declare::room_named(self.cx, self.names, self.shapes, name)
    }

    /// The thing or kind that a type stands for, if it says.
    fn shape_of(&self, ty: TypeId) -> Option<ShapeId> {
        self.shapes.of_type.get(&ty).copied()
    }
}
