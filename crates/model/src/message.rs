//! What is to be said, before a language has worded it.

use std::sync::Arc;

use smol_str::SmolStr;

use crate::{Noun, Text};

/// A value that a message speaks of.
#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    Number(i64),
    Truth(bool),
    Text(Arc<Text>),
    /// Text with an id that a message can select on, such as a direction.
    Term {
        id: SmolStr,
        text: Arc<Text>,
    },
    Noun(Noun),
    List(Vec<Arg>),
    /// An empty slot.
    Nothing,
}

impl Arg {
    pub fn noun(&self) -> Option<&Noun> {
        if let Self::Noun(noun) = self { Some(noun) } else { None }
    }
}

/// A message id with its arguments, captured when it was sent.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub id: SmolStr,
    pub args: Vec<(SmolStr, Arg)>,
}

impl Message {
    pub fn new(id: &'static str) -> Self {
        Self { id: SmolStr::new_static(id), args: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, arg: impl Into<Arg>) -> Self {
        self.args.push((SmolStr::new_static(name), arg.into()));
        self
    }

    pub fn arg(&self, name: &str) -> Option<&Arg> {
        self.args.iter().find(|(key, _)| key == name).map(|(_, arg)| arg)
    }
}

impl From<&str> for Arg {
    fn from(words: &str) -> Self {
        Text::plain(words).into()
    }
}

impl From<Text> for Arg {
    fn from(text: Text) -> Self {
        Self::Text(Arc::new(text))
    }
}

impl From<Noun> for Arg {
    fn from(noun: Noun) -> Self {
        Self::Noun(noun)
    }
}

impl From<i64> for Arg {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for Arg {
    fn from(count: usize) -> Self {
        Self::Number(i64::try_from(count).unwrap_or(i64::MAX))
    }
}

impl From<bool> for Arg {
    fn from(truth: bool) -> Self {
        Self::Truth(truth)
    }
}

impl<T: Into<Arg>> From<Option<T>> for Arg {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Nothing, Into::into)
    }
}

impl<T: Into<Arg>> From<Vec<T>> for Arg {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}
