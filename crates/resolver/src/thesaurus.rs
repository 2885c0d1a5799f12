//! What a loose reading asks of a language.

use std::ops::Range;

use prithee_model::SmolStr;

/// What another word is to a name. The closest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Closeness {
    /// "Couch" for a sofa.
    Synonym,
    /// "Towel" for a rag.
    Near,
    /// "Armchair" for a chair.
    Narrower,
    /// "Weapon" for a sword.
    Broader,
    /// "Fork" for a spoon: of the same sort, but another thing.
    Alike,
}

/// What one describing word says of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accord {
    /// "Big" and "large".
    Agrees,
    /// "Big" and "red".
    Neither,
    /// "Big" and "small".
    Contradicts,
}

/// A part of the command that a form of plain speech comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    Word(&'a str),
    /// These of the words that were typed.
    Typed(Range<usize>),
}

/// How much of a line a form of plain speech is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormKind {
    /// One command of a chain.
    Command,
    /// It has a comma, and so may take in what follows one.
    Sentence,
    /// It has only the key words of a sentence, and passes over the rest.
    Gist,
}

/// What a language knows of the meanings of words. They are all normalized.
pub trait Thesaurus {
    /// The other words for a name, which is given without its spaces.
    fn other_words(&self, name: &str) -> Vec<(&str, Closeness)>;

    /// The singular of a word that is a plural.
    fn singular(&self, word: &str) -> Option<SmolStr>;

    fn is_adjective(&self, word: &str) -> bool;

    fn accord(&self, a: &str, b: &str) -> Accord;

    /// The commands that these words may come to, by the forms of one kind. The likeliest comes first.
    fn rewordings(&self, words: &[&str], kind: FormKind) -> Vec<Vec<Piece<'_>>>;

    /// Whether a name's head comes before the nouns that modify it.
    fn is_head_first(&self) -> bool;
}
