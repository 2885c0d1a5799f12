//! Follows the numbers and words that a player types, to learn whether a few of them can stand for all the rest.
//!
//! They can where the story only holds them against fixed values. Any other use that counts is a [`Gap`]. The library
//! is trusted to do nothing with them that a player could not type outright.

use std::collections::BTreeSet;

use prithee_model::ActionId;
use prithee_story::{Attempt, BinaryOp, Builtin, Expr, FunctionId, Local, QuestionId, SlotKind, Type};
use prithee_world::Value;
use rustc_hash::FxHashSet;

use super::code::Reader;
use super::gauge::Cell;
use crate::gap::Gap;

/// Code that has parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Callee {
    Function(FunctionId),
    Question(QuestionId),
}

/// What typed values meet.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Typed {
    /// What they are compared with.
    pub numbers: BTreeSet<i64>,
    pub words: BTreeSet<String>,
    /// What is looked for within them.
    pub fragments: BTreeSet<String>,
    /// The cells that they are compared with, which no code sets.
    pub cells: FxHashSet<Cell>,
    /// The actions for which it counts what was typed.
    pub actions: FxHashSet<ActionId>,
    pub params: FxHashSet<(Callee, Local, SlotKind)>,
    /// The story hands one on to another action, whose things need not be in view.
    pub is_forwarded: bool,
    /// A topic's words go where they are not followed, so they may raise a topic of someone who was not addressed.
    pub is_looked_up: bool,
}

impl Typed {
    /// False if the value is prose, which may read another way each time.
    pub fn meet(&mut self, value: &Value) -> bool {
        match value {
            Value::Number(number) => _ = self.numbers.insert(*number),
            Value::Text(text) => self.words.extend((!text.is_blank()).then(|| text.to_string())),
            Value::List(items) => return items.iter().filter(|item| !self.meet(item)).count() == 0,
            Value::Prose(..) | Value::Assigned(_) | Value::Subject(_) => return false,
            Value::Nothing | Value::Truth(_) | Value::Thing(_) | Value::Noun(_) | Value::Direction(_) => {}
        }
        true
    }

    pub fn params_of(&self, callee: Callee) -> Vec<(Local, SlotKind)> {
        self.params.iter().filter(|param| param.0 == callee).map(|param| (param.1, param.2)).collect()
    }
}

impl Reader<'_> {
    /// The local that a value is, perhaps in small letters, if that holds something typed.
    fn typed_in(&self, expr: &Expr) -> Option<(Local, SlotKind)> {
        if let Expr::Builtin(Builtin::Lowercase, args) = expr {
            return self.typed_in(&args[0]).filter(|typed| typed.1 == SlotKind::Text);
        }
        let Expr::Local(local) = expr else { return None };
        self.typed.get(local).map(|&kind| (*local, kind))
    }

    /// Like [`need`](Self::need), where a typed value is in good hands.
    fn need_followed(&mut self, expr: &Expr) {
        match self.typed_in(expr) {
            Some((local, SlotKind::Number | SlotKind::Text)) => self.count_local(local),
            Some((_, SlotKind::Topic | SlotKind::Thing | SlotKind::Direction)) | None => self.need(expr),
        }
    }

    fn count_local(&mut self, local: Local) {
        self.locals.insert(local);
        self.slice.typed.actions.extend(&self.context.actions);
    }

    /// Takes note of a local that counts in some way that is not followed. A topic stands for its thing.
    pub(super) fn need_local(&mut self, local: Local) {
        self.locals.insert(local);
        match self.typed.get(&local) {
            Some(SlotKind::Number) => self.lose_track(Gap::Number),
            Some(SlotKind::Text) => self.lose_track(Gap::Words),
            Some(SlotKind::Topic | SlotKind::Thing | SlotKind::Direction) | None => {}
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
        self.typed_in(value).is_some_and(|typed| typed.1 == SlotKind::Topic)
    }

    fn type_of(&self, expr: &Expr) -> Option<&Type> {
        Cell::read_by(expr)?.type_in(self.program)
    }

    /// True if this holds a typed value against fixed ones, and all that counts of it has been noted.
    pub(super) fn compare_typed(&mut self, op: BinaryOp, left: &Expr, right: &Expr) -> bool {
        for (one, other) in [(left, right), (right, left)] {
            let is_text =
                matches!(other, Expr::Constant(Value::Text(_)) | Expr::Prose(_) | Expr::Builtin(Builtin::Lowercase, _));
            if is_text || self.type_of(other) == Some(&Type::Text) {
                self.need_as_words([one]);
            }
        }
        let sides = [(left, right), (right, left)];
        let sides = &sides[..if op == BinaryOp::In { 1 } else { 2 }];
        let is_followed = |(one, _): &&(&Expr, &Expr)| self.typed_in(one).is_some_and(|it| it.1 != SlotKind::Topic);
        let Some((typed, other)) = sides.iter().find(is_followed) else { return false };
        let is_fixed = self.meet_fixed(other);
        if is_fixed {
            self.need_followed(typed);
            self.need(other);
        }
        is_fixed
    }

    fn meet_fixed(&mut self, expr: &Expr) -> bool {
        if let Expr::Constant(value) = expr {
            return self.slice.typed.meet(value);
        }
        if let Expr::List(items) = expr {
            return items.iter().all(|item| self.meet_fixed(item));
        }
        let cell = Cell::read_by(expr).filter(|&cell| cell != Cell::Clock && !self.slice.gauge(cell).is_set);
        self.slice.typed.cells.extend(cell);
        cell.is_some()
    }

    /// Likewise for `contains(words, part)`.
    pub(super) fn search_typed(&mut self, words: &Expr, part: &Expr) -> bool {
        self.need_as_words([words, part]);
        let Expr::Constant(Value::Text(part)) = part else { return false };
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

    /// Likewise for a cell that counts, which may hold a typed number if it is only compared with constants.
    pub(super) fn store_typed(&mut self, cell: Cell, value: &Expr) -> bool {
        if matches!(cell.type_in(self.program), Some(Type::Text | Type::Topic)) {
            self.need_as_words([value]);
        }
        let is_followed = self.typed_in(value).is_some_and(|typed| typed.1 == SlotKind::Number)
            && self.slice.gauge(cell).is_only_compared();
        if is_followed {
            self.slice.typed.numbers.extend(self.slice.constants.iter().filter(|it| it.0 == cell).map(|it| it.1));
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
        let slots = &self.program.actions[attempt.action.index()].slots;
        for (slot, arg) in slots.iter().zip(&attempt.args) {
            self.need_as_subjects((slot.kind == SlotKind::Topic).then_some(arg));
            match self.typed_in(arg) {
                Some((_, kind)) if kind == slot.kind => {
                    self.slice.typed.is_forwarded = true;
                    self.slice.typed.actions.extend(&self.context.actions);
                    self.need_followed(arg);
                }
                _ => {
                    self.need_as_words((slot.kind == SlotKind::Text).then_some(arg));
                    self.need(arg);
                }
            }
        }
        attempt.actor.iter().for_each(|actor| self.need(actor));
    }
}
