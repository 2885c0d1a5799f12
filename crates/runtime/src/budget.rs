//! Steps that several runs share.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::limits;

/// What is left of one line's steps. Without it, each item of a list and each command of a chain could take a whole
/// turn's. It is atomic only so that a game stays `Sync`.
#[derive(Debug)]
pub struct Budget(AtomicUsize);

impl Default for Budget {
    fn default() -> Self {
        Self(AtomicUsize::new(limits::LINE_STEPS))
    }
}

impl Budget {
    /// Whether a whole action and the end of its turn could still be paid for.
    pub fn affords_turn(&self) -> bool {
        self.left() >= 2 * limits::STEPS
    }

    #[inline]
    pub(crate) fn left(&self) -> usize {
        self.0.load(Ordering::Relaxed)
    }

    #[inline]
    pub(crate) fn spend(&self, steps: usize) {
        self.0.store(self.left().saturating_sub(steps), Ordering::Relaxed);
    }
}
