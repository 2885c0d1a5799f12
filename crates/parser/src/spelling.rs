//! How likely it is that one word was typed for another.

use prithee_model::SmolStr;
use smallvec::SmallVec;

/// What repairs must be told about a language's spelling.
pub trait Spelling {
    /// Whether a normalized word is correctly spelt, whatever the story knows.
    fn is_word(&self, word: &str) -> bool;

    /// Whether players type this word so often that it is the likelier of two repairs.
    fn is_common(&self, word: &str) -> bool;

    /// A key that words share if they sound the same.
    fn sound(&self, word: &str) -> SmolStr;

    /// Whether two letters lie side by side on the keyboard.
    fn are_neighbours(&self, a: char, b: char) -> bool;

    /// Whether writers who are unsure of a spelling put one letter for the other.
    fn are_confused(&self, a: char, b: char) -> bool;
}

/// The cost of each kind of slip. The rarer the slip, the more it costs.
mod cost {
    pub const DOUBLING: u32 = 4;
    pub const SWAP: u32 = 6;
    pub const DROP: u32 = 7;
    pub const NEAR_MISS: u32 = 7;
    pub const STRAY: u32 = 9;
    pub const WRONG: u32 = 11;
    /// People seldom get a word's first letter wrong.
    pub const AT_START: u32 = 2;
}

/// How far a typed word is from one that may have been meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slip {
    /// About 7 for one ordinary slip.
    pub cost: u32,
    /// The slip is small for a word of this length.
    pub is_slight: bool,
}

impl Slip {
    /// The cost of the commonest slips, such as a missing space.
    pub const ORDINARY: u32 = cost::DROP;
    /// The most that any one slip costs.
    pub const SINGLE: u32 = cost::WRONG + cost::AT_START;
}

/// How `typed` could be a slip for `meant`, if it could be.
pub fn slip(typed: &str, meant: &str, language: &dyn Spelling) -> Option<Slip> {
    let (length, wanted) = (typed.chars().count(), meant.chars().count());
    if length.abs_diff(wanted) > wanted.min(2) || typed == meant || meant.starts_with(char::is_numeric) {
        return None;
    }
    let (slight, most) = match wanted {
        0..=2 => (cost::NEAR_MISS + cost::AT_START, cost::NEAR_MISS + cost::AT_START),
        3..=4 => (cost::STRAY, cost::WRONG),
        5..=6 => (cost::WRONG, 2 * cost::DROP),
        _ => (2 * cost::DROP, 2 * cost::STRAY),
    };
    // Most words are ruled out here: a letter that only one of them has costs at least an ordinary slip.
    let letters = |word: &str| word.chars().fold(0_u64, |set, letter| set | 1 << (u32::from(letter) % u64::BITS));
    let (has, needs) = (letters(typed), letters(meant));
    if (has & !needs).count_ones().max((needs & !has).count_ones()) * Slip::ORDINARY > most {
        return None;
    }
    let (typed, meant): (SmallVec<[char; 16]>, SmallVec<[char; 16]>) =
        (typed.chars().collect(), meant.chars().collect());
    let unshared = |from: &[char], other: &[char]| from.iter().filter(|letter| !other.contains(letter)).count();
    if unshared(&typed, &meant) > 2 || unshared(&meant, &typed) > 2 {
        return None;
    }
    distance(&typed, &meant, most, language).map(|cost| Slip { cost, is_slight: cost <= slight })
}

/// Damerau-Levenshtein distance, with each edit costed by how people mistype. None if it is over `most`.
fn distance(typed: &[char], meant: &[char], most: u32, language: &dyn Spelling) -> Option<u32> {
    let at_start = |index: usize| if index == 0 { cost::AT_START } else { 0 };
    let beside = |word: &[char], at: usize| [at.checked_sub(1).map(|before| word[before]), word.get(at + 1).copied()];
    let extra = |at: usize| match beside(typed, at) {
        near if near.contains(&Some(typed[at])) => cost::DOUBLING,
        near if near.into_iter().flatten().any(|key| language.are_neighbours(key, typed[at])) => {
            cost::NEAR_MISS + at_start(at)
        }
        _ => cost::STRAY + at_start(at),
    };
    let dropped = |at: usize| {
        if beside(meant, at).contains(&Some(meant[at])) { cost::DOUBLING } else { cost::DROP + at_start(at) }
    };
    let changed = |i: usize, j: usize| match (typed[i], meant[j]) {
        (a, b) if a == b => 0,
        (a, b) if language.are_neighbours(a, b) || language.are_confused(a, b) => cost::NEAR_MISS + at_start(j),
        _ => cost::WRONG + at_start(j),
    };
    let (width, too_far) = (meant.len() + 1, most + 1);
    let mut table: SmallVec<[u32; 256]> = SmallVec::from_elem(too_far, width * (typed.len() + 1));
    table[0] = 0;
    // Edits are costed only from the few cells that are still within reach.
    for cell in 0..table.len() {
        let so_far = table[cell];
        if so_far > most {
            continue;
        }
        let (i, j) = (cell / width, cell % width);
        let mut reach = |to: usize, cost: u32| table[to] = table[to].min(so_far + cost);
        let has_room = so_far + cost::DOUBLING <= most;
        match (&typed[i..], &meant[j..]) {
            ([a, ..], [b, ..]) if has_room || a == b => reach(cell + width + 1, changed(i, j)),
            _ => {}
        }
        if has_room && i < typed.len() {
            reach(cell + width, extra(i));
        }
        if has_room && j < meant.len() {
            reach(cell + 1, dropped(j));
        }
        if matches!((&typed[i..], &meant[j..]), ([a, b, ..], [c, d, ..]) if (a, b) == (d, c)) {
            reach(cell + 2 * width + 2, cost::SWAP);
        }
    }
    table.last().copied().filter(|&cost| cost <= most)
}
