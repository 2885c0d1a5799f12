//! Things as a sentence needs them.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::{Tag, Text, ThingId};

/// Grammatical gender.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gender {
    #[default]
    Neuter,
    Masculine,
    Feminine,
    /// Singular "they".
    Common,
}

/// A printed name, as a language analysed it. An author's own forms are then written over the language's guesses.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
// What every mention of it reads comes first, so as to lie in one line of the processor's cache.
#[repr(C)]
pub struct Name {
    pub text: SmolStr,
    /// How it changes in a sentence, in a language whose names have genders.
    pub declension: Option<Box<Declension>>,
    /// The name is plural as it stands, like "scissors".
    pub is_plural: bool,
    /// The name takes no article, like "Bob's hat".
    pub is_proper: bool,
    /// The gender that the word itself has.
    pub gender: Gender,
    /// What stands for the indefinite article, like "some" or "a pair of".
    pub article: Option<SmolStr>,
    /// The name of several, where the language's rules would get it wrong.
    pub plural: Option<SmolStr>,
    /// Where the head word is in `text`, in bytes.
    pub head: Range<usize>,
}

/// The parts of a name that take endings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Declension {
    /// The name as its author wrote it, with any article that gave its gender.
    pub written: SmolStr,
    /// Where each adjective is in the name's text, and its stem.
    pub stems: Vec<(Range<usize>, SmolStr)>,
    /// The head in each case after the first.
    pub cases: Vec<SmolStr>,
}

impl Name {
    /// What to analyse in order to get this name again.
    pub fn written(&self) -> &SmolStr {
        self.declension.as_ref().map_or(&self.text, |declension| &declension.written)
    }
}

/// A thing as it was at the moment a rule spoke of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Noun {
    pub thing: ThingId,
    pub name: Arc<Name>,
    pub gender: Gender,
    pub is_plural: bool,
    pub is_proper: bool,
    /// The thing is the player, and is spoken of in the story's chosen person.
    pub is_player: bool,
    pub is_person: bool,
    pub is_topic: bool,
    /// How many identical things this stands for.
    pub count: u32,
    /// State words that tell it from its namesakes: the *full* blue potion.
    pub qualifier: Option<SmolStr>,
    /// A remark that follows it in a list, brackets included.
    pub aside: Option<Arc<Text>>,
}

impl Noun {
    /// One thing, with only what its name implies.
    #[inline]
    pub fn new(thing: ThingId, name: Arc<Name>) -> Self {
        Self {
            thing,
            gender: name.gender,
            is_plural: name.is_plural,
            is_proper: name.is_proper,
            is_player: false,
            is_person: false,
            is_topic: false,
            count: 1,
            qualifier: None,
            aside: None,
            name,
        }
    }

    /// What marks its name in a text.
    pub fn tag(&self) -> Tag {
        let is_qualified = self.qualifier.is_some() && !self.is_proper;
        if self.is_topic { Tag::Topic(self.thing) } else { Tag::Thing { id: self.thing, is_qualified } }
    }

    /// Writes what an author has said of the thing over what its name implies.
    #[inline]
    pub fn declare(&mut self, gender: Option<Gender>, is_person: bool, is_proper: bool, is_plural: bool) {
        (self.gender, self.is_person) = (gender.unwrap_or(self.gender), is_person);
        self.is_proper |= is_proper;
        // "James" only looks plural.
        let is_one = self.gender != self.name.gender && self.name.declension.is_none() || self.is_proper && is_person;
        self.is_plural = self.is_plural && !is_one || is_plural;
    }
}

/// The person in which the player is spoken of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Person {
    First,
    #[default]
    Second,
    Third,
}

/// The tense of the telling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tense {
    #[default]
    Present,
    Past,
}

/// How a story is told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Narration {
    pub person: Person,
    pub tense: Tense,
}
