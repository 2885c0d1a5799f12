//! Dialogues, which the runtime has no notion of.
//!
//! A dialogue is cut into functions at each place where it may wait, and each run of choices becomes a question. Where it
//! waits is a value that the library's `dialogue` module keeps, so it is saved, undone and searched like any other.

mod menus;
mod statements;
mod stretches;
mod tallies;

use std::collections::VecDeque;

use prithee_model::{SmolStr, ThingId};
use prithee_story::{
    Block, DIALOGUE_PREFIX, Expr, ExprKind, Function, FunctionId, Location, Root, Statement, StatementKind, Type,
    TypeId,
};
use prithee_syntax::Span;
use prithee_world::{Value, VariableId};
use rustc_hash::FxHashMap;

pub use stretches::Flow;
use stretches::Stretch;
pub use tallies::TALLIES;

use super::Checker;
use super::scope::{Origin, Scope};
use crate::nodes::{boolean, each_as_this, node, nothing};

#[derive(Default)]
pub struct Dialogues<'a> {
    /// In the order of the outline.
    all: Vec<Dialogue>,
    of_topics: FxHashMap<ThingId, usize>,
    /// Where each named choice is counted.
    choice_tallies: Vec<Root>,
    /// The functions and variables of the library's module, by name.
    functions: FxHashMap<SmolStr, FunctionId>,
    variables: FxHashMap<SmolStr, VariableId>,
    /// Of the dialogue that is being compiled, the stretches that are still to do.
    waiting: VecDeque<Stretch<'a>>,
    /// Its variables that hold local names while it waits: for each name, by type and by how many it hides.
    stored_locals: FxHashMap<SmolStr, Vec<(TypeId, usize, VariableId)>>,
    /// How many of its questions have had each digest.
    digests: FxHashMap<u64, usize>,
}

struct Dialogue {
    key: SmolStr,
    /// Takes the speaker, and then the parameters.
    entry: FunctionId,
    /// Takes the parameters.
    on_cancel: Option<FunctionId>,
    /// A topic has none.
    tally: Option<Root>,
}

impl<'a> Checker<'a> {
    /// Makes what any code may refer to.
    pub fn prepare_dialogues(&mut self) {
        if self.outline.dialogues.is_empty() {
            return;
        }
        let is_librarys = |module| self.cx.package_of(module) == prithee_story::PackageId::LIBRARY;
        let functions = (0..).map(FunctionId).zip(&self.outline.functions).map(|(id, it)| (id, it.original()));
        self.dialogues.functions =
            functions.filter(|it| is_librarys(it.1.module)).map(|(id, it)| (it.tree.name.text.into(), id)).collect();
        let variables = self.outline.variables.iter().filter(|it| is_librarys(it.1.module));
        self.dialogues.variables = variables.map(|(id, it)| (it.tree.name.text.into(), *id)).collect();

        for (index, outline) in self.outline.dialogues.iter().enumerate() {
            self.cx.enter(outline.body);
            let key =
                outline.topic.map_or(self.cx.key(outline.id.text), |it| self.program.things[it.index()].key.clone());
            let params = self.signatures.dialogues[index].params.iter().map(|param| param.1);
            let entry = self.add_function(&key, [TypeId::THING].into_iter().chain(params).collect());
            let tally = outline.declaration.map(|_| self.add_tally(index, outline.id));
            self.dialogues.of_topics.extend(outline.topic.map(|topic| (topic, index)));
            self.dialogues.all.push(Dialogue { key, entry, on_cancel: None, tally });
        }
        for &(dialogue, name) in &self.outline.choices {
            self.cx.enter(self.outline.dialogues[dialogue].body);
            let tally = self.add_tally(dialogue, name);
            self.dialogues.choice_tallies.push(tally);
        }
    }

    pub fn compile_dialogues(&mut self) {
        for (index, outline) in self.outline.dialogues.iter().enumerate() {
            let (body, span) = (self.cx.enter(outline.body), outline.id.span);
            let (written, params) =
                (outline.declaration.map_or(&[][..], |it| &it.parameters), &self.signatures.dialogues[index].params);
            let mut scope = self.scope_with(outline.id, written, params);
            if let Some(owner) = outline.owner {
                (scope.path, scope.this) = ([self.shapes[owner].id, outline.id.text], Some(owner));
            }
            scope.topic = outline.topic;
            (self.dialogues.stored_locals, self.dialogues.digests) = Default::default();

            if let Some(on_cancel) = outline.declaration.and_then(|it| it.on_cancel.as_ref()) {
                let id = self.add_part(index, params.iter().map(|param| param.1).collect());
                self.program.functions[id.index()].body = self.block(scope.clone(), span, on_cancel);
                self.dialogues.all[index].on_cancel = Some(id);
            }
            self.scope = scope;
            let start = self.add_stretch(body, Flow::of(index), span);
            self.compile_entry(index, start.function, span);
            while let Some(stretch) = self.dialogues.waiting.pop_front() {
                self.compile_stretch(stretch);
            }
        }
    }

