//! A pack's `grammar.toml`: the words that hold commands together, and how typed words are taken apart.

use std::collections::BTreeMap;

use prithee_model::{Sieve, SmolStr, composed, unaccented};
use prithee_parser::{Inflection, Pronoun, Relation, Role, VerbSyntax};
use rustc_hash::FxHashMap;
use serde::de::IntoDeserializer;
use serde::{Deserialize, Serialize, Serializer};

use super::compounds::Compounds;
use super::joined::APOSTROPHES;
use super::meanings::Describing;
use super::rewording::Rewordings;
use super::sounds::Sounds;
use crate::pack::Few;
use crate::rewrite::{Rules, first_fit};

/// In bytes: what one character may be read as.
const LONGEST_LETTER: usize = 16;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct GrammarWords {
    /// The marks that may part the digits of a number into threes.
    digit_separators: Few<char, 16>,
    /// What a character is read as, before accents are dropped.
    letters: FxHashMap<char, SmolStr>,
    /// What a whole word is read as: a contraction, such as "del", counts as its preposition.
    pub(super) read_as: FxHashMap<SmolStr, SmolStr>,
    /// Prepositions that also fit a pattern which has another.
    pub stands_for: BTreeMap<SmolStr, SmolStr>,
    /// Words for a preposition and the thing last spoken of, each with the prepositions that it may hold.
    pub with_it: BTreeMap<String, Few<String, 16>>,
    roles: Keyed<Role>,
    pronouns: Keyed<Pronoun>,
    possessives: Keyed<Pronoun>,
    places: Keyed<Relation>,
    /// Counts beyond the numbers of `forms.toml`.
    numbers: BTreeMap<String, u32>,
    roughly: BTreeMap<String, u32>,
    ordinals: BTreeMap<String, u32>,
    /// Phrases that move an hour by so many minutes. With a `#`, it is so many times the number that stands there.
    pub times: BTreeMap<String, i32>,
    pub inflections: Inflections,
    pub verbs: VerbSyntax,
    /// The forms of a verb that rules would get wrong, with spaces between them.
    irregular_verbs: FxHashMap<SmolStr, String>,
    pub compounds: Compounds,
    pub spelling: Sounds,
    pub describing: Describing,
    pub rewordings: Rewordings,
}

/// Rules from a typed word to a plainer one. Every one that fits is tried.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Inflections {
    pub verb: Rules,
    pub name: Rules,
    pub possessive: Rules,
    pub ordinal: Rules,
    /// From an adverb to its adjective, which must be in the word list.
    pub adverb: Rules,
    /// From a word of a name to other ways of typing it.
    pub variants: Rules,
    /// From a pattern's verb to the forms in which it is typed. Each list gives one form, by its first rule that fits.
    verb_forms: Few<Rules, 16>,
    /// The bytes that a word must end in for any rule of the first four lists to fit it.
    #[serde(skip)]
    last_bytes: Sieve,
}

impl Inflections {
    /// The rules from a typed word to a plainer one.
    pub fn of_typed(&self) -> [(&Rules, Inflection); 4] {
        [
            (&self.verb, Inflection::Verb),
            (&self.name, Inflection::Name),
            (&self.possessive, Inflection::Possessive),
            (&self.ordinal, Inflection::Ordinal),
        ]
    }

    pub fn note_last_bytes(&mut self) {
        let rules = self.of_typed().into_iter().flat_map(|(rules, _)| rules.iter());
        self.last_bytes = rules.map(|rule| rule.last_byte.map_or(Sieve::FULL, |last| Sieve::of(last.into()))).collect();
    }

    /// False if none of [those rules](Self::of_typed) can fit the word.
    pub fn may_fit(&self, word: &str) -> bool {
        word.bytes().last().is_some_and(|last| self.last_bytes.may_have(last.into()))
    }
}

/// Phrases under each key, in order of key, so that a pack always gives the same vocabulary.
#[derive(Debug, Deserialize)]
#[serde(try_from = "BTreeMap<String, Vec<SmolStr>>", bound = "K: serde::de::DeserializeOwned")]
struct Keyed<K>(Vec<(K, String, Vec<SmolStr>)>);

impl<K> Default for Keyed<K> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K: serde::de::DeserializeOwned> TryFrom<BTreeMap<String, Vec<SmolStr>>> for Keyed<K> {
    type Error = serde::de::value::Error;

