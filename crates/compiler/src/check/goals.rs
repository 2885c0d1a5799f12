//! Goals, which become the options of one question. Each gives its hints in turn.

use prithee_model::{Join, QuerySource, QueryType};
use prithee_story::{
    Expr, ExprKind, Formula, Location, MessageCall, Prose, Question, QuestionId, QuestionOption, Statement,
    StatementKind, TypeId, Variation,
};
use prithee_syntax::tree::{Goal, GoalLine};
use rustc_hash::FxHashSet;

use super::Checker;
use super::scope::Scope;
use crate::nodes::{and, node, not, number};

/// No author can write this key.
const KEY: &str = "library/goals";

fn message(id: &str, args: Vec<(&str, Expr)>) -> Expr {
    let args = args.into_iter().map(|(name, value)| (name.into(), value)).collect();
    node(ExprKind::Message(Box::new(MessageCall { id: id.into(), args, is_original: false })), TypeId::TEXT)
}

impl<'a> Checker<'a> {
    pub fn compile_goals(&mut self) {
        let (mut options, mut names) = (Vec::new(), FxHashSet::default());
        for &goal in &self.outline.goals {
            let goal = self.cx.enter(goal);
            if !names.insert(self.cx.key(goal.id.text)) {
                self.cx.repeated(goal.id.span, &format!("the goal `{}`", goal.id.text));
            }
            options.push(self.goal(goal));
        }
        if options.is_empty() {
            return;
        }
        // It counts as one of the library's questions about play itself.
        let at = Location::default();
        self.program.goals = Some(QuestionId::at(self.program.questions.len()));
        let prompt = Formula::new(at, 0, 0, message("goal_which", Vec::new()));
        let question = Question::new(KEY.into(), at, QueryType::MultipleChoice, prompt);
        self.program.questions.push(Question { source: QuerySource::System, priority: 100, options, ..question });
    }

    fn goal(&mut self, goal: &'a Goal<'a>) -> QuestionOption {
        let (scope, span) = (Scope::new("goal", goal.id.text), goal.id.span);
        let label = self.formula(scope.clone(), &goal.title, TypeId::TEXT);

        self.scope = scope.clone();
        let mut tests = Vec::new();
        for line in &goal.lines {
            match &line.kind {
                GoalLine::When(test) => tests.push(self.typed(test, TypeId::TRUTH)),
                GoalLine::Until(test) => tests.push(not(self.typed(test, TypeId::TRUTH))),
                GoalLine::Hint(_) | GoalLine::Error => {}
            }
        }
        if tests.len() > crate::limits::SLOTS {
            self.cx.error("too-many", span, "this goal has too many conditions", "join some with `and`");
            tests.clear();
        }
        let when = tests.into_iter().reduce(and).map(|test| self.formula_of(span, test));

        self.scope = scope;
        let hints = goal
            .lines
            .iter()
            .filter_map(|line| if let GoalLine::Hint(words) = &line.kind { Some(words) } else { None });
        let hints: Vec<_> = hints.map(|words| self.typed(words, TypeId::TEXT)).collect();
        if hints.is_empty() && !self.cx.report.has_gaps() {
            self.cx.error(
                "missing-line",
                span,
                "this goal has no hints",
                "indent them under it in quotes, the gentlest first",
            );
        }
        let count = hints.len() as i64;
        let step = |(words, position)| {
            let args = vec![
                ("words", words),
                ("number", number(position)),
                ("count", number(count)),
                ("left", number(count - position)),
            ];
            vec![Prose::Value(message("goal_hint", args), None)]
        };
        let steps = Prose::Vary(Variation::Steps(self.counter(span)), hints.into_iter().zip(1..).map(step).collect());
        let say = StatementKind::Say(node(ExprKind::Prose(vec![steps]), TypeId::TEXT), Join::Paragraph);
        QuestionOption { label, when, body: self.block_of(span, vec![Statement { at: self.cx.at(span), kind: say }]) }
    }
}
