//! Goes through all the code of a program, and all the values that are written in it.

use prithee_world::Value;

use crate::builtin::Builtin;
use crate::code::{Attempt, Block, Expr, ExprKind, Formula, Statement, StatementKind};
use crate::program::{Function, LIBRARY_PREFIX, Program};
use crate::source::Location;
use crate::thing::Template;

/// What a block is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockRole {
    Rule,
    /// A `need`, `check`, `do` or `report`, by that name.
    Part(&'static str),
    /// An `every turn` or `on start` rule, a timer or a scene. The block starts by testing whether it is due.
    Timed,
    Topic,
    Handler,
    Function,
    /// A rule, part or message that has been replaced, and that its replacement calls as `original`.
    Original,
}

#[derive(Clone, Copy)]
pub enum Node<'p> {
    Statement(&'p StatementKind),
    Expr(&'p Expr),
}

impl<'p> Node<'p> {
    /// What it attempts, if it is a `try`, `first` or `redirect`.
    pub fn attempt(self) -> Option<&'p Attempt> {
        match self {
            Self::Statement(StatementKind::First(attempt) | StatementKind::Redirect(attempt)) => Some(attempt),
            Self::Expr(Expr { kind: ExprKind::Try(attempt), .. }) => Some(attempt),
            _ => None,
        }
    }

    pub fn kind(self) -> Option<&'p ExprKind> {
        if let Self::Expr(expr) = self { Some(&expr.kind) } else { None }
    }
}

/// Is given each node, and the place of the statement or formula that it is in.
pub type Visit<'v, 'p> = &'v mut dyn FnMut(Location, Node<'p>);

pub fn blocks(program: &Program) -> Vec<(BlockRole, &Block)> {
    let mut found: Vec<_> = program.rules.iter().map(|rule| (BlockRole::Rule, &rule.body)).collect();
    for action in &program.actions {
        let parts =
            [("need", &action.needs), ("check", &action.checks), ("do", &action.effects), ("report", &action.reports)];
        found.extend(
            parts.into_iter().flat_map(|(name, all)| all.iter().map(move |block| (BlockRole::Part(name), block))),
        );
    }
    found.extend(program.turn_rules.iter().map(|rule| (BlockRole::Timed, &rule.body)));
    found.extend(program.start_rules.iter().map(|(_, body)| (BlockRole::Timed, body)));
    found.extend(program.topics.iter().map(|topic| (BlockRole::Topic, &topic.body)));
    for it in &program.questions {
        let ends = [&it.on_yes, &it.on_no, &it.on_answer, &it.on_cancel, &it.on_interrupt];
        // A dialogue's are only calls into the library.
        let ends = ends.into_iter().filter(|_| !it.is_of_dialogue()).chain([&it.on_timeout]);
        let handlers = ends.flatten().chain(it.options.iter().map(|option| &option.body));
        found.extend(handlers.map(|block| (BlockRole::Handler, block)));
    }
    found.extend(program.functions.iter().map(|function| (role_of(function), &function.body)));
    found
}

/// A nested `on start` and an original are kept as functions, under keys that no author can write.
pub fn role_of(function: &Function) -> BlockRole {
    match function.key.trim_start_matches(LIBRARY_PREFIX).split_once('/') {
        Some(("start", _)) => BlockRole::Timed,
        Some(("dialogue", _)) | None => BlockRole::Function,
        Some(("original", rest)) if rest.starts_with("function/") => BlockRole::Function,
        Some(_) => BlockRole::Original,
    }
}

/// The formulas that give words for the player, but for the first values of properties and variables.
pub fn wordings(program: &Program) -> Vec<&Formula> {
    let refusals = program.things.iter().flat_map(|room| &room.exits).flat_map(|exit| exit.refusal.as_deref());
    let questions = program.questions.iter();
    let prompts = questions.flat_map(|it| [&it.prompt].into_iter().chain(it.options.iter().map(|it| &it.label)));
    let messages = program.messages.values().map(|message| &message.text);
    program.opening.iter().chain(refusals).chain(prompts).chain(messages).collect()
}

/// The formulas that decide something, and give no words.
fn conditions(program: &Program) -> Vec<&Formula> {
    let mut found: Vec<_> = program.rules.iter().flat_map(|rule| &rule.when).collect();
    for action in &program.actions {
        found.extend(action.slots.iter().flat_map(|slot| &slot.default));
        let patterns = action.grammar.iter().flat_map(|it| &it.when);
        found.extend(
            action.expects.iter().chain(&action.prefers).chain(&action.all).chain(patterns).map(|it| &it.condition),
        );
        found.extend(action.offers.iter().map(|it| &it.condition));
    }
    found.extend(program.things.iter().flat_map(|room| &room.exits).flat_map(|exit| exit.when.as_deref()));
    found.extend(program.topics.iter().flat_map(|topic| &topic.when));
    for question in &program.questions {
        found.extend(question.among.iter().chain(question.options.iter().flat_map(|option| &option.when)));
    }
    found
}

