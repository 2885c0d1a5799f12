//! A game to a save.

use prithee_model::ThingId;
use prithee_runtime::snapshot;
use rustc_hash::FxHashMap;
use serde_json::value::to_raw_value;

use super::checksum::checksum;
use super::format::{Envelope, SavedCheckpoint, SavedGame, VERSION};
use crate::game::Game;

impl Game {
    /// The whole game, a pending query included. It changes nothing.
    pub fn save(&self) -> String {
        let (story, world) = (&*self.story, &self.world);
        let before =
            self.undo.current().filter(|line| line.has_asked && self.query().is_some()).map(|line| SavedCheckpoint {
                line: line.line.clone(),
                has_acted: line.has_acted,
                world: snapshot(story, &world.fork_at(line.mark)),
                memory: line.memory.clone(),
                pending: line.pending.to_vec(),
            });
        let seed = format!("{:x}", self.seed);
        let mut saved = SavedGame {
            seed,
            world: snapshot(story, world),
            things: Vec::new(),
            dialogue: self.dialogue.clone(),
            before,
        };
        let (mut positions, mut things) = (FxHashMap::default(), Vec::new());
        saved.map_things(&mut |thing| {
            let position = positions.entry(thing).or_insert_with(|| {
                things.push(story.key(world, thing));
                ThingId::at(things.len() - 1)
            });
            Some(*position)
        });
        let game = to_raw_value(&SavedGame { things, ..saved }).expect("a saved game is plain data");
        let (about, checksum) = (&story.program.about, checksum(game.get()).unwrap_or_default());
        let (title, ifid) = (about.title.clone(), about.ifid.clone());
        serde_json::to_string(&Envelope { prithee_save: VERSION, title, ifid, checksum, game: &game })
            .expect("an envelope is plain data")
    }
}
