//! Changes to single cells.

use std::sync::Arc;

use prithee_model::ThingId;
use prithee_world::{Edit, Key, PathStep, PropertyId, RecordId, Storage, Value, VariableId, World};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const VARIABLE: VariableId = VariableId(0);
const HOMES: [Storage; 2] = [Storage::Variable(VARIABLE), Storage::Property(ThingId(0), PropertyId(0))];

fn key(n: usize) -> Key {
    Key(Value::text(&n.to_string()))
}

/// A row, with a number, a list and a map.
fn row(n: usize) -> Value {
    let map = Value::Map(Arc::new((0..n % 3).map(|it| (key(it), Value::text("x"))).collect()));
    Value::Record(RecordId(0), Arc::new(vec![Value::Number(n as i64), (0..n as i64 % 4).collect(), map]))
}

fn start(rows: usize) -> World {
    let mut world = World::new(1, 1, 1, ThingId(0));
    world.set_variable(VARIABLE, Some((0..rows).map(row).collect()));
    world.set_property(ThingId(0), PropertyId(0), world.variable(VARIABLE).cloned());
    world
}

/// Some of these do not fit.
fn edit(world: &mut World, &(sort, a, b): &(u8, usize, usize)) {
    let in_row = |field| vec![PathStep::At(a), PathStep::At(field)];
    let (path, edit) = match sort / 2 {
        0 => (in_row(0), Edit::Replace(Value::Number(b as i64))),
        1 => (vec![PathStep::At(a)], Edit::Replace(row(b))),
        2 => (Vec::new(), Edit::Splice { at: a, removed: b % 3, items: (0..b % 4).map(row).collect() }),
        3 => (in_row(1), Edit::Splice { at: b % 3, removed: b % 2, items: vec![Value::Number(7); a % 2] }),
        4 => (in_row(2), Edit::Entry(key(b % 4), (b < 5).then(|| Value::text("a longer text")))),
        _ => ([in_row(2), vec![PathStep::Entry(key(b % 4))]].concat(), Edit::Replace(Value::text(""))),
    };
    world.edit(HOMES[usize::from(sort % 2)], path, edit);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_series_rolls_back_exactly(steps in prop::collection::vec((0..12_u8, 0..8_usize, 0..8_usize), 0..60)) {
        let (mut world, mut past) = (start(6), Vec::new());
        for step in &steps {
            past.push((world.mark(), world.fork(), world.journal_bytes()));
            edit(&mut world, step);
            let values = [world.variable(VARIABLE), world.property(ThingId(0), PropertyId(0))];
            prop_assert_eq!(world.kept_bytes(), values.into_iter().flatten().map(Value::bytes).sum::<usize>());
        }
        for (mark, earlier, bytes) in past.into_iter().rev() {
            world.rollback(mark);
            prop_assert!(world == earlier);
            prop_assert_eq!(world.journal_bytes(), bytes);
        }
        prop_assert!(world == start(6));
    }
}

#[test]
fn a_change_neither_copies_the_table_nor_journals_it() {
    let cost = |rows| {
        let mut world = start(rows);
        let address =
            |world: &World| world.variable(VARIABLE).and_then(|it| it.inner(&PathStep::At(0))).map(std::ptr::from_ref);
        edit(&mut world, &(0, 1, 5));
        let (before, bytes) = (address(&world), world.journal_bytes());
        edit(&mut world, &(0, 2, 5));
        assert_eq!(address(&world), before);
        world.journal_bytes() - bytes
    };
    assert_eq!(cost(10_000), cost(3));
}