pub fn formulas(program: &Program) -> Vec<&Formula> {
    let passages = program.prose.iter().map(|passage| &passage.text);
    wordings(program).into_iter().chain(conditions(program)).chain(passages).collect()
}

/// Every node of every block and formula. A node comes before its parts.
pub fn everything<'p>(program: &'p Program, visit: Visit<'_, 'p>) {
    blocks(program).into_iter().for_each(|(_, block)| statements(&block.statements, visit));
    for formula in formulas(program) {
        expression(formula.at, &formula.expr, visit);
    }
}

/// The room, direction and goal of each change to an exit in the story's own code, as far as they are named outright.
pub fn exits_made(program: &Program) -> Vec<(Location, [Option<&Value>; 3])> {
    let mut found = Vec::new();
    everything(program, &mut |at, node| {
        let args = match node.kind() {
            Some(ExprKind::Builtin(Builtin::SetExit, args)) => args,
            Some(ExprKind::Call(id, args)) if program.functions[id.index()].key == "join_rooms" => args,
            _ => return,
        };
        found.extend((!program.is_library(at)).then(|| (at, [0, 1, 2].map(|at| args[at].constant()))));
    });
    found
}

/// What each thing and kind says about itself.
pub fn templates(program: &Program) -> impl Iterator<Item = &Template> {
    let kinds = program.traits.iter().filter_map(|kind| kind.kind.as_deref());
    program.things.iter().map(|thing| &*thing.template).chain(kinds)
}

/// Every first value and constant, with all that is inside it.
pub fn written_values(program: &Program) -> Vec<&Value> {
    let mut found: Vec<_> = templates(program).flat_map(|it| &it.properties).map(|(_, value)| value).collect();
    found.extend(program.variables.iter().chain(&program.properties).map(|it| &it.initial));
    found.extend(program.types.records.iter().flat_map(|it| &it.fields).flat_map(|field| &field.usual));
    everything(program, &mut |_, node| found.extend(if let Node::Expr(it) = node { it.constant() } else { None }));
    found.into_iter().flat_map(within).collect()
}

/// A value, and every value inside it at any depth.
pub fn within(value: &Value) -> impl Iterator<Item = &Value> {
    let (mut next, mut waiting) = (Some(value), Vec::new());
    std::iter::from_fn(move || {
        let value = next.take().or_else(|| waiting.pop())?;
        match value {
            Value::List(items) | Value::Record(_, items) => waiting.extend(items.iter().rev()),
            Value::Map(entries) => waiting.extend(entries.iter().rev().flat_map(|(key, value)| [value, &key.0])),
            Value::Action(action) => waiting.extend(action.args.iter().rev()),
            Value::Assigned(assigned) => waiting.extend(assigned.locals.iter().rev()),
            Value::Nothing | Value::Truth(_) | Value::Number(_) | Value::Amount(_) | Value::Named(_) => {}
            Value::Thing(_) | Value::Subject(_) | Value::Noun(_) | Value::Direction(_) => {}
            Value::Text(_) | Value::Prose(..) | Value::Function(_) | Value::Relation(_) => {}
        }
        Some(value)
    })
}

/// The first statement that the author wrote in a [`BlockRole::Timed`] block. It runs only when the block is due.
pub fn first_written(block: &Block) -> Option<Location> {
    first_under(block.at, &block.statements)
}

/// Each `on` rule of a function: where it is, and its first statement, which runs only when it applies.
pub fn rules_on(function: &Function) -> impl Iterator<Item = (Location, Location)> {
    let rules = function.body.statements.iter().filter(|it| function.rules.contains(&it.at));
    rules.filter_map(|rule| Some((rule.at, first_under(rule.at, std::slice::from_ref(rule))?)))
}

fn first_under(header: Location, all: &[Statement]) -> Option<Location> {
    let mut first = None;
    statements(all, &mut |at, _| first = first.or(Some(at).filter(|at| *at != header)));
    first
}

pub fn statements<'p>(all: &'p [Statement], visit: Visit<'_, 'p>) {
    for Statement { at, kind } in all {
        visit(*at, Node::Statement(kind));
        kind.parts().into_iter().for_each(|part| expression(*at, part, visit));
        kind.bodies().into_iter().for_each(|body| statements(body, visit));
    }
}

pub fn expression<'p>(at: Location, expr: &'p Expr, visit: Visit<'_, 'p>) {
    visit(at, Node::Expr(expr));
    expr.for_each_part(&mut |inner| expression(at, inner, visit));
}
