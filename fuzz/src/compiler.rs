//! A story's source. What compiles is also linted, mapped, played and saved.

use std::fs;

use prithee::{Game, Story};

use crate::invariants::check_reply;
use crate::programs::program;
use crate::stories::project_path;

pub fn run(input: &[u8]) {
    let story = match Story::from_source(&String::from_utf8_lossy(input)) {
        Ok(story) => story,
        Err(error) => return check_report(&error.to_string()),
    };
    prithee_tools::warnings(&story).iter().for_each(|warning| check_report(&warning.to_string()));
    prithee_tools::map(&story);
    let mut game = Game::new(&story, 0);
    check_reply(game.last_turn());
    // The story's own actions come last.
    let commands = game.commands();
    let spread = commands.iter().rev().step_by(commands.len() / 16 + 1).map(String::as_str);
    for line in spread.chain(["1", "take all", "i", "x all", "drop all", "undo", "n", "z"]) {
        check_reply(game.input(line));
    }
    check_reply(Game::new(&story, 0).restore(&game.save()).expect("a game's own save is whole"));
}

fn check_report(report: &str) {
    assert!(!report.is_empty() && !report.contains(|it: char| it.is_control() && it != '\n'), "{report:?}");
}

/// The smaller shipped stories, every example in the manual, and some programs made at random.
pub fn seeds() -> Vec<Vec<u8>> {
    let read = |path: &str| fs::read_to_string(project_path(path)).expect("a file of the project");
    let pages =
        ["guide", "language", "data", "library", "choosing", "languages"].map(|page| read(&format!("docs/{page}.md")));
    let examples = pages.iter().flat_map(|page| page.split("```story").skip(1));
    let examples = examples.filter_map(|block| Some(block.split_once('\n')?.1.split_once("```")?.0.to_owned()));
    let stories = ["fuzz/sampler/sampler", "stories/cloak/cloak", "stories/cloak-es/capa", "stories/cloak-de/umhang"];
    let stories = stories.map(|story| read(&format!("{story}.story")));
    examples.chain(stories).chain((0..20).map(program)).map(String::into_bytes).collect()
}
