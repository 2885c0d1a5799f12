//! A game to a save.

use std::sync::Arc;

use prithee_runtime::{Snapshot, bare_snapshot, snapshot};
use serde_json::value::{RawValue, to_raw_value};

use super::checksum::checksum;
use super::format::{Envelope, LARGEST, MOST_LINES, Numbering, SavedGame, SavedLine, VERSION};
use super::identity::{Identity, KeeperNote, Summary};
use crate::game::Game;

/// A game as it is saved, which has yet to be put in its envelope.
#[derive(Clone, Debug)]
pub struct SaveBody {
    game: Box<RawValue>,
    /// Two games are the same if these are.
    pub checksum: String,
    pub summary: Summary,
}

impl SaveBody {
    pub fn to_json(&self, identity: &Identity, label: Option<KeeperNote>) -> String {
        let Identity { title, ifid, cast, home } = identity.clone();
        let (cast, summary, checksum) = (Some(cast), Some(self.summary.clone()), self.checksum.clone());
        let envelope =
            Envelope { prithee_save: VERSION, title, ifid, cast, home, summary, label, checksum, game: &self.game };
        serde_json::to_string(&envelope).expect("an envelope is plain data")
    }

    /// Of the undo history, these have only the line that a pending query belongs to.
    pub fn of(game: &Game) -> Self {
        write(game, usize::from(game.is_within_line())).0
    }

    pub fn with_history(game: &Game) -> Self {
        write(game, MOST_LINES).0
    }

    /// The same, for doing after every line: the game keeps what has been worked out of lines that can no longer change.
    pub fn for_autosave(game: &mut Game) -> Self {
        let (contents, lines) = write(game, MOST_LINES);
        game.undo.keep_written(lines);
        contents
    }
}

fn write(game: &Game, most_lines: usize) -> (SaveBody, Vec<Arc<RawValue>>) {
    let (story, world) = (&*game.story, &game.world);
    let (mut dialogue, mut numbering) = (game.conversation.clone(), Numbering::default());
    dialogue.map_things(&mut |thing| numbering.position(thing));
    let (things, now) = (numbering.keys(|thing| story.key(world, thing)), snapshot(story, world));
    let lines = history(game, &now, most_lines);
    let (seed, is_within_line) = (format!("{:x}", game.seed), game.is_within_line());
    let mut saved = SavedGame { seed, world: now, things, dialogue, history: lines, is_within_line, before: None };
    let mut json = to_raw_value(&saved).expect("a saved game is plain data");
    if json.get().len() > LARGEST - LARGEST / 32 && saved.history.len() > 1 {
        saved.history.truncate(usize::from(is_within_line));
        json = to_raw_value(&saved).expect("a saved game is plain data");
    }
    let status = game.status();
    let (room, ending) = (status.room.to_string(), world.progress().ending);
    let summary = Summary { room, score: status.score, turns: status.turns, ending };
    (SaveBody { checksum: checksum(json.get()).unwrap_or_default(), game: json, summary }, saved.history)
}

/// The latest lines that UNDO could take back, latest first.
fn history(game: &Game, now: &Snapshot, most: usize) -> Vec<Arc<RawValue>> {
    let (mut lines, mut bytes) = (Vec::new(), 0);
    let (mut past, mut later, mut later_mark) = (None, None, None);
    let mut snapshot_at = |mark| {
        let world = past.get_or_insert_with(|| game.world.clone());
        world.rollback(mark);
        bare_snapshot(&game.story, world)
    };
    for (checkpoint, written) in game.undo.latest(game.is_within_line()).take(most) {
        let after = later.take();
        let line = written.cloned().unwrap_or_else(|| {
            let after = after.or_else(|| later_mark.map(&mut snapshot_at));
            let back = after.as_ref().unwrap_or(now).rewind_to(later.insert(snapshot_at(checkpoint.mark)));
            let (mut memory, mut pending) = (checkpoint.memory, checkpoint.pending.into_vec());
            let mut numbering = Numbering::default();
            memory.map_things(&mut |thing| numbering.position(thing));
            pending.retain_mut(|pending| pending.map_things(&mut |thing| numbering.position(thing)));
            let things = numbering.keys(|thing| game.story.key(&game.world, thing));
            let (line, is_idle) = (checkpoint.line, !checkpoint.has_acted);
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
