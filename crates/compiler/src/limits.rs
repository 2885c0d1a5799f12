//! How large a story may be, beyond the limits on its source.

/// Copies of one thing.
pub const COPIES: i64 = 10_000;
/// Things, rooms and topics, counting each copy.
pub const THINGS: usize = 1_000_000;
/// Kinds of kinds.
pub const KIND_DEPTH: usize = 100;
/// Slots in one action.
pub const SLOTS: usize = 16;
/// Local names that can be seen at once.
pub const LOCALS: usize = 1_000;
