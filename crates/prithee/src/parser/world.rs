//! What a game tells the parser about its world.

use serde::{Deserialize, Serialize};

/// The game's own number for a thing. Equal candidates are offered in the order of their numbers.
pub type Id = u32;

/// A game's world. The parser looks at it afresh for each command, so names and states may change at any time.
pub trait World {
    /// The thing that "me" stands for. Its name may be empty.
    fn player(&self) -> Id;

    /// Everything that the player can perceive.
    fn scope(&self) -> Vec<Id>;

    /// The player, a thing in scope, or what holds one of those.
    fn describe(&self, thing: Id) -> Thing;

    /// How much sense a thing in scope makes in a slot. The best fit is chosen without a question.
    fn fit(&self, action: &str, slot: &str, thing: Id) -> Fit {
        let _ = (action, slot, thing);
        Fit::Possible
    }

    /// The thing in scope that fills a slot that the player left out, in place of a question.
    fn default_for(&self, action: &str, slot: &str) -> Option<Id> {
        let _ = (action, slot);
        None
    }
}

/// How much sense a thing makes in a slot, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Fit {
    /// The action plainly cannot apply to it, and ALL leaves it out. The player can still name it.
    Absurd,
    /// Nothing speaks for it or against it.
    Possible,
    /// It is what the action is usually done to.
    Likely,
}

/// What bears on how a thing is spoken of, and on whether ALL covers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Quality {
    /// Things are in it.
    Container,
    /// Things are on it.
    Supporter,
    /// It can be addressed, and what it holds is its own.
    Person,
    /// It is furniture, so ALL reaches what is on it.
    Fixed,
    /// ALL leaves it out.
    Scenery,
    /// Its holder wears it.
    Worn,
    /// It is part of its holder.
    Part,
    /// Its name takes no article.
    Proper,
    /// Its name is plural, whatever it looks like.
    Plural,
    /// It is called "he".
    He,
    /// It is called "she".
    She,
    /// It is called "they".
    They,
}

/// A thing as it is now.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[must_use]
pub struct Thing {
    pub(super) names: Vec<String>,
    pub(super) holder: Option<Id>,
    pub(super) states: Vec<String>,
    pub(super) qualities: Vec<Quality>,
}

impl Thing {
    /// A thing with this printed name, such as "brass lamp". Its words and their plurals become vocabulary.
    pub fn new(name: impl Into<String>) -> Self {
        Self { names: vec![name.into()], ..Self::default() }
    }

    /// Gives it another name.
    pub fn also(mut self, name: impl Into<String>) -> Self {
        self.names.push(name.into());
        self
    }

    /// Says what it is in, on or held by. The player's outermost holder is the room.
    pub fn within(mut self, holder: impl Into<Option<Id>>) -> Self {
        self.holder = holder.into();
        self
    }

    /// Adds a state that players can type and questions can show, the most telling first. `|` separates other words
    /// for it: `"closed|shut"`.
    pub fn state(mut self, words: impl Into<String>) -> Self {
        self.states.push(words.into());
        self
    }

    /// Adds qualities.
    pub fn is(mut self, qualities: impl IntoIterator<Item = Quality>) -> Self {
        self.qualities.extend(qualities);
        self
    }

    pub(super) fn has(&self, quality: Quality) -> bool {
        self.qualities.contains(&quality)
    }
}
