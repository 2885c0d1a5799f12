//! A game to a save.

use std::sync::Arc;

use prithee_runtime::{Snapshot, bare_snapshot, snapshot};
use serde_json::value::{RawValue, to_raw_value};

use super::checksum::checksum;
use super::format::{Envelope, LARGEST, MOST_LINES, Numbering, SavedGame, SavedLine, VERSION};
use super::identity::{Identity, Label, Summary};
use crate::game::Game;

/// A game as it is saved, which has yet to be put in its envelope.
#[derive(Clone, Debug)]
pub struct Contents {
    game: Box<RawValue>,
    /// Two games are the same if these are.
    pub checksum: String,
    pub summary: Summary,
}

impl Contents {
    pub fn sealed(&self, identity: &Identity, label: Option<Label>) -> String {
        let Identity { title, ifid, cast, home } = identity.clone();
        let (cast, summary, checksum) = (Some(cast), Some(self.summary.clone()), self.checksum.clone());
        let envelope =
            Envelope { prithee_save: VERSION, title, ifid, cast, home, summary, label, checksum, game: &self.game };
        serde_json::to_string(&envelope).expect("an envelope is plain data")
    }
}

impl Game {
    /// The whole game, a pending query included, but not its undo history. It changes nothing.
    pub fn save(&self) -> String {
        self.contents().sealed(&Identity::of(&self.story), None)
    }

    /// Of the undo history, these have only the line that a pending query belongs to.
    pub fn contents(&self) -> Contents {
        self.write(usize::from(self.is_within_line())).0
    }

    pub fn contents_with_history(&self) -> Contents {
        self.write(MOST_LINES).0
    }

    /// The same, for doing after every line: it keeps what it has worked out of lines that can no longer change.
    pub fn contents_to_keep(&mut self) -> Contents {
        let (contents, lines) = self.write(MOST_LINES);
        self.undo.keep_written(lines);
        contents
    }

    fn write(&self, most_lines: usize) -> (Contents, Vec<Arc<RawValue>>) {
        let (story, world) = (&*self.story, &self.world);
        let (mut dialogue, mut numbering) = (self.dialogue.clone(), Numbering::default());
        dialogue.map_things(&mut |thing| numbering.position(thing));
        let (things, now) = (numbering.keys(|thing| story.key(world, thing)), snapshot(story, world));
        let lines = self.history(&now, most_lines);
        let (seed, is_within_line) = (format!("{:x}", self.seed), self.is_within_line());
        let mut saved = SavedGame { seed, world: now, things, dialogue, history: lines, is_within_line, before: None };
        let mut game = to_raw_value(&saved).expect("a saved game is plain data");
        if game.get().len() > LARGEST - LARGEST / 32 && saved.history.len() > 1 {
            saved.history.truncate(usize::from(is_within_line));
            game = to_raw_value(&saved).expect("a saved game is plain data");
        }
        let status = self.status();
        let (room, ending) = (status.room.to_string(), world.progress().ending);
        let summary = Summary { room, score: status.score, turns: status.turns, ending };
        (Contents { checksum: checksum(game.get()).unwrap_or_default(), game, summary }, saved.history)
    }

    /// The latest lines that UNDO could take back, latest first.
    fn history(&self, now: &Snapshot, most: usize) -> Vec<Arc<RawValue>> {
        let (mut lines, mut bytes) = (Vec::new(), 0);
        let (mut past, mut later, mut later_mark) = (None, None, None);
        let mut snapshot_at = |mark| {
            let world = past.get_or_insert_with(|| self.world.clone());
            world.rollback(mark);
            bare_snapshot(&self.story, world)
        };
        for (checkpoint, written) in self.undo.latest(self.is_within_line()).take(most) {
            let after = later.take();
            let line = written.cloned().unwrap_or_else(|| {
                let after = after.or_else(|| later_mark.map(&mut snapshot_at));
                let back = after.as_ref().unwrap_or(now).rewind_to(later.insert(snapshot_at(checkpoint.mark)));
                let (mut memory, mut pending) = (checkpoint.memory.clone(), checkpoint.pending.to_vec());
                let mut numbering = Numbering::default();
                memory.map_things(&mut |thing| numbering.position(thing));
                pending.retain_mut(|pending| pending.map_things(&mut |thing| numbering.position(thing)));
                let things = numbering.keys(|thing| self.story.key(&self.world, thing));
                let (line, is_idle) = (checkpoint.line.clone(), !checkpoint.has_acted);
                let saved = SavedLine { line, is_idle, back, things, memory, pending };
                to_raw_value(&saved).expect("a line is plain data").into()
            });
            later_mark = Some(checkpoint.mark);
            bytes += line.get().len();
            if bytes > LARGEST / 4 && !lines.is_empty() {
                break;
            }
            lines.push(line);
        }
        lines
    }
}
