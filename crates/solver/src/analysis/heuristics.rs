//! The things, traits and values that the story's own conditions mention. They only guide the search, and no proof
//! rests on them.

use std::collections::BTreeSet;

use prithee_model::ThingId;
use prithee_story::walk::within;
use prithee_story::{BinaryOp, Expr, ExprKind, Filter, Match};
use prithee_world::{Amount, PropertyId, TraitId, Value};
use rustc_hash::FxHashSet;

use super::cells::{Cell, amount_of};

/// Something that a condition can want to be true or false, or greater or less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flag {
    Cell(Cell),
    Trait(TraitId),
}

#[derive(Debug, Default)]
pub struct Heuristics {
    pub things: BTreeSet<ThingId>,
    /// The traits and kinds by which it picks things out.
    pub traits: BTreeSet<TraitId>,
    /// The traits that it tests of a thing that it names.
    pub tests: FxHashSet<(ThingId, TraitId)>,
    /// The properties that it reads of things that it does not name.
    pub properties: FxHashSet<PropertyId>,
    /// Its tests of whether a thing is in a holder.
    pub placings: FxHashSet<(ThingId, ThingId)>,
    /// The holders whose contents it goes through.
    pub counted: FxHashSet<ThingId>,
    /// Each flag that lets something happen, with `true` if it does so by being true or greater, and `false` if by
    /// being false or less.
    pub favoured: FxHashSet<(Flag, bool)>,
    /// It counts or weighs things of no particular sort.
    pub takes_anything: bool,
    /// What changes as time passes, whatever the player does.
    pub drifting: FxHashSet<Cell>,
    pub quantities: BTreeSet<Amount>,
    pub words: BTreeSet<String>,
}

impl Heuristics {
    /// Notes that it helps for a condition to come out this way.
    pub fn favour(&mut self, condition: &Expr, is_up: bool) {
        use BinaryOp::{And, Greater, GreaterOrEqual, Less, LessOrEqual, Or};
        match &condition.kind {
            ExprKind::Not(inner) => self.favour(inner, !is_up),
            ExprKind::Binary(op @ (And | Or | Greater | GreaterOrEqual | Less | LessOrEqual), left, right) => {
                self.favour(left, is_up != matches!(op, Less | LessOrEqual));
                self.favour(right, is_up != matches!(op, Greater | GreaterOrEqual));
            }
            ExprKind::Has(_, id) => _ = self.favoured.insert((Flag::Trait(*id), is_up)),
            _ => {
                self.favoured.extend(Cell::read_by(condition).map(|cell| (Flag::Cell(cell), is_up)));
                condition.parts().into_iter().for_each(|part| self.favour_either(part));
            }
        }
    }

    /// Notes a value whose flags may help in either direction.
    pub fn favour_either(&mut self, value: &Expr) {
        match &value.kind {
            ExprKind::Has(_, id) | ExprKind::Every(id) => {
                self.favoured.extend([true, false].map(|it| (Flag::Trait(*id), it)))
            }
            _ => self.favoured.extend(
                Cell::read_by(value).into_iter().flat_map(|cell| [true, false].map(|it| (Flag::Cell(cell), it))),
            ),
        }
        value.parts().into_iter().for_each(|part| self.favour_either(part));
    }

    /// Whether a change in this direction is only ever bad for the player.
    pub fn is_unfavourable(&self, flag: Flag, is_up: bool) -> bool {
        self.favoured.contains(&(flag, !is_up)) && !self.favoured.contains(&(flag, is_up))
    }

    /// Notes the things in a value that matters. Its numbers and words are noted too, since any of them may end up in a
    /// comparison.
    pub fn mention(&mut self, value: &Value) {
        self.things.extend(within(value).filter_map(Value::thing));
        self.guess(value);
    }

    /// Notes a value that something typed may be held against.
    pub fn guess(&mut self, value: &Value) {
        for inner in within(value) {
            self.quantities.extend(amount_of(inner));
            if let Value::Text(text) = inner
                && !text.is_blank()
            {
                self.words.insert(text.to_string().split_whitespace().collect::<Vec<_>>().join(" "));
            }
        }
    }

    pub fn pick_out(&mut self, id: TraitId) {
        self.traits.extend(Some(id).filter(|id| ![TraitId::THING, TraitId::ROOM].contains(id)));
    }

    pub fn filter(&mut self, filter: &Filter) {
        for alternative in &filter.0 {
            match *alternative {
                Match::Thing(thing) => _ = self.things.insert(thing),
                Match::Trait(id) => self.pick_out(id),
                Match::Direction(_) | Match::Named(_) | Match::Player => {}
            }
        }
    }
}
