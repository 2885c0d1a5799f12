//! Cuts a dialogue into stretches that run without waiting. Each is a function of the local names in sight, and ends by
//! calling whatever comes next.

use prithee_story::{Expr, ExprKind, FunctionId, Root, Statement, StatementKind, TypeId, Variable};
use prithee_syntax::Span;
use prithee_syntax::tree::{self, Node, Statement as Written};
use prithee_world::{CounterId, VariableId};

use super::{at_place, run};
use crate::check::scope::{LocalName, Scope};
use crate::check::{Checker, UnnamedKind};
use crate::nodes::{boolean, node};

/// A stretch to go to. It takes the first so many of the names in sight.
#[derive(Clone, Copy)]
pub struct Jump {
    pub function: FunctionId,
    names: usize,
}

/// Where code in a dialogue goes next. Where there is no jump, the dialogue ends.
#[derive(Clone, Default)]
pub struct Flow {
    pub dialogue: usize,
    /// At the end of its block.
    pub next: Option<Jump>,
    /// Within a `repeat`, what follows that.
    pub after_loop: Option<Option<Jump>>,
    /// It is in a `repeat`, and in none of the choices there.
    pub is_looping: bool,
    /// The marks of the once-only choices that it is in.
    pub within: Vec<CounterId>,
}

impl Flow {
    pub(super) fn of(dialogue: usize) -> Self {
        Self { dialogue, ..Self::default() }
    }
}

pub(super) struct Stretch<'a> {
    function: FunctionId,
    lines: &'a [Node<Written<'a>>],
    scope: Scope<'a>,
    span: Span,
}

