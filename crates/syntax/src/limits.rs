//! How large a story may be. Those on nesting also bound the recursion of everything that walks a tree.

/// Bytes of source in a whole story.
pub const SOURCE_BYTES: usize = 32 << 20;
/// Levels of indentation.
pub const BLOCK_DEPTH: usize = 100;
/// Levels of brackets in one value, or of `{if}` and the like in one piece of prose.
pub const VALUE_DEPTH: usize = 32;
/// Operators in one value.
pub const OPERATORS: usize = 200;
/// Errors after which the rest go unreported.
pub const ERRORS: usize = 100;
