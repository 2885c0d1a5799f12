//! How the words of a name change with gender, number and case.

use std::collections::BTreeMap;

use prithee_model::{Gender, SmolStr};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::pack::Few;
use crate::rewrite::{Rules, first_fit};

/// Each makes a word of every adjective in the story.
pub(super) const MOST_ENDINGS: usize = 32;

/// What an article or adjective agrees with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Class {
    pub gender: Gender,
    pub is_plural: bool,
}

/// Something for each kind of thing that it may agree with.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, bound(deserialize = "T: Deserialize<'de> + Default"))]
pub(crate) struct Paradigm<T = SmolStr> {
    pub first: Option<T>,
    pub second: Option<T>,
    masculine: Option<T>,
    feminine: Option<T>,
    common: Option<T>,
    pub plural: Option<T>,
    feminine_plural: Option<T>,
    other: Option<T>,
}

impl<T> Paradigm<T> {
    pub fn of(&self, Class { gender, is_plural }: Class) -> Option<&T> {
        let own = match gender {
            Gender::Feminine if is_plural && self.feminine_plural.is_some() => &self.feminine_plural,
            _ if is_plural => &self.plural,
            Gender::Masculine => &self.masculine,
            Gender::Feminine => &self.feminine,
            Gender::Common => &self.common,
            Gender::Neuter => &self.other,
        };
        own.as_ref().or(self.other.as_ref())
    }

    pub fn goes_by_gender(&self) -> bool {
        self.masculine.is_some() || self.feminine.is_some() || self.common.is_some()
    }

    pub fn cells(&self) -> impl Iterator<Item = &T> {
        let Self { first, second, masculine, feminine, common, plural, feminine_plural, other } = self;
        [first, second, masculine, feminine, common, plural, feminine_plural, other].into_iter().flatten()
    }
}

/// What one case does to a head noun.
pub(crate) type Case = Paradigm<Rules>;

impl Case {
    pub fn inflect(&self, noun: &str, class: Class) -> SmolStr {
        first_fit(self.of(class).map_or(&[], |rules| rules), noun)
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Adjectives {
    /// From an adjective as it is written in a name to what its stem may be.
    pub stems: Rules,
    /// From a stem to each of its forms, under the names that `[[form]]` uses.
    endings: BTreeMap<SmolStr, Rules>,
    /// The endings of one that stands apart from its noun, as in a hint.
    pub predicate: Paradigm,
    invariable: FxHashSet<SmolStr>,
    /// The stems of those that may come before a head that is otherwise first.
    leading: FxHashSet<SmolStr>,
    /// The endings that tell one from a noun. The head of a name is then its first word that has none.
    known_by: Few<SmolStr, 200>,
}

impl Adjectives {
    /// Whether the language's adjectives change at all.
    pub fn agree(&self) -> bool {
        !self.endings.is_empty()
    }

    pub fn has_too_many_endings(&self) -> bool {
        self.endings.len() > MOST_ENDINGS
    }

    pub fn has_ending(&self, name: &str) -> bool {
        self.endings.contains_key(name)
    }

    pub fn varies(&self, word: &str) -> bool {
        self.agree() && word.starts_with(char::is_alphabetic) && !self.invariable.contains(word)
    }

    pub fn are_known_by_endings(&self) -> bool {
        !self.known_by.is_empty()
    }

    pub fn may_lead(&self, word: &str) -> bool {
        let is_listed = |word: &str| self.leading.contains(word);
        let word = word.to_lowercase();
        self.known_by.iter().any(|ending| word.ends_with(ending.as_str()))
            || is_listed(&word)
            || self.stems.iter().filter_map(|rule| rule.apply(&word)).any(|stem| is_listed(&stem))
    }

    pub fn inflect(&self, stem: &str, endings: &Paradigm, class: Class) -> SmolStr {
        first_fit(endings.of(class).and_then(|name| self.endings.get(name)).map_or(&[], |rules| rules), stem)
    }

    /// The stem that gives this word, if the word agrees with the class.
    pub fn stem(&self, word: &str, endings: &Paradigm, class: Class) -> Option<SmolStr> {
        self.stems.iter().filter_map(|rule| rule.apply(word)).find(|stem| self.inflect(stem, endings, class) == word)
    }

    /// The stem with each ending.
    pub fn forms<'a>(&'a self, stem: &'a str) -> impl Iterator<Item = SmolStr> + 'a {
        self.endings.values().map(move |rules| first_fit(rules, stem))
    }
}
