//! What a platform may tell the player without being asked.

use prithee_model::Style;
use prithee_runtime::Attempt;
use prithee_story::Mark;

use crate::game::Game;

impl Game {
    /// The directions that EXITS would name. It is tried in a fork, so darkness and the story's rules hide what they
    /// would from a player who typed it.
    pub fn known_exits(&self) -> Vec<String> {
        let action =
            self.story.marked(Mark::ListsExits).find(|id| self.story.program.actions[id.index()].slots.is_empty());
        let Some(action) = action.filter(|_| !self.has_ended()) else { return Vec::new() };
        let (mut fork, mut exits) = (self.fork(), Vec::<String>::new());
        let attempt = Attempt { action, actor: self.player(), args: &[], ordered: false, qualifiers: &[] };
        if fork.runner().perform(attempt).is_ok() {
            for run in fork.narrate(&fork.events).runs() {
                // A direction that starts a sentence has a capital.
                let is_new = exits.iter().all(|exit| exit.to_lowercase() != run.text.to_lowercase());
                if run.styles.contains(&Style::Exit) && is_new {
                    exits.push(run.text.to_owned());
                }
            }
        }
        exits
    }
}
