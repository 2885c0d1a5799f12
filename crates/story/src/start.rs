//! The world as a story begins.

use prithee_model::ThingId;
use prithee_world::World;

use crate::program::Program;
use crate::source::{Problem, Severity};

pub(crate) fn starting_world(program: &Program, problems: &mut Vec<Problem>) -> World {
    let mut world = World::new(program.things.len(), program.traits.len(), program.variables.len(), program.player);
    let things = || program.things.iter().enumerate().map(|(index, thing)| (ThingId::at(index), thing));
    for (id, thing) in things() {
        thing.template.traits.iter().for_each(|&own| world.set_trait(id, own, true));
        if let Err(error) = world.place(id, thing.holder) {
            let message = format!("`{}` cannot start there: {error}", thing.key);
            let help = "nest it somewhere else".to_owned();
            problems.push(Problem { code: "bad-start", at: thing.at, severity: Severity::Error, message, help });
        }
        thing.found_in.iter().for_each(|&room| world.spread_to(id, room));
        for exit in &thing.exits {
            let Some(door) = exit.door else { continue };
            [Some(id), exit.to].into_iter().flatten().for_each(|room| world.spread_to(door, room));
        }
        world.forget_before(world.mark());
    }
    world
}
