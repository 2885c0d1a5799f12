//! The points that UNDO goes back to: one for each typed line that did something, together with its answers.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use prithee_model::SmolStr;
use prithee_resolver::Memory;
use prithee_world::{Mark, World};
use serde_json::value::RawValue;

use crate::queries::Pending;

/// How many lines can be undone.
const DEPTH: usize = 1_024;
/// Fewer can be, in a story that changes so much that undoing them would take more memory than this.
const MOST_BYTES: usize = 64 << 20;

/// The game as it was before a line.
#[derive(Clone, Debug)]
pub(crate) struct Checkpoint {
    pub mark: Mark,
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
    checkpoints: VecDeque<Checkpoint>,
    /// The last checkpoint's line is not over.
    is_open: bool,
    /// How many checkpoints have been dropped for their age.
    forgotten: usize,
    /// The saved forms of some, by their number since the first. Each is a difference from the checkpoint after it.
    written: BTreeMap<usize, Arc<RawValue>>,
}

impl Undo {
    /// The checkpoint of the line that is not over.
    pub fn current(&self) -> Option<&Checkpoint> {
        self.checkpoints.back().filter(|_| self.is_open)
    }

    pub fn current_mut(&mut self) -> Option<&mut Checkpoint> {
        self.checkpoints.back_mut().filter(|_| self.is_open)
    }

    pub fn open(&mut self, checkpoint: Checkpoint, world: &mut World) {
        self.close();
        loop {
            world.forget_before(self.checkpoints.front().unwrap_or(&checkpoint).mark);
            let count = self.checkpoints.len();
            if count <= 1 || count <= DEPTH && world.journal_bytes() <= MOST_BYTES {
                break;
            }
            self.checkpoints.pop_front();
            self.forgotten += 1;
        }
        if self.checkpoints.len() == self.checkpoints.capacity() {
            self.checkpoints.reserve_exact(self.checkpoints.len() / 8 + 8);
        }
        self.checkpoints.push_back(checkpoint);
        self.is_open = true;
    }

    /// Ends the line. One that did nothing is not worth an UNDO.
    pub fn close(&mut self) {
        if self.current().is_some_and(|current| !current.has_acted) {
            self.pop();
        }
        self.is_open = false;
    }

    /// The checkpoint to go back to, passing over a line that holds nothing but the UNDO.
    pub fn take(&mut self) -> Option<Checkpoint> {
        if self.current().is_some_and(|current| !current.has_asked) {
            self.close();
        }
        self.is_open = false;
        self.pop()
    }

    fn pop(&mut self) -> Option<Checkpoint> {
        let popped = self.checkpoints.pop_back();
        self.written.split_off(&(self.forgotten + self.checkpoints.len()).saturating_sub(1));
        popped
    }

    /// Whether any line that has done something can be taken back.
    pub fn has_any(&self) -> bool {
        self.checkpoints.iter().any(|checkpoint| checkpoint.has_acted)
    }

    /// The checkpoints that are worth saving, latest first, each with its saved form if that is known.
    pub fn latest(&self, is_within_line: bool) -> impl Iterator<Item = (&Checkpoint, Option<&Arc<RawValue>>)> {
        let is_idle = !is_within_line && self.current().is_some_and(|current| !current.has_acted);
        let all = self.checkpoints.iter().enumerate().rev().skip(usize::from(is_idle));
        all.map(|(at, checkpoint)| (checkpoint, self.written.get(&(self.forgotten + at))))
    }

    /// Takes the saved forms of the [`latest`](Self::latest), between lines. The first is a difference from the
    /// present, which will not last.
    pub fn keep_written(&mut self, lines: Vec<Arc<RawValue>>) {
        self.written = (0..self.forgotten + self.checkpoints.len()).rev().zip(lines).skip(1).collect();
    }
}