    fn try_from(table: BTreeMap<String, Vec<SmolStr>>) -> Result<Self, Self::Error> {
        let entry = |(key, phrases): (String, _)| Ok((K::deserialize(key.as_str().into_deserializer())?, key, phrases));
        table.into_iter().map(entry).collect::<Result<_, Self::Error>>().map(Self)
    }
}

impl<K> Serialize for Keyed<K> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(_, key, phrases)| (key, phrases)))
    }
}

impl<K: Copy> Keyed<K> {
    fn with_roles(&self, role: fn(K) -> Role) -> impl Iterator<Item = (&str, Role)> {
        self.0.iter().flat_map(move |(key, _, phrases)| phrases.iter().map(move |phrase| (phrase.as_str(), role(*key))))
    }
}

impl GrammarWords {
    /// The first letter that is read as many, and what is wrong with that.
    pub fn fault(&self) -> Option<(String, String)> {
        let long = self.letters.values().filter(|letters| letters.len() > LONGEST_LETTER).min()?;
        Some((long.to_string(), format!("a letter may be read as {LONGEST_LETTER} bytes at most")))
    }

    /// Every grammar word or phrase, with its job.
    pub fn phrases(&self) -> impl Iterator<Item = (&str, Role)> {
        let counts = [
            (&self.numbers, Role::Number as fn(u32) -> Role),
            (&self.roughly, Role::Roughly),
            (&self.ordinals, Role::Ordinal),
        ];
        let counts = counts
            .into_iter()
            .flat_map(|(table, role)| table.iter().map(move |(phrase, &n)| (phrase.as_str(), role(n))));
        // Where no plural of its own gender has been spoken of, "las" is any plural.
        let as_plural = |pronoun| match pronoun {
            Pronoun::MasculinePlural | Pronoun::FemininePlural => Role::Pronoun(Pronoun::Plural),
            _ => Role::Pronoun(pronoun),
        };
        let pronouns = self
            .pronouns
            .with_roles(as_plural)
            .chain(self.pronouns.with_roles(Role::Pronoun))
            .chain(self.possessives.with_roles(Role::Possessive));
        let pronouns = pronouns.chain(self.with_it.keys().map(|word| (word.as_str(), Role::Pronoun(Pronoun::Implied))));
        self.roles.with_roles(|role| role).chain(pronouns).chain(self.places.with_roles(Role::Place)).chain(counts)
    }

    pub fn verb_forms(&self, verb: &str, offer: &mut dyn FnMut(&str)) {
        match self.irregular_verbs.get(verb) {
            Some(forms) => forms.split_whitespace().for_each(offer),
            None => self.inflections.verb_forms.iter().for_each(|rules| offer(&first_fit(rules, verb))),
        }
    }

    pub fn normalize(&self, word: &str) -> SmolStr {
        // Nearly every word is as plain as this.
        if self.read_as.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase()) {
            return word.into();
        }
        let spelt = self.spelt(word);
        self.read_as.get(&spelt).cloned().or_else(|| self.ungrouped(&spelt)).unwrap_or(spelt)
    }

    /// "1,000" is "1000".
    fn ungrouped(&self, word: &str) -> Option<SmolStr> {
        let (first, rest) = Some(word)
            .filter(|it| it.starts_with(|digit| ('1'..='9').contains(&digit)))?
            .split_once(&self.digit_separators[..])?;
        let mut groups = rest.split(&self.digit_separators[..]);
        let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
        let is_grouped = first.len() <= 3 && is_digits(first) && groups.all(|it| it.len() == 3 && is_digits(it));
        is_grouped.then(|| word.chars().filter(char::is_ascii_digit).collect())
    }

    pub(super) fn spelt(&self, word: &str) -> SmolStr {
        if word.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()) {
            return word.into();
        }
        if word.chars().all(|it| it.is_ascii_alphanumeric() || it.is_ascii() && !self.letters.contains_key(&it)) {
            return word.chars().map(|it| it.to_ascii_lowercase()).collect();
        }
        let mut read = String::with_capacity(word.len());
        for letter in composed(word).into_iter().flat_map(char::to_lowercase) {
            match self.letters.get(&letter) {
                Some(letters) => read.push_str(letters),
                None if APOSTROPHES.contains(&letter) => read.push('\''),
                None => read.extend(unaccented(letter)),
            }
        }
        read.into()
    }
}
