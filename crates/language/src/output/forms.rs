//! A pack's `forms.toml`: the ways in which a thing can be named in a sentence.

use prithee_model::{Narration, Noun, Person, SmolStr};
use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::inflection::{Adjectives, Case, Class, MOST_ENDINGS, Paradigm};
use super::names::Names;
use super::numbers::Numbers;
use super::verbs::{Subject, Verbs};
use crate::input::APOSTROPHES;
use crate::pack::Few;

/// One way of naming a thing, such as "the" or "Their".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    index: u16,
    pub(super) capital: bool,
}

impl Form {
    pub(super) fn without_capital(self) -> Self {
        Self { capital: false, ..self }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Forms {
    /// The language's BCP 47 tag.
    pub tag: SmolStr,
    /// The player's name, where the story gives none.
    pub player: SmolStr,
    /// What is printed for that name in the third person, if it will not do there.
    pub(super) player_in_third_person: Option<SmolStr>,
    #[serde(default, rename = "form")]
    forms: Few<FormData, 200>,
    #[serde(default)]
    before_vowel: Few<Liaison, 200>,
    #[serde(default)]
    pub(super) lists: FxHashMap<SmolStr, ListStyle>,
    /// What a word and the article after it become: "de el" is "del".
    #[serde(default)]
    pub(super) contractions: FxHashMap<SmolStr, SmolStr>,
    /// Each case after the one in which names are written.
    #[serde(default, rename = "case")]
    pub cases: Few<Case, 32>,
    #[serde(default)]
    pub adjectives: Adjectives,
    #[serde(default)]
    pub names: Names,
    #[serde(default)]
    pub verbs: Verbs,
    #[serde(default)]
    pub numbers: Numbers,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct FormData {
    /// What prose calls it. In capitals, these are the functions of messages.
    words: Vec<SmolStr>,
    /// A name's own article, and a count, take the place of this form's article.
    pub indefinite: bool,
    pub article: Paradigm,
    /// Which `[[case]]` the head is in, from 1.
    pub case: usize,
    /// The endings of adjectives after the article.
    pub adjective: Paradigm,
    /// The endings of adjectives where there is no article.
    pub bare: Paradigm,
    /// What goes before a person: Spanish "a".
    pub before_person: Option<SmolStr>,
    /// Words that stand for the whole name. An empty one is a dropped subject.
    pub pronoun: Paradigm,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ListStyle {
    pub two: SmolStr,
    pub between: SmolStr,
    pub last: SmolStr,
}

/// A word that changes with the sound after it, as "a" becomes "an".
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Liaison {
    word: SmolStr,
    becomes: SmolStr,
    #[serde(default)]
    before: Prefixes,
    /// Whole words, where `before` has the starts of words.
    #[serde(default)]
    nouns: Vec<SmolStr>,
    #[serde(default)]
    except: Prefixes,
    /// The letters whose names start with such a sound, for a word that is spelt out: "an FBI badge".
    #[serde(default)]
    letters: String,
    /// Likewise the numbers, for digits that are read as starting with one: "an 11th hour", but "a 110".
    #[serde(default)]
    numbers: Vec<SmolStr>,
}

impl Liaison {
    /// Whether the words start with one of its sounds, as they are read aloud.
    fn precedes(&self, words: &str) -> bool {
        // A quote or a bracket is not read.
        let words = words.trim_start_matches(|letter: char| !letter.is_alphanumeric());
        let run = |is_in: fn(char) -> bool| words.split(|letter| !is_in(letter)).next().unwrap_or_default();
        let (letters, digits) = (run(char::is_alphabetic), run(|letter| letter.is_ascii_digit()));
        if !self.letters.is_empty() && is_spelt_out(letters) {
            return self.letters.contains(&letters[..1].to_ascii_lowercase());
        }
        // Digits are read in threes from the right, but four are read as two pairs.
        let first = if digits.len() == 4 { 2 } else { (digits.len() + 2) % 3 + 1 };
        digits.get(..first).is_some_and(|first| self.numbers.iter().any(|number| number == first))
            || self.before.open(words) && !self.except.open(words)
            || !self.nouns.is_empty() && self.nouns.contains(&letters.to_lowercase().into())
    }
}

/// Whether a word is read a letter at a time: "U", "FBI" and "HDMI" are, and "NASA" and "RED" are not.
fn is_spelt_out(word: &str) -> bool {
    let is_vowel = |letter: &u8| b"AEIOUY".contains(letter);
    match word.as_bytes() {
        [only] => only.is_ascii_alphabetic(),
        all if !all.iter().all(u8::is_ascii_uppercase) => false,
        [first, second, ..] if !is_vowel(first) && is_vowel(second) => false,
        [_, _] | [_, _, _] => true,
        all @ [_, _, _, _] if !all[..3].iter().any(is_vowel) => true,
        all => all.get(1..4).is_some_and(|next| !next.iter().any(is_vowel)),
    }
}

/// Starts of words, by their first byte.
#[derive(Debug, Default, Deserialize)]
#[serde(from = "Vec<SmolStr>")]
struct Prefixes(FxHashMap<u8, Vec<SmolStr>>);

impl From<Vec<SmolStr>> for Prefixes {
    fn from(prefixes: Vec<SmolStr>) -> Self {
        let mut table = Self::default();
        for prefix in prefixes {
            table.0.entry(first_byte(&prefix)).or_default().push(prefix);
        }
        table
    }
}

impl Prefixes {
    fn open(&self, word: &str) -> bool {
        let opens = |prefix: &SmolStr| word.get(..prefix.len()).is_some_and(|front| front.eq_ignore_ascii_case(prefix));
        self.0.get(&first_byte(word)).is_some_and(|prefixes| prefixes.iter().any(opens))
    }
}

fn first_byte(word: &str) -> u8 {
    word.bytes().next().unwrap_or_default().to_ascii_lowercase()
}

impl Forms {
    /// The form with this name. A capital that the pack does not list asks for a capital in print.
    pub fn find(&self, word: &str) -> Option<Form> {
        let position = |word: &str| self.forms.iter().position(|form| form.words.iter().any(|own| own == word));
        let index = position(word).or_else(|| position(&word.to_lowercase()))?;
        Some(Form { index: u16::try_from(index).ok()?, capital: word.starts_with(char::is_uppercase) })
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.forms.iter().flat_map(|form| &form.words).map(SmolStr::as_str)
    }

    pub(super) fn data(&self, form: Form) -> Option<&FormData> {
        self.forms.get(usize::from(form.index))
    }

    /// The form whose article an author writes before a name to give its gender.
    pub(super) fn citation(&self) -> Option<&FormData> {
        self.forms.first()
    }

    /// The first mention of an ending or a case that the pack does not define, and what is wrong with it.
    pub fn fault(&self) -> Option<(String, String)> {
        if self.adjectives.has_too_many_endings() {
            return Some(("endings".into(), format!("`[adjectives.endings]` may have {MOST_ENDINGS} lists at most")));
        }
        let mut endings = self
            .forms
            .iter()
            .flat_map(|form| form.adjective.cells().chain(form.bare.cells()))
            .chain(self.adjectives.predicate.cells());
        if let Some(name) = endings.find(|name| !name.is_empty() && !self.adjectives.has_ending(name)) {
            return Some((format!("\"{name}\""), format!("`[adjectives.endings]` has no `{name}`")));
        }
        let case = self.forms.iter().map(|form| form.case).find(|&case| case > self.cases.len())?;
        Some((format!("case = {case}"), format!("there are only {} `[[case]]` tables", self.cases.len())))
    }

    /// Each word that is cut short before some sounds, and what it becomes: "le" and "l'".
    pub fn elisions(&self) -> impl Iterator<Item = (&str, &str)> {
        let all = self.before_vowel.iter().map(|liaison| (liaison.word.as_str(), liaison.becomes.as_str()));
        all.filter(|(_, becomes)| becomes.ends_with(APOSTROPHES))
    }

    /// Whether the word ever changes with what follows it.
    pub(super) fn has_liaison(&self, word: &str) -> bool {
        self.before_vowel.iter().any(|liaison| liaison.word == word)
    }

    /// The word as it is written before `next`.
    pub(super) fn before<'a>(&'a self, word: &'a str, next: &str) -> &'a str {
        let applies = |it: &&Liaison| it.word == word && it.precedes(next);
        self.before_vowel.iter().find(applies).map_or(word, |liaison| &liaison.becomes)
    }
}

impl FormData {
    /// The word that stands for the whole name, if this form has one for the thing.
    pub fn pronoun(&self, noun: &Noun, narration: Narration) -> Option<&SmolStr> {
        let personal = match subject(noun, narration) {
            Subject::First => self.pronoun.first.as_ref(),
            Subject::Second => self.pronoun.second.as_ref(),
            _ => None,
        };
        personal.or_else(|| self.pronoun.of(class(noun)))
    }
}

pub(super) fn class(noun: &Noun) -> Class {
    Class { gender: noun.gender, is_plural: noun.is_plural || noun.count > 1 }
}

pub(super) fn subject(noun: &Noun, narration: Narration) -> Subject {
    match narration.person {
        Person::First if noun.is_player => Subject::First,
        Person::Second if noun.is_player => Subject::Second,
        _ if noun.is_plural || noun.count > 1 => Subject::Plural,
        _ => Subject::Third,
    }
}
