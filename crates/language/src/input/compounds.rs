//! Nouns that are written as one word: "Messingschlüssel".

use prithee_model::SmolStr;
use serde::{Deserialize, Serialize};

use crate::pack::Few;
use crate::rewrite::is_vowel;

/// The fewest letters in either part.
const SHORTEST_PART: usize = 3;
const SHORTEST_SURE_PART: usize = 4;
/// Where neither part is in the word list, a shorter word or last part is seldom a real one.
const SHORTEST_UNLISTED: usize = 9;
const SHORTEST_UNLISTED_PART: usize = 4;
const LONGEST: usize = 64;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Compounds {
    /// What may stand between the parts.
    joints: Few<SmolStr, 200>,
    /// The consonants with which a word can start.
    onsets: Few<SmolStr, 200>,
}

impl Compounds {
    /// Whether the language has any.
    pub fn exist(&self) -> bool {
        !self.onsets.is_empty()
    }

    /// Whether a word is two listed ones. Short parts would make words of too many slips.
    pub fn is_one(&self, word: &str, is_listed: impl Fn(&str) -> bool) -> bool {
        let length = word.chars().count();
        let points = word.char_indices().take((length + 1).saturating_sub(SHORTEST_SURE_PART)).skip(SHORTEST_SURE_PART);
        let mut points = points.filter(|_| self.exist() && length <= LONGEST);
        points.any(|(at, _)| is_listed(&word[at..]) && self.is_first_part(&word[..at], &is_listed))
    }

    fn is_first_part(&self, part: &str, is_listed: impl Fn(&str) -> bool) -> bool {
        let stems = self.joints.iter().filter_map(|joint| part.strip_suffix(joint.as_str()));
        stems.chain([part]).any(|stem| stem.chars().count() >= SHORTEST_PART && is_listed(stem))
    }

    /// Each point, in bytes, at which a lower-case noun may be two words.
    pub fn cuts(&self, noun: &str, is_word: impl Fn(&str) -> bool) -> Vec<usize> {
        let length = noun.chars().count();
        if length > LONGEST {
            return Vec::new();
        }
        let points = |shortest_last: usize| {
            noun.char_indices().take((length + 1).saturating_sub(shortest_last)).skip(SHORTEST_PART).map(|(at, _)| at)
        };
        let is_first_part = |at: usize| self.is_first_part(&noun[..at], &is_word);
        let listed = points(SHORTEST_PART).filter(|&at| is_word(&noun[at..]));
        let sure: Vec<_> = listed.clone().filter(|&at| is_first_part(at)).collect();
        if !sure.is_empty() || is_word(noun) {
            return sure;
        }
        let sayable = || points(SHORTEST_UNLISTED_PART).filter(|&at| self.is_sayable(&noun[at..]));
        let mut cuts: Vec<_> = listed.collect();
        if cuts.is_empty() {
            cuts.extend(sayable().filter(|&at| is_first_part(at)));
        }
        if cuts.is_empty() && length >= SHORTEST_UNLISTED {
            cuts.extend(sayable());
        }
        cuts
    }

    fn is_sayable(&self, word: &str) -> bool {
        word.find(is_vowel).is_some_and(|at| at == 0 || self.onsets.iter().any(|onset| *onset == word[..at]))
    }
}
