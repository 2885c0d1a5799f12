//! What the engine needs in order to keep the player's map.

use prithee_world::{PropertyId, TraitId};

use crate::mark::Mark;
use crate::program::Program;

#[derive(Clone, Copy, Debug)]
pub struct Charting {
    pub exits: PropertyId,
    pub unmapped: TraitId,
    /// The story has a say in what EXITS tells of, so no exit can be taken to be known.
    pub has_secret_exits: bool,
}

impl Charting {
    /// `None` for a story that omits the map.
    pub(crate) fn of(program: &Program) -> Option<Self> {
        let lists = |action: &crate::Action| action.is(Mark::ListsExits);
        let mut rules = program.rules.iter().filter(|rule| !program.is_library(rule.at));
        let parts = program
            .actions
            .iter()
            .filter(|it| lists(it))
            .flat_map(|it| [&it.needs, &it.checks, &it.effects, &it.reports]);
        let has_secret_exits = rules.any(|rule| rule.actions.iter().any(|id| lists(&program.actions[id.index()])))
            || parts.flatten().any(|part| !program.is_library(part.at));
        Some(Self {
            exits: program.library_property("charted_exits")?,
            unmapped: program.library_trait("unmapped")?,
            has_secret_exits,
        })
    }
}
