//! Numbers in words.

use prithee_model::{Gender, SmolStr};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::pack::Few;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Numbers {
    /// From zero up, for as long as each has a word of its own.
    pub small: Vec<SmolStr>,
    /// Twenty, thirty and so on.
    pub tens: Vec<SmolStr>,
    /// How `{tens}` and `{units}` join.
    compound: String,
    /// One, where a compound has another word for it.
    one_in_compound: Option<SmolStr>,
    /// What the last word of a number becomes before a noun of each gender.
    before_noun: FxHashMap<Gender, FxHashMap<SmolStr, SmolStr>>,
    /// What comes before the places of a decimal, if not a point.
    pub decimal_mark: Option<char>,
    /// First, second and so on.
    pub ordinals: Few<SmolStr, 200>,
}

impl Numbers {
    /// The number in words if it is below a hundred, else in digits.
    pub fn spell(&self, number: i64) -> SmolStr {
        usize::try_from(number).ok().and_then(|n| self.in_words(n)).unwrap_or_else(|| number.to_string().into())
    }

    /// The number as it is spelt before a noun: "veintiuna".
    pub fn before_noun(&self, number: i64, gender: Gender) -> SmolStr {
        let spelt = self.spell(number);
        let (front, last) = spelt.split_at(spelt.rfind([' ', '-']).map_or(0, |at| at + 1));
        let own = self.before_noun.get(&gender).and_then(|words| words.get(last));
        own.map(|last| [front, last].into_iter().collect()).unwrap_or(spelt)
    }

    /// The numbers that a word joins, as in "einundzwanzig". The parser adds up "twenty-one" by itself.
    pub fn joined(&self) -> impl Iterator<Item = (SmolStr, u32)> {
        let has_word = self.compound.replace("{tens}", "").replace("{units}", "").contains(char::is_alphabetic);
        (21..if has_word { 100 } else { 0 }).filter_map(|number| Some((self.in_words(number as usize)?, number)))
    }

    fn in_words(&self, number: usize) -> Option<SmolStr> {
        if let Some(word) = self.small.get(number) {
            return Some(word.clone());
        }
        let tens = self.tens.get((number / 10).checked_sub(2)?)?;
        Some(match number % 10 {
            0 => tens.clone(),
            units => {
                let units = self.one_in_compound.as_ref().filter(|_| units == 1).or(self.small.get(units))?;
                self.compound.replace("{tens}", tens).replace("{units}", units).into()
            }
        })
    }
}
