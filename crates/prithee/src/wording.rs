//! A platform's own words, from the story's language pack.

use prithee_engine::Game as Engine;
use prithee_model::{Arg, Message, Query};

/// An argument of a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Param<'a> {
    /// A whole number.
    Number(i64),
    /// Words. Control characters in them are replaced.
    Text(&'a str),
    /// True or false.
    Truth(bool),
}

pub(crate) fn message(engine: &Engine, id: &str, params: &[(&str, Param)]) -> String {
    let arg = |param| match param {
        Param::Number(number) => Arg::from(number),
        Param::Text(words) => Arg::from(words),
        Param::Truth(truth) => Arg::Truth(truth),
    };
    let args = params.iter().map(|&(name, param)| (name.into(), arg(param))).collect();
    engine.word(&Message { id: id.into(), args }).to_string()
}

pub(crate) fn option_lines(engine: &Engine, query: &Query) -> Vec<String> {
    let id = if query.numbered { "option_numbered" } else { "option_unnumbered" };
    let line = |(number, option): (i64, &String)| {
        message(engine, id, &[("number", Param::Number(number)), ("option", Param::Text(option))])
    };
    (1..).zip(&query.options).map(line).collect()
}
