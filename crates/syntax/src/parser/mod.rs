//! Lines to a tree. Each file adds the grammar of one family of lines to [`cursor::Parser`].

mod action;
mod cursor;
mod declaration;
mod expression;
mod prose;
mod statement;
mod thing;
mod words;

use crate::error::SyntaxError;
use crate::limits;
use crate::tree::Module;

/// Reads one file. It never fails: a line that cannot be read is reported and left out.
pub fn parse(source: &str) -> Module<'_> {
    if source.len() > limits::SOURCE_BYTES {
        return Module { errors: vec![SyntaxError::too_large()], ..Module::default() };
    }
    let mut parser = cursor::Parser::new(source);
    let items = parser.top_level(cursor::Parser::item);
    parser.finish(items)
}

/// The words that can start a line, by what the line is in.
pub mod keywords {
    pub use super::action::KEYWORDS as ACTION;
    pub use super::declaration::{KEYWORDS as FILE, QUESTION_KEYWORDS as QUESTION, STORY_KEYWORDS as STORY};
    pub use super::statement::KEYWORDS as CODE;
    pub use super::thing::KEYWORDS as THING;
}
