//! How words sound, and how they are mistyped.

use std::sync::OnceLock;

use prithee_model::SmolStr;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use crate::pack::Few;
use crate::rewrite::{Rules, first_fit};

/// In bytes. Each spelling could otherwise double a word.
const LONGEST_RESPELT: usize = 64;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Sounds {
    /// The rows of letter keys, from the top. Each sits a little to the right of the one above.
    keyboard: Few<String, 8>,
    /// Groups of letters that uncertain spellers put for one another.
    confused: Few<String, 64>,
    /// The words that players type most.
    pub common: FxHashSet<SmolStr>,
    /// Endings that a listed word may take, each with what to put back.
    pub stems: Rules,
    /// Spellings of one sound, applied in order. `^` is the start of the word.
    letters: Few<(String, String), 200>,
    /// Endings that sound alike. The first that fits applies.
    endings: Rules,
    /// Words that sound alike by no rule, a group to a string.
    homophones: Vec<String>,
    /// An ending that leaves the rest of a word sounding the same.
    plural: String,
    /// Which of the `homophones` each word is in.
    #[serde(skip)]
    groups: OnceLock<FxHashMap<SmolStr, usize>>,
    /// The row and column of each key.
    #[serde(skip)]
    keys: OnceLock<FxHashMap<char, (i32, i32)>>,
}

impl Sounds {
    pub fn key(&self, word: &str) -> SmolStr {
        let groups = self.groups.get_or_init(|| {
            let groups = self.homophones.iter().enumerate().rev();
            groups.flat_map(|(at, group)| group.split(' ').map(move |word| (word.into(), at))).collect()
        });
        let listed = |word: &str| groups.get(word).map(|&at| &self.homophones[at]);
        if let Some(group) = listed(word) {
            return group.into();
        }
        let (stem, plural) = match word.strip_suffix(self.plural.as_str()) {
            Some(stem) if !stem.ends_with(self.plural.as_str()) => (stem, self.plural.as_str()),
            _ => (word, ""),
        };
        if let Some(group) = listed(stem) {
            return [group, plural].into_iter().collect();
        }
        // A look at the letters rules out most spellings sooner than a search does.
        let respell = |word: String, (from, to): &(String, String)| {
            let has_it = from.bytes().rev().all(|byte| word.bytes().any(|own| own == byte)) && word.contains(from);
            if word.len() <= LONGEST_RESPELT && has_it { word.replace(from, to) } else { word }
        };
        let spelt = self.letters.iter().fold(format!("^{stem}"), respell);
        [&first_fit(&self.endings, spelt.trim_start_matches('^')), plural].into_iter().collect()
    }

    pub fn are_neighbours(&self, a: char, b: char) -> bool {
        let keys = self.keys.get_or_init(|| {
            let rows = self.keyboard.iter().zip(0..);
            rows.flat_map(|(keys, row)| keys.chars().zip(0..).map(move |(key, column)| (key, (row, column)))).collect()
        });
        let (Some((row, column)), Some((other_row, other_column))) = (keys.get(&a), keys.get(&b)) else { return false };
        matches!((other_row - row, other_column - column), (0, -1 | 1) | (-1, 0 | 1) | (1, -1 | 0))
    }

    pub fn are_confused(&self, a: char, b: char) -> bool {
        self.confused.iter().any(|group| [a, b].into_iter().all(|letter| group.chars().any(|own| own == letter)))
    }
}
