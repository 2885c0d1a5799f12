//! A run of choices becomes a question, and a function that puts it if there is anything to offer.

use prithee_model::{QuerySource, QueryType};
use prithee_story::{
    BinaryOp, Block, DIALOGUE_PREFIX, Expr, ExprKind, FunctionId, Question, QuestionId, QuestionOption, Root,
    StatementKind, TypeId, stable_hash,
};
use prithee_syntax::Span;
use prithee_syntax::tree::{self, Choice, Menu};
use prithee_world::{CounterId, Value};

use super::stretches::Flow;
use super::{at_place, tallies};
use crate::check::{Checker, UnnamedKind};
use crate::nodes::{and, binary, boolean, node, not, number, truth};

/// The parameters of a dialogue's question that come before its local names: see [`Question::is_of_dialogue`].
const LEADING: [(&str, TypeId); 2] = [("this", TypeId::THING), ("is_insistent", TypeId::TRUTH)];

impl<'a> Checker<'a> {
    pub(super) fn menu(&mut self, menu: &'a Menu<'a>, flow: &Flow, span: Span) -> Vec<StatementKind> {
        let (at, offer) = (self.cx.at(span), self.add_jump(flow.dialogue, span));
        let step = self.add_waiting_place(flow, Some(offer), UnnamedKind::Choices, span);
        let when_none = Flow { next: flow.after_loop.filter(|_| flow.is_looping).unwrap_or(flow.next), ..flow.clone() };
        let fallback = match &menu.fallback {
            Some(lines) => self.optional_stretch(lines, Flow { is_looping: false, ..when_none }, span),
            None => when_none.next,
        };

        // The question and the test of its options have frames of one shape, so that they can share each `when`.
        let scope = self.scope_of_stretch(LEADING.len() as u32, flow.clone());
        let outer = std::mem::replace(&mut self.scope, scope);
        let options: Vec<_> = menu.choices.iter().map(|choice| self.option(choice, flow, step)).collect();
        let tests: Vec<_> =
            options.iter().map(|it| it.when.as_ref().map_or(boolean(true), |it| it.expr.clone())).collect();
        let question = self.add_question(menu, flow.dialogue, options, span);
        if let Some(timeout) = &menu.timeout {
            let limit = self.time_limit(timeout.seconds, timeout.header);
            let handler = self.outcome(&timeout.body, Vec::new(), flow.clone(), step, timeout.header);
            let question = &mut self.program.questions[question.index()];
            (question.timeout_ms, question.on_timeout) = (Some(limit), Some(handler));
        }

        let names = self.names_in_sight();
        let leading = [self.this_of(flow.dialogue), self.library_variable("dialogue_insists")];
        let ask = StatementKind::Ask(question, leading.into_iter().chain(names.clone()).collect());
        let put = self.wait(flow.dialogue, step, true).into_iter().chain([ask]);
        let shift = |(local, name): (usize, &Expr)| {
            StatementKind::Set(
                Root::Local((local + LEADING.len()) as u32).into(),
                node(ExprKind::Local(local as u32), name.ty),
            )
        };
        let mut steps: Vec<_> = names.iter().enumerate().rev().map(shift).collect();
        steps.push(StatementKind::If(vec![(any(tests), at_place(at, put))], at_place(at, self.jump(fallback))));
        let body = Block { params: names.len() as u32, ..self.block_of(span, at_place(at, steps)) };
        self.program.functions[offer.function.index()].body = body;

        self.scope = outer;
        self.jump(Some(offer)).into_iter().collect()
    }

    fn option(&mut self, choice: &'a Choice<'a>, flow: &Flow, step: FunctionId) -> QuestionOption {
        let span = choice.header;
        let mark = (!choice.is_sticky).then(|| self.mark_of(choice));
        let label = self.typed(&choice.label, TypeId::TEXT);
        let label = self.formula_of(choice.label.span, label);
        let is_fresh = mark.map(|mark| not(truth(ExprKind::Marked(mark))));
        let when = choice.when.as_ref().map(|when| self.typed(when, TypeId::TRUTH));
        let when = is_fresh.into_iter().chain(when).reduce(and);

        let within = flow.within.iter().copied().chain(mark).collect();
        let mut notes = Vec::from_iter(mark.map(|mark| StatementKind::Mark(mark, true)));
        notes.extend(choice.name.and_then(|name| self.tally_named(name)).map(tallies::count_one));
        let body = self.outcome(&choice.body, notes, Flow { within, ..flow.clone() }, step, span);
        QuestionOption { label, when: when.map(|when| self.formula_of(span, when)), body }
    }

    /// What runs when the choices that wait at `step` are over: first the `notes` of how, and then the lines.
    fn outcome(
        &mut self,
        lines: &'a tree::Block<'a>,
        notes: Vec<StatementKind>,
        flow: Flow,
        step: FunctionId,
        span: Span,
    ) -> Block {
        let (at, mut steps) = (self.cx.at(span), self.clear_stored_locals(flow.dialogue));
        let body = self.optional_stretch(lines, Flow { is_looping: false, ..flow }, span);
        steps.extend(notes.into_iter().chain(self.jump(body)));
        steps.push(StatementKind::Run(self.library_call("dialogue_come_back", vec![number(0)])));
        let step = self.function_as_value(step);
        let answered =
            StatementKind::If(vec![(self.library_call("dialogue_answer", vec![step]), at_place(at, steps))], vec![]);
        self.block_of(span, at_place(at, [answered]))
    }

    /// A save knows a choice by its name if it has one, and otherwise by its words.
    fn mark_of(&mut self, choice: &Choice) -> CounterId {
        let end = choice.name.map_or(choice.label.span, |name| name.span);
        self.counter_of(UnnamedKind::Choice, Span { end: end.end.max(choice.header.start), ..choice.header })
    }

    fn add_question(&mut self, menu: &Menu, dialogue: usize, options: Vec<QuestionOption>, span: Span) -> QuestionId {
        // Any edit to the choices makes it another question, so that a restored game puts them afresh.
        let digest = stable_hash(menu.choices.iter().flat_map(|choice| self.cx.text(choice.header).bytes()));
        let count = *self.dialogues.digests.entry(digest).and_modify(|count| *count += 1).or_insert(1);
        let key = format!("{DIALOGUE_PREFIX}{}/{:08x}/{count}", self.dialogues.all[dialogue].key, digest as u32).into();
        let names = self.scope.names.iter().map(|name| (name.name.clone(), name.ty));
        let (param_names, params) = LEADING.into_iter().map(|(name, ty)| (name.into(), ty)).chain(names).unzip();
        let at = self.cx.at(menu.choices.first().map_or(span, |choice| choice.header));
        let handler = |name| {
            let statements = at_place(at, [StatementKind::Run(self.library_call(name, Vec::new()))]);
            Some(Block { at, statements, ..Block::default() })
        };
        let prompt = self.formula_of(span, node(ExprKind::Constant(Value::text("")), TypeId::TEXT));
        self.program.questions.push(Question {
            params,
            param_names,
            source: QuerySource::Npc,
            options,
            on_cancel: handler("dialogue_decline"),
            on_interrupt: handler("dialogue_interrupt"),
            ..Question::new(key, at, QueryType::MultipleChoice, prompt)
        });
        QuestionId::at(self.program.questions.len() - 1)
    }
}

/// A balanced tree, since there may be very many.
fn any(mut tests: Vec<Expr>) -> Expr {
    if tests.len() < 2 {
        return tests.pop().unwrap_or(boolean(false));
    }
    let later = tests.split_off(tests.len() / 2);
    truth(binary(BinaryOp::Or, any(tests), any(later)))
}
