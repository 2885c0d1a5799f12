//! How large a story may be. Those on nesting also bound the recursion of everything that walks a tree.
//! docs/language.md states them for authors.

/// Bytes of source in a whole story.
pub const SOURCE_BYTES: usize = 32 << 20;
/// Levels of indentation.
pub const BLOCK_DEPTH: usize = 100;
/// Levels of brackets in one value, or of `{if}` and the like in one piece of prose.
pub const VALUE_DEPTH: usize = 32;
/// Operators in one value.
pub const OPERATORS: usize = 200;
/// Items between one pair of brackets.
pub const LIST_ITEMS: usize = 100_000;
/// Characters in an id.
pub const ID_LENGTH: usize = 200;
/// Pairs of braces in the strings within one pair.
pub const INNER_BRACES: usize = 32;
/// Errors after which the rest go unreported.
pub const ERRORS: usize = 100;
