//! Reads a block of code: what it can do, and what that depends on.

use prithee_model::Ending;
use prithee_story::{
    BinaryOp, Expr, ExprKind, Local, Location, Place, Program, Root, Statement, StatementKind, Story, Type, TypeId,
};
use prithee_world::{Decimal, TraitId, VariableId};
use rustc_hash::{FxHashMap, FxHashSet};

use super::cells::{Cell, quantity};
use super::context::{BlockContext, Sensitivities, TypedKind};
use super::heuristics::Heuristics;
use super::indirect::IndirectTargets;
use super::program::is_about_play;
use super::slice::{Impact, Slice};
use super::typed::Callee;
use crate::gap::Gap;

pub struct BlockReader<'a> {
    pub story: &'a Story,
    pub program: &'a Program,
    pub indirect: &'a IndirectTargets,
    pub slice: &'a mut Slice,
    /// For the library's code, this is a spare set that is thrown away.
    pub heuristics: &'a mut Heuristics,
    pub sensitivities: &'a mut Sensitivities,
    pub context: &'a BlockContext,
    /// The code is the story's, and not the library's.
    pub is_story: bool,
    /// Whether printing matters. It does if it can move on some varying prose that a condition reads.
    pub printing_counts: bool,
    /// The line that is being read.
    pub at: Location,
    /// Whether a `return` matters, either for its value or because it could skip something that does.
    pub return_counts: bool,
    /// The locals that count.
    pub locals: FxHashSet<Local>,
    /// The locals that hold something typed.
    pub typed: FxHashMap<Local, TypedKind>,
}

