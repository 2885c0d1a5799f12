//! The exits that a platform may tell the player of without being asked.

use prithee_model::{Arg, DirectionId, Event, Message, Tag, Text};
use prithee_runtime::PlayerAction;
use prithee_story::Mark;

use crate::game::Game;

/// The directions that EXITS would tell of, however it is worded. It is tried in a fork, so darkness and the story's
/// rules hide what they would from a player who typed it.
pub fn known_exits(game: &Game) -> Vec<DirectionId> {
    let action = game.story.marked(Mark::ListsExits).find(|id| game.story.program.actions[id.index()].slots.is_empty());
    let Some(action) = action.filter(|_| !game.has_ended()) else { return Vec::new() };
    let (mut fork, mut exits) = (game.fork(), Exits::default());
    let attempt = PlayerAction { action, actor: game.player(), args: &[], ordered: false, qualifiers: &[] };
    if fork.runner().perform(attempt).is_ok() {
        fork.line.events.iter().for_each(|event| exits.event(event));
    }
    exits.0
}

/// Gathers directions, each once, from the arguments of messages and the spans of prose.
#[derive(Default)]
struct Exits(Vec<DirectionId>);

impl Exits {
    fn event(&mut self, event: &Event) {
        match event {
            Event::Message { message, .. } => self.message(message),
            Event::Prose { text, replaces, .. } => {
                replaces.iter().for_each(|message| self.message(message));
                self.text(text);
            }
            _ => {}
        }
    }

    fn message(&mut self, message: &Message) {
        message.args.iter().for_each(|(_, arg)| self.arg(arg));
    }

    fn arg(&mut self, arg: &Arg) {
        match arg {
            Arg::Text(text) | Arg::Term { text, .. } => self.text(text),
            Arg::List(items) => items.iter().for_each(|item| self.arg(item)),
            _ => {}
        }
    }

    fn text(&mut self, text: &Text) {
        for tag in text.tags() {
            if let Tag::Exit(way) = tag
                && !self.0.contains(way)
            {
                self.0.push(*way);
            }
        }
    }
}
