//! The status line, as the terminal shows it and tests check it.

use prithee::Turn;

/// What stands on its left, and on its right.
pub fn sides(turn: Turn) -> (String, String) {
    let mut items = turn.status_items().into_iter();
    (items.next().unwrap_or_default(), items.collect::<Vec<_>>().join("   "))
}
