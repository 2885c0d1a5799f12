//! What the parser must be told about a language's words.

use prithee_model::SmolStr;

/// How a typed word relates to a plainer one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inflection {
    /// A form of a verb: "opening".
    Verb,
    /// A form of a noun or adjective that means the same thing.
    Name,
    /// An owner: "Bob's".
    Possessive,
    /// A position, where the plainer word is digits: "2nd".
    Ordinal,
}

/// Where a language may put its verbs, and what it may attach to them. The words are normalized.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct VerbSyntax {
    /// Particles that may be typed as one word with the verb after them: "*auf*heben".
    pub prefixes: Vec<SmolStr>,
    /// Pronouns that may be typed as one word with the verb before them: "cóge*la*".
    pub suffixes: Vec<SmolStr>,
    /// Any command may also be typed with its verb last: "Ball nehmen".
    pub may_come_last: bool,
    /// Two objects with no word between them may come in either order: "gib ihn Anna".
    pub objects_may_swap: bool,
}

/// A language's word forms.
pub trait Morphology {
    /// The form under which a word is looked up: no capitals, no accents.
    fn normalize(&self, word: &str) -> SmolStr;

    /// Whether these letters, with the apostrophe that ends them, are a word though another follows at once: "l'".
    fn is_elided(&self, written: &str) -> bool;

    /// The prepositions that a normalized word stands for, each with the thing last spoken of: "dahinter", "debajo".
    fn implied_prepositions(&self, word: &str) -> &[Vec<SmolStr>];

    /// Offers each plainer word that this normalized one might be a form of. Those that are not words are passed over.
    fn bases(&self, word: &str, offer: &mut dyn FnMut(&str, Inflection));

    /// Whether a word that the story does not know only says how something is done.
    fn is_adverb(&self, word: &str) -> bool;

    /// Offers each plural of a noun, normalized.
    fn plurals(&self, noun: &str, offer: &mut dyn FnMut(&str));

    /// Offers the other ways to type a word of a name, given as the author wrote it.
    fn variants(&self, word: &str, offer: &mut dyn FnMut(&str));

    /// Offers each form of an adjective's stem, as it is written.
    fn adjective_forms(&self, stem: &str, offer: &mut dyn FnMut(&str));

    /// Offers each form in which a pattern's verb may be typed, as it is written.
    fn verb_forms(&self, verb: &str, offer: &mut dyn FnMut(&str));

    /// Offers the two parts of each compound that a noun may be.
    fn compounds(&self, noun: &str, offer: &mut dyn FnMut(&str, &str));

    fn verb_syntax(&self) -> &VerbSyntax;
}
