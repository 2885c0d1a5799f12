//! The changes that would take a world back, oldest first.

use std::collections::VecDeque;

use crate::change::Change;

/// Room for any change that can be packed.
const LONGEST: usize = 32;

/// No packed change starts with this.
const KEPT_WHOLE: u8 = u8::MAX;

/// A moment to roll back to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct JournalMark(u64);

/// It is the largest part of a live game, so its changes are packed, to about a fifth of their size.
#[derive(Clone, Debug, Default)]
pub(crate) struct Journal {
    /// The bytes of each change, backwards, so that the latest is read from the end. One that is too long to pack is
    /// only [`KEPT_WHOLE`] here.
    packed: VecDeque<u8>,
    /// Those others, each with the moment before it.
    whole: VecDeque<(JournalMark, Change)>,
    forgotten: u64,
    /// Of the values that `whole` holds.
    value_bytes: usize,
}

impl Journal {
    /// An empty one that counts on from the mark.
    pub fn at(mark: JournalMark) -> Self {
        Self { forgotten: mark.0, ..Self::default() }
    }

    pub fn mark(&self) -> JournalMark {
        JournalMark(self.forgotten + self.packed.len() as u64)
    }

    pub fn bytes(&self) -> usize {
        self.packed.len() + self.whole.len() * size_of::<(JournalMark, Change)>() + self.value_bytes
    }

    pub fn push(&mut self, change: Change) {
        // Doubling would leave up to half of it unused.
        if self.packed.capacity() - self.packed.len() <= LONGEST {
            self.packed.reserve_exact(self.packed.len() / 16 + 8 * LONGEST);
        }
        let mut room = [0; LONGEST];
        match postcard::serialize_with_flavor(&change, Backwards(room.iter_mut())) {
            Ok(unused) => self.packed.extend(&room[unused..]),
            Err(_) => {
                self.value_bytes += change.held_bytes();
                self.whole.push_back((self.mark(), change));
                self.packed.push_back(KEPT_WHOLE);
            }
        }
    }

    /// Takes the latest change, if it came after the mark.
    pub fn pop_after(&mut self, mark: JournalMark) -> Option<Change> {
        if *self.packed.back().filter(|_| self.mark() > mark)? == KEPT_WHOLE {
            self.packed.pop_back();
            let (_, change) = self.whole.pop_back()?;
            self.value_bytes -= change.held_bytes();
            return Some(change);
        }
        let mut entry = [0; LONGEST];
        entry.iter_mut().zip(self.packed.iter().rev()).for_each(|(slot, &byte)| *slot = byte);
        let (change, rest) = postcard::take_from_bytes(&entry).expect("`push` packed it");
        self.packed.truncate(self.packed.len() - (LONGEST - rest.len()));
        Some(change)
    }

    pub fn forget_before(&mut self, mark: JournalMark) {
        let count = mark.0.saturating_sub(self.forgotten).min(self.packed.len() as u64);
        if count == 0 {
            return;
        }
        self.packed.drain(..count as usize);
        self.forgotten += count;
        let whole = self.whole.iter().take_while(|(before, _)| *before < mark).count();
        self.value_bytes -= self.whole.drain(..whole).map(|(_, change)| change.held_bytes()).sum::<usize>();
    }
}

/// Fills some bytes from their end, and tells how many are left. To reverse them afterwards takes a third longer.
struct Backwards<'b>(std::slice::IterMut<'b, u8>);

impl postcard::ser_flavors::Flavor for Backwards<'_> {
    type Output = usize;

    #[inline]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.0.next_back().map(|slot| *slot = byte).ok_or(postcard::Error::SerializeBufferFull)
    }

    fn finalize(self) -> postcard::Result<usize> {
        Ok(self.0.len())
    }
}
