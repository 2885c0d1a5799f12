//! What differs between two states of a game, of all that can bear on how it ends.

use std::hash::{DefaultHasher, Hash, Hasher};

use prithee_engine::{Game, moves};
use prithee_model::ThingId;
use prithee_story::walk::within;
use prithee_world::{Counter, PropertyId, RelationId, TraitId, Value, VariableId, World};

use crate::analysis::{Cell, Slice};

/// One part of a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StatePart {
    Place(ThingId),
    Trait(ThingId, TraitId),
    Property(ThingId, PropertyId),
    Name(ThingId),
    Sighting(ThingId),
    Variable(VariableId),
    Relation(RelationId, ThingId, ThingId),
    Counter(Counter),
    Clock,
    Chance,
    Questions,
    Ending,
}

/// The values are codes, which are the same for values that the story cannot tell apart.
#[derive(Clone, Copy, Debug)]
pub struct StateChange {
    pub part: StatePart,
    pub old: u64,
    pub new: u64,
}

impl StateChange {
    /// What the change does to a state's key. Changes that come to the same, in any order, do the same.
    pub fn key(&self) -> u128 {
        let of = |value| u128::from(hash_of((0, self.part, value))) << 64 | u128::from(hash_of((1, self.part, value)));
        of(self.old) ^ of(self.new)
    }
}

pub fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

pub fn changes(slice: &Slice, before: &Game, after: &Game) -> Vec<StateChange> {
    let mut comparison = Comparison { slice, games: [before, after], found: Vec::new() };
    after.world().differences(before.world()).for_each(|thing| comparison.thing(thing));
    comparison.variables();
    comparison.the_rest();
    comparison.found
}

struct Comparison<'a> {
    slice: &'a Slice,
    games: [&'a Game; 2],
    found: Vec<StateChange>,
}

impl<'a> Comparison<'a> {
    /// Where chance decides anything, everything counts: printing can draw on the same random numbers.
    fn counts(&self, is_in_slice: bool) -> bool {
        is_in_slice || self.slice.has_chance
    }

