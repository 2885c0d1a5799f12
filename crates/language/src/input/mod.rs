//! Reading: grammar words, word forms and spelling.

mod compounds;
mod dictionary;
mod grammar;
mod sounds;

pub(crate) use dictionary::Dictionary;
pub(crate) use grammar::GrammarWords;
