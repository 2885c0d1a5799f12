//! The changes that would take a world back, oldest first.

use std::collections::VecDeque;

use crate::change::Change;

/// Room for any change that can be packed.
const LONGEST: usize = 32;

/// A moment to roll back to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark(u64);

/// It is the largest part of a live game, so its changes are packed, to about a fifth of their size.
#[derive(Clone, Debug, Default)]
pub(crate) struct Journal {
    /// Each change, and then its length. One that is too long to pack has no bytes here.
    packed: VecDeque<u8>,
    /// Those others, each with the moment before it.
    whole: VecDeque<(Mark, Change)>,
    forgotten: u64,
    /// Of the values that `whole` holds.
    value_bytes: usize,
}

impl Journal {
    /// An empty one that counts on from the mark.
    pub fn at(mark: Mark) -> Self {
        Self { forgotten: mark.0, ..Self::default() }
    }

    pub fn mark(&self) -> Mark {
        Mark(self.forgotten + self.packed.len() as u64)
    }

    pub fn bytes(&self) -> usize {
        self.packed.len() + self.whole.len() * size_of::<(Mark, Change)>() + self.value_bytes
    }

    pub fn push(&mut self, change: Change) {
        // Doubling would leave up to half of it unused.
        if self.packed.capacity() - self.packed.len() <= LONGEST {
            self.packed.reserve_exact(self.packed.len() / 8 + 8 * LONGEST);
        }
        let mut entry = [0; LONGEST + 1];
        let length = postcard::to_slice(&change, &mut entry[..LONGEST]).map_or(0, |bytes| bytes.len());
        if length == 0 {
            self.value_bytes += change.held_bytes();
            self.whole.push_back((self.mark(), change));
        }
        entry[length] = length as u8;
        self.packed.extend(&entry[..=length]);
    }

    /// Takes the latest change, if it came after the mark.
    pub fn pop_after(&mut self, mark: Mark) -> Option<Change> {
        let length = if self.mark() > mark { usize::from(self.packed.pop_back()?) } else { return None };
        if length == 0 {
            let (_, change) = self.whole.pop_back()?;
            self.value_bytes -= change.held_bytes();
            return Some(change);
        }
        let mut entry = [0; LONGEST];
        self.packed.drain(self.packed.len() - length..).zip(&mut entry).for_each(|(byte, slot)| *slot = byte);
        Some(postcard::from_bytes(&entry).expect("`push` packed it"))
    }

    pub fn forget_before(&mut self, mark: Mark) {
        let count = mark.0.saturating_sub(self.forgotten).min(self.packed.len() as u64);
        self.packed.drain(..count as usize);
        self.forgotten += count;
        let whole = self.whole.iter().take_while(|(before, _)| *before < mark).count();
        self.value_bytes -= self.whole.drain(..whole).map(|(_, change)| change.held_bytes()).sum::<usize>();
    }
}
