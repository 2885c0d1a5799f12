//! The messages that the engine sends by itself. The library's are found in its source.

/// What a message's argument holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArgType {
    Number,
    Truth,
    Text,
    Thing,
    Things,
    Texts,
}

use ArgType::*;

/// Each message's id and arguments.
pub const ENGINE_MESSAGES: &[(&str, &[(&str, ArgType)])] = &[
    ("word_yes", &[]),
    ("word_no", &[]),
    ("word_nothing", &[]),
    ("not_here", &[("actor", Thing), ("words", Text)]),
    ("which_of_two", &[("options", Texts)]),
];
