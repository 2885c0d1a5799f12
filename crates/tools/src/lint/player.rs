//! A player who is spoken of in the third person, and has no name to be called by.

use prithee_model::Person;
use prithee_story::Story;

use super::story_facts::StoryFacts;
use super::warning::Warning;

pub(super) fn unnamed(facts: &StoryFacts) -> Vec<Warning> {
    let Story { program, start, language, .. } = facts.story;
    let name = &facts.story.name(start, program.player).text;
    let finding = || Warning {
        code: "unnamed-player",
        at: program.about.at,
        message: "this story is told in the third person, but the player has no name".into(),
        help: "give one in the starting room, as in `player \"Alice\" is she`".into(),
    };
    let is_unnamed = program.narration.person == Person::Third && *name == language.player_name().text;
    is_unnamed.then(finding).into_iter().collect()
}
