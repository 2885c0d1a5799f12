//! `ever`, `was`, `times_true` and `turns_true`. Each keeps one hidden value, which is brought up to date every turn.

use prithee_story::{BinaryOp, Expr, ExprKind, Root, Statement, StatementKind, Type, TypeId, Variable, walk};
use prithee_syntax::tree::{Argument, Name};
use prithee_world::{PropertyId, VariableId};

use super::{FAULTY, Found};
use crate::check::{Checker, History};
use crate::nodes::{binary, each_as_this, node, number, truth};

pub const HISTORY: [&str; 4] = ["ever", "was", "times_true", "turns_true"];

impl<'a> Checker<'a> {
    pub fn history(&mut self, name: Name<'a>, arguments: &'a [Argument<'a>]) -> Found {
        let outer = self.scope.frame;
        let Some(condition) =
            self.arguments(name, &[("condition", TypeId::TRUTH)], arguments).and_then(|mut it| it.pop())
        else {
            return FAULTY;
        };
        let (at, mut has_this, mut is_passing) = (self.cx.at(name.span), false, false);
        walk::expression(at, &condition, &mut |_, node| {
            has_this |= matches!(node.kind(), Some(ExprKind::This));
            is_passing |= matches!(node.kind(), Some(&ExprKind::Local(local)) if local < outer);
        });
        let owner = self.scope.this.filter(|_| has_this);
        if is_passing || has_this && owner.is_none() {
            let message =
                format!("`{}` tests this at the end of every turn, when its names may mean nothing", name.text);
            let help = "name the things outright, or nest the rule in a kind and write `this`";
            self.cx.error("not-constant", arguments[0].value.span, message, help);
            return FAULTY;
        }

        // Saves know it by its wording, which outlasts edits elsewhere.
        let words: Vec<_> = self.cx.text(arguments[0].value.span).split_whitespace().collect();
        let key =
            self.cx.key(&format!("{}({})/{}", name.text, words.join(" "), owner.map_or("", |it| self.shapes[it].id)));
        let ty = if matches!(name.text, "ever" | "was") { TypeId::TRUTH } else { TypeId::NUMBER };
        let known = self.out.histories.get(&key).map(|it| it.root.clone());
        let root = known.unwrap_or_else(|| {
            self.hidden_cell(Variable { key: key.clone(), at, ty, initial: self.program.types.blank(ty) }, has_this)
        });
        let kept = match root.clone() {
            Root::Property(this, id) => node(ExprKind::Property(Box::new(this), id), ty),
            Root::Variable(id) => node(ExprKind::Variable(id), ty),
            Root::Local(_) => return FAULTY,
        };
        let (next, value) = track(name.text, kept, condition);

        let mut step = StatementKind::Set(root.clone().into(), next);
        if let Some(owner) = owner {
            let things = self.program.types.id(Type::List(TypeId::THING));
            step = StatementKind::For(
                each_as_this(self.scope.hidden(), self.all_of(owner, things)),
                vec![Statement { at, kind: step }],
            );
        }
        let update = prithee_story::Block {
            at,
            locals: self.scope.frame,
            statements: vec![Statement { at, kind: step }],
            ..Default::default()
        };
        self.out.histories.insert(key, History { root, update, counts_start: name.text != "turns_true" });
        (value.kind, ty)
    }

    pub fn hidden_cell(&mut self, cell: Variable, is_per_thing: bool) -> Root {
        let cells = if is_per_thing { &mut self.program.properties } else { &mut self.program.variables };
        cells.push(cell);
        match is_per_thing {
            true => Root::Property(node(ExprKind::This, TypeId::THING), PropertyId::at(cells.len() - 1)),
            false => Root::Variable(VariableId::at(cells.len() - 1)),
        }
    }
}

/// What is to be kept once the condition has been looked at again, and the answer now.
fn track(form: &str, kept: Expr, condition: Expr) -> (Expr, Expr) {
    let test = |op, left, right| truth(binary(op, left, right));
    let count = |op, left, right| node(binary(op, left, number(right)), TypeId::NUMBER);
    let more_if = |holds, otherwise| {
        node(ExprKind::If(Box::new([holds, count(BinaryOp::Add, kept.clone(), 1), otherwise])), TypeId::NUMBER)
    };
    let next = match form {
        "was" => return (condition, kept),
        "ever" => test(BinaryOp::Or, kept.clone(), condition),
        "turns_true" => more_if(condition, number(0)),
        _ => {
            // It counts every change, so it is odd while the condition holds.
            let held = test(BinaryOp::Equal, count(BinaryOp::Modulo, kept.clone(), 2), number(1));
            let next = more_if(test(BinaryOp::NotEqual, condition, held), kept.clone());
            return (next.clone(), count(BinaryOp::Divide, count(BinaryOp::Add, next, 1), 2));
        }
    };
    (next.clone(), next)
}
