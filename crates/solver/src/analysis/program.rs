//! Finds the parts of a compiled story that the analysis reads.

use prithee_model::{QuerySource, ThingId};
use prithee_story::{Action, Block, FunctionId, Program, Question, Story, walk};
use prithee_world::{PropertyId, Value, VariableId, World};

use super::cells::Cell;

/// Whether the story declares or replaces a function, so that its code is not the library's.
pub fn is_story_function(program: &Program, id: FunctionId) -> bool {
    !program.is_library(program.functions[id.index()].body.at)
}

/// Whether it is one of the library's questions about play itself, such as whether to quit.
pub fn is_about_play(program: &Program, question: &Question) -> bool {
    question.source == QuerySource::System && program.is_library(question.at)
}

/// The parts that run when an action is done. Its preferences only choose things, which a player can do outright.
pub fn blocks_of(action: &Action) -> impl Iterator<Item = &Block> + Clone {
    let Action {
        needs,
        checks,
        effects,
        reports,
        expects: _,
        prefers: _,
        offers: _,
        all: _,
        slots: _,
        grammar: _,
        key: _,
        at: _,
        uses_pack: _,
        is_superseded: _,
        marks: _,
        lowered: _,
    } = action;
    [needs, checks, effects, reports].into_iter().flatten()
}

/// What the source gives each cell.
pub fn first_values(program: &Program) -> impl Iterator<Item = (Cell, &Value)> {
    let given = walk::templates(program).flat_map(|it| &it.properties).map(|(id, value)| (Cell::Property(*id), value));
    let properties = program.properties.iter().zip(0..).map(|(it, id)| (Cell::Property(PropertyId(id)), &it.initial));
    let variables = program.variables.iter().zip(0..).map(|(it, id)| (Cell::Variable(VariableId(id)), &it.initial));
    given.chain(properties).chain(variables)
}

/// The values that cells have been given in play.
pub fn present_values<'w>(story: &Story, world: &'w World) -> Vec<(Cell, &'w Value)> {
    let variables = (0..story.program.variables.len()).map(VariableId::at);
    let variables = variables.filter_map(|id| Some((Cell::Variable(id), world.variable(id)?)));
    let properties = (0..world.thing_count()).flat_map(|thing| world.properties(ThingId::at(thing)));
    variables.chain(properties.map(|(id, value)| (Cell::Property(*id), value))).collect()
}
