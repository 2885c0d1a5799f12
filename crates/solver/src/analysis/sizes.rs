//! Finds words to type for a decimal or an amount: one for each constant that the story compares it with, and one for
//! each range between them.

use std::collections::BTreeSet;

use prithee_story::{Story, Type, TypeId, read_decimal, write_decimal};
use prithee_world::{Amount, Decimal};

/// The words for each constant, and then for each range. An item is `None` if no words were found for it.
pub fn spellings(story: &Story, ty: TypeId, constants: &BTreeSet<Amount>) -> Vec<Option<String>> {
    let (types, mark) = (&story.program.types, story.language.decimal_mark());
    let id = if let Type::Amount(id) = types[ty] { Some(id) } else { None };
    // A format may round, so what counts is how the words read back.
    let spell = |size: Decimal| {
        let Some(unit) = id.map(|id| &types.units[id.index()]) else {
            let words = write_decimal(size, mark);
            return read_decimal(&words, mark).map(|read| (read, words));
        };
        let words = unit.write_with(size, mark);
        unit.read_typed(&words, mark).map(|read| (read, words))
    };
    let own = constants.iter().filter(|it| it.unit == id || it.unit.is_none() && it.size.is_zero());
    let points = Vec::from_iter(own.map(|it| it.size).collect::<BTreeSet<_>>());
    let between = |at: usize| {
        let (below, above) = (at.checked_sub(1).map(|at| points[at]), points.get(at).copied());
        let middle = below.zip(above).and_then(|(below, above)| below.checked_add(above)?.checked_div(Decimal::TWO));
        let steps = (0..7).map(|power| Decimal::from(10_i64.pow(power)));
        let near =
            steps.flat_map(|by| [below.and_then(|it| it.checked_add(by)), above.and_then(|it| it.checked_sub(by))]);
        let is_inside = |size: Decimal| below.is_none_or(|it| it < size) && above.is_none_or(|it| size < it);
        let sizes = [Some(Decimal::ONE)].into_iter().chain(near).chain([middle]).flatten();
        sizes.filter_map(spell).find(|(read, _)| is_inside(*read)).map(|(_, words)| words)
    };
    let exact = points.iter().map(|&size| spell(size).filter(|(read, _)| *read == size).map(|(_, words)| words));
    exact.chain((0..=points.len()).map(between)).collect()
}
