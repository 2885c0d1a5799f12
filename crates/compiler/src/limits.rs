//! How large a story may be, beyond the limits on its source. docs/language.md states them for authors.

/// Copies of one thing.
pub const COPIES: i64 = 10_000;
/// Things, rooms and topics, counting each copy.
pub const THINGS: usize = 1_000_000;
/// Kinds of kinds.
pub const KIND_DEPTH: usize = 100;
/// Slots in one action, parameters of one function, or arguments of one message.
pub const SLOTS: usize = 16;
/// Slots that one rule names, of all its actions.
pub const RULE_SLOTS: usize = 100;
/// Local names that can be seen at once.
pub const LOCALS: usize = 1_000;
/// Properties that one thing or kind declares or sets.
pub const PROPERTIES: usize = 1_000;
/// Names of one thing or topic, its kinds' included.
pub const NAMES: usize = 250;
/// Bytes in all of those names.
pub const NAME_BYTES: usize = 4_000;
/// Directions, the library's included.
pub const DIRECTIONS: usize = 200;
/// Lines that `replace` a part or rule.
pub const REPLACEMENTS: usize = 2_000;
/// What a story comes to where one line stands for many: each trait, name word and room of each copy or member of a
/// kind, and each thing and action that a rule covers. Without this, a short source could fill any memory.
pub const ENTRIES: usize = 5_000_000;
/// How much of a long word, or of a rule that is compiled again for another action, counts as one entry.
pub const BYTES_PER_ENTRY: usize = 16;
/// Packages that a story uses, directly or not.
pub const PACKAGES: usize = 100;
/// Named values that have one name.
pub const NAMESAKES: usize = 100;
/// Fields of a record, or columns of a table.
pub const FIELDS: usize = 100;
/// Lines of one unit, and units in a story.
pub const UNITS: usize = 100;
/// Things that a kind gives each of its own, at any depth.
pub const PARTS: usize = 1_000;
/// Replacements of replacements that `original` can go back through.
pub const ORIGINALS: usize = 8;
/// Forms of one pattern, with and without the slots that it has in square brackets.
pub const PATTERN_FORMS: usize = 16;
