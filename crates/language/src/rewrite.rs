//! Rules that change the end of a word, such as `C|y>ies`.
//!
//! Before `|` is what must precede the ending and stays: letters, `V` for a vowel, `C` for any other letter, `^` for the
//! start of the word. Then come the ending and, after `>`, what it becomes; there `=` doubles the letter before it, and
//! `~` makes a doubled one single.

use prithee_model::{SmolStr, unaccented};
use serde::{Deserialize, Serialize, Serializer};

use crate::pack::Few;

/// In bytes.
const LONGEST_RULE: usize = 64;

pub(crate) type Rules = Few<Rewrite, 200>;

#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Rewrite {
    context: SmolStr,
    ending: SmolStr,
    becomes: SmolStr,
    pub last_byte: Option<u8>,
}

impl TryFrom<String> for Rewrite {
    type Error = String;

    fn try_from(rule: String) -> Result<Self, String> {
        if rule.len() > LONGEST_RULE {
            return Err(format!("a rule may hold {LONGEST_RULE} bytes at most"));
        }
        let (from, becomes) = rule.split_once('>').ok_or_else(|| format!("the rule `{rule}` needs a `>`"))?;
        let (context, ending) = from.split_once('|').unwrap_or(("", from));
        Ok(Self {
            context: context.into(),
            ending: ending.into(),
            becomes: becomes.into(),
            last_byte: ending.bytes().last(),
        })
    }
}

impl Serialize for Rewrite {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&format!("{}|{}>{}", self.context, self.ending, self.becomes))
    }
}

impl Rewrite {
    /// The word rewritten, if the rule fits it.
    #[inline]
    pub fn apply(&self, word: &str) -> Option<SmolStr> {
        // Every typed word meets every rule, and nearly all differ in the last letter.
        if self.last_byte.is_some_and(|last| word.as_bytes().last() != Some(&last)) { None } else { self.rewrite(word) }
    }

    #[inline(never)]
    fn rewrite(&self, word: &str) -> Option<SmolStr> {
        let stem = word.strip_suffix(self.ending.as_str()).filter(|stem| self.fits(stem))?;
        if self.becomes == "~" {
            let (rest, last) = stem.split_at(stem.char_indices().next_back()?.0);
            return rest.ends_with(last).then(|| rest.into());
        }
        let doubled = self.becomes.strip_prefix('=');
        let last = doubled.and(stem.char_indices().next_back()).map_or("", |(at, _)| &stem[at..]);
        Some([stem, last, doubled.unwrap_or(&self.becomes)].into_iter().collect())
    }

    fn fits(&self, stem: &str) -> bool {
        let mut letters = stem.chars().rev();
        !stem.is_empty()
            && self.context.chars().rev().all(|wanted| match (wanted, letters.next()) {
                ('^', letter) => letter.is_none(),
                (_, None) => false,
                ('V', Some(letter)) => is_vowel(letter),
                ('C', Some(letter)) => !is_vowel(letter),
                (_, Some(letter)) => letter == wanted || letter.to_lowercase().eq([wanted]),
            })
    }
}

/// The word as the first rule that fits rewrites it, or unchanged.
pub(crate) fn first_fit(rules: &[Rewrite], word: &str) -> SmolStr {
    rules.iter().find_map(|rule| rule.apply(word)).unwrap_or_else(|| word.into())
}

pub(crate) fn is_vowel(letter: char) -> bool {
    if letter.is_ascii() {
        return matches!(letter.to_ascii_lowercase(), 'a' | 'e' | 'i' | 'o' | 'u');
    }
    // The mark on the Cyrillic "й" makes a consonant of it.
    let base = letter.to_lowercase().filter(|&lower| lower != 'й').flat_map(unaccented).next();
    base.is_some_and(|base| "aeiouæœøаеиоуыэюяієαεηιουω".contains(base))
}
