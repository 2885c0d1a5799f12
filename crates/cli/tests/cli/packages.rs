//! Packages on disk: finding them, checking and testing them, and writing the library out.

use crate::sandbox::{Outcome, Sandbox, assert_has};

fn with(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    files.iter().for_each(|(name, text)| sandbox.write(name, text));
    sandbox
}

fn saying(words: &str) -> String {
    format!("instead jump: \"{words}\"\n")
}

#[track_caller]
fn passes(outcome: Outcome) -> String {
    assert_eq!((outcome.code, outcome.err.as_str()), (0, ""), "{}", outcome.out);
    outcome.out
}

#[track_caller]
fn refusal(sandbox: &Sandbox, args: &[&str]) -> String {
    let outcome = sandbox.run(args, "");
    assert_eq!(outcome.code, 1, "{}", outcome.out);
    outcome.err
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_is_looked_for_nearest_first() {
    let sandbox =
        with(&[("walk/main.story", "use \"../shared/sky\"\nroom lane\n"), ("shared/sky/a.story", "use rain\n")]);
    let places = ["home/.local/share/prithee/packages", "second", "first", "walk/packages", "shared/sky/packages"];
    for place in places {
        sandbox.write(&format!("{place}/rain/a.story"), saying(place));
        let more = [("PRITHEE_PACKAGES", "absent::first:second")];
        assert_has(&passes(sandbox.run_with(&more, &["play", "walk"], "jump\n")), place);
    }
}

#[test]
fn a_path_is_from_the_file_however_it_is_written() {
    for path in ["../shared/rain", "./../shared//rain/", "..\\\\shared\\\\rain", "../walk/../shared/rain"] {
        let story = format!("use \"{path}\"\nroom lane\n");
        let sandbox = with(&[("walk/main.story", &story), ("shared/rain/a.story", &saying("Splash."))]);
        assert_has(&passes(sandbox.run(&["play", "walk/main.story"], "jump\n")), "Splash.");
        let mut inside = sandbox.command(&["play", "."]);
        inside.current_dir(sandbox.path("walk"));
        assert_has(&passes(crate::sandbox::outcome_of(inside, "jump\n")), "Splash.");
    }
}

#[test]
fn a_package_that_is_reached_twice_is_read_once() {
    let sandbox = with(&[
        ("walk/main.story", "use rain\nuse sky\nroom lane\n"),
        ("walk/packages/rain/a.story", "var wetness = 0\n"),
        ("walk/packages/sky/a.story", "use \"../rain\"\nuse rain\n"),
    ]);
    assert_has(&passes(sandbox.run(&["check", "--strict", "walk"], "")), "0 warnings");
}

#[test]
fn a_use_that_cannot_be_followed_says_why_and_where() {
    let files = [
        ("walk/packages/rain/a.story", "var wetness = 0\n"),
        ("other/rain/a.story", "var wetness = 1\n"),
        ("walk/packages/one/a.story", "use two\n"),
        ("walk/packages/two/a.story", "use one\n"),
        ("walk/packages/loose.story", ""),
        ("walk/packages/bare/a.story.txt", ""),
    ];
    for (line, reason, place) in [
        ("use \"../other/rain\"", "there are two packages called `rain`", "main.story:2"),
        ("use \"../absent/rain\"", "there is no folder absent", "main.story:2"),
        ("use \"/absent/fog\"", "must start from the file", "main.story:2"),
        ("use \"../walk\"", "the story's own folder", "main.story:2"),
        ("use loose", "a package is a folder", "main.story:2"),
        ("use bare", "its name does not end in `.story`", "main.story:2"),
        ("use fog", "unknown-package", "main.story:2"),
        ("use one", "one", "a.story:1"),
    ] {
        let sandbox = with(&files);
        sandbox.write("walk/main.story", format!("use rain\n{line}\nroom lane\n"));
        let said = refusal(&sandbox, &["check", "walk"]);
        [reason, place].iter().for_each(|part| assert_has(&said, part));
    }
}

#[test]
fn too_many_packages_are_refused() {
    let sandbox = with(&[("hall.story", "use p0\nroom hall\n")]);
    (0..110).for_each(|at| sandbox.write(&format!("packages/p{at}/a.story"), format!("use p{}\n", at + 1)));
    assert_has(&refusal(&sandbox, &["check", "hall.story"]), "up to 100 packages");
}

#[cfg(unix)]
#[test]
fn nothing_but_story_files_is_read_as_a_package() {
    let sandbox = with(&[
        ("hall.story", "use rain\nroom hall\n"),
        ("packages/rain/a.story", ""),
        ("packages/rain/forms.toml", "not for the story"),
        ("diary.txt", "my own business\n"),
    ]);
    passes(sandbox.run(&["check", "hall.story"], ""));
    std::os::unix::fs::symlink(sandbox.path("diary.txt"), sandbox.path("packages/rain/b.story")).unwrap();
    let said = refusal(&sandbox, &["check", "hall.story"]);
    assert!(said.contains("is a link to something that is no .story file") && !said.contains("business"), "{said}");
}

#[test]
fn a_story_is_not_warned_of_its_packages_files_or_code() {
    let sandbox = with(&[
        ("walk/main.story", "use rain\nuse \"lib/sky\"\nroom lane\nafter wait: \"Drip.\"\n"),
        ("walk/walk.regtest", "* a\n> z\nDrip.\n"),
        ("walk/packages/rain/a.story", "room cloud\nafter jump: \"Splash.\"\n"),
        ("walk/packages/rain/tests/a.story", "use rain\nroom lane\n"),
        ("walk/packages/rain/tests/a.regtest", "* a\n> z\n"),
        ("walk/packages/spare/a.story", ""),
        ("walk/lib/sky/a.story", ""),
        ("walk/lib/sky/tests/a.regtest", "* a\n> z\n"),
    ]);
    passes(sandbox.run(&["check", "--strict", "walk"], ""));
    assert_has(&passes(sandbox.run(&["test", "walk"], "")), "Reached 1 of 1 rule and");
    sandbox.write("walk/packages/rain/b.story.txt", "");
    assert_has(&refusal(&sandbox, &["check", "--strict", "walk"]), "b.story.txt is not read");
}

#[test]
fn a_package_is_tested_and_checked_by_its_stories() {
    let sandbox = with(&[
        ("shared/rain/a.story", "use sky\nroom cloud\nafter jump: \"Splash.\"\nafter sing: \"Boom.\"\n"),
        ("shared/sky/a.story", "private var height = 0\nroom moon\n"),
        ("shared/rain/tests/wet.story", "use rain\nroom lane\n"),
        ("shared/rain/tests/wet.regtest", "* jumping\n> jump\nSplash.\n"),
        ("shared/rain/tests/loud/main.story", "use rain\nroom lane\n"),
        ("shared/rain/tests/loud/a.regtest", "* singing\n> sing\nBoom.\n"),
    ]);
    assert_has(&passes(sandbox.run(&["test", "shared/rain"], "")), "2 passed, 0 failed\nReached 2 of 2 rules");
    let mut inside = sandbox.command(&["test", "."]);
    inside.current_dir(sandbox.path("shared/rain"));
    assert_has(&passes(crate::sandbox::outcome_of(inside, "")), "2 passed");

    let checked = sandbox.run(&["check", "shared/rain"], "");
    assert_eq!(checked.out, "The package rain, with 2 test stories: no errors, 1 warning\n");
    assert_has(&checked.err, "cloud");
    assert_has(&passes(sandbox.run(&["check", "shared/sky"], "")), "with 0 test stories: no errors, 0 warnings");
    assert_has(&refusal(&sandbox, &["test", "shared/sky"]), "has no tests");

    sandbox.write("shared/rain/tests/wet.regtest", "* jumping\n> jump\nDry.\n");
    assert_has(&refusal(&sandbox, &["test", "shared/rain"]), "1 of 2 tests failed");
    sandbox.write("shared/sky/a.story", "private var height = tall\n");
    assert_has(&refusal(&sandbox, &["check", "shared/sky"]), "a.story:1");
}

#[test]
fn the_library_is_written_out_and_a_changed_file_is_kept() {
    let sandbox = Sandbox::new();
    passes(sandbox.run(&["library", "lib"], ""));
    assert_has(&sandbox.read("lib/carrying.story"), "action take");
    assert_has(&sandbox.read("lib/english/library/core.toml"), "take");
    assert_has(&sandbox.read("lib/english/messages/library-core.ftl"), " = ");

    sandbox.write("lib/core.story", "# my notes\n");
    std::fs::remove_file(sandbox.path("lib/locks.story")).unwrap();
    let again = sandbox.run(&["library", "lib"], "");
    assert_has(&again.out, "Wrote 1 file to lib, and kept 1 changed file");
    assert_has(&again.err, "core.story differs");
    assert_eq!((again.code, sandbox.read("lib/core.story").as_str()), (0, "# my notes\n"));
    assert_has(&refusal(&sandbox, &["library", "."]), "would become part of the story");
}