    fn note(&mut self, part: StatePart, read: impl Fn(&'a Game) -> u64) {
        let [old, new] = self.games.map(read);
        self.found.extend((old != new).then_some(StateChange { part, old, new }));
    }

    /// A thing that is yet to be made has nothing.
    fn note_of(&mut self, thing: ThingId, part: StatePart, read: impl Fn(&'a World) -> u64) {
        self.note(part, |game| if thing.index() < game.world().thing_count() { read(game.world()) } else { 0 });
    }

    fn thing(&mut self, thing: ThingId) {
        let (slice, story) = (self.slice, &**self.games[0].story());
        let worlds = self.games.map(Game::world).into_iter().filter(|world| thing.index() < world.thing_count());
        self.note_of(thing, StatePart::Place(thing), |world| world.holder(thing).map_or(0, |it| u64::from(it.0) + 1));
        let name = |world: &World| world.naming(thing).map_or(0, |it| hash_of((&it.name, &it.also)));
        self.note_of(thing, StatePart::Name(thing), name);
        if self.counts(slice.has_sightings) {
            let sighting = |world: &World| world.last_seen(thing).map_or(0, |it| hash_of((it.holder, it.room)));
            self.note_of(thing, StatePart::Sighting(thing), sighting);
        }
        let first = self.found.len();
        let is_new = |found: &[StateChange], part| found[first..].iter().all(|change| change.part != part);
        for world in worlds {
            for id in world.traits(thing) {
                let is_kind = || story.program.traits[id.index()].kind.is_some();
                if self.counts(is_kind() || slice.has_trait(id, Some(thing)))
                    && is_new(&self.found, StatePart::Trait(thing, id))
                {
                    self.note_of(thing, StatePart::Trait(thing, id), |world| world.has(thing, id).into());
                }
            }
            for &(id, _) in world.properties(thing) {
                let (cell, part) = (Cell::Property(id), StatePart::Property(thing, id));
                if self.counts(slice.cells.contains_key(&cell)) && is_new(&self.found, part) {
                    self.note_of(thing, part, |world| value_code(slice, cell, world, story.property(world, thing, id)));
                }
            }
        }
    }

    fn variables(&mut self) {
        let slice = self.slice;
        for (variable, id) in self.games[0].story().program.variables.iter().zip((0..).map(VariableId)) {
            let value = |game: &'a Game| game.world().variable(id).unwrap_or(&variable.initial);
            let usage = slice.cells.get(&Cell::Variable(id));
            let may_differ = usage.is_some_and(|it| it.is_deadline()) || value(self.games[0]) != value(self.games[1]);
            if self.counts(usage.is_some()) && may_differ {
                self.note(StatePart::Variable(id), |game| {
                    value_code(slice, Cell::Variable(id), game.world(), value(game))
                });
            }
        }
    }

    fn the_rest(&mut self) {
        let (slice, [before, after]) = (self.slice, self.games.map(Game::world));
        for (one, other) in [(before, after), (after, before)] {
            for (id, from, to) in one.relations().filter(|&(id, from, to)| !other.related(id, from, to)) {
                if self.counts(slice.relations.contains(&id)) {
                    self.note(StatePart::Relation(id, from, to), |game| game.world().related(id, from, to).into());
                }
            }
        }
        let cleared = before.counters().filter(|&(counter, _)| after.counter(counter) == 0);
        if self.counts(!slice.counters.is_empty()) {
            for (counter, _) in after.counters().chain(cleared) {
                if self.counts(slice.counters.contains(&counter.0)) {
                    self.note(StatePart::Counter(counter), |game| game.world().counter(counter).into());
                }
            }
        }
        if self.counts(slice.cells.contains_key(&Cell::Clock)) {
            let turn = |world: &World| Value::Number(world.progress().turn.into());
            self.note(StatePart::Clock, |game| value_code(slice, Cell::Clock, game.world(), &turn(game.world())));
        }
        if slice.has_chance {
            self.note(StatePart::Chance, |game| game.world().progress().random);
        }
        self.note(StatePart::Questions, |game| game.query().map_or(0, |_| hash_of(moves::waiting_questions(game))));
        self.note(StatePart::Ending, |game| game.world().progress().ending.map_or(0, |ending| ending as u64 + 1));
    }
}

/// Only a number that is the whole of a cell is put in a class. Those inside a list or a table count as they are.
fn value_code(slice: &Slice, cell: Cell, world: &World, value: &Value) -> u64 {
    let usage = || slice.cells.get(&cell).filter(|_| !slice.has_chance);
    match value {
        Value::Number(number) => {
            usage().map_or(*number, |it| it.class_of(*number, world.progress().turn.into())) as u64
        }
        Value::Amount(amount) => hash_of(usage().map_or(amount.size, |it| it.class_of_size(amount.size))),
        Value::Truth(truth) => u64::from(*truth),
        Value::Nothing => 0,
        Value::Thing(thing) => u64::from(thing.0) + 1,
        Value::Named(named) => named.0.into(),
        _ => {
            let mut hasher = DefaultHasher::new();
            within(value).for_each(|inner| hash_outline(inner, &mut hasher));
            hasher.finish()
        }
    }
}

/// All of a value but for the values inside it.
fn hash_outline(value: &Value, hasher: &mut DefaultHasher) {
    std::mem::discriminant(value).hash(hasher);
    match value {
        Value::Nothing => {}
        Value::Truth(truth) => truth.hash(hasher),
        Value::Number(number) => number.hash(hasher),
        Value::Amount(amount) => (amount.size, amount.unit).hash(hasher),
        Value::Thing(_) | Value::Noun(_) => value.thing().hash(hasher),
        Value::Subject(subject) => (subject.thing, subject.words.to_string()).hash(hasher),
        Value::Direction(id) => id.hash(hasher),
        Value::Named(id) => id.hash(hasher),
        Value::Function(id) => id.hash(hasher),
        Value::Relation(id) => id.hash(hasher),
        Value::Text(text) => text.to_string().hash(hasher),
        Value::Prose(id, this) => (id, this).hash(hasher),
        Value::Assigned(it) => (it.prose, it.this, it.actor, it.locals.len()).hash(hasher),
        Value::List(items) => items.len().hash(hasher),
        Value::Record(id, _) => id.hash(hasher),
        Value::Map(entries) => entries.len().hash(hasher),
        Value::Action(it) => (it.action, it.actor, it.args.len()).hash(hasher),
    }
}
