//! Reads a value: what working it out can do, and what it depends on.
//!
//! Proofs rest on this, so each sort of value is named here. A new construct does not compile until it has been judged.

use prithee_model::ThingId;
use prithee_story::{
    Access, Attempt, BinaryOp, Builtin, Expr, ExprKind, FunctionId, Mark, Prose, Selection, TypeId, Variation,
};
use prithee_world::{Amount, TraitId, Value};

use super::cells::{Cell, quantity, unwidened};
use super::program::is_story_function;
use super::slice::Impact;
use super::statements::BlockReader;
use super::typed::Callee;
use crate::gap::Gap;

impl BlockReader<'_> {
    /// What working out a value can do. If that is anything, all of the value counts.
    pub fn effects(&mut self, expr: &Expr) -> Option<Impact> {
        let impact = self.impact_of(expr);
        (impact > Impact::Prints).then(|| self.need_parts(expr)).map(|()| impact)
    }

    fn impact_of(&mut self, expr: &Expr) -> Impact {
        use ExprKind::*;
        let own = match &expr.kind {
            Call(id, _) => self.call(*id),
            Apply(function, _) => self.apply(function),
            Try(attempt) => self.attempt(attempt),
            Create(_) => {
                self.notice_combined_moves();
                Impact::Changes
            }
            Builtin(builtin, args) => self.impact_of_builtin(*builtin, args),
            Constant(_) | Local(_) | Variable(_) | Actor | Here | This | Property(..) | Cell(..) | Has(..)
            | IsAction(..) | Related(..) | Every(_) | Doing(_) | Not(_) | Binary(..) | If(_) | Widen(_) | Narrow(_)
            | List(_) | Range(..) | Record(..) | Map(_) | Action(_) | Select(..) | Prose(_) | Deferred(_)
            | Message(_) | Marked(_) => Impact::Prints,
        };
        expr.parts().into_iter().map(|part| self.impact_of(part)).fold(own, Impact::max)
    }

    fn call(&mut self, id: FunctionId) -> Impact {
        let impact = *self.slice.functions.entry(id).or_default();
        // A quiet action, such as a step of GO TO, may skip a function that the story has replaced.
        let is_replaced = !self.is_story && is_story_function(self.program, id);
        self.sensitivities.notices_combined_moves |= is_replaced && impact > Impact::Prints;
        impact
    }

    /// The most that a call of a function value can do.
    pub(super) fn apply(&mut self, function: &Expr) -> Impact {
        self.indirect.functions(self.program, function).into_iter().map(|id| self.call(id)).max().unwrap_or_default()
    }

    /// Notes that it counts what such a call gives.
    pub(super) fn need_result(&mut self, function: &Expr) {
        self.apply(function);
        self.slice.valued.extend(self.indirect.functions(self.program, function));
        let may_be = |id: &&_| function.constant().is_none_or(|named| *named == Value::Relation(**id));
        self.slice.relations.extend(self.indirect.relations.iter().filter(may_be));
    }

    pub(super) fn attempt(&mut self, attempt: &Attempt) -> Impact {
        let (written, stored) = (attempt.written().map(|call| call.action), &self.indirect.actions);
        for &action in written.iter().chain(stored.iter().filter(|_| written.is_none())) {
            if self.is_story || written.is_none() || !self.slice.shortcuts.contains(&action) {
                self.slice.actions.insert(action);
            }
            if self.indirect.going_back.contains(&action) {
                self.note_gap(Gap::History);
            }
        }
        Impact::TriesActions
    }

    /// Notes that a value counts, and so all that it is worked out from.
    pub fn need(&mut self, expr: &Expr) {
        match &expr.kind {
            ExprKind::Constant(value) => {
                self.heuristics.mention(value);
                self.slice.take_prose(value);
            }
            ExprKind::Local(local) => self.need_local(*local),
            ExprKind::Binary(op, left, right) => {
                if self.comparison(*op, left, right) {
                    return;
                }
            }
            ExprKind::Cell(whole, access) => {
                // To look something up is to hold it against each key.
                if let Access::Row(key) | Access::Key(key) = &**access
                    && self.compare_typed(BinaryOp::In, key, whole)
                {
                    return;
                }
            }
            ExprKind::Apply(function, _) => self.need_result(function),
            ExprKind::Has(thing, id) => self.test(thing, *id),
            ExprKind::Marked(id) => _ = self.slice.counters.insert(*id),
            ExprKind::Every(id) => self.test(expr, *id),
            ExprKind::Related(id, ..) => _ = self.slice.relations.insert(*id),
            ExprKind::Select(_, selection) => {
                self.watch_contents(selection);
                self.need_as_words(selection.gives.iter().chain(&selection.order));
            }
            ExprKind::Call(id, _) => self.need_call(*id),
            ExprKind::Message(call) => {
                self.slice.messages.insert(call.id.clone());
                self.need_telling();
                self.need_as_words(expr.parts());
            }
            ExprKind::Builtin(builtin, args) => {
                if self.need_builtin(*builtin, args) {
                    return;
                }
            }
            ExprKind::Prose(prose) => {
                prose.iter().for_each(|piece| self.variations(piece));
                self.need_telling();
                self.need_as_words(expr.parts());
            }
            ExprKind::Doing(actions) => {
                self.sensitivities.notices_current_action = true;
                self.notice_combined_moves();
                if actions.iter().any(|id| self.program.actions[id.index()].is(Mark::WaitsLong)) {
                    self.note_gap(Gap::Number);
                }
            }
            ExprKind::Property(_, id) => {
                if self.is_story && self.program.library_property("previous_room") == Some(*id) {
                    self.notice_combined_moves();
                }
            }
            ExprKind::Try(attempt) => _ = self.attempt(attempt),
            // A variable is a cell, as a property is. Where everything is, and what things there are, always counts.
            ExprKind::Variable(_) | ExprKind::Actor | ExprKind::Here | ExprKind::This | ExprKind::Create(_) => {}
            ExprKind::If(_) | ExprKind::List(_) | ExprKind::Deferred(_) => self.need_as_words(expr.parts()),
            ExprKind::Record(..) | ExprKind::Map(_) | ExprKind::Action(_) => self.need_as_words(expr.parts()),
            ExprKind::Narrow(inner) => self.need_as_words((!self.program.types.is_thing(expr.ty)).then_some(&**inner)),
            ExprKind::Not(_) | ExprKind::IsAction(..) | ExprKind::Widen(_) | ExprKind::Range(..) => {}
        }
        if let Some(cell) = Cell::read_by(expr) {
            self.slice.usage(cell).is_read_freely = true;
        }
        self.need_parts(expr);
    }

    pub(super) fn need_call(&mut self, id: FunctionId) {
        self.call(id);
        self.slice.valued.insert(id);
    }

    /// Words depend on the person and tense that the story is told in.
    fn need_telling(&mut self) {
        if self.is_story {
            self.story.telling.variables().for_each(|id| self.slice.usage(Cell::Variable(id)).is_read_freely = true);
        }
    }

    fn variations(&mut self, piece: &Prose) {
        match piece {
            Prose::Vary(Variation::Cycle(id) | Variation::Steps(id), _) => {
                self.slice.counters.insert(*id);
                self.slice.has_varying_prose = true;
            }
            Prose::Vary(Variation::Random, _) => self.slice.has_chance = true,
            Prose::Styled(_, inner) => inner.iter().for_each(|piece| self.variations(piece)),
            Prose::Words(_) | Prose::Value(..) | Prose::Verb(_) | Prose::NumberWords(_) | Prose::If(..) => {}
        }
        piece.choices().into_iter().flatten().for_each(|piece| self.variations(piece));
    }

    fn need_parts(&mut self, expr: &Expr) {
        match &expr.kind {
            ExprKind::Call(id, args) => return self.need_arguments(Callee::Function(*id), args),
            ExprKind::Try(attempt) => return self.need_attempt(attempt),
            ExprKind::Apply(function, args) => {
                let functions = self.indirect.functions(self.program, function);
                functions.iter().for_each(|&id| self.need_arguments(Callee::Function(id), args));
                // A relation takes only things, which the arguments of any function have been taken to be.
                args.iter().filter(|_| functions.is_empty()).for_each(|arg| self.need(arg));
                return self.need(function);
            }
            ExprKind::Builtin(Builtin::TopicFor | Builtin::Discuss, args) => self.need_as_subjects(args),
            ExprKind::Property(owner, id) => {
                self.heuristics.properties.extend(self.named(owner).is_empty().then_some(*id))
            }
            _ => {}
        }
        expr.parts().into_iter().for_each(|part| self.need(part));
    }

    /// Takes note of a comparison. True if that is all there is to note: it holds something typed against fixed values,
    /// or a cell against a constant or the clock.
    fn comparison(&mut self, op: BinaryOp, left: &Expr, right: &Expr) -> bool {
        use BinaryOp::*;
        let is_of_place = match op {
            Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual => false,
            In | Within => true,
            Add => {
                self.need_as_words([left, right]);
                return false;
            }
            Subtract | Multiply | Divide | Modulo | And | Or => return false,
        };
        self.guess([left, right]);
        if self.compare_typed(op, left, right) {
            return true;
        }
        if is_of_place {
            if let ExprKind::Range(ends, None) = &right.kind
                && let [Some(first), Some(last)] = ends.each_ref().map(quantity)
            {
                return self.compare_cell(left, &[first, last]);
            }
            self.watch(left, right);
            return false;
        }
        [(left, right), (right, left)].into_iter().any(|(one, other)| {
            if let ExprKind::Builtin(Builtin::Holder | Builtin::RoomOf, args) = &one.kind {
                self.watch(&args[0], other);
            }
            match (Cell::read_by(one), quantity(other), Cell::read_by(other)) {
                (_, Some(constant), _) => self.compare_cell(one, &[constant]),
                (Some(cell @ Cell::Variable(_)), _, Some(Cell::Clock)) if one.ty == TypeId::NUMBER => {
                    self.slice.usage(cell).is_compared_with_clock = true;
                    true
                }
                _ => false,
            }
        })
    }

    /// False if the value is no cell.
    fn compare_cell(&mut self, value: &Expr, constants: &[Amount]) -> bool {
        let value = unwidened(value);
        let Some(cell) = Cell::read_by(value) else { return false };
        constants.iter().for_each(|constant| self.slice.usage(cell).compare(constant.size));
        self.slice.constants.entry(cell).or_default().extend(constants);
        self.need_parts(value);
        true
    }

    pub(super) fn guess<'e>(&mut self, values: impl IntoIterator<Item = &'e Expr>) {
        for value in values {
            if let ExprKind::Constant(value) = &value.kind {
                self.heuristics.guess(value);
            } else if let ExprKind::List(_) | ExprKind::Range(..) | ExprKind::Widen(_) = value.kind {
                self.guess(value.parts());
            }
        }
    }

    fn test(&mut self, thing: &Expr, id: TraitId) {
        if id == TraitId::VISITED {
            self.notice_combined_moves();
        }
        self.slice.traits.entry(id).or_default().insert(thing.named_thing());
        match &self.named(thing)[..] {
            [] => self.heuristics.pick_out(id),
            named => self.heuristics.tests.extend(named.iter().map(|&thing| (thing, id))),
        }
    }

    pub(super) fn watch_contents(&mut self, selection: &Selection) {
        fn picks_out(expr: &Expr) -> bool {
            matches!(expr.kind, ExprKind::Has(..) | ExprKind::Property(..)) || expr.parts().into_iter().any(picks_out)
        }
        let is_holder = self.count(&selection.source);
        self.heuristics.takes_anything |= is_holder && !selection.filter.as_ref().is_some_and(picks_out);
    }

    /// False if the holder is not named.
    pub(super) fn count(&mut self, holder: &Expr) -> bool {
        let holders = self.named(holder);
        self.heuristics.counted.extend(&holders);
        !holders.is_empty()
    }

    fn watch(&mut self, item: &Expr, holder: &Expr) {
        let (items, holders) = (self.named(item), self.named(holder));
        self.heuristics
            .placings
            .extend(holders.iter().flat_map(|&holder| items.iter().map(move |&item| (item, holder))));
    }

    /// The things that a value is likely to be, if it says.
    fn named(&self, expr: &Expr) -> Vec<ThingId> {
        if matches!(expr.kind, ExprKind::This) {
            return self.context.this.clone();
        }
        matches!(expr.kind, ExprKind::Actor).then_some(self.program.player).or(expr.named_thing()).into_iter().collect()
    }
}