    fn compile_entry(&mut self, index: usize, start: FunctionId, span: Span) {
        let (outline, params) = (&self.outline.dialogues[index], &self.signatures.dialogues[index].params);
        self.scope = Scope::new("", "");
        let given = node(ExprKind::Local(self.scope.hidden()), TypeId::THING);
        let who = self.sole_speaker(index).unwrap_or(given);
        params.iter().for_each(|&(name, ty)| _ = self.scope.add_param(name, ty, Origin::Written));
        self.scope.params = self.scope.frame;

        let is_insistent = boolean(outline.declaration.is_some_and(|it| it.is_insistent));
        let enter = self.library_call("dialogue_enter", vec![self.name_of_dialogue(index), who, is_insistent]);
        let count = self.dialogues.all[index].tally.clone().map(tallies::count_one);
        let steps = count.into_iter().chain([run(start, self.names_in_sight())]).collect();
        let steps = [StatementKind::Run(enter), self.as_owner(index, span, steps)];
        let body = self.block_of(span, at_place(self.cx.at(span), steps));
        self.program.functions[self.dialogues.all[index].entry.index()].body = body;
    }

    /// Runs some steps with the speaker as `this`, or in a dialogue that is nested in nothing, with no `this`.
    fn as_owner(&mut self, dialogue: usize, span: Span, steps: Vec<StatementKind>) -> StatementKind {
        let things = self.program.types.id(Type::List(TypeId::THING));
        let source = node(ExprKind::List(vec![self.this_of(dialogue)]), things);
        StatementKind::For(each_as_this(self.scope.hidden(), source), at_place(self.cx.at(span), steps))
    }

    /// The one thing that a dialogue is nested in, unless that is a kind or has copies.
    fn sole_speaker(&self, dialogue: usize) -> Option<Expr> {
        let owner = self.outline.dialogues[dialogue].owner.filter(|_| !self.is_shared(dialogue))?;
        Some(node(ExprKind::Constant(self.shapes[owner].things().next().into()), TypeId::THING))
    }

    fn this_of(&self, dialogue: usize) -> Expr {
        self.outline.dialogues[dialogue].owner.map_or_else(nothing, |_| self.library_variable("speaker"))
    }

    fn add_function(&mut self, key: &str, params: Vec<TypeId>) -> FunctionId {
        let ty = self.program.types.id(Type::Function(params.into(), TypeId::NO_VALUE));
        let key = format!("{DIALOGUE_PREFIX}{key}").into();
        self.program.functions.push(Function::new(key, ty, Block::default()));
        FunctionId::at(self.program.functions.len() - 1)
    }

    /// A function that no save names.
    fn add_part(&mut self, dialogue: usize, params: Vec<TypeId>) -> FunctionId {
        self.add_function(&format!("{}/{}", self.dialogues.all[dialogue].key, self.program.functions.len()), params)
    }

    fn function_as_value(&mut self, id: FunctionId) -> Expr {
        self.out.valued.insert(id);
        node(ExprKind::Constant(Value::Function(id)), self.program.functions[id.index()].ty)
    }

    fn name_of_dialogue(&self, index: usize) -> Expr {
        node(ExprKind::Constant(Value::text(&self.dialogues.all[index].key)), TypeId::TEXT)
    }

    fn library_call(&self, name: &str, args: Vec<Expr>) -> Expr {
        let Some(&id) = self.dialogues.functions.get(name) else { return nothing() };
        node(ExprKind::Call(id, args), self.results[id.index()].unwrap_or_default())
    }

    fn library_variable(&self, name: &str) -> Expr {
        let Some(&id) = self.dialogues.variables.get(name) else { return nothing() };
        node(ExprKind::Variable(id), self.program.variables[id.index()].ty)
    }

    /// The values of the local names.
    fn names_in_sight(&self) -> Vec<Expr> {
        self.scope.names.iter().map(|name| node(ExprKind::Local(name.local.unwrap_or_default()), name.ty)).collect()
    }
}

fn run(function: FunctionId, args: Vec<Expr>) -> StatementKind {
    StatementKind::Run(node(ExprKind::Call(function, args), TypeId::NO_VALUE))
}

fn at_place(at: Location, steps: impl IntoIterator<Item = StatementKind>) -> Vec<Statement> {
    steps.into_iter().map(|kind| Statement { at, kind }).collect()
}

/// Several steps as one.
fn together(at: Location, steps: impl IntoIterator<Item = StatementKind>) -> StatementKind {
    StatementKind::If(Vec::new(), at_place(at, steps))
}
