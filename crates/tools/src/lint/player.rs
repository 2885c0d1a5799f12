//! A player who is spoken of in the third person, and has no name to be called by.

use prithee_model::Person;
use prithee_story::Story;

use super::survey::{Finding, Survey};

pub(super) fn unnamed(survey: &Survey) -> Vec<Finding> {
    let Story { program, start, language, .. } = survey.story;
    let name = &survey.story.name(start, program.player).text;
    let finding = || Finding {
        code: "unnamed-player",
        at: program.about.at,
        message: "this story is told in the third person, but the player has no name".into(),
        help: "give one in the starting room, as in `player \"Alice\" is she`".into(),
    };
    let is_unnamed = program.narration.person == Person::Third && *name == language.player_name().text;
    is_unnamed.then(finding).into_iter().collect()
}
