//! The status line, as the terminal shows it and tests check it.

use prithee::Turn;
use prithee::internals::status_items;

/// What stands on its left, and on its right.
pub fn sides(turn: Turn) -> (String, String) {
    let mut items = status_items(turn).into_iter();
    (items.next().unwrap_or_default(), items.collect::<Vec<_>>().join("   "))
}
