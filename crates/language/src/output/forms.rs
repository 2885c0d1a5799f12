//! A pack's `forms.toml`: the ways in which a thing can be named in a sentence.

use prithee_model::{Gender, Narration, Noun, Person, SmolStr};
use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::names::Names;
use super::numbers::Numbers;
use super::verbs::{Subject, Verbs};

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
    #[serde(rename = "form")]
    forms: Vec<FormData>,
    #[serde(default)]
    before_vowel: Vec<Liaison>,
    pub(super) lists: FxHashMap<SmolStr, ListStyle>,
    pub names: Names,
    pub verbs: Verbs,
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
    /// Words that stand for the whole name.
    pub pronoun: Paradigm,
}

/// A word for each kind of thing that it may agree with.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Paradigm {
    first: Option<SmolStr>,
    second: Option<SmolStr>,
    masculine: Option<SmolStr>,
    feminine: Option<SmolStr>,
    common: Option<SmolStr>,
    plural: Option<SmolStr>,
    other: Option<SmolStr>,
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
    before: Vec<SmolStr>,
    #[serde(default)]
    except: Vec<SmolStr>,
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

    /// The word as it is written before `next`.
    pub(super) fn before<'a>(&'a self, word: &'a str, next: &str) -> &'a str {
        let starts = |prefixes: &[SmolStr]| {
            prefixes
                .iter()
                .any(|prefix| next.get(..prefix.len()).is_some_and(|front| front.eq_ignore_ascii_case(prefix)))
        };
        let liaison = self.before_vowel.iter().find(|it| it.word == word && starts(&it.before) && !starts(&it.except));
        liaison.map_or(word, |liaison| &liaison.becomes)
    }
}

impl Paradigm {
    pub fn of(&self, noun: &Noun, narration: Narration) -> Option<&str> {
        let word = match (subject(noun, narration), noun.gender) {
            (Subject::First, _) => &self.first,
            (Subject::Second, _) => &self.second,
            _ if noun.is_plural || noun.count > 1 => &self.plural,
            (_, Gender::Masculine) => &self.masculine,
            (_, Gender::Feminine) => &self.feminine,
            (_, Gender::Common) => &self.common,
            (_, Gender::Neuter) => &self.other,
        };
        word.as_deref().or(self.other.as_deref())
    }

    /// The word for several things at once, if this paradigm has one.
    pub fn plural(&self) -> Option<&str> {
        self.plural.as_deref()
    }
}

pub(super) fn subject(noun: &Noun, narration: Narration) -> Subject {
    match narration.person {
        Person::First if noun.is_player => Subject::First,
        Person::Second if noun.is_player => Subject::Second,
        _ if noun.is_plural || noun.count > 1 => Subject::Plural,
        _ => Subject::Third,
    }
}
