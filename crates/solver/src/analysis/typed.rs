//! Follows the numbers, amounts and words that a player types, to learn whether a few of them can stand for all the rest.
//!
//! They can where the story only holds them against fixed values. Any other use that counts is a [`Gap`]. The library
//! is trusted to do nothing with them that a player could not type outright.

use std::collections::BTreeSet;

use prithee_model::ActionId;
use prithee_story::walk::within;
use prithee_story::{Attempt, BinaryOp, Builtin, Expr, ExprKind, FunctionId, Local, QuestionId, Type, TypeId};
use prithee_world::{Amount, Value};
use rustc_hash::FxHashSet;

use super::cells::{Cell, amount_of, quantity, unwidened};
use super::context::TypedKind;
use super::statements::BlockReader;
use crate::gap::Gap;

/// Code that has parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Callee {
    Function(FunctionId),
    Question(QuestionId),
}

/// How the story uses the values that a player types.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TypedValueUses {
    /// What they are compared with.
    pub quantities: BTreeSet<Amount>,
    pub words: BTreeSet<String>,
    /// What is looked for within them.
    pub fragments: BTreeSet<String>,
    /// The cells that they are compared with, which no code sets.
    pub cells: FxHashSet<Cell>,
    /// The actions for which it counts what was typed.
    pub actions: FxHashSet<ActionId>,
    pub params: FxHashSet<(Callee, Local, TypedKind)>,
    /// The story hands one on to another action, whose things need not be in view.
    pub is_forwarded: bool,
    /// A topic's words go where they are not followed, so they may raise a topic of someone who was not addressed.
    pub is_looked_up: bool,
}

impl TypedValueUses {
    /// Notes a value that typed ones are compared with. False if there is prose in it, which may read another way each
    /// time.
    pub fn meet(&mut self, value: &Value) -> bool {
        for inner in within(value) {
            self.quantities.extend(amount_of(inner));
            if let Value::Text(text) = inner {
                self.words.extend((!text.is_blank()).then(|| text.to_string()));
            }
        }
        !within(value).any(|inner| matches!(inner, Value::Prose(..) | Value::Assigned(_) | Value::Subject(_)))
    }

    pub fn params_of(&self, callee: Callee) -> Vec<(Local, TypedKind)> {
        self.params.iter().filter(|param| param.0 == callee).map(|param| (param.1, param.2)).collect()
    }
}

