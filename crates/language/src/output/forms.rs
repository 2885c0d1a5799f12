//! A pack's `forms.toml`: the ways in which a thing can be named in a sentence.

use std::collections::BTreeMap;

use prithee_model::{Narration, Noun, Person, SmolStr};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::inflection::{Adjectives, Case, Class, MOST_ENDINGS, Paradigm};
use super::liaison::Liaison;
use super::names::Names;
use super::numbers::Numbers;
use super::plurals::Category;
use super::verbs::{Subject, Verbs};
use crate::pack::Few;

/// One way of naming a thing, such as "the" or "Their".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Form {
    index: u16,
    pub(super) capital: bool,
    pub(super) stands_in: bool,
}

impl Form {
    /// For a form of English, in English prose that stands in for a wording which the story's language lacks.
    #[must_use]
    pub fn standing_in(self) -> Self {
        Self { stands_in: true, ..self }
    }

    pub(super) fn without_capital(self) -> Self {
        Self { capital: false, ..self }
    }
}

#[derive(Debug, Serialize, Deserialize)]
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
    pub(super) before_vowel: Few<Liaison, 200>,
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
    /// Every word that is written asks this, so it is worked out once.
    #[serde(skip)]
    pub(super) has_open_liaison: std::sync::OnceLock<bool>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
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
    /// The form that people take instead, as the Russian accusative is then the genitive.
    pub for_people: Paradigm,
    /// In prose, the form that the player takes instead where the sentence opened with someone else.
    pub after_other: Option<SmolStr>,
    /// How a name is worded after a count of each category.
    pub counted: BTreeMap<Category, Counted>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Counted {
    /// The form that gives the case and the endings, if another.
    pub form: Option<SmolStr>,
    pub singular: bool,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ListStyle {
    pub two: SmolStr,
    pub between: SmolStr,
    pub last: SmolStr,
}

impl Forms {
    /// The form with this name. A capital that the pack does not list asks for a capital in print.
    pub fn find(&self, word: &str) -> Option<Form> {
        let position = |word: &str| self.forms.iter().position(|form| form.words.iter().any(|own| own == word));
        let index = position(word).or_else(|| position(&word.to_lowercase()))?;
        Some(Form {
            index: u16::try_from(index).ok()?,
            capital: word.starts_with(char::is_uppercase),
            stands_in: false,
        })
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.forms.iter().flat_map(|form| &form.words).map(SmolStr::as_str)
    }

    pub(super) fn data(&self, form: Form) -> Option<&FormData> {
        self.forms.get(usize::from(form.index))
    }

    pub(super) fn named(&self, word: &str) -> Option<&FormData> {
        self.data(self.find(word)?)
    }

    /// The form whose article an author writes before a name to give its gender.
    pub(super) fn citation(&self) -> Option<&FormData> {
        self.forms.first()
    }

    /// Whether its articles go by gender, though it does not say that nouns have one.
    pub fn lacks_usual_gender(&self) -> bool {
        !self.names.has_genders() && self.citation().is_some_and(|form| form.article.goes_by_gender())
    }

    /// The first mention of an ending, a form or a case that the pack does not define, and what is wrong with it.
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
        let counted = self.forms.iter().flat_map(|form| form.counted.values().flat_map(|counted| &counted.form));
        let mut others =
            self.forms.iter().flat_map(|form| form.for_people.cells().chain(&form.after_other)).chain(counted);
        if let Some(name) = others.find(|name| self.find(name).is_none()) {
            return Some((format!("\"{name}\""), format!("no `[[form]]` has the word `{name}`")));
        }
        let case = self.forms.iter().map(|form| form.case).find(|&case| case > self.cases.len())?;
        Some((format!("case = {case}"), format!("there are only {} `[[case]]` tables", self.cases.len())))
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