impl<'a> Checker<'a> {
    /// Leaves some lines to be compiled later, so that a long dialogue takes no more of the stack than a short one.
    pub(super) fn add_stretch(&mut self, lines: &'a [Node<Written<'a>>], flow: Flow, span: Span) -> Jump {
        let jump = self.add_jump(flow.dialogue, span);
        let scope = self.scope_of_stretch(0, flow);
        self.dialogues.waiting.push_back(Stretch { function: jump.function, lines, scope, span });
        jump
    }

    pub(super) fn add_jump(&mut self, dialogue: usize, span: Span) -> Jump {
        if !self.cx.affords(self.scope.names.len() * 8, span) {
            self.scope.names.clear();
        }
        let params = self.scope.names.iter().map(|name| name.ty).collect();
        Jump { function: self.add_part(dialogue, params), names: self.scope.names.len() }
    }

    /// A frame whose parameters are the names in sight, after so many others.
    pub(super) fn scope_of_stretch(&self, others: u32, flow: Flow) -> Scope<'a> {
        let renumbered =
            |(name, local): (&LocalName, u32)| LocalName { local: Some(local), first: None, ..name.clone() };
        let names: Vec<_> = self.scope.names.iter().zip(others..).map(renumbered).collect();
        let (&Scope { path, this, topic, .. }, params) = (&self.scope, others + names.len() as u32);
        Scope { path, this, topic, names, params, frame: params, flow: Some(flow), ..Scope::new("", "") }
    }

    pub(super) fn compile_stretch(&mut self, Stretch { function, lines, scope, span }: Stretch<'a>) {
        let flow = scope.flow.clone().unwrap_or_default();
        self.scope = scope;
        let statements = self.lines_until_pause(lines, &flow, span);
        self.program.functions[function.index()].body = self.block_of(span, statements);
    }

    pub(super) fn jump(&self, jump: Option<Jump>) -> Option<StatementKind> {
        jump.map(|jump| run(jump.function, self.names_in_sight().into_iter().take(jump.names).collect()))
    }

    /// Lines up to the first that may wait. Each way through that one goes on to the rest.
    fn lines_until_pause(&mut self, lines: &'a [Node<Written<'a>>], flow: &Flow, span: Span) -> Vec<Statement> {
        let (outer, plain) = (self.scope.names.len(), lines.iter().take_while(|it| !it.kind.may_pause()).count());
        let mut statements = self.statements_in_place(&lines[..plain]);
        if let [line, rest @ ..] = &lines[plain..] {
            let next = if rest.is_empty() { flow.next } else { Some(self.add_stretch(rest, flow.clone(), line.span)) };
            self.check_apart(line, rest.first());
            let steps = self.pausing_line(line, &Flow { next, ..flow.clone() });
            statements.extend(at_place(self.cx.at(line.span), steps));
        } else {
            statements.extend(at_place(self.cx.at(span), self.jump(flow.next)));
        }
        self.scope.names.truncate(outer);
        statements
    }

    fn pausing_line(&mut self, line: &'a Node<Written<'a>>, flow: &Flow) -> Vec<StatementKind> {
        match &line.kind {
            Written::If(branches) => {
                let (mut tested, mut otherwise) = (Vec::new(), at_place(self.cx.at(line.span), self.jump(flow.next)));
                for (condition, body) in branches {
                    let condition = condition.as_ref().map(|condition| self.typed(condition, TypeId::TRUTH));
                    match (condition, self.lines_until_pause(body, flow, line.span)) {
                        (Some(condition), body) => tested.push((condition, body)),
                        (None, body) => otherwise = body,
                    }
                }
                vec![StatementKind::If(tested, otherwise)]
            }
            Written::Repeat(body) => {
                if !body.iter().any(|line| line.kind.may_pause()) && !self.cx.report.has_gaps() {
                    let (word, help) =
                        (Span { end: line.span.start + 6, ..line.span }, "add a `choice`, or use `while`");
                    self.cx.error("missing-line", word, "this `repeat` never waits for the player", help);
                }
                let again = self.add_jump(flow.dialogue, line.span);
                let inner = Flow { next: Some(again), after_loop: Some(flow.next), is_looping: true, ..flow.clone() };
                let scope = self.scope_of_stretch(0, inner);
                self.dialogues.waiting.push_back(Stretch {
                    function: again.function,
                    lines: body,
                    scope,
                    span: line.span,
                });
                self.jump(Some(again)).into_iter().collect()
            }
            Written::Talk(written) => {
                let Some(call) = self.entry_call(written) else { return Vec::new() };
                let step = self.add_waiting_place(flow, flow.next, UnnamedKind::Return, written.name.span);
                self.wait(flow.dialogue, step, false).into_iter().chain([call]).collect()
            }
            Written::Choices(menu) => self.menu(menu, flow, line.span),
            _ => Vec::new(),
        }
    }

    /// An author who wraps some choices in an `if` means them to be offered with their neighbours, and they would not be.
    fn check_apart(&self, line: &Node<Written>, next: Option<&Node<Written>>) {
        let opens_with_choices = |line: &Node<Written>| {
            matches!(line.kind, Written::If(_))
                && line.kind.bodies().iter().any(|body| matches!(body, [Node { kind: Written::Choices(_), .. }]))
        };
        let is_menu = |line: &Node<Written>| matches!(line.kind, Written::Choices(_)) || opens_with_choices(line);
        if let Some(next) = next.filter(|&next| is_menu(line) && is_menu(next))
            && let Some(wrapped) = [line, next].into_iter().find(|it| opens_with_choices(it))
        {
            let message = "the choices in this `if` would not be offered with those beside it";
            let help = "give each a `when`, as in `choice \"…\" when lamp is lit`, or put `then` between the two";
            self.cx.error("misplaced-line", Span { end: wrapped.span.start + 2, ..wrapped.span }, message, help);
        }
    }

    /// The function by which a dialogue goes on from a place where it has waited, or learns that it never will.
    pub(super) fn add_waiting_place(
        &mut self,
        flow: &Flow,
        next: Option<Jump>,
        kind: fn(FunctionId) -> UnnamedKind,
        span: Span,
    ) -> FunctionId {
        let (id, at) = (self.add_part(flow.dialogue, vec![TypeId::TRUTH]), self.cx.at(span));
        self.note_unnamed(kind(id), at);
        let scope = Scope { params: 1, ..self.scope_of_stretch(1, flow.clone()) };
        let outer = std::mem::replace(&mut self.scope, scope);

        let stored_locals = self.stored_locals(flow.dialogue);
        self.program.functions[id.index()].stored_locals = stored_locals.iter().map(|it| it.0).collect();
        let mut steps = self.fetch_locals(flow.dialogue, 1);
        // A choice that was broken off has not been used up, since its block may hold what the player needs.
        let mut cancelled: Vec<_> = flow.within.iter().map(|&mark| StatementKind::Mark(mark, false)).collect();
        let names = self.signatures.dialogues[flow.dialogue].params.len();
        cancelled
            .extend(self.jump(self.dialogues.all[flow.dialogue].on_cancel.map(|function| Jump { function, names })));
        let is_cancelled = node(ExprKind::Local(0), TypeId::TRUTH);
        steps.push(StatementKind::If(vec![(is_cancelled, at_place(at, cancelled))], at_place(at, self.jump(next))));

        let step = self.as_owner(flow.dialogue, span, steps);
        self.program.functions[id.index()].body = self.block_of(span, at_place(at, [step]));
        self.scope = outer;
        id
    }

    /// Keeps the local names, and notes where the dialogue waits.
    pub(super) fn wait(&mut self, dialogue: usize, step: FunctionId, has_choices: bool) -> Vec<StatementKind> {
        let mut steps = self.keep_locals(dialogue);
        let args = vec![self.name_of_dialogue(dialogue), self.function_as_value(step), boolean(has_choices)];
        steps.push(StatementKind::Run(self.library_call("dialogue_wait", args)));
        steps
    }

    pub(super) fn keep_locals(&mut self, dialogue: usize) -> Vec<StatementKind> {
        let keep = |((variable, _), value): ((VariableId, TypeId), Expr)| {
            StatementKind::Set(Root::Variable(variable).into(), value)
        };
        self.stored_locals(dialogue).into_iter().zip(self.names_in_sight()).map(keep).collect()
    }

    /// Moves what was kept into a frame, after so many other values.
    pub(super) fn fetch_locals(&mut self, dialogue: usize, others: u32) -> Vec<StatementKind> {
        let fetch = |((variable, ty), local): ((VariableId, TypeId), u32)| {
            StatementKind::Set(Root::Local(local).into(), node(ExprKind::Variable(variable), ty))
        };
        let fetched = self.stored_locals(dialogue).into_iter().zip(others..).map(fetch);
        fetched.chain(self.clear_stored_locals(dialogue)).collect()
    }

    /// So that a save holds nothing of a dialogue that is over.
    pub(super) fn clear_stored_locals(&mut self, dialogue: usize) -> Vec<StatementKind> {
        let stored_locals = self.stored_locals(dialogue).into_iter();
        let blank = |ty| node(ExprKind::Constant(self.program.types.blank(ty)), ty);
        stored_locals.map(|(variable, ty)| StatementKind::Set(Root::Variable(variable).into(), blank(ty))).collect()
    }

    /// For each name in sight, the variable that holds it while the dialogue waits.
    fn stored_locals(&mut self, dialogue: usize) -> Vec<(VariableId, TypeId)> {
        let (at, mut met) = (self.cx.at(self.outline.dialogues[dialogue].id.span), rustc_hash::FxHashMap::default());
        let mut found = Vec::new();
        for LocalName { name, ty, .. } in &self.scope.names {
            let hides = *met.entry(name).and_modify(|count| *count += 1).or_insert(0_usize);
            let namesakes = self.dialogues.stored_locals.entry(name.clone()).or_default();
            let known = namesakes.iter().find(|it| (it.0, it.1) == (*ty, hides)).map(|it| it.2);
            let id = known.unwrap_or_else(|| {
                let id = VariableId::at(self.program.variables.len());
                namesakes.push((*ty, hides, id));
                let key = format!("{}/{name}/{}", self.dialogues.all[dialogue].key, namesakes.len()).into();
                self.program.variables.push(Variable { key, at, ty: *ty, initial: self.program.types.blank(*ty) });
                id
            });
            found.push((id, *ty));
        }
        found
    }

    pub(super) fn optional_stretch(&mut self, lines: &'a tree::Block<'a>, flow: Flow, span: Span) -> Option<Jump> {
        if lines.is_empty() { flow.next } else { Some(self.add_stretch(lines, flow, span)) }
    }
}
