//! One definition of a word.

use std::collections::BTreeMap;
use std::sync::Arc;

use prithee_model::{DirectionId, SmolStr, ThingId};
use serde::Serialize;

use crate::role::Role;

prithee_model::id_type! {
    /// An interned word.
    WordId
}

bitflags::bitflags! {
    /// Parts of speech. They are declared in alphabetical order, which is the order they are shown in.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct WordTypes: u16 {
        const ADJECTIVE = 1;
        const ADVERB = 1 << 1;
        const ARTICLE = 1 << 2;
        const CONJUNCTION = 1 << 3;
        const DETERMINER = 1 << 4;
        const FILLER = 1 << 5;
        const INTERJECTION = 1 << 6;
        const NOUN = 1 << 7;
        const NUMBER = 1 << 8;
        const PARTICLE = 1 << 9;
        const PREPOSITION = 1 << 10;
        const PRONOUN = 1 << 11;
        const PUNCTUATION = 1 << 12;
        const UNKNOWN = 1 << 13;
        const VERB = 1 << 14;
    }
}

impl WordTypes {
    /// The types that a word of a name has.
    pub const NAMING: Self = Self::NOUN.union(Self::ADJECTIVE);

    /// The one type with this name, such as "noun".
    pub fn named(name: &str) -> Option<Self> {
        Self::from_name(&name.to_uppercase())
    }

    /// The name of each type, sorted.
    pub fn names(self) -> Vec<String> {
        self.iter_names().map(|(name, _)| name.to_lowercase()).collect()
    }

    /// The part of speech of a word that does this job.
    pub(crate) fn of(role: Role) -> Self {
        use Role::*;
        match role {
            Article | IndefiniteArticle => Self::ARTICLE,
            Demonstrative | All | Rest | Both | Any | Other | Roughly(_) | Possessive(_) => Self::DETERMINER,
            Last | Ordinal(_) | Carried | Worn => Self::ADJECTIVE,
            Number(_) => Self::NUMBER,
            One | Ones | Pronoun(_) => Self::PRONOUN,
            // These say nothing of what a word is: "open" is an adjective, though it can follow the object.
            Particle | Here | Adverb | Formal | Infinitive | Title | Name => Self::empty(),
            Address | Question | Reflexive | Minus | Travel | Approach | Stairs | Passage | Vertical => Self::empty(),
            // Only a loose reading asks about these, so a line that resolves as typed is read the same without them.
            Preamble | Intensifier | Likeness | Beast | Between | Into | Onto | Landmark | Whereabouts | Relative
            | Reason | Sequel | Condition | Swearing | Measure | Side | Piece | Thing | Man | Woman | Someone
            | Bearing | Surroundings | Body | Clothes | Remark | Detail | Proviso | Courtesy | Going | Hail | Cover
            | Puzzled | Introduction | Retraction | Hesitation | Musing | Resume => Self::empty(),
            Floor => Self::NOUN,
            Of | Preposition | OrderLink | Place(_) => Self::PREPOSITION,
            Except | And | Or | Then => Self::CONJUNCTION,
            Filler | Opening | Tail | AnswerFiller => Self::FILLER,
            Negation | Not => Self::ADVERB,
            Again | Oops | Order => Self::VERB,
            Yes | No | Cancel => Self::INTERJECTION,
        }
    }
}

/// The four sources of words, in the order in which they merge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Layer {
    Language,
    World,
    Module,
    /// The language's other words for the world's things. Only a loose reading uses them.
    Thesaurus,
}

/// Where a definition came from: a pack, a thing or a module, by name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Source {
    pub layer: Layer,
    pub name: SmolStr,
}

impl Source {
    pub fn new(layer: Layer, name: impl Into<SmolStr>) -> Self {
        Self { layer, name: name.into() }
    }
}

/// What a sense points at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Meaning {
    #[default]
    Plain,
    Grammar(Role),
    Thing(ThingId),
    Direction(DirectionId),
    /// Another word, in this sense's type alone.
    Synonym(WordId),
}

/// What a definition may say besides its type.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Details {
    pub synonyms: Vec<SmolStr>,
    pub action: Option<SmolStr>,
    pub requires_object: Option<bool>,
    pub value: Option<SmolStr>,
    pub properties: BTreeMap<SmolStr, SmolStr>,
    /// For a host to hand to a narrator.
    pub context: BTreeMap<SmolStr, SmolStr>,
    /// The verb means this only with the words that follow it, as in "take a look".
    #[serde(skip)]
    pub is_phrasal: bool,
}

/// One definition. It gives one type; a word's other types come from its other senses.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "ShownSense"))]
pub struct Sense {
    pub kind: WordTypes,
    pub source: Source,
    pub meaning: Meaning,
    pub details: Option<Arc<Details>>,
}

impl Sense {
    pub fn new(kind: WordTypes, source: Source) -> Self {
        Self { kind, source, meaning: Meaning::Plain, details: None }
    }
}

/// One definition of a word, and where it came from.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
struct ShownSense<'a> {
    #[serde(rename = "type")]
    kind: String,
    layer: Layer,
    source: &'a str,
    #[serde(flatten)]
    details: Option<&'a Details>,
}

impl Serialize for Sense {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (kind, details) = (self.kind.names().concat(), self.details.as_deref());
        ShownSense { kind, layer: self.source.layer, source: &self.source.name, details }.serialize(serializer)
    }
}
