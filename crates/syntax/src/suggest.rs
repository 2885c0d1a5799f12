//! Finds the name that a misspelt one was meant to be.

/// Names longer than this are not compared, since the cost is the product of two lengths.
const LONGEST: usize = 60;
/// Comparisons after which the search settles for the best so far.
const EFFORT: usize = 20_000;

/// The candidate nearest to `typed`, if any is near enough to be a slip. The answer does not depend on their order,
/// unless there are too many to compare.
pub fn closest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if typed.len() > LONGEST {
        return None;
    }
    let lower = typed.to_lowercase();
    let allowed = (lower.chars().count() / 3).clamp(1, 3);
    let distance = |name: &str| {
        let slips = strsim::osa_distance(&lower, &name.to_lowercase());
        let is_part = || name.split('_').any(|word| word == lower);
        if slips <= allowed && slips < name.len() { Some(slips) } else { is_part().then_some(allowed + 1) }
    };
    let could_be = |name: &&str| name.len().abs_diff(typed.len()) <= allowed * 2 || name.contains(&lower);
    let near = candidates.into_iter().filter(|name| *name != typed && name.len() <= LONGEST).filter(could_be);
    let rank = |name| Some((distance(name)?, strsim::osa_distance(typed, name), name));
    near.take(EFFORT).filter_map(rank).min().map(|(.., name)| name)
}
