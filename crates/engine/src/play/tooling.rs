//! What an author's tools need of a game.

use prithee_resolver::{Command, Resolver, Understanding};
use prithee_runtime::host::Address;
use prithee_story::Note;
use prithee_world::Value;

use crate::game::{Game, Turn};

impl Game {
    /// Changes the world as no player could. It takes no turn, runs no rule, and UNDO takes it back by this name.
    pub fn intervene(&mut self, name: &str, address: &Address, value: Value) -> Result<Turn, String> {
        let (room, mark) = (self.world.room_of(self.player()), self.world.mark());
        // It is tried first, since beginning a line ends the one before.
        let tried = self.runner().write_at(address, value.clone());
        self.world.rollback(mark);
        tried?;
        self.begin_line(name);
        self.runner().write_at(address, value)?;
        self.note_acted();
        if room != self.world.room_of(self.player()) {
            self.guarded(Self::look_again);
        }
        self.observe();
        Ok(self.finish())
    }

    /// Resolves a command again, aloud, for the story's watcher.
    #[cold]
    pub(crate) fn trace(&self, typed: &Command, understanding: &Understanding) {
        let tracer = |finding| self.story.note(&self.world, || Note::Found(finding));
        let repaired = understanding.repaired.as_ref().filter(|it| it.0.line != typed.line).map(|it| (&it.0, true));
        for (command, is_repair) in [(typed, false)].into_iter().chain(repaired) {
            self.story.note(&self.world, || Note::Resolving { words: command.rest(command.from), is_repair });
            // Any fault in the story's code has been met, and reported, already.
            let _ = self.resolve(|resolver| Resolver { tracer: Some(&tracer), ..*resolver }.trace(command));
        }
        self.story.note(&self.world, || Note::Resolved(&understanding.outcome));
    }
}
