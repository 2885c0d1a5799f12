//! The points that UNDO goes back to: one for each typed line that did something, together with its answers.

mod packed;

use std::collections::BTreeMap;
use std::sync::Arc;

use prithee_model::SmolStr;
use prithee_resolver::Memory;
use prithee_world::{JournalMark, World};
use serde_json::value::RawValue;

use self::packed::PackedCheckpoints;
use crate::queries::Pending;

/// How many lines can be undone.
const DEPTH: usize = 1_024;
/// Fewer can be, in a story that changes so much that undoing them would take more memory than this.
const MOST_BYTES: usize = 64 << 20;

/// The game as it was before a line.
#[derive(Clone, Debug)]
pub(crate) struct Checkpoint {
    pub mark: JournalMark,
    pub memory: Memory,
    pub pending: Box<[Pending]>,
    pub line: SmolStr,
    /// The line has done something in the story.
    pub has_acted: bool,
    /// The line has asked a question. Its answers belong to it.
    pub has_asked: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Undo {
    earlier: PackedCheckpoints,
    /// The checkpoint of the line that is still being played.
    current: Option<Checkpoint>,
    /// How many checkpoints have been dropped for their age.
    forgotten: usize,
    /// The saved forms of some, by their number since the first. Each is a difference from the checkpoint after it.
    written: BTreeMap<usize, Arc<RawValue>>,
}

impl Undo {
    /// The checkpoint of the line that is still being played.
    pub fn current(&self) -> Option<&Checkpoint> {
        self.current.as_ref()
    }

    pub fn current_mut(&mut self) -> Option<&mut Checkpoint> {
        self.current.as_mut()
    }

    pub fn open(&mut self, checkpoint: Checkpoint, world: &mut World) {
        self.close();
        loop {
            world.forget_before(self.earlier.oldest_mark().unwrap_or(checkpoint.mark));
            let count = self.earlier.len();
            if count <= 1 || count <= DEPTH && world.journal_bytes() <= MOST_BYTES {
                break;
            }
            self.earlier.forget_oldest();
            self.forgotten += 1;
        }
        self.current = Some(checkpoint);
    }

    /// Ends the line. One that did nothing is not worth an UNDO.
    pub fn close(&mut self) {
        match self.current.take() {
            Some(current) if current.has_acted => self.earlier.push(current),
            Some(_) => self.forget_latest_written(),
            None => {}
        }
    }

    /// The checkpoint to go back to, passing over a line that holds nothing but the UNDO.
    pub fn take(&mut self) -> Option<Checkpoint> {
        if self.current().is_some_and(|current| !current.has_asked) {
            self.close();
        }
        let taken = self.current.take().or_else(|| self.earlier.pop());
        self.forget_latest_written();
        taken
    }

    /// The latest checkpoint's saved form is a difference from one that has gone.
    fn forget_latest_written(&mut self) {
        self.written.split_off(&self.count().saturating_sub(1));
    }

    /// How many checkpoints there are, with those that have been dropped for their age.
    fn count(&self) -> usize {
        self.forgotten + self.earlier.len() + usize::from(self.current.is_some())
    }

    /// Whether any line that has done something can be taken back.
    pub fn has_any(&self) -> bool {
        self.current().is_some_and(|current| current.has_acted) || self.earlier.len() > 0
    }

    /// The checkpoints that are worth saving, latest first, each with its saved form if that is known.
    pub fn latest(&self, is_within_line: bool) -> impl Iterator<Item = (Checkpoint, Option<&Arc<RawValue>>)> {
        let is_idle = !is_within_line && self.current().is_some_and(|current| !current.has_acted);
        let all = self.current.clone().into_iter().chain(self.earlier.latest_first()).zip((0..self.count()).rev());
        all.skip(usize::from(is_idle)).map(|(checkpoint, number)| (checkpoint, self.written.get(&number)))
    }

    /// Takes the saved forms of the [`latest`](Self::latest), between lines. The first is a difference from the
    /// present, which will not last.
    pub fn keep_written(&mut self, lines: Vec<Arc<RawValue>>) {
        self.written = (0..self.count()).rev().zip(lines).skip(1).collect();
    }
}