impl BlockReader<'_> {
    /// A later line can make an earlier one count, so the block is read until nothing more does.
    pub fn block(&mut self, statements: &[Statement], is_valued: bool) -> Impact {
        self.return_counts = is_valued;
        loop {
            let before = (self.locals.len(), self.typed.len(), self.return_counts);
            let impact = self.statements(statements, is_valued).unwrap_or_default();
            self.return_counts |= impact > Impact::Prints;
            if before == (self.locals.len(), self.typed.len(), self.return_counts) {
                return impact;
            }
        }
    }

    /// The greatest impact of some statements, or `None` if it does not matter whether they run.
    fn statements(&mut self, statements: &[Statement], is_valued: bool) -> Option<Impact> {
        let outer = self.at;
        let impact_of_one = |statement: &Statement| {
            self.at = statement.at;
            self.statement(&statement.kind, is_valued)
        };
        let impact = statements.iter().filter_map(impact_of_one).max();
        self.at = outer;
        impact
    }

    fn statement(&mut self, step: &StatementKind, is_valued: bool) -> Option<Impact> {
        match step {
            StatementKind::Say(value, _) if self.printing_counts => self.change(true, [value]),
            StatementKind::Say(value, _) | StatementKind::Run(value) => self.effects(value),
            StatementKind::Refuse(words) => self.effects(words).max(Some(Impact::Diverts)),
            StatementKind::Break | StatementKind::Continue => Some(Impact::Diverts),
            StatementKind::Host(_) => None,
            StatementKind::End(_, words) => self.effects(words).max(Some(Impact::Changes)),
            StatementKind::Set(place, value) => self.set(place, None, value),
            StatementKind::Update(place, op, value) => self.set(place, Some(*op), value),
            StatementKind::SetTrait(thing, id, _) => {
                // Such a trait may set one of the library's `every turn` rules going.
                let is_library =
                    id.index() >= TraitId::CORE.len() && self.program.is_library(self.program.traits[id.index()].at);
                if is_library || *id == TraitId::PERSON {
                    self.notice_combined_moves();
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
                self.notice_combined_moves();
                self.need_arguments(Callee::Question(*id), args);
                args.iter().for_each(|arg| _ = self.effects(arg));
                Some(Impact::Changes)
            }
            StatementKind::Award(counter, points) => {
                let score = self.slice.cells.get_mut(&Cell::Variable(VariableId::SCORE));
                let steps = quantity(points).map_or([Decimal::ONE, -Decimal::ONE], |it| [it.size; 2]);
                let counts = score.map(|score| steps.map(|by| score.step(by)));
                self.slice.counters.extend(counts.map(|_| *counter));
                self.change(counts.is_some(), [points])
            }
            StatementKind::Mark(counter, _) => self.slice.counters.contains(counter).then_some(Impact::Changes),
            StatementKind::First(attempt) | StatementKind::Redirect(attempt) => {
                self.need_attempt(attempt);
                Some(self.attempt(attempt)).max(attempt.parts().into_iter().filter_map(|part| self.effects(part)).max())
            }
            StatementKind::Return(value) => {
                if let Some(value) = value.as_ref().filter(|_| is_valued) {
                    self.need(value);
                    self.need_as_words([value]);
                    self.heuristics.favour_either(value);
                }
                let effects = value.as_ref().and_then(|value| self.effects(value));
                effects.max(self.return_counts.then_some(Impact::Prints))
            }
            StatementKind::If(branches, otherwise) => {
                // A condition decides on its own branch, and on all that follow it.
                let last = self.statements(otherwise, is_valued);
                branches.iter().rev().fold(last, |later, (condition, body)| {
                    let own = self.statements(body, is_valued);
                    self.favour_by_outcome(condition, (own, body));
                    if later > Some(Impact::Diverts) {
                        self.heuristics.favour(condition, false);
                    }
                    self.guard(condition, own.max(later))
                })
            }
            StatementKind::While(condition, body) => {
                let impact = self.statements(body, is_valued);
                self.guard(condition, impact)
            }
            StatementKind::For(selection, body) => {
                let impact = self.statements(body, is_valued);
                impact.inspect(|_| self.watch_contents(selection));
                selection.parts().into_iter().rev().fold(impact, |inner, it| self.guard(it, inner))
            }
        }
    }

    /// Notes which way a condition should come out for the player, judging by the code that it guards.
    pub fn favour_by_outcome(&mut self, condition: &Expr, (impact, body): (Option<Impact>, &[Statement])) {
        let loses = body.iter().any(|line| matches!(line.kind, StatementKind::End(Ending::Lost, _)));
        match impact {
            Some(Impact::Prints) => self.heuristics.favour_either(condition),
            Some(impact) => self.heuristics.favour(condition, impact > Impact::Diverts && !loses),
            None => {}
        }
    }

    fn guard(&mut self, condition: &Expr, guarded: Option<Impact>) -> Option<Impact> {
        if guarded.is_some() {
            self.need(condition);
        }
        guarded.max(self.effects(condition))
    }

    fn change<'e>(&mut self, counts: bool, parts: impl IntoIterator<Item = &'e Expr>) -> Option<Impact> {
        parts.into_iter().fold(counts.then_some(Impact::Changes), |impact, part| self.guard(part, impact))
    }

    /// With an operator, it is `+=` or `-=`.
    fn set(&mut self, place: &Place, op: Option<BinaryOp>, value: &Expr) -> Option<Impact> {
        let (is_whole, parts) = (place.path.is_empty(), || place.parts().chain([value]));
        let cell = match place.root {
            Root::Local(local) => {
                let impact = self.locals.contains(&local).then_some(Impact::Prints);
                if is_whole && op.is_none() {
                    return if self.alias_typed(local, value) { impact } else { self.guard(value, impact) };
                }
                if impact.is_some() {
                    self.need_local(local);
                    self.need_as_words(parts());
                }
                return parts().fold(impact, |impact, part| self.guard(part, impact));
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
            self.heuristics.drifting.extend(self.context.is_timed.then_some(cell));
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

    pub(super) fn notice_combined_moves(&mut self) {
        self.sensitivities.notices_combined_moves |= self.is_story;
    }

    /// Notes a gap at the line that is being read, if that is the story's.
    pub(super) fn note_gap(&mut self, gap: fn(String) -> Gap) {
        if self.is_story {
            self.note_any_gap(gap);
        }
    }

    pub(super) fn note_any_gap(&mut self, gap: fn(String) -> Gap) {
        self.sensitivities.gaps.push((self.context.runs_when.clone(), gap(self.program.place(self.at))));
    }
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
