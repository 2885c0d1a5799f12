//! Sight, light and reach, in one small room.

use prithee_model::ThingId;
use prithee_world::{MoveError, TraitId, World};

const ROOM: ThingId = ThingId(0);
const ACTOR: ThingId = ThingId(1);
const BOX: ThingId = ThingId(2);
const GEM: ThingId = ThingId(3);
const HAT: ThingId = ThingId(4);

/// The actor wears a hat, and a gem lies in a closed box.
fn world() -> World {
    let mut world = World::new(5, TraitId::CORE.len(), 0, ThingId(0));
    let traits = [(ROOM, TraitId::ROOM), (BOX, TraitId::CONTAINER), (BOX, TraitId::OPENABLE), (HAT, TraitId::WORN)];
    traits.into_iter().for_each(|(thing, id)| world.set_trait(thing, id, true));
    for (thing, holder) in [(ACTOR, ROOM), (BOX, ROOM), (GEM, BOX), (HAT, ACTOR)] {
        world.place(thing, Some(holder)).unwrap();
    }
    world
}

fn scope(world: &World) -> Vec<ThingId> {
    let mut found = Vec::new();
    world.scope(ACTOR, &mut found);
    found
}

#[test]
fn glass_shows_what_it_keeps_out_of_reach() {
    let mut world = world();
    assert_eq!(scope(&world), [ACTOR, BOX, HAT]);
    world.set_trait(BOX, TraitId::TRANSPARENT, true);
    assert_eq!(scope(&world), [ACTOR, BOX, GEM, HAT]);
    assert_eq!(world.barrier(ACTOR, GEM), Some(BOX));
}

#[test]
fn a_part_of_a_closed_box_is_outside_it() {
    let mut world = world();
    world.set_trait(GEM, TraitId::PART, true);
    assert!(world.perceives(ACTOR, GEM));
    assert_eq!(world.barrier(ACTOR, GEM), None);
}

#[test]
fn a_light_counts_only_where_it_can_be_seen() {
    let mut world = world();
    world.set_trait(ROOM, TraitId::DARK, true);
    world.set_trait(GEM, TraitId::LIT, true);
    assert_eq!(scope(&world), [ACTOR, HAT]);
    world.set_trait(BOX, TraitId::OPEN, true);
    assert_eq!(scope(&world), [ACTOR, BOX, GEM, HAT]);
}

#[test]
fn a_closed_box_is_dark_inside_and_can_be_reached_from_there() {
    let mut world = world();
    world.move_to(ACTOR, Some(BOX)).unwrap();
    assert_eq!(scope(&world), [ACTOR, BOX, HAT]);
    assert_eq!(world.barrier(ACTOR, BOX), None);
}

#[test]
fn moving_unwears_and_never_makes_a_cycle() {
    let mut world = world();
    world.move_to(HAT, Some(GEM)).unwrap();
    assert!(!world.has(HAT, TraitId::WORN));
    assert_eq!(world.move_to(BOX, Some(HAT)), Err(MoveError::Cycle));
    assert_eq!(world.move_to(ROOM, Some(HAT)), Err(MoveError::NotAThing));
}
