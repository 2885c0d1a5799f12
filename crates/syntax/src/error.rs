//! What is wrong with the shape of a line.

use crate::limits;
use crate::span::Span;

/// One fault, in words for an author.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    /// A name for this sort of fault that does not change between releases.
    pub code: &'static str,
    pub span: Span,
    pub message: String,
    /// What would work instead.
    pub help: String,
}

impl SyntaxError {
    /// The source is past [`limits::SOURCE_BYTES`].
    pub fn too_large() -> Self {
        let message = format!("this story is larger than {} MB", limits::SOURCE_BYTES >> 20);
        Self::new("too-large", Span::default(), message, "check that every file really is part of a story")
    }

    pub(crate) fn new(code: &'static str, span: Span, message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { code, span, message: message.into(), help: help.into() }
    }
}
