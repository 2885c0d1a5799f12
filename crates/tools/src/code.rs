//! Goes through all the code of a program.

use prithee_story::{Block, Expr, Formula, Location, Place, Program, Statement, Step};

/// What a block is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Job {
    Rule,
    /// A `need`, `check`, `do` or `report`, by that name.
    Part(&'static str),
    /// An `every turn` or `on start` rule, a timer or a scene. The block starts by testing whether it is due.
    Timed,
    Topic,
    Handler,
    Function,
}

#[derive(Clone, Copy)]
pub(crate) enum Node<'p> {
    Step(&'p Step),
    Expr(&'p Expr),
}

/// Is given each node, and the place of the statement or formula that it is in.
pub(crate) type Visit<'v, 'p> = &'v mut dyn FnMut(Location, Node<'p>);

pub(crate) fn blocks(program: &Program) -> Vec<(Job, &Block)> {
    let mut found: Vec<_> = program.rules.iter().map(|rule| (Job::Rule, &rule.body)).collect();
    for action in &program.actions {
        let parts =
            [("need", &action.needs), ("check", &action.checks), ("do", &action.effects), ("report", &action.reports)];
        found.extend(parts.into_iter().flat_map(|(name, all)| all.iter().map(move |block| (Job::Part(name), block))));
    }
    found.extend(program.turn_rules.iter().map(|rule| (Job::Timed, &rule.body)));
    found.extend(program.start_rules.iter().map(|(_, body)| (Job::Timed, body)));
    found.extend(program.topics.iter().map(|topic| (Job::Topic, &topic.body)));
    for it in &program.questions {
        let ends = [&it.on_yes, &it.on_no, &it.on_answer, &it.on_cancel, &it.on_interrupt, &it.on_timeout];
        let handlers = ends.into_iter().flatten().chain(it.options.iter().map(|option| &option.body));
        found.extend(handlers.map(|block| (Job::Handler, block)));
    }
    // The body of a nested `on start` is kept as a function.
    let job = |key: &str| if key.starts_with("start/") { Job::Timed } else { Job::Function };
    found.extend(program.functions.iter().map(|function| (job(&function.key), &function.body)));
    found
}

/// The formulas that give words for the player, but for the first values of properties and variables.
pub(crate) fn wordings(program: &Program) -> Vec<&Formula> {
    let refusals = program.things.iter().flat_map(|room| &room.exits).flat_map(|exit| &exit.refusal);
    let questions = program.questions.iter();
    let prompts = questions.flat_map(|it| [&it.prompt].into_iter().chain(it.options.iter().map(|it| &it.label)));
    let messages = program.messages.values().map(|message| &message.text);
    program.opening.iter().chain(refusals).chain(prompts).chain(messages).collect()
}

/// The first statement that the author wrote in a [`Job::Timed`] block. It runs only when the block is due.
pub(crate) fn first_written(block: &Block) -> Option<Location> {
    let mut first = None;
    statements(&block.statements, &mut |at, _| first = first.or(Some(at).filter(|at| *at != block.at)));
    first
}

pub(crate) fn statements<'p>(all: &'p [Statement], visit: Visit<'_, 'p>) {
    for Statement { at, step } in all {
        visit(*at, Node::Step(step));
        operands(step).into_iter().for_each(|operand| expression(*at, operand, visit));
        match step {
            Step::If(branches, otherwise) => {
                branches.iter().map(|it| &it.1).chain([otherwise]).for_each(|body| statements(body, visit));
            }
            Step::For(_, body) | Step::While(_, body) => statements(body, visit),
            _ => {}
        }
    }
}

pub(crate) fn expression<'p>(at: Location, expr: &'p Expr, visit: Visit<'_, 'p>) {
    visit(at, Node::Expr(expr));
    expr.parts().into_iter().for_each(|inner| expression(at, inner, visit));
}

fn operands(step: &Step) -> Vec<&Expr> {
    match step {
        Step::Set(Place::Property(one, _), other) | Step::SetRelation(_, one, other, _) | Step::Move(one, other) => {
            vec![one, other]
        }
        Step::Say(it, _) | Step::Refuse(it) | Step::Set(_, it) | Step::SetTrait(it, ..) | Step::While(it, _) => {
            vec![it]
        }
        Step::Run(it) | Step::Award(_, it) | Step::End(_, it) => vec![it],
        Step::Rename(thing, names) => [thing].into_iter().chain(names).collect(),
        Step::If(branches, _) => branches.iter().map(|(condition, _)| condition).collect(),
        Step::For(selection, _) => selection.parts(),
        Step::Return(value) => value.iter().collect(),
        Step::First(attempt) | Step::Redirect(attempt) => attempt.parts(),
        Step::Ask(_, args) => args.iter().collect(),
        Step::Continue => Vec::new(),
    }
}
