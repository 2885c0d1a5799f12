//! Statements.

use prithee_model::{Ending, Join};
use prithee_story::{BinaryOp, Builtin, Expr, ExprKind, Place, Root, Statement, StatementKind, TypeId};
use prithee_syntax::Span;
use prithee_syntax::tree::{self, Argument, Name, Node, PrintMode, Statement as Written};
use prithee_world::{Decimal, Value};

use super::{FAULTY, Found, placed};
use crate::check::Checker;
use crate::nodes::{binary, node, nothing, number, truth};
use crate::symbol::{Space, Symbol};

/// What a timer's variable holds while it is not counting.
pub const STOPPED: i64 = prithee_story::RealTimer::STOPPED;

impl<'a> Checker<'a> {
    pub fn statements(&mut self, block: &'a tree::Block<'a>) -> Vec<Statement> {
        let outer = self.scope.names.len();
        let statements = self.statements_in_place(block);
        self.scope.names.truncate(outer);
        statements
    }

    /// The names that these declare stay in sight.
    pub fn statements_in_place(&mut self, block: &'a [Node<Written<'a>>]) -> Vec<Statement> {
        let mut statements = Vec::with_capacity(block.len());
        for line in block {
            statements.extend(self.step(line).map(|kind| Statement { at: self.cx.at(line.span), kind }));
        }
        statements
    }

    /// `None` for a statement that is faulty.
    fn step(&mut self, line: &'a Node<Written<'a>>) -> Option<StatementKind> {
        Some(match &line.kind {
            Written::If(branches) => {
                let (tested, otherwise) = self.branches(branches, Self::statements);
                StatementKind::If(tested, otherwise)
            }
            Written::For(each, body) => self.for_each(each, body),
            Written::While(condition, body) => {
                StatementKind::While(self.typed(condition, TypeId::TRUTH), self.loop_body(body))
            }
            _ => return self.simple_step(line),
        })
    }

    fn for_each(&mut self, each: &'a tree::Each<'a>, body: &'a tree::Block<'a>) -> StatementKind {
        let (mut selection, item) = self.selection(each);
        let holding = self.holding_of_item(&selection.source, item);
        self.scope.name_of(selection.local).into_iter().for_each(|name| name.holding = holding.clone());
        let body = self.loop_body(body);
        selection.position = self.scope.names.pop().and_then(|name| name.position);
        StatementKind::For(selection, body)
    }

    fn loop_body(&mut self, body: &'a tree::Block<'a>) -> Vec<Statement> {
        let outer = std::mem::replace(&mut self.scope.is_in_loop, true);
        let body = self.statements(body);
        self.scope.is_in_loop = outer;
        body
    }

    /// Those that hold no block are kept apart, so that each level of nesting takes little of the stack.
    fn simple_step(&mut self, line: &'a Node<Written<'a>>) -> Option<StatementKind> {
        Some(match &line.kind {
            Written::Error => return None,
            Written::Say(manner, value) => StatementKind::Say(self.printable(value), join(*manner)),
            Written::Refuse(words) => StatementKind::Refuse(self.words_or_blank(words.as_ref())),
            Written::Now(claim) => self.make_so(claim, true)?,
            Written::Assign(place, operator, value) => self.assign(place, *operator, value)?,
            Written::Move(thing, holder) => {
                let name = Some(self.cx.text(thing.span)).filter(|&name| name != "this").unwrap_or(self.scope.path[0]);
                self.program.moved_by_name.insert(name.into());
                StatementKind::Move(self.typed(thing, TypeId::THING), self.typed(holder, TypeId::THING))
            }
            Written::Remove(thing) => StatementKind::Move(self.typed(thing, TypeId::THING), nothing()),
            Written::Rename(thing, names) => StatementKind::Rename(
                self.typed(thing, TypeId::THING),
                names.iter().map(|it| self.typed(it, TypeId::TEXT)).collect(),
            ),
            Written::Let(variable) => self.local(variable),
            Written::Return(value) => self.returned(value.as_ref(), line.span)?,
            Written::Try(attempt) => StatementKind::Run(placed(self.tried(attempt), line.span)),
            Written::First(attempt) => StatementKind::First(self.attempt(attempt)?),
            Written::Redirect(attempt) => StatementKind::Redirect(self.attempt(attempt)?),
            Written::Continue => self.continued(line.span),
            Written::Ask(name, arguments) => self.ask(*name, arguments)?,
            Written::Award(points) => StatementKind::Award(self.counter(line.span), self.typed(points, TypeId::NUMBER)),
            Written::Win(words) => self.end(Ending::Won, words.as_ref(), line.span),
            Written::Lose(words) => self.end(Ending::Lost, words.as_ref(), line.span),
            Written::Start(timer, turns) => self.start_timer(*timer, turns)?,
            Written::StartInSeconds(timer, seconds) => self.start_real_timer(*timer, seconds)?,
            Written::Stop(timer) => self.set_timer(*timer, number(STOPPED))?,
            Written::Run(call) => self.run(call),
            Written::Break if self.scope.is_in_loop => StatementKind::Break,
            Written::Choices(_) | Written::Then | Written::Repeat(_) | Written::Break => self.dialogue_step(line)?,
            Written::Talk(_) | Written::Divert(_) | Written::Raise(_) => self.dialogue_step(line)?,
            Written::If(_) | Written::For(..) | Written::While(..) => return self.step(line),
        })
    }

    /// A dialogue goes no further than the end of the story.
    fn end(&mut self, ending: Ending, words: Option<&'a tree::Expr<'a>>, span: Span) -> StatementKind {
        let step = StatementKind::End(ending, self.words_or_blank(words));
        if self.scope.flow.is_some() { self.finally(Some(step), span) } else { step }
    }

    /// A call that only works out a value does nothing, which is seldom what was meant.
    fn run(&mut self, call: &'a tree::Expr<'a>) -> StatementKind {
        let expr = self.value(call, TypeId::UNKNOWN);
        if matches!(expr.kind, ExprKind::Builtin(Builtin::Picture | Builtin::Styled | Builtin::Link, _)) {
            return StatementKind::Say(expr, Join::Paragraph);
        }
        if let ExprKind::Builtin(builtin, args) = &expr.kind
            && let Some(first) = args.first().filter(|it| self.program.types.item(it.ty).is_some())
            && self.program.types.item(expr.ty).is_some()
            && *builtin != Builtin::Annotated
        {
            let help = format!("write `now {} = {}`", self.cx.text(super::span(first)), self.cx.text(call.span));
            let message = format!("`{}` gives a new list, and leaves this one as it is", builtin.name());
            self.cx.error("missing-now", call.span, message, help);
        }
        StatementKind::Run(expr)
    }

    pub fn words_or_blank(&mut self, words: Option<&'a tree::Expr<'a>>) -> Expr {
        let blank = || node(ExprKind::Constant(Value::text("")), TypeId::TEXT);
        words.map_or_else(blank, |words| self.typed(words, TypeId::TEXT))
    }

    fn returned(&mut self, value: Option<&'a tree::Expr<'a>>, span: Span) -> Option<StatementKind> {
        match (value, self.scope.gives) {
            (None, TypeId::NO_VALUE) => return Some(StatementKind::Return(None)),
            (Some(_), TypeId::NO_VALUE) => {
                let help = "write `return` alone, or give the function a type with `gives`";
                self.cx.error("bad-return", span, "there is nothing here to give a value to", help);
            }
            (None, gives) => {
                let message = format!("this must give {}", self.program.type_described(gives));
                self.cx.error("bad-return", span, message, "write `return VALUE`");
            }
            (Some(value), gives) => return Some(StatementKind::Return(Some(self.typed(value, gives)))),
        }
        None
    }

    fn continued(&self, span: Span) -> StatementKind {
        if !self.scope.may_continue {
            let help = "other rules carry on by themselves; `return` leaves one early";
            self.cx.error("misplaced-line", span, "`continue` belongs in an `instead` or `report` rule", help);
        }
        StatementKind::Continue
    }

    fn ask(&mut self, name: Name, arguments: &'a [Argument<'a>]) -> Option<StatementKind> {
        let id = self.names.resolve(&[Space::Question], name, "a question", Symbol::question)?;
        Some(StatementKind::Ask(id, self.arguments(name, &self.signatures.questions[id.index()].params, arguments)?))
    }

    fn set_timer(&self, name: Name, due: Expr) -> Option<StatementKind> {
        Some(StatementKind::Set(Root::Variable(self.timer_named(name)?).into(), due))
    }

    fn timer_named(&self, name: Name) -> Option<prithee_world::VariableId> {
        let timer = |symbol| if let Symbol::Timer(id) = symbol { Some(id) } else { None };
        self.names.resolve(&[Space::Timer], name, "a timer", timer)
    }

    /// It is 0 in the turn at whose end the timer runs, and -1 while that is stopped.
    pub fn turns_until(&mut self, name: Name, arguments: &[tree::Argument]) -> Found {
        let [tree::Argument { value: tree::Expr { kind: tree::ExprKind::Name(timer), .. }, .. }] = arguments else {
            self.cx.error(
                "argument-count",
                name.span,
                "this takes a timer's name",
                "write it like `turns_until(fuse)`",
            );
            return FAULTY;
        };
        let Some(due) = self.timer_named(*timer) else { return FAULTY };
        let [due, now] =
            [ExprKind::Variable(due), ExprKind::Builtin(Builtin::Turns, vec![])].map(|it| node(it, TypeId::NUMBER));
        let is_stopped = truth(binary(BinaryOp::Equal, due.clone(), number(STOPPED)));
        let left = node(binary(BinaryOp::Subtract, due, now), TypeId::NUMBER);
        (ExprKind::If(Box::new([is_stopped, number(-1), left])), TypeId::NUMBER)
    }

    /// A timer holds the count of ended turns at which it is due. The turn under way is not one of its turns.
    fn start_timer(&mut self, name: Name, turns: &'a tree::Expr<'a>) -> Option<StatementKind> {
        let counted = |kind| node(kind, TypeId::NUMBER);
        let now = if self.scope.is_opening { number(-1) } else { counted(ExprKind::Builtin(Builtin::Turns, vec![])) };
        let due = counted(binary(BinaryOp::Add, now, self.typed(turns, TypeId::NUMBER)));
        self.set_timer(name, counted(ExprKind::Builtin(Builtin::Max, vec![number(0), due])))
    }

    /// See [`RealTimer`](prithee_story::RealTimer) for what its variable then holds.
    fn start_real_timer(&mut self, name: Name, seconds: &'a tree::Expr<'a>) -> Option<StatementKind> {
        let counted = |kind| node(kind, TypeId::NUMBER);
        let thousand = node(ExprKind::Constant(Decimal::from(1000).into()), TypeId::DECIMAL);
        let exact = node(binary(BinaryOp::Multiply, self.typed(seconds, TypeId::DECIMAL), thousand), TypeId::DECIMAL);
        let whole = counted(ExprKind::Builtin(Builtin::Round, vec![exact]));
        let left = counted(ExprKind::Builtin(Builtin::Max, vec![number(1), whole]));
        let step = self.set_timer(name, counted(binary(BinaryOp::Subtract, number(STOPPED), left)))?;
        if let StatementKind::Set(Place { root: Root::Variable(id), .. }, _) = &step {
            self.out.real_timers.insert(*id);
        }
        Some(step)
    }
}

fn join(manner: PrintMode) -> Join {
    match manner {
        PrintMode::Say => Join::Paragraph,
        PrintMode::Add => Join::Sentence,
        PrintMode::Line => Join::Line,
        PrintMode::Note => Join::Note,
        PrintMode::Heading => Join::Heading,
    }
}
