//! What holds of a world after any changes at all.

use std::sync::Arc;

use prithee_model::{Name, ThingId};
use prithee_world::{CounterId, Naming, PropertyId, RelationId, TraitId, Value, VariableId, World, draw_below};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const THINGS: u32 = 20;
const ROOMS: u32 = 2;
const TRAITS: usize = 300;
const ACTOR: ThingId = ThingId(ROOMS);
const BACKDROP: ThingId = ThingId(THINGS - 1);

const USED_TRAITS: [TraitId; 13] = [
    TraitId::CONTAINER,
    TraitId::OPENABLE,
    TraitId::OPEN,
    TraitId::LOCKED,
    TraitId::TRANSPARENT,
    TraitId::HIDDEN,
    TraitId::LIT,
    TraitId::DARK,
    TraitId::PART,
    TraitId::WORN,
    TraitId(127),
    TraitId(128),
    TraitId(299),
];

/// Which change, and two numbers that it makes of what it will.
type Step = (u8, u32, u32);

fn steps() -> impl Strategy<Value = Vec<Step>> {
    prop::collection::vec((0..16_u8, 0..1000_u32, 0..1000_u32), 0..120)
}

fn start() -> World {
    let mut world = World::new(THINGS as usize, TRAITS, 3, ThingId(0));
    for id in 0..THINGS {
        world.set_trait(ThingId(id), if id < ROOMS { TraitId::ROOM } else { TraitId::THING }, true);
        world.set_trait(ThingId(id), TraitId::CONTAINER, id >= ROOMS && id % 2 == 1);
        world.place(ThingId(id), Some(ThingId(id % ROOMS)).filter(|_| id >= ROOMS)).unwrap();
    }
    (0..ROOMS).for_each(|room| world.spread_to(BACKDROP, ThingId(room)));
    world
}

fn changed(mut world: World, steps: &[Step]) -> World {
    for &(change, a, b) in steps {
        let [thing, other] = [a, b].map(|n| ThingId::at(n as usize % world.thing_count()));
        let naming = || Naming { name: Arc::new(Name { text: b.to_string().into(), ..Name::default() }), also: vec![] };
        match change {
            0..=3 => drop(world.move_to(thing, Some(other).filter(|_| b % 23 != 0))),
            4..=8 => world.set_trait(thing, USED_TRAITS[b as usize % USED_TRAITS.len()], b % 4 != 0),
            9 => world.set_property(thing, PropertyId(b % 3), Some(Value::Number(b.into())).filter(|_| b % 5 != 0)),
            10 => world.set_variable(VariableId(a % 3), Some(other.into())),
            11 => world.set_related(RelationId(0), thing, other, a % 3 != 0),
            12 => world.set_counter((CounterId(a % 2), Some(thing)), b % 3),
            13 => world.set_naming(thing, Some(naming())),
            14 => drop(world.create(TraitId::THING, &[TraitId::THING, TraitId(200)])),
            _ => {
                let mut progress = world.progress();
                draw_below(&mut progress.random, 6);
                world.set_progress(progress);
                world.note_seen(ACTOR, &[thing]);
                world.set_last_used(other, Some(a));
            }
        }
    }
    world
}

fn everything(world: &World) -> impl Iterator<Item = ThingId> + use<> {
    (0..world.thing_count()).map(ThingId::at)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn rollback_restores_the_marked_state(before in steps(), after in steps()) {
        let mut world = changed(start(), &before);
        let mark = world.mark();
        world.forget_before(mark);
        let mut world = changed(world, &after);
        world.rollback(mark);
        prop_assert!(world == changed(start(), &before));
    }

    #[test]
    fn forks_are_independent(shared in steps(), left in steps(), right in steps()) {
        let original = changed(start(), &shared);
        let fork = changed(original.fork(), &left);
        let original = changed(original, &right);
        prop_assert!(fork == changed(changed(start(), &shared), &left));
        prop_assert!(original == changed(changed(start(), &shared), &right));
    }

    #[test]
    fn a_reset_reaches_the_start_and_can_be_undone(steps in steps()) {
        let mut world = changed(start(), &steps);
        let mark = world.mark();
        world.reset_to(&start());
        prop_assert!(world == start());
        world.rollback(mark);
        prop_assert!(world == changed(start(), &steps));
    }

    #[test]
    fn containment_is_a_forest(steps in steps()) {
        let world = changed(start(), &steps);
        for thing in everything(&world) {
            prop_assert!(world.holders(thing).take(world.thing_count()).all(|outer| outer != thing));
            let held: Vec<_> = everything(&world).filter(|&inner| world.holder(inner) == Some(thing)).collect();
            prop_assert_eq!(world.contents(thing), held);
        }
    }

    #[test]
    fn the_index_of_a_trait_is_true(steps in steps()) {
        let world = changed(start(), &steps);
        for id in USED_TRAITS {
            prop_assert!(world.members(id).eq(everything(&world).filter(|&thing| world.has(thing, id))));
            prop_assert!(world.members(id).all(|thing| world.traits(thing).any(|own| own == id)));
        }
        prop_assert!(world.members(TraitId::LOCKED).all(|thing| !world.has(thing, TraitId::OPEN)));
    }

    #[test]
    fn while_a_world_is_as_observed_there_is_nothing_new_to_see(before in steps(), after in steps()) {
        let (mut world, mut scope, mut afresh) = (changed(start(), &before), Vec::new(), Vec::new());
        for &step in after.iter().filter(|step| step.0 < 15) {
            world.scope(ACTOR, &mut scope);
            world.note_seen(ACTOR, &scope);
            let mark = world.mark();
            world = changed(world, &[step]);
            if step.1 % 7 == 0 {
                world.set_present(BACKDROP, ThingId(step.2 % ROOMS), step.2 % 3 == 0);
            }
            if world.is_as_observed() {
                let (changed_mark, mut noted) = (world.mark(), world.clone());
                world.scope(ACTOR, &mut afresh);
                noted.note_seen(ACTOR, &afresh);
                prop_assert_eq!((&scope, changed_mark), (&afresh, noted.mark()), "{:?}", step);
                world.rollback(mark);
                world.scope(ACTOR, &mut afresh);
                prop_assert!(!world.is_as_observed() || scope == afresh);
                world = changed(world, &[step]);
            }
        }
    }

    #[test]
    fn scope_is_what_is_perceived(steps in steps()) {
        let (world, mut scope) = (changed(start(), &steps), Vec::new());
        world.scope(ACTOR, &mut scope);
        let perceived: Vec<_> = everything(&world).filter(|&thing| world.perceives(ACTOR, thing)).collect();
        prop_assert_eq!(scope, perceived);
    }
}

#[test]
fn a_change_in_another_room_leaves_a_world_as_observed() {
    let (mut world, mut scope) = (start(), Vec::new());
    world.scope(ACTOR, &mut scope);
    world.note_seen(ACTOR, &scope);
    world.move_to(ThingId(5), Some(ThingId(3))).unwrap();
    assert!(world.is_as_observed());
    world.move_to(ThingId(3), Some(ThingId(0))).unwrap();
    assert!(!world.is_as_observed());
}
