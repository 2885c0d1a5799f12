//! Reads a value: what working it out can do, and what it depends on.
//!
//! Proofs rest on this, so no match here has a wildcard. A new construct does not compile until it has been judged.

use prithee_model::{ActionId, ThingId};
use prithee_story::{BinaryOp, Builtin, Expr, FunctionId, Mark, Prose, Selection, Variation};
use prithee_world::TraitId;

use super::code::Reader;
use super::gauge::{Cell, number};
use super::slice::Weight;
use super::typed::Callee;
use crate::gap::Gap;

impl Reader<'_> {
    /// What working out a value can do. If that is anything, all of the value counts.
    pub fn effects(&mut self, expr: &Expr) -> Option<Weight> {
        let weight = self.weight_of(expr);
        (weight > Weight::Prints).then(|| self.need_parts(expr)).map(|()| weight)
    }

    fn weight_of(&mut self, expr: &Expr) -> Weight {
        let own = match expr {
            Expr::Call(id, _) => self.call(*id),
            Expr::Try(attempt) => self.attempt(attempt.action),
            Expr::Create(_) => {
                self.heed_haste();
                Weight::Changes
            }
            Expr::Builtin(builtin, _) => self.weight_of_builtin(*builtin),
            Expr::Constant(_) | Expr::Local(_) | Expr::Variable(_) | Expr::Actor | Expr::Here | Expr::This => {
                Weight::Prints
            }
            Expr::Property(..) | Expr::Has(..) | Expr::Related(..) | Expr::Every(_) | Expr::Doing(_) => Weight::Prints,
            Expr::Not(_) | Expr::Binary(..) | Expr::If(_) | Expr::List(_) | Expr::Select(..) => Weight::Prints,
            Expr::Prose(_) | Expr::Deferred(_) | Expr::Message(_) => Weight::Prints,
        };
        expr.parts().into_iter().map(|part| self.weight_of(part)).fold(own, Weight::max)
    }

    fn call(&mut self, id: FunctionId) -> Weight {
        let weight = *self.slice.functions.entry(id).or_default();
        // A quiet action, such as a step of GO TO, may skip a function that the story has replaced.
        let is_replaced = !self.is_story && !self.program.is_library(self.program.functions[id.index()].body.at);
        self.notes.heeds_haste |= is_replaced && weight > Weight::Prints;
        weight
    }

    pub(super) fn attempt(&mut self, action: ActionId) -> Weight {
        if self.is_story || !self.slice.shortcuts.contains(&action) {
            self.slice.actions.insert(action);
        }
        Weight::Delegates
    }

    fn weight_of_builtin(&mut self, builtin: Builtin) -> Weight {
        use Builtin::*;
        match builtin {
            Discuss => Weight::Changes,
            Worded if self.heeds_printing => Weight::Changes,
            // The library's own UNDO, RESTART and long WAIT are no part of the puzzle, or do what other commands can.
            Quit | Restart | Repeat if self.is_story => Weight::Changes,
            Undo | Restore if self.is_story => {
                self.note_gap(Gap::History);
                Weight::Changes
            }
            Quit | Restart | Repeat | Undo | Restore | Save | ListSaves | Transcript | Setting | ShowSettings
            | AskVerb => Weight::Prints,
            // Where a draw counts, so does everything else.
            Pick | Random => Weight::Prints,
            Holder | RoomOf | Sees | InView | Listed | HasLight | Surroundings | Barrier | Seen | LastHolder
            | LastRoom | Exits | Destination | Door | Passable | Obstacle | Opposite | Route | KnownRoute
            | WayToward | Topics | TopicFor | Typed | Count | ItemAt | Only | Latest | Min | Max | Lowercase
            | Capitalized | Contains | SharesWord | Annotated | Turns | MaxScore | Title | Author | Headline
            | Ended | Won | Ordered | Replies | HasRule | Worded => Weight::Prints,
        }
    }

    /// Notes that a value counts, and so all that it is worked out from.
    pub fn need(&mut self, expr: &Expr) {
        match expr {
            Expr::Constant(value) => self.clues.mention(value),
            Expr::Local(local) => self.need_local(*local),
            Expr::Binary(op, left, right) => {
                if self.comparison(*op, left, right) {
                    return;
                }
            }
            Expr::Has(thing, id) => self.test(thing, *id),
            Expr::Every(id) => self.test(expr, *id),
            Expr::Related(id, ..) => _ = self.slice.relations.insert(*id),
            Expr::Select(_, selection) => self.watch_contents(selection),
            Expr::Call(id, _) => {
                self.call(*id);
                self.slice.valued.insert(*id);
            }
            Expr::Message(call) => {
                self.slice.messages.insert(call.id.clone());
                self.need_as_words(expr.parts());
            }
            Expr::Builtin(builtin, args) => {
                if self.builtin(*builtin, args) {
                    return;
                }
            }
            Expr::Prose(prose) => {
                prose.iter().for_each(|piece| self.variations(piece));
                self.need_as_words(expr.parts());
            }
            Expr::Doing(actions) => {
                self.notes.heeds_doing = true;
                self.heed_haste();
                if actions.iter().any(|id| self.program.actions[id.index()].is(Mark::WaitsLong)) {
                    self.note_gap(Gap::Number);
                }
            }
            Expr::Property(_, id) => {
                if self.is_story && self.program.library_property("previous_room") == Some(*id) {
                    self.heed_haste();
                }
            }
            Expr::Try(attempt) => _ = self.attempt(attempt.action),
            // A variable is a cell, as a property is. Where everything is, and what things there are, always counts.
            Expr::Variable(_) | Expr::Actor | Expr::Here | Expr::This | Expr::Create(_) => {}
            Expr::If(_) | Expr::List(_) | Expr::Deferred(_) => self.need_as_words(expr.parts()),
            Expr::Not(_) => {}
        }
        if let Some(cell) = Cell::read_by(expr) {
            self.slice.gauge(cell).is_read_freely = true;
        }
        self.need_parts(expr);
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
        if let Expr::Call(id, args) = expr {
            return self.need_arguments(Callee::Function(*id), args);
        }
        if let Expr::Try(attempt) = expr {
            return self.need_attempt(attempt);
        }
        if let Expr::Builtin(Builtin::TopicFor | Builtin::Discuss, args) = expr {
            self.need_as_subjects(args);
        }
        if let Expr::Property(owner, id) = expr {
            self.clues.properties.extend(self.named(owner).is_empty().then_some(*id));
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
            self.watch(left, right);
            return false;
        }
        [(left, right), (right, left)].into_iter().any(|(one, other)| {
            if let Expr::Builtin(Builtin::Holder | Builtin::RoomOf, args) = one {
                self.watch(&args[0], other);
            }
            match (Cell::read_by(one), number(other), Cell::read_by(other)) {
                (Some(cell), Some(constant), _) => {
                    self.slice.gauge(cell).compare(constant);
                    self.slice.constants.insert((cell, constant));
                }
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
            if let Expr::Constant(value) = value {
                self.clues.guess(value);
            } else if let Expr::List(items) = value {
                self.guess(items);
            }
        }
    }

    fn test(&mut self, thing: &Expr, id: TraitId) {
        if id == TraitId::VISITED {
            self.heed_haste();
        }
        self.slice.traits.entry(id).or_default().insert(thing.named_thing());
        match &self.named(thing)[..] {
            [] => self.clues.pick_out(id),
            named => self.clues.tests.extend(named.iter().map(|&thing| (thing, id))),
        }
    }

    /// Notes what a built-in function reads. True if its arguments have been noted too.
    fn builtin(&mut self, builtin: Builtin, args: &[Expr]) -> bool {
        use Builtin::*;
        match builtin {
            Seen | LastHolder | LastRoom => {
                self.slice.has_sightings = true;
                self.heed_haste();
            }
            Random | Pick => self.slice.has_chance = true,
            KnownRoute => {
                self.slice.has_routes = true;
                self.slice.traits.entry(TraitId::VISITED).or_default().insert(None);
            }
            Contains => {
                self.guess(args);
                return self.search_typed(&args[0], &args[1]);
            }
            SharesWord => {
                self.guess(args);
                self.need_as_words(args);
            }
            Listed => self.clues.takes_anything |= self.count(&args[0]),
            Typed => self.lose_track(Gap::Words),
            Lowercase | Capitalized | Worded => self.need_as_words(args),
            // The library uses it only to choose among things that a player could name outright.
            Latest => self.note_gap(Gap::History),
            Replies => self.slice.has_replies = true,
            // These read where things are, the traits that the engine acts on, exits and topics, which always count.
            Holder | RoomOf | Sees | InView | HasLight | Surroundings | Barrier | Exits | Destination | Door
            | Passable | Obstacle | Route | WayToward | Topics | TopicFor | Ended | Won => {}
            // The clock is a cell.
            Turns => {}
            // These read nothing that changes, or only print.
            Opposite | Count | ItemAt | Only | Min | Max | Annotated | MaxScore | Title | Author | Headline
            | Ordered | HasRule => {}
            // These give nothing.
            Discuss | AskVerb | Repeat | Quit | Restart | Undo | Save | ListSaves | Restore | Transcript | Setting
            | ShowSettings => {}
        }
        false
    }

    pub(super) fn watch_contents(&mut self, selection: &Selection) {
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
        if matches!(expr, Expr::This) {
            return self.context.this.clone();
        }
        matches!(expr, Expr::Actor).then_some(self.program.player).or(expr.named_thing()).into_iter().collect()
    }
}
