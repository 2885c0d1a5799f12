//! Turns a typed line into every reading that the words and the grammar allow.
//!
//! The parser never sees a world and holds no human language. It decides nothing that the resolver could decide better.

mod affix;
mod clause;
mod error;
mod grammar;
mod joints;
mod line;
mod morphology;
mod number;
mod parser;
mod phrase;
mod reading;
mod report;
mod role;
mod spelling;
mod token;
mod variant;
mod vocabulary;

pub use clause::Clause;
pub use error::{ParseError, Problem};
pub use grammar::{Claim, FormPart, Grammar, Pattern, PatternError, PatternId, Shadow, SlotKind, Usage, pattern_slots};
pub use line::{Line, MAX_LINE_LENGTH, QUOTES, Term};
pub use morphology::{Inflection, Morphology, VerbSyntax};
pub use parser::Parser;
pub use phrase::{NounPhrase, Object, Ordinal, Owner, Place, Quantity};
pub use reading::{Filled, Gap, Reading};
pub use report::{Alternative, Command, ErrorView, NounPhraseView, Parse, Phrase, Structure, TokenView};
pub use role::{Pronoun, Relation, Role};
pub use spelling::{Slip, Spelling, slip};
pub use token::{Token, words_of};
pub use vocabulary::{
    Details, Entry, Layer, Meaning, NamePart, NameWord, Names, Sense, Source, Vocabulary, WordId, WordTypes,
};
