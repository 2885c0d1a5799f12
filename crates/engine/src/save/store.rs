//! A game to a save.

use prithee_model::ThingId;
use prithee_runtime::snapshot;
use rustc_hash::FxHashMap;

use super::checksum::checksum;
use super::format::{Envelope, SavedCheckpoint, SavedGame, VERSION};
use crate::game::Game;

impl Game {
    /// The whole game, a pending query included. It changes nothing.
    pub fn save(&self) -> serde_json::Value {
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
        let game = serde_json::json!(SavedGame { things, ..saved });
        let about = &story.program.about;
        serde_json::json!(Envelope {
            prithee_save: VERSION,
            title: about.title.clone(),
            ifid: about.ifid.clone(),
            checksum: checksum(&game),
            game
        })
    }
}