impl BlockReader<'_> {
    /// The local that a value is, perhaps in small letters or as a decimal, if that holds something typed.
    fn typed_in(&self, expr: &Expr) -> Option<(Local, TypedKind)> {
        match &unwidened(expr).kind {
            ExprKind::Builtin(Builtin::Lowercase, args) => {
                self.typed_in(&args[0]).filter(|it| it.1 == TypedKind::Words)
            }
            ExprKind::Local(local) => self.typed.get(local).map(|&input| (*local, input)),
            _ => None,
        }
    }

    /// Like [`need`](Self::need), in a place where the analysis can follow what becomes of a typed value.
    fn need_followed(&mut self, expr: &Expr) {
        match self.typed_in(expr) {
            Some((local, TypedKind::Number | TypedKind::Size | TypedKind::Words)) => self.count_local(local),
            Some((_, TypedKind::Topic)) | None => self.need(expr),
        }
    }

    fn count_local(&mut self, local: Local) {
        self.locals.insert(local);
        self.slice.typed.actions.extend(&self.context.actions);
    }

    /// Takes note of a local that counts in some way that is not followed. A topic stands for its thing.
    pub(super) fn need_local(&mut self, local: Local) {
        self.locals.insert(local);
        if let Some(input) = self.typed.get(&local).filter(|&&input| input != TypedKind::Topic) {
            self.lose_track(input.gap());
        }
    }

    pub(super) fn lose_track(&mut self, gap: fn(String) -> Gap) {
        self.slice.typed.actions.extend(self.context.actions.iter().filter(|_| self.is_story));
        self.note_gap(gap);
    }

    /// Takes note of values that count as text, or go where they are not followed. A topic among them takes along the
    /// words that were typed for it.
    pub(super) fn need_as_words<'e>(&mut self, values: impl IntoIterator<Item = &'e Expr>) {
        if values.into_iter().any(|value| self.is_typed_topic(value)) {
            self.slice.typed.is_looked_up |= self.is_story;
            self.lose_track(Gap::Words);
        }
    }

    /// Takes note of values that may be looked for among a speaker's topics.
    pub(super) fn need_as_subjects<'e>(&mut self, values: impl IntoIterator<Item = &'e Expr>) {
        if !self.program.topics.is_empty() {
            self.need_as_words(values);
        }
    }

    fn is_typed_topic(&self, value: &Expr) -> bool {
        self.typed_in(value).is_some_and(|typed| typed.1 == TypedKind::Topic)
    }

    /// Whether a topic that is held against a value of this type counts only as its thing.
    fn is_of_things(&self, ty: TypeId) -> bool {
        let types = &self.program.types;
        let is_thing = |ty| types.is_thing(ty) || matches!(types[ty], Type::Nothing | Type::Unknown);
        is_thing(ty) || matches!(types[ty], Type::List(item) | Type::Map(item, _) if is_thing(item))
    }

    /// True if this holds a typed value against fixed ones, and all that counts of it has been noted.
    pub(super) fn compare_typed(&mut self, op: BinaryOp, left: &Expr, right: &Expr) -> bool {
        let sides = [(left, right), (right, left)];
        for (one, other) in sides {
            self.need_as_words((!self.is_of_things(other.ty)).then_some(one));
        }
        let sides = &sides[..if op == BinaryOp::In { 1 } else { 2 }];
        // No few words can stand for all that come before another in the alphabet.
        let is_ordering = !matches!(op, BinaryOp::Equal | BinaryOp::NotEqual | BinaryOp::In);
        let is_followed = |(one, _): &&(&Expr, &Expr)| match self.typed_in(one) {
            Some((_, TypedKind::Number | TypedKind::Size)) => true,
            Some((_, TypedKind::Words)) => !is_ordering,
            Some((_, TypedKind::Topic)) | None => false,
        };
        let Some((typed, other)) = sides.iter().find(is_followed) else { return false };
        let is_fixed = self.meet_fixed(other);
        if is_fixed {
            self.need_followed(typed);
            self.need(other);
        }
        is_fixed
    }

    fn meet_fixed(&mut self, expr: &Expr) -> bool {
        if let Some(quantity) = quantity(expr) {
            self.slice.typed.quantities.insert(quantity);
            return true;
        }
        match &unwidened(expr).kind {
            ExprKind::Constant(value) => self.slice.typed.meet(value),
            ExprKind::List(items) => items.iter().all(|item| self.meet_fixed(item)),
            ExprKind::Range(ends, None) if self.is_on_a_line(ends[0].ty) => ends.iter().all(|end| self.meet_fixed(end)),
            _ => {
                let cell = Cell::read_by(unwidened(expr));
                let cell = cell.filter(|&cell| cell != Cell::Clock && !self.slice.usage(cell).is_set);
                self.slice.typed.cells.extend(cell);
                cell.is_some()
            }
        }
    }

    fn is_on_a_line(&self, ty: TypeId) -> bool {
        matches!(self.program.types[ty], Type::Number | Type::Decimal | Type::Amount(_))
    }

    /// Notes a call of `contains(words, part)`. True if the part is a constant, so that there is nothing more to note.
    pub(super) fn search_typed(&mut self, words: &Expr, part: &Expr) -> bool {
        self.need_as_words([words, part]);
        let Some(Value::Text(part)) = part.constant() else { return false };
        self.slice.typed.fragments.extend(self.is_story.then(|| part.to_string()));
        self.need_followed(words);
        true
    }

    /// Lets a local stand for a typed value. False if this is none.
    pub(super) fn alias_typed(&mut self, local: Local, value: &Expr) -> bool {
        let Some((_, kind)) = self.typed_in(value) else { return false };
        self.typed.insert(local, kind);
        if self.locals.contains(&local) {
            self.need_followed(value);
        }
        true
    }

    /// Notes that a value is stored in a cell of the slice. True if it is a typed quantity that can be followed there,
    /// because the cell is only compared with constants.
    pub(super) fn store_typed(&mut self, cell: Cell, value: &Expr) -> bool {
        let ty = cell.type_in(self.program);
        if ty == TypeId::TOPIC || !self.program.types.is_thing(ty) {
            self.need_as_words([value]);
        }
        let is_followed =
            self.typed_in(value).is_some_and(|typed| matches!(typed.1, TypedKind::Number | TypedKind::Size))
                && self.slice.usage(cell).is_only_compared();
        if is_followed {
            self.slice.typed.quantities.extend(self.slice.constants.get(&cell).into_iter().flatten());
            self.need_followed(value);
        }
        is_followed
    }

    pub(super) fn need_arguments(&mut self, callee: Callee, args: &[Expr]) {
        let at = match callee {
            Callee::Function(id) => self.program.functions[id.index()].body.at,
            Callee::Question(id) => self.program.questions[id.index()].at,
        };
        if self.program.is_library(at) {
            self.need_as_subjects(args);
        }
        for (param, arg) in (0..).zip(args) {
            match self.typed_in(arg).filter(|_| !self.program.is_library(at)) {
                Some((_, kind)) => {
                    self.slice.typed.params.insert((callee, param, kind));
                    self.slice.typed.actions.extend(&self.context.actions);
                    self.need_followed(arg);
                }
                None => self.need(arg),
            }
        }
    }

    /// The slots of the other action are followed in their turn.
    pub(super) fn need_attempt(&mut self, attempt: &Attempt) {
        attempt.actor.iter().for_each(|actor| self.need(actor));
        let Some(call) = attempt.written() else { return self.need(&attempt.action) };
        for (slot, arg) in self.program.actions[call.action.index()].slots.iter().zip(&call.args) {
            let wanted = TypedKind::of(self.program, slot);
            self.need_as_subjects((wanted == Some(TypedKind::Topic)).then_some(arg));
            match self.typed_in(arg) {
                Some((_, input)) if Some(input) == wanted => {
                    self.slice.typed.is_forwarded = true;
                    self.slice.typed.actions.extend(&self.context.actions);
                    self.need_followed(arg);
                }
                _ => {
                    self.need_as_words((wanted == Some(TypedKind::Words)).then_some(arg));
                    self.need(arg);
                }
            }
        }
        call.actor.iter().for_each(|actor| self.need(actor));
    }
}
