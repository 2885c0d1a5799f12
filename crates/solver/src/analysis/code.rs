//! Reads a block of code: what it can do, and what that depends on.

use prithee_model::{Ending, QuerySource};
use prithee_story::{
    BinaryOp, Expr, ExprKind, Local, Location, Place, Program, Question, Root, Statement, StatementKind, Story, Type,
    TypeId,
};
use prithee_world::{Decimal, TraitId, VariableId};
use rustc_hash::{FxHashMap, FxHashSet};

use super::clues::Clues;
use super::context::{Context, Input, Notes};
use super::indirect::Indirect;
use super::slice::{Slice, Weight};
use super::typed::Callee;
use super::usage::{Cell, quantity};
use crate::gap::{self, Gap};

pub struct Reader<'a> {
    pub story: &'a Story,
    pub program: &'a Program,
    pub indirect: &'a Indirect,
    pub slice: &'a mut Slice,
    /// Clues from the library's code go to a spare set.
    pub clues: &'a mut Clues,
    pub notes: &'a mut Notes,
    pub context: &'a Context,
    /// The code is the story's, and not the library's.
    pub is_story: bool,
    /// Whether printing counts, as it does where it moves on varying prose that counts.
    pub heeds_printing: bool,
    /// The line that is being read.
    pub at: Location,
    /// Whether a `return` counts: the result does, or something that it could skip.
    pub heeds_return: bool,
    /// The locals that count.
    pub locals: FxHashSet<Local>,
    /// The locals that hold something typed.
    pub typed: FxHashMap<Local, Input>,
}

