//! Finds the gaps that come from no one line of code, and so hold in every state of a story.

use prithee_model::ActionId;
use prithee_story::{FunctionId, Story};
use prithee_world::{Value, VariableId};

use super::cells::Cell;
use super::context::TypedKind;
use super::fixed_point::Analysis;
use super::program::first_values;
use super::sizes::spellings;
use super::slice::Impact;
use super::typed::TypedValueUses;
use crate::gap::Gap;

/// The most pieces of text that `contains` may look for, if every mixture of them is to be typed.
pub const MOST_FRAGMENTS: usize = 8;

/// For an analysis that has read all of the code. `values` are what the cells hold as the search begins.
pub fn gaps_everywhere(analysis: &mut Analysis, story: &Story, values: &[(Cell, &Value)]) -> Vec<Gap> {
    let mut gaps = of_hooks(analysis, story);
    gaps.extend(of_typed_values(&mut analysis.slice.typed, story, values));
    let (program, slice) = (&story.program, &analysis.slice);
    let counts = |id: &VariableId| slice.cells.contains_key(&Cell::Variable(*id));
    let declared = |id: VariableId| program.place(program.variables[id.index()].at);
    gaps.extend(program.lasting.iter().copied().filter(counts).map(declared).map(Gap::History));
    gaps.extend(program.real_timers.iter().map(|timer| timer.due).filter(counts).map(declared).map(Gap::Time));
    gaps.extend(slice.has_chance.then_some(Gap::Chance));
    gaps
}

/// What a typed line can set off, apart from its commands.
fn of_hooks(analysis: &Analysis, story: &Story) -> Vec<Gap> {
    let (program, hooks) = (&story.program, &story.hooks);
    let body = |id: FunctionId| &program.functions[id.index()].body;
    let acts = |&id: &FunctionId| analysis.try_out(story, std::iter::once(body(id))).0 > Impact::Diverts;
    let of_lines = [hooks.reject_line, hooks.before_prompt].into_iter().flatten().filter(acts);
    let of_lines = of_lines.chain(hooks.read_line).chain(hooks.act_on_several);
    // This one sees every action, even those that a search passes over as idle.
    let remembered = hooks.action_ended.filter(acts).map(|id| Gap::History(program.place(body(id).at)));
    of_lines.map(|id| Gap::Words(program.place(body(id).at))).chain(remembered).collect()
}

/// Adds to `typed` what is in the cells that typed values are compared with, and gives the gaps that are then left.
fn of_typed_values(typed: &mut TypedValueUses, story: &Story, values: &[(Cell, &Value)]) -> Vec<Gap> {
    let (program, mut gaps) = (&story.program, Vec::new());
    for (cell, value) in values.iter().copied().chain(first_values(program)) {
        let declared = match cell {
            Cell::Variable(id) => &program.variables[id.index()],
            Cell::Property(id) => &program.properties[id.index()],
            Cell::Clock => continue,
        };
        if typed.cells.contains(&cell) && !typed.meet(value) {
            gaps.push(Gap::Words(program.place(declared.at)));
        }
    }
    let actions = (0..).map(ActionId).zip(&program.actions).filter(|(id, _)| typed.actions.contains(id));
    for slot in
        actions.flat_map(|(_, it)| &it.slots).filter(|slot| TypedKind::of(program, slot) == Some(TypedKind::Size))
    {
        if spellings(story, slot.ty, &typed.quantities).contains(&None) {
            gaps.push(Gap::Number(program.place(slot.at)));
        }
    }
    gaps.extend((typed.fragments.len() > MOST_FRAGMENTS).then(|| Gap::Words("`contains`".into())));
    gaps
}
