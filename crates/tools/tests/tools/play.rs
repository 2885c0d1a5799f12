//! What the tests of stories and docs share.

use std::path::{Path, PathBuf};

use prithee::{LoadError, Story, Turn};
use prithee_tools::testing::{RegTestScript, TestRunner};

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The entries of a folder, in order of name.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

pub fn files_with(extension: &str, folder: &Path) -> Vec<PathBuf> {
    entries(folder).into_iter().filter(|path| path.extension().is_some_and(|own| own == extension)).collect()
}

/// The story, which must have neither errors nor warnings.
pub fn clean(loaded: Result<Story, LoadError>, place: &str) -> Story {
    let story = loaded.unwrap_or_else(|error| panic!("{place}: {error}"));
    let warnings: Vec<_> = story.warnings().iter().map(ToString::to_string).collect();
    assert!(warnings.is_empty(), "{place}: {}", warnings.join("\n"));
    story
}

/// A turn as a terminal shows it, with the options of a question that does not list them itself.
pub fn shown(turn: Turn) -> String {
    [vec![turn.text()], turn.option_lines()].concat().join("\n")
}

/// Runs every test of a RegTest script.
pub fn passes(story: &Story, script: &str, place: &str) {
    let (script, runner) =
        (RegTestScript::parse(script).unwrap_or_else(|error| panic!("{place}: {error}")), TestRunner::new(story));
    assert!(!script.tests.is_empty(), "{place} holds no test");
    for test in script.tests.iter().filter(|test| test.is_picked_by("*")) {
        assert_eq!(runner.run(&script, test), [], "{place}: {}", test.name);
    }
}
