//! Reading: grammar words, word forms and spelling.

mod compounds;
mod dictionary;
mod grammar;
mod joined;
mod meanings;
mod rewording;
mod sounds;

pub(crate) use dictionary::Dictionary;
pub(crate) use grammar::GrammarWords;
pub(crate) use joined::{APOSTROPHES, JoinedWords};
pub(crate) use meanings::{OtherWords, accord};
