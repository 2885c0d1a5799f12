//! The checkpoints of lines that did something and are over. They are a large part of a live game, so they are packed.

use std::collections::VecDeque;
use std::sync::Arc;

use prithee_resolver::{Memory, Preferences};
use prithee_world::JournalMark;

use super::Checkpoint;
use crate::queries::Pending;

/// Oldest first.
#[derive(Clone, Debug, Default)]
pub(super) struct PackedCheckpoints {
    entries: VecDeque<Entry>,
    /// The pronouns and then the line of each.
    bytes: Vec<u8>,
    /// How many of the first bytes belong to checkpoints that have been forgotten.
    stale: usize,
}

#[derive(Clone, Debug)]
struct Entry {
    mark: JournalMark,
    /// Shared with the entry before it, where they are the same.
    bulky: Option<Arc<(Preferences, Box<[Pending]>)>>,
    /// How many of the bytes are its own.
    length: u32,
    has_asked: bool,
}

impl PackedCheckpoints {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn oldest_mark(&self) -> Option<JournalMark> {
        self.entries.front().map(|entry| entry.mark)
    }

    pub fn push(&mut self, Checkpoint { mark, memory, pending, line, has_asked, .. }: Checkpoint) {
        let bulky = Some((memory.preferences, pending)).filter(|it| it.0 != Preferences::default() || !it.1.is_empty());
        let latest = self.entries.back().and_then(|entry| entry.bulky.as_ref());
        let bulky = bulky.map(|own| latest.filter(|it| ***it == own).cloned().unwrap_or_else(|| Arc::new(own)));
        // Doubling would leave up to half of each unused.
        if self.entries.len() == self.entries.capacity() {
            self.entries.reserve_exact(self.entries.len() / 16 + 8);
        }
        if self.bytes.capacity() - self.bytes.len() < line.len() + 32 {
            self.bytes.reserve_exact(self.bytes.len() / 16 + line.len() + 96);
        }
        let before = self.bytes.len();
        let packed = postcard::serialize_with_flavor(&memory.pronouns, Appending(&mut self.bytes));
        packed.expect("memory takes any bytes");
        self.bytes.extend(line.as_bytes());
        self.entries.push_back(Entry { mark, bulky, length: (self.bytes.len() - before) as u32, has_asked });
    }

    pub fn pop(&mut self) -> Option<Checkpoint> {
        let latest = self.latest_first().next()?;
        self.bytes.truncate(self.bytes.len() - self.entries.pop_back()?.length as usize);
        Some(latest)
    }

    pub fn forget_oldest(&mut self) {
        self.stale += self.entries.pop_front().map_or(0, |entry| entry.length as usize);
        if self.stale > self.bytes.len() / 4 {
            self.bytes.drain(..std::mem::take(&mut self.stale));
        }
    }

    pub fn latest_first(&self) -> impl Iterator<Item = Checkpoint> {
        let mut end = self.bytes.len();
        self.entries.iter().rev().map(move |&Entry { mark, ref bulky, length, has_asked }| {
            end -= length as usize;
            let bytes = &self.bytes[end..end + length as usize];
            let (pronouns, line) = postcard::take_from_bytes(bytes).expect("`push` packed them");
            let line = String::from_utf8_lossy(line).into();
            let (preferences, pending) = bulky.as_deref().cloned().unwrap_or_default();
            Checkpoint { mark, memory: Memory { pronouns, preferences }, pending, line, has_acted: true, has_asked }
        })
    }
}

/// The library's own ways to append call `memcpy` for each number, which adds a hundredth to the cost of a turn.
struct Appending<'b>(&'b mut Vec<u8>);

impl postcard::ser_flavors::Flavor for Appending<'_> {
    type Output = ();

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.0.push(byte);
        Ok(())
    }

    fn finalize(self) -> postcard::Result<()> {
        Ok(())
    }
}