impl Reader<'_> {
    /// A later line can make an earlier one count, so the block is read until nothing more does.
    pub fn block(&mut self, statements: &[Statement], is_valued: bool) -> Weight {
        self.heeds_return = is_valued;
        loop {
            let before = (self.locals.len(), self.typed.len(), self.heeds_return);
            let weight = self.statements(statements, is_valued).unwrap_or_default();
            self.heeds_return |= weight > Weight::Prints;
            if before == (self.locals.len(), self.typed.len(), self.heeds_return) {
                return weight;
            }
        }
    }

    /// Gives nothing if it is of no account whether these run.
    fn statements(&mut self, statements: &[Statement], is_valued: bool) -> Option<Weight> {
        let outer = self.at;
        let weigh = |statement: &Statement| {
            self.at = statement.at;
            self.statement(&statement.step, is_valued)
        };
        let weight = statements.iter().filter_map(weigh).max();
        self.at = outer;
        weight
    }

    fn statement(&mut self, step: &StatementKind, is_valued: bool) -> Option<Weight> {
        match step {
            StatementKind::Say(value, _) if self.heeds_printing => self.change(true, [value]),
            StatementKind::Say(value, _) | StatementKind::Run(value) => self.effects(value),
            StatementKind::Refuse(words) => self.effects(words).max(Some(Weight::Steers)),
            StatementKind::Break | StatementKind::Continue => Some(Weight::Steers),
            StatementKind::Host(_) => None,
            StatementKind::End(_, words) => self.effects(words).max(Some(Weight::Changes)),
            StatementKind::Set(place, value) => self.set(place, None, value),
            StatementKind::Update(place, op, value) => self.set(place, Some(*op), value),
            StatementKind::SetTrait(thing, id, _) => {
                // Such a trait may set one of the library's `every turn` rules going.
                let is_library =
                    id.index() >= TraitId::CORE.len() && self.program.is_library(self.program.traits[id.index()].at);
                if is_library || *id == TraitId::PERSON {
                    self.heed_combined_moves();
                }
                self.change(self.slice.has_trait(*id, thing.named_thing()), [thing])
            }
            StatementKind::SetRelation(id, one, other, _) => {
                self.change(self.slice.relations.contains(id), [one, other])
            }
            StatementKind::Move(thing, holder) => self.change(true, [thing, holder]),
            StatementKind::Rename(thing, names) => self.change(true, names.iter().chain([thing])),
            StatementKind::Ask(id, _) if is_about_play(self.program, &self.program.questions[id.index()]) => None,
            StatementKind::Ask(id, args) => {
                self.heed_combined_moves();
                self.need_arguments(Callee::Question(*id), args);
                args.iter().for_each(|arg| _ = self.effects(arg));
                Some(Weight::Changes)
            }
            StatementKind::Award(counter, points) => {
                let score = self.slice.cells.get_mut(&Cell::Variable(VariableId::SCORE));
                let steps = quantity(points).map_or([Decimal::ONE, -Decimal::ONE], |it| [it.size; 2]);
                let counts = score.map(|score| steps.map(|by| score.step(by)));
                self.slice.counters.extend(counts.map(|_| *counter));
                self.change(counts.is_some(), [points])
            }
            StatementKind::Mark(counter, _) => self.slice.counters.contains(counter).then_some(Weight::Changes),
            StatementKind::First(attempt) | StatementKind::Redirect(attempt) => {
                self.need_attempt(attempt);
                Some(self.attempt(attempt)).max(attempt.parts().into_iter().filter_map(|part| self.effects(part)).max())
            }
            StatementKind::Return(value) => {
                if let Some(value) = value.as_ref().filter(|_| is_valued) {
                    self.need(value);
                    self.need_as_words([value]);
                    self.clues.favour_either(value);
                }
                let effects = value.as_ref().and_then(|value| self.effects(value));
                effects.max(self.heeds_return.then_some(Weight::Prints))
            }
            StatementKind::If(branches, otherwise) => {
                // A condition decides on its own branch, and on all that follow it.
                let last = self.statements(otherwise, is_valued);
                branches.iter().rev().fold(last, |later, (condition, body)| {
                    let own = self.statements(body, is_valued);
                    self.weigh_up(condition, (own, body));
                    if later > Some(Weight::Steers) {
                        self.clues.favour(condition, false);
                    }
                    self.guard(condition, own.max(later))
                })
            }
            StatementKind::While(condition, body) => {
                let weight = self.statements(body, is_valued);
                self.guard(condition, weight)
            }
            StatementKind::For(selection, body) => {
                let weight = self.statements(body, is_valued);
                weight.inspect(|_| self.watch_contents(selection));
                selection.parts().into_iter().rev().fold(weight, |inner, it| self.guard(it, inner))
            }
        }
    }

    /// Notes which way a condition should come out, by what it leads to.
    pub fn weigh_up(&mut self, condition: &Expr, (weight, body): (Option<Weight>, &[Statement])) {
        let loses = body.iter().any(|line| matches!(line.step, StatementKind::End(Ending::Lost, _)));
        match weight {
            Some(Weight::Prints) => self.clues.favour_either(condition),
            Some(weight) => self.clues.favour(condition, weight > Weight::Steers && !loses),
            None => {}
        }
    }

    fn guard(&mut self, condition: &Expr, guarded: Option<Weight>) -> Option<Weight> {
        if guarded.is_some() {
            self.need(condition);
        }
        guarded.max(self.effects(condition))
    }

    fn change<'e>(&mut self, counts: bool, parts: impl IntoIterator<Item = &'e Expr>) -> Option<Weight> {
        parts.into_iter().fold(counts.then_some(Weight::Changes), |weight, part| self.guard(part, weight))
    }

    /// With an operator, it is `+=` or `-=`.
    fn set(&mut self, place: &Place, op: Option<BinaryOp>, value: &Expr) -> Option<Weight> {
        let (is_whole, parts) = (place.path.is_empty(), || place.parts().chain([value]));
        let cell = match place.root {
            Root::Local(local) => {
                let weight = self.locals.contains(&local).then_some(Weight::Prints);
                if is_whole && op.is_none() {
                    return if self.alias_typed(local, value) { weight } else { self.guard(value, weight) };
                }
                if weight.is_some() {
                    self.need_local(local);
                    self.need_as_words(parts());
                }
                return parts().fold(weight, |weight, part| self.guard(part, weight));
            }
            Root::Variable(id) => Cell::Variable(id),
            Root::Property(_, id) => Cell::Property(id),
        };
        let ty = cell.type_in(self.program);
        let Some(usage) = self.slice.cells.get_mut(&cell) else { return self.change(false, parts()) };
        if let Some(by) = step_of(cell, place, op, value) {
            // A time of day goes round at midnight.
            let types = &self.program.types;
            let goes_round = matches!(types[ty], Type::Amount(unit) if types.units[unit.index()].clock.is_some());
            [by, if goes_round { -by } else { by }].into_iter().for_each(|by| usage.step(by));
            self.clues.drifting.extend(self.context.is_timed.then_some(cell));
            return self.change(true, place.parts());
        }
        if !is_whole || op.is_some() {
            // What it comes to depends on all that it held.
            usage.overwrite();
            usage.is_read_freely = true;
            self.need_as_words(parts());
            return self.change(true, parts());
        }
        let read = if ty == TypeId::NUMBER {
            usage.set(value)
        } else {
            usage.overwrite();
            value
        };
        let read = Some(read).filter(|read| !self.store_typed(cell, read));
        self.change(true, place.parts().chain(read))
    }

    pub(super) fn heed_combined_moves(&mut self) {
        self.notes.heeds_combined_moves |= self.is_story;
    }

    /// Notes a gap at the line that is being read, if that is the story's.
    pub(super) fn note_gap(&mut self, gap: fn(String) -> Gap) {
        if self.is_story {
            self.note_any_gap(gap);
        }
    }

    pub(super) fn note_any_gap(&mut self, gap: fn(String) -> Gap) {
        self.notes.gaps.push((self.context.occasion.clone(), gap(gap::place(self.program, self.at))));
    }
}

/// Whether it is one of the library's questions about play itself, such as whether to quit.
pub fn is_about_play(program: &Program, question: &Question) -> bool {
    question.source == QuerySource::System && program.is_library(question.at)
}

/// The constant that a statement adds to the whole of a cell.
fn step_of(cell: Cell, place: &Place, op: Option<BinaryOp>, value: &Expr) -> Option<Decimal> {
    let is_own = |old: &Expr| match (&place.root, &old.kind) {
        (Root::Property(owner, _), ExprKind::Property(other, _)) => match (&owner.kind, &other.kind) {
            (ExprKind::This, ExprKind::This) => true,
            (ExprKind::Local(one), ExprKind::Local(other)) => one == other,
            _ => owner.named_thing().is_some() && owner.named_thing() == other.named_thing(),
        },
        _ => true,
    };
    let (op, by) = match (op, &value.kind) {
        (Some(op), _) => (op, value),
        (None, ExprKind::Binary(op, old, by)) if Cell::read_by(old) == Some(cell) && is_own(old) => (*op, &**by),
        _ => return None,
    };
    let by = quantity(by).filter(|_| place.path.is_empty())?.size;
    matches!(op, BinaryOp::Add | BinaryOp::Subtract).then(|| if op == BinaryOp::Add { by } else { -by })
}
