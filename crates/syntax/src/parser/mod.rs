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
