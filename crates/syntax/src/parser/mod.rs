//! Lines to a tree. Each file adds the grammar of one family of lines to [`cursor::Parser`].
//!
//! No reader fails. A line's first fault is recorded and the rest of the line is passed over, so every later reader
//! finds the line at its end, and fills in what is lacking without a word.

mod action;
mod amount;
mod blocks;
mod cursor;
mod data;
mod declaration;
mod dialogue;
mod expression;
mod faults;
mod lookahead;
mod operand;
mod prose;
mod statement;
mod thing;
mod variable;
mod words;

use crate::error::SyntaxError;
use crate::limits;
use crate::span::Span;
use crate::tree::{Item, Module, Node, TypeName};
use cursor::Parser;

/// Reads one file. It never fails: a line that cannot be read is reported, and is in the tree as far as it goes.
pub fn parse(source: &str) -> Module<'_> {
    if source.len() > limits::SOURCE_BYTES {
        let items = vec![Node { kind: Item::Error, span: Span::new(0, source.len()) }];
        return Module { items, errors: vec![SyntaxError::too_large()], ..Module::default() };
    }
    let mut parser = Parser::new(source);
    let items = parser.outermost_lines(Parser::item);
    let Parser { mut errors, broken, expected, sets_player, has_dialogue, .. } = parser;
    errors.sort_by_key(|error| error.span.start);
    Module { items, errors, broken, expected, sets_player, has_dialogue }
}

/// Reads a type that stands alone, such as `list of text`. A name that it lacks is empty.
pub fn parse_type(text: &str) -> TypeName<'_> {
    let mut parser = Parser::new(text);
    parser.run_on();
    parser.type_name()
}
