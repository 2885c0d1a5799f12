//! Story source to a tree. It knows the shapes of lines and nothing of what they mean.
//!
//! [`tokens`] cuts text into pieces that rebuild it exactly, and [`parse`] makes a [`tree::Module`] whose nodes point
//! back into the text.

mod error;
mod even_out;
pub mod keywords;
mod lexer;
pub mod limits;
mod lines;
mod margin;
mod parser;
mod quotes;
mod span;
mod suggest;
pub mod tree;

pub use error::SyntaxError;
pub use even_out::even_out;
pub use lexer::{Token, TokenKind, is_word_letter, tokens};
pub use parser::{parse, parse_type};
pub use quotes::{is_quote, plain_spaces};
pub use span::Span;
pub use suggest::closest;

/// A word that an editor puts where the cursor is, to learn what could stand there. No one would type it.
pub const CURSOR: &str = "ꙮꙮ";
