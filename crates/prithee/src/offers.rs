//! Lines that a platform can type for the player, or suggest.

use prithee_engine::moves;
use prithee_model::Tag;

use crate::game::Game;
use crate::wording::Param;

/// Lines for the player.
impl Game {
    /// A line that examines the thing with this id and no namesake, as for a click on its name. That is `usual`, if
    /// `usual` does so. There is none if no words tell the thing apart.
    pub fn line_to_examine(&self, id: &str, usual: &str) -> Option<String> {
        moves::line_to_examine(&self.engine, self.engine.story().thing(self.engine.world(), id)?, usual)
    }

    /// Some lines for a newcomer to try, each of which the story understands. There are none once the game has begun.
    ///
    /// ```
    /// let story = prithee::Story::from_source("room hall\n  thing lamp\n")?;
    /// let mut game = prithee::Game::new(&story, 0);
    /// assert!(game.first_lines()[0].contains("lamp"));
    /// game.input("take lamp");
    /// assert!(game.first_lines().is_empty());
    /// # Ok::<(), prithee::LoadError>(())
    /// ```
    pub fn first_lines(&self) -> Vec<String> {
        let (turn, engine) = (self.last_turn(), &self.engine);
        if engine.has_begun() || turn.status().ending.is_some() {
            return Vec::new();
        }
        let is_at_hand = |thing: &_| engine.scope().contains(thing);
        let examine = turn.raw.text.tags().filter_map(Tag::thing).find(is_at_hand).and_then(|thing| {
            let name = &engine.story().name(engine.world(), thing).text;
            moves::line_to_examine(engine, thing, &turn.message("web_examine", &[("name", Param::Text(name))]))
        });
        let usual = turn.message("platform_examples", &[]);
        let is_understood = |line: &&str| engine.parser().accepts(line);
        examine.into_iter().chain(usual.split(',').map(str::trim).filter(is_understood).map(String::from)).collect()
    }
}
