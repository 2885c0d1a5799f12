//! Plays the part of the RegTest format that the walkthroughs use: tests, inputs, and plain, `/` and `!` checks.

use prithee::{Game, Story};
use regex::Regex;

use crate::play::shown;

/// Plays a script, and says where and why its first failing check fails.
pub fn play(story: &Story, script: &str) -> Result<(), String> {
    let mut game = Game::new(story, 0);
    for (number, line) in (1..).zip(script.lines().map(str::trim)) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        if line.starts_with('*') {
            game = Game::new(story, 0);
        } else if let Some(input) = line.strip_prefix('>') {
            game.input(input.trim());
        } else if !holds(line, &shown(game.last_turn())) {
            return Err(format!("line {number}: `{line}` does not hold of:\n{}", shown(game.last_turn())));
        }
    }
    Ok(())
}

fn holds(check: &str, output: &str) -> bool {
    match (check.strip_prefix('!'), check.strip_prefix('/')) {
        (Some(denied), _) => !holds(denied, output),
        (_, Some(pattern)) => Regex::new(&format!("(?m){pattern}")).unwrap().is_match(output),
        _ => output.contains(check),
    }
}

#[test]
fn each_sort_of_check_can_pass_and_fail() {
    let story = Story::from_source("room hall\n  thing hat").unwrap();
    assert_eq!(play(&story, "* a\nHall\n> take hat\n/take.*hat\n!Hall\n* b\n> i\nempty-handed"), Ok(()));
    for check in ["Hall", "/^hat", "!hat", "!/h.t"] {
        assert!(play(&story, &format!("* a\n> take hat\n{check}")).unwrap_err().starts_with("line 3"), "{check}");
    }
}
