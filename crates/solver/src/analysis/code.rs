//! Reads one piece of code: what it can do, and what that depends on.

use prithee_model::{Ending, ThingId};
use prithee_story::{BinaryOp, Builtin, Expr, Local, Place, Prose, Selection, Statement, Step, Variation};
use prithee_world::{TraitId, VariableId};
use rustc_hash::FxHashSet;

use super::clues::Clues;
use super::gauge::{Cell, number};
use super::slice::{Slice, Weight};

pub struct Reader<'a> {
    pub slice: &'a mut Slice,
    /// Clues from the library's code go to a spare set.
    pub clues: &'a mut Clues,
    pub player: ThingId,
    /// What `this` can be, if that is known.
    pub this: &'a [ThingId],
    /// The code runs as time passes.
    pub is_timed: bool,
    /// Whether a `return` counts: the result does, or something that it could skip.
    pub heeds_return: bool,
    pub locals: FxHashSet<Local>,
}

impl Reader<'_> {
    /// A later line can make an earlier one count, so the block is read until nothing more does.
    pub fn block(&mut self, statements: &[Statement], is_valued: bool) -> Weight {
        self.heeds_return = is_valued;
        loop {
            let before = (self.locals.len(), self.heeds_return);
            let weight = self.statements(statements, is_valued).unwrap_or_default();
            self.heeds_return |= weight > Weight::Prints;
            if before == (self.locals.len(), self.heeds_return) {
                return weight;
            }
        }
    }

    /// Gives nothing if it is of no account whether these run.
    fn statements(&mut self, statements: &[Statement], is_valued: bool) -> Option<Weight> {
        statements.iter().filter_map(|statement| self.statement(&statement.step, is_valued)).max()
    }

    fn statement(&mut self, step: &Step, is_valued: bool) -> Option<Weight> {
        match step {
            Step::Say(value, _) | Step::Run(value) => self.effects(value),
            Step::Refuse(words) => self.effects(words).max(Some(Weight::Steers)),
            Step::Continue => Some(Weight::Steers),
            Step::End(_, words) => self.effects(words).max(Some(Weight::Changes)),
            Step::Set(place, value) => self.set(place, value),
            Step::SetTrait(thing, id, _) => self.change(self.slice.has_trait(*id, thing.named_thing()), [thing]),
            Step::SetRelation(id, one, other, _) => self.change(self.slice.relations.contains(id), [one, other]),
            Step::Move(thing, holder) => self.change(true, [thing, holder]),
            Step::Rename(thing, names) => self.change(true, names.iter().chain([thing])),
            Step::Ask(_, args) => self.change(true, args),
            Step::Award(counter, points) => {
                let score = self.slice.cells.get_mut(&Cell::Variable(VariableId::SCORE));
                let counts = score.map(|score| number(points).map_or([1, -1], |it| [it; 2]).map(|by| score.step(by)));
                self.slice.counters.extend(counts.map(|_| *counter));
                self.change(counts.is_some(), [points])
            }
            Step::First(attempt) | Step::Redirect(attempt) => {
                self.slice.actions.insert(attempt.action);
                attempt.parts().into_iter().for_each(|part| self.need(part));
                Some(Weight::Delegates).max(attempt.parts().into_iter().filter_map(|part| self.effects(part)).max())
            }
            Step::Return(value) => {
                if let Some(value) = value.as_ref().filter(|_| is_valued) {
                    self.need(value);
                    self.clues.favour_either(value);
                }
                let effects = value.as_ref().and_then(|value| self.effects(value));
                effects.max(self.heeds_return.then_some(Weight::Prints))
            }
            Step::If(branches, otherwise) => {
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
            Step::While(condition, body) => {
                let weight = self.statements(body, is_valued);
                self.guard(condition, weight)
            }
            Step::For(selection, body) => {
                let weight = self.statements(body, is_valued);
                weight.inspect(|_| self.watch_contents(selection));
                selection.filter.iter().chain([&selection.source]).fold(weight, |inner, it| self.guard(it, inner))
            }
        }
    }

    /// Notes which way a condition should come out, by what it leads to.
    pub fn weigh_up(&mut self, condition: &Expr, (weight, body): (Option<Weight>, &[Statement])) {
        let loses = body.iter().any(|line| matches!(line.step, Step::End(Ending::Lost, _)));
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

    fn set(&mut self, place: &Place, value: &Expr) -> Option<Weight> {
        let (cell, owner) = match place {
            Place::Local(local) => return self.guard(value, self.locals.contains(local).then_some(Weight::Prints)),
            Place::Variable(id) => (Cell::Variable(*id), None),
            Place::Property(owner, id) => (Cell::Property(*id), Some(owner)),
        };
        let Some(gauge) = self.slice.cells.get_mut(&cell) else {
            return self.change(false, owner.into_iter().chain([value]));
        };
        let read = match step_of(cell, owner, value) {
            Some(by) => {
                gauge.step(by);
                self.clues.drifting.extend(self.is_timed.then_some(cell));
                None
            }
            None => Some(gauge.set(value)),
        };
        self.change(true, owner.into_iter().chain(read))
    }

    /// What working out a value can do. If that is anything, all of the value counts.
    pub fn effects(&mut self, expr: &Expr) -> Option<Weight> {
        let weight = self.weight_of(expr);
        (weight > Weight::Prints).then(|| self.need_parts(expr)).map(|()| weight)
    }

    fn weight_of(&mut self, expr: &Expr) -> Weight {
        let own = match expr {
            Expr::Call(id, _) => *self.slice.functions.entry(*id).or_default(),
            Expr::Try(attempt) => {
                self.slice.actions.insert(attempt.action);
                Weight::Delegates
            }
            Expr::Create(_) | Expr::Builtin(Builtin::Discuss, _) => Weight::Changes,
            _ => Weight::Prints,
        };
        expr.parts().into_iter().map(|part| self.weight_of(part)).fold(own, Weight::max)
    }

    /// Notes that a value counts, and so all that it is worked out from.
    pub fn need(&mut self, expr: &Expr) {
        match expr {
            Expr::Constant(value) => self.clues.mention(value),
            Expr::Local(local) => _ = self.locals.insert(*local),
            Expr::Binary(op, left, right) if self.comparison(*op, left, right) => return,
            Expr::Has(thing, id) => self.test(thing, *id),
            Expr::Every(id) => self.test(expr, *id),
            Expr::Related(id, ..) => _ = self.slice.relations.insert(*id),
            Expr::Select(_, selection) => self.watch_contents(selection),
            Expr::Call(id, _) => {
                self.slice.functions.entry(*id).or_default();
                self.slice.valued.insert(*id);
            }
            Expr::Message(call) => _ = self.slice.messages.insert(call.id.clone()),
            Expr::Builtin(builtin, args) => self.builtin(*builtin, args),
            Expr::Prose(prose) => prose.iter().for_each(|piece| self.variations(piece)),
            _ => {}
        }
        if let Some(cell) = Cell::read_by(expr) {
            self.slice.gauge(cell).is_read_freely = true;
        }
        self.need_parts(expr);
    }

    fn variations(&mut self, piece: &Prose) {
        match piece {
            Prose::Vary(Variation::Cycle(id) | Variation::Steps(id), _) => _ = self.slice.counters.insert(*id),
            Prose::Vary(Variation::Random, _) => self.slice.has_chance = true,
            Prose::Styled(_, inner) => inner.iter().for_each(|piece| self.variations(piece)),
            _ => {}
        }
        piece.choices().into_iter().flatten().for_each(|piece| self.variations(piece));
    }

    fn need_parts(&mut self, expr: &Expr) {
        if let Expr::Property(owner, id) = expr {
            self.clues.properties.extend(self.named(owner).is_empty().then_some(*id));
        }
        expr.parts().into_iter().for_each(|part| self.need(part));
    }

    /// Takes note of a comparison. True if that is all there is to note: it holds a cell against a constant or the clock.
    fn comparison(&mut self, op: BinaryOp, left: &Expr, right: &Expr) -> bool {
        use BinaryOp::{Equal, Greater, GreaterOrEqual, In, Less, LessOrEqual, NotEqual, Within};
        if !matches!(op, Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual | In | Within) {
            return false;
        }
        self.guess([left, right]);
        if matches!(op, In | Within) {
            self.watch(left, right);
            return false;
        }
        [(left, right), (right, left)].into_iter().any(|(one, other)| {
            if let Expr::Builtin(Builtin::Holder | Builtin::RoomOf, args) = one {
                self.watch(&args[0], other);
            }
            match (Cell::read_by(one), number(other), Cell::read_by(other)) {
                (Some(cell), Some(constant), _) => self.slice.gauge(cell).compare(constant),
                (Some(cell @ Cell::Variable(_)), _, Some(Cell::Clock)) => {
                    self.slice.gauge(cell).is_compared_with_clock = true;
                }
                _ => return false,
            }
            self.need_parts(one);
            true
        })
    }

    fn guess<'e>(&mut self, values: impl IntoIterator<Item = &'e Expr>) {
        for value in values {
            match value {
                Expr::Constant(value) => self.clues.guess(value),
                Expr::List(items) => self.guess(items),
                _ => {}
            }
        }
    }

    fn test(&mut self, thing: &Expr, id: TraitId) {
        self.slice.traits.entry(id).or_default().insert(thing.named_thing());
        match &self.named(thing)[..] {
            [] => self.clues.pick_out(id),
            named => self.clues.tests.extend(named.iter().map(|&thing| (thing, id))),
        }
    }

    fn builtin(&mut self, builtin: Builtin, args: &[Expr]) {
        match builtin {
            Builtin::Seen | Builtin::LastHolder | Builtin::LastRoom => self.slice.has_sightings = true,
            Builtin::Random | Builtin::Pick => self.slice.has_chance = true,
            Builtin::KnownRoute => _ = self.slice.traits.entry(TraitId::VISITED).or_default().insert(None),
            Builtin::Contains | Builtin::SharesWord => self.guess(args),
            Builtin::Listed => self.clues.takes_anything |= self.count(&args[0]),
            _ => {}
        }
    }

    fn watch_contents(&mut self, selection: &Selection) {
        fn picks_out(expr: &Expr) -> bool {
            matches!(expr, Expr::Has(..) | Expr::Property(..)) || expr.parts().into_iter().any(picks_out)
        }
        let is_holder = self.count(&selection.source);
        self.clues.takes_anything |= is_holder && !selection.filter.as_ref().is_some_and(picks_out);
    }

    /// False if the holder is not named.
    fn count(&mut self, holder: &Expr) -> bool {
        let holders = self.named(holder);
        self.clues.counted.extend(&holders);
        !holders.is_empty()
    }

    fn watch(&mut self, item: &Expr, holder: &Expr) {
        let (items, holders) = (self.named(item), self.named(holder));
        self.clues.placings.extend(holders.iter().flat_map(|&holder| items.iter().map(move |&item| (item, holder))));
    }

    /// The things that a value is likely to be, if it says.
    fn named(&self, expr: &Expr) -> Vec<ThingId> {
        match expr {
            Expr::This => self.this.to_vec(),
            Expr::Actor => vec![self.player],
            _ => expr.named_thing().into_iter().collect(),
        }
    }
}

/// The constant that a value adds to the very cell that it is put in.
fn step_of(cell: Cell, owner: Option<&Expr>, value: &Expr) -> Option<i64> {
    let Expr::Binary(op @ (BinaryOp::Add | BinaryOp::Subtract), old, by) = value else { return None };
    let is_own = match (owner, &**old) {
        (Some(owner), Expr::Property(other, _)) => match (owner, &**other) {
            (Expr::This, Expr::This) => true,
            (Expr::Local(one), Expr::Local(other)) => one == other,
            (one, other) => one.named_thing().is_some() && one.named_thing() == other.named_thing(),
        },
        _ => true,
    };
    let by = number(by).filter(|_| is_own && Cell::read_by(old) == Some(cell))?;
    Some(if *op == BinaryOp::Add { by } else { by.saturating_neg() })
}
