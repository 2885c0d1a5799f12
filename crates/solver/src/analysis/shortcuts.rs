//! Finds the library's actions that only string plain moves together, such as GO TO and CARRY THE LAMP TO THE SHED.

use prithee_model::ActionId;
use prithee_story::{FunctionId, SlotKind, Story};
use rustc_hash::FxHashSet;

use super::fixed_point::Analysis;
use super::program::blocks_of;
use super::slice::Impact;

#[derive(Debug, Default)]
pub struct Shortcuts {
    pub actions: FxHashSet<ActionId>,
    /// The actions to which they may hand a second thing from memory, where a player could only name one in view.
    pub given_remembered_things: FxHashSet<ActionId>,
    /// The functions that they call.
    pub functions: FxHashSet<FunctionId>,
}

impl Shortcuts {
    /// They are those that walk a route that the player knows, and those that only hand over, at times to one of these.
    pub fn of(story: &Story, blank: &Analysis) -> Self {
        let (program, mut found) = (&story.program, Self::default());
        let actions = program.actions.iter().enumerate().filter(|(_, action)| program.is_library(action.at));
        let read = |(at, action)| {
            let blocks = blocks_of(action).filter(|block| program.is_library(block.at));
            (ActionId::at(at), blank.try_out(story, blocks))
        };
        let readings: Vec<_> = actions.map(read).collect();
        let takes_two = |id: &&ActionId| {
            program.actions[id.index()].slots.iter().filter(|slot| slot.kind == SlotKind::Thing).count() > 1
        };
        loop {
            let before = found.actions.len();
            for (id, (impact, slice)) in &readings {
                if slice.has_routes || *impact == Impact::TriesActions && !slice.actions.is_disjoint(&found.actions) {
                    found.actions.insert(*id);
                    // One that walks has come within sight of its things before it hands them on.
                    found
                        .given_remembered_things
                        .extend(slice.actions.iter().filter(|_| !slice.has_routes).filter(takes_two));
                    found.functions.extend(slice.functions.keys());
                }
            }
            if found.actions.len() == before {
                return found;
            }
        }
    }
}
