//! `taken` and `times_taken`. Each dialogue and each named choice has a hidden count.

use prithee_story::{BinaryOp, ExprKind, Root, StatementKind, TypeId, Variable};
use prithee_syntax::tree::{self, Argument, Name};
use prithee_world::Value;

use crate::check::Checker;
use crate::check::code::{FAULTY, Found};
use crate::nodes::{binary, node, number};
use crate::symbol::{Space, Symbol};

pub const TALLIES: [&str; 2] = ["taken", "times_taken"];

impl<'a> Checker<'a> {
    /// Whether several things have it, each with counts of its own.
    pub(super) fn is_shared(&self, dialogue: usize) -> bool {
        self.outline.dialogues[dialogue]
            .owner
            .is_some_and(|it| self.shapes[it].is_kind() || self.shapes[it].count() > 1)
    }

    pub(super) fn add_tally(&mut self, dialogue: usize, name: Name) -> Root {
        let (key, at) = (self.cx.key(&format!("{}/taken", name.text)), self.cx.at(name.span));
        self.hidden_cell(Variable { key, at, ty: TypeId::NUMBER, initial: Value::Number(0) }, self.is_shared(dialogue))
    }

    pub(super) fn tally_named(&self, name: Name) -> Option<Root> {
        self.names.resolve(&[Space::Dialogue], name, "a dialogue or a choice", |symbol| match symbol {
            Symbol::Dialogue(index) => self.dialogues.all[index].tally.clone(),
            Symbol::Choice(index) => Some(self.dialogues.choice_tallies[index].clone()),
            _ => None,
        })
    }

    /// `taken(NAME)`, or `taken(NAME, SPEAKER)`.
    pub fn tally(&mut self, form: Name<'a>, arguments: &'a [Argument<'a>]) -> Found {
        let (Some(&tree::ExprKind::Name(name)), ..=2) = (arguments.first().map(|it| &it.value.kind), arguments.len())
        else {
            let message = format!("`{}` takes the name of a dialogue or a choice", form.text);
            let help = format!("name the choice, as in `choice lied \"…\"`, and write `{}(lied)`", form.text);
            self.cx.error("argument-count", form.span, message, help);
            return FAULTY;
        };
        let Some(tally) = self.tally_named(name) else { return FAULTY };
        let count = match (tally, arguments.get(1)) {
            (Root::Variable(id), None) => ExprKind::Variable(id),
            (Root::Property(_, id), Some(who)) => {
                ExprKind::Property(Box::new(self.typed(&who.value, TypeId::THING)), id)
            }
            (Root::Property(this, id), None) if self.scope.this.is_some() => ExprKind::Property(Box::new(this), id),
            (_, None) => {
                let message = format!("`{}` is counted apart for each speaker", name.text);
                self.cx.error("no-this", name.span, message, format!("write `{}({}, THING)`", form.text, name.text));
                return FAULTY;
            }
            (_, Some(who)) => {
                let message = format!("`{}` has one count, whoever it was with", name.text);
                let help = "take this out, or nest the dialogue in a kind, where each speaker has a count";
                self.cx.error("argument-count", who.value.span, message, help);
                return FAULTY;
            }
        };
        match form.text {
            "taken" => (binary(BinaryOp::Greater, node(count, TypeId::NUMBER), number(0)), TypeId::TRUTH),
            _ => (count, TypeId::NUMBER),
        }
    }
}

pub(super) fn count_one(tally: Root) -> StatementKind {
    StatementKind::Update(tally.into(), BinaryOp::Add, number(1))
}
