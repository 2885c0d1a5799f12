//! Reading: grammar words, word forms and spelling.

mod dictionary;
mod grammar;
mod sounds;

pub(crate) use dictionary::Dictionary;
pub(crate) use grammar::GrammarWords;
