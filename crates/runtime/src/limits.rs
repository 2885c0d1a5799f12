//! What a story may use. Going past any of these is a fault. docs/language.md states them for authors.

/// The most steps in one action, or in all that happens at the end of a turn. A step is a statement, a call, a list item
/// read or copied, or [`BYTES_PER_STEP`] of text made.
pub const STEPS: usize = 2_000_000;
/// The most steps in all that one typed line sets off.
pub const LINE_STEPS: usize = 10 * STEPS;
pub const BYTES_PER_STEP: usize = 16;

/// How deep blocks, expressions, calls and actions may nest in all, by weight. A debug build then fits a 1 MB stack.
pub const DEPTH: u32 = 900;

pub const TEXT_BYTES: usize = 1 << 20;
pub const NAME_BYTES: usize = 200;
/// The most names that `typed_names` may give for one thing.
pub const NAMES: usize = 250;
pub const LIST_ITEMS: usize = 500_000;
pub const MAP_ENTRIES: usize = 100_000;
/// How many lists, maps and records a value that is kept may be inside. A save's JSON can then always be read back.
pub const NESTING: usize = 32;
pub const CREATED_THINGS: usize = 100_000;
/// How many holders a thing may be inside.
pub const HOLDERS: usize = 200;
/// What the variables, properties and relations may hold in all. It keeps a game small enough to be saved.
pub const KEPT_BYTES: usize = 10 << 20;
/// Questions, saves and the like that one command may ask for.
pub const REQUESTS: usize = 200;
/// What a cue or a call of the host is charged, so that one turn makes at most 10,000.
pub const HOST_STEPS: usize = STEPS / 10_000;
