//! A story's own questions.

use prithee_model::{QuerySource, QueryType};
use prithee_story::{Question, QuestionOption, TypeId};
use prithee_syntax::Span;
use prithee_syntax::tree::{self, Name, Node, QuestionLine};

use super::Checker;
use super::scope::{Origin, Scope};
use crate::types::Relate;

const TYPES: [(&str, QueryType); 5] = [
    ("yes_no", QueryType::YesNo),
    ("multiple_choice", QueryType::MultipleChoice),
    ("numeric", QueryType::Numeric),
    ("free_text", QueryType::FreeText),
    ("disambiguation", QueryType::Disambiguation),
];

const SOURCES: [(&str, QuerySource); 5] = [
    ("system", QuerySource::System),
    ("disambiguation", QuerySource::Disambiguation),
    ("npc", QuerySource::Npc),
    ("mechanic", QuerySource::Mechanic),
    ("narrative", QuerySource::Narrative),
];

impl<'a> Checker<'a> {
    pub fn compile_questions(&mut self) {
        for (index, source) in self.outline.questions.iter().enumerate() {
            let id = self.cx.enter(source.original()).id;
            let (key, tree) = (self.cx.key(id.text), self.cx.enter(source.current()));
            let params = &self.signatures.questions[index].params;
            let scope = self.scope_with(tree.id, &tree.parameters, params);
            let Some(kind) = self.cx.choice(tree.class, "a type of question", &TYPES) else { continue };
            let prompt = self.formula(scope.clone(), &tree.prompt, TypeId::TEXT);
            let mut question = Question {
                param_names: params.iter().map(|param| param.0.into()).collect(),
                params: params.iter().map(|param| param.1).collect(),
                ..Question::new(key, self.cx.at(tree.id.span), kind, prompt)
            };
            tree.lines.iter().for_each(|line| self.question_line(line, &scope, &mut question));
            self.check_answerable(tree, &question);
            self.program.questions.push(question);
        }
    }

    fn question_line(&mut self, line: &'a Node<QuestionLine<'a>>, scope: &Scope<'a>, question: &mut Question) {
        let mut only_for = None;
        match &line.kind {
            QuestionLine::Error => {}
            QuestionLine::On(event, body) => self.handler(*event, body, scope.clone(), question),
            QuestionLine::Option { label, when, body } => {
                only_for = Some(TYPES[1]);
                let scope = Scope { path: [scope.path[0], self.cx.text(label.span)], ..scope.clone() };
                let label = self.formula(scope.clone(), label, TypeId::TEXT);
                let when = when.as_ref().map(|when| self.formula(scope.clone(), when, TypeId::TRUTH));
                question.options.push(QuestionOption { label, when, body: self.block(scope, line.span, body) });
            }
            QuestionLine::Range(least, most) => {
                only_for = Some(TYPES[2]);
                self.check_number(least <= most, line.span, "no number is in this range", "put the smaller one first");
                question.range = Some((*least, *most));
            }
            QuestionLine::Among(things) => {
                only_for = Some(TYPES[4]);
                let list = self.program.types.list_of(TypeId::THING);
                question.among = Some(self.formula(scope.clone(), things, list));
            }
            QuestionLine::Source(name) => {
                question.source = self.cx.choice(*name, "a source of questions", &SOURCES).unwrap_or_default();
            }
            QuestionLine::Priority(priority) => {
                let fitted = i32::try_from(*priority);
                self.check_number(fitted.is_ok(), line.span, "this priority is too large", "use a small number");
                question.priority = fitted.unwrap_or_default();
            }
            QuestionLine::Timeout(seconds) => question.timeout_ms = Some(self.time_limit(*seconds, line.span)),
            QuestionLine::Insistent => question.insistent = true,
        }
        if let Some((name, _)) = only_for.filter(|&(_, kind)| kind != question.kind) {
            let message = format!("only a `{name}` question can have this line");
            self.cx.error("misplaced-line", line.span, message, "take it out, or change the question's type");
        }
    }

    /// In milliseconds.
    pub fn time_limit(&self, seconds: i64, span: Span) -> u64 {
        self.check_number(seconds > 0, span, "a timeout must be 1 second or more", "write `timeout 30`");
        seconds.unsigned_abs().saturating_mul(1000)
    }

    fn check_number(&self, is_sound: bool, span: Span, message: &str, help: &str) {
        if !is_sound {
            self.cx.error("bad-number", span, message, help);
        }
    }

    fn handler(&mut self, event: Name<'a>, body: &'a tree::Block<'a>, mut scope: Scope<'a>, question: &mut Question) {
        let (answers, answer): (&[&str], _) = match question.kind {
            QueryType::YesNo => (&["yes", "no"], TypeId::UNKNOWN),
            QueryType::MultipleChoice => (&[], TypeId::UNKNOWN),
            QueryType::Numeric => (&["answer"], TypeId::NUMBER),
            QueryType::Disambiguation => (&["answer"], TypeId::THING),
            _ => (&["answer"], TypeId::TEXT),
        };
        let handler = match event.text {
            "cancel" => &mut question.on_cancel,
            "interrupt" => &mut question.on_interrupt,
            "timeout" => &mut question.on_timeout,
            other if !answers.contains(&other) => {
                let known = [answers, &["cancel", "interrupt", "timeout"]].concat();
                return self.cx.not_among("unknown-word", event, "a way that this question can end", &known);
            }
            "yes" => &mut question.on_yes,
            "no" => &mut question.on_no,
            _ => {
                scope.add_param("answer", answer, Origin::Given);
                &mut question.on_answer
            }
        };
        scope.path[1] = event.text;
        if handler.replace(self.block(scope, event.span, body)).is_some() {
            self.cx.repeated(event.span, &format!("`on {}`", event.text));
        }
    }

    fn check_answerable(&self, tree: &tree::Question, question: &Question) {
        let help = match question.kind {
            _ if self.cx.report.has_gaps() => return,
            QueryType::MultipleChoice if question.options.is_empty() => "add `option \"…\"` lines",
            QueryType::Disambiguation if question.among.is_none() => "add `among LIST`",
            _ => return,
        };
        self.cx.error("missing-line", tree.id.span, "this question offers nothing to choose from", help);
    }
}
