//! The points that UNDO goes back to: one for each typed line that did something, together with its answers.

use std::collections::VecDeque;

use prithee_model::SmolStr;
use prithee_resolver::Memory;
use prithee_world::{Mark, World};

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

#[derive(Debug, Default)]
pub(crate) struct Undo {
    checkpoints: VecDeque<Checkpoint>,
    /// The last checkpoint's line is not over.
    is_open: bool,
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
            self.checkpoints.pop_back();
        }
        self.is_open = false;
    }

    /// The checkpoint to go back to, passing over a line that holds nothing but the UNDO.
    pub fn take(&mut self) -> Option<Checkpoint> {
        if self.current().is_some_and(|current| !current.has_asked) {
            self.close();
        }
        self.is_open = false;
        self.checkpoints.pop_back()
    }
}
