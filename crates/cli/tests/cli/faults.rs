//! Closed pipes, full disks, forbidden folders, kills, and input that is too large or is not text.

use std::ffi::OsStr;
use std::fs::{self, File, Permissions};
use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::thread;

use crate::sandbox::{HALL, Sandbox, assert_has, outcome_of};

const PLAY: &[&str] = &["play", "--saves", "saves", "hall.story"];
/// Each command that prints, and its exit status.
const COMMANDS: [(&str, i32); 14] = [
    ("play hall.story", 0),
    ("play --json hall.story", 0),
    ("check hall.story", 0),
    ("check --json hall.story", 0),
    ("check --json bad.story", 1),
    ("test hall.story good.regtest", 0),
    ("test hall.story bad.regtest", 1),
    ("explain hall.story look", 0),
    ("map hall.story", 0),
    ("new tower", 0),
    ("solve unwinnable.story", 1),
    ("parse hall.story look", 0),
    ("vocab hall.story", 0),
    ("completions bash", 0),
];

fn furnished() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("bad.story", "room hall\n  north to nowhere\n");
    sandbox.write("unwinnable.story", "room cell\n");
    sandbox.write("good.regtest", "* one\n> look\nHall\n");
    sandbox.write("bad.regtest", "* one\n> look\nCellar\n");
    sandbox
}

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

/// `limit` is an option of `ulimit`.
fn limited(sandbox: &Sandbox, limit: &str, args: &[&str]) -> Command {
    let mut command = sandbox.program("sh");
    command.args(["-c", &format!("ulimit {limit} && exec \"$0\" \"$@\""), env!("CARGO_BIN_EXE_prithee")]).args(args);
    command
}

fn start(mut command: Command) -> (Child, impl Iterator<Item = String>) {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    (child, lines)
}

#[test]
fn closed_pipes_change_no_exit_status() {
    let sandbox = furnished();
    for (line, code) in COMMANDS.into_iter().chain([("--help", 0), ("--nonsense", 2), ("play bad.story", 1)]) {
        let closed = || io::pipe().unwrap().1;
        let status = sandbox.command(&words(line)).stdin(Stdio::null()).stdout(closed()).stderr(closed()).status();
        assert_eq!(status.unwrap().code(), Some(code), "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn output_to_a_full_disk_fails_and_says_so() {
    let sandbox = furnished();
    for (line, _) in COMMANDS {
        let output = sandbox.command(&words(line)).stdout(File::create("/dev/full").unwrap()).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{line}");
        assert_has(&String::from_utf8_lossy(&output.stderr), "cannot write to standard output: No space");
    }
}

#[test]
fn a_full_disk_costs_no_earlier_file_and_leaves_no_new_one() {
    let sandbox = Sandbox::new();
    sandbox.run(PLAY, "north\nsave\n");
    sandbox.write("map.svg", "old");
    sandbox.write("old.transcript", "> look\nCellar\n");
    let contents = || sandbox.files().into_iter().map(|name| (sandbox.read(&name), name)).collect::<Vec<_>>();
    let before = contents();

    let played = outcome_of(limited(&sandbox, "-f 0", PLAY), "save\nyes\nsave new\ntranscript\nrestore\n");
    assert_eq!((played.code, played.out.matches("not saved: saves: File too large").count()), (0, 2), "{}", played.out);
    assert_has(&played.err, "The transcript has stopped");
    assert_has(&played.out, "Yard");
    for line in [
        "map hall.story -o map.svg",
        "map hall.story -o new.svg",
        "test hall.story old.transcript --bless",
        "new tower",
        "play hall.story --record new.transcript",
    ] {
        let outcome = outcome_of(limited(&sandbox, "-f 0", &words(line)), "look\n");
        assert_eq!(outcome.code, 1, "{line}");
        assert_has(&outcome.err, "File too large");
    }
    assert_eq!(contents(), before);
    assert!(!sandbox.path("tower").exists());
}

#[test]
fn a_folder_that_may_not_be_written_still_restores() {
    let sandbox = Sandbox::new();
    sandbox.run(PLAY, "north\nsave\n");
    let mut command = sandbox.command(PLAY);
    if sandbox.path("saves").metadata().unwrap().uid() == 0 {
        // Nothing is forbidden to root, and others may not be let into its build folder.
        assert!(sandbox.program("cp").args([env!("CARGO_BIN_EXE_prithee"), "."]).status().unwrap().success());
        assert!(sandbox.program("chmod").args(["-R", "a+rX", "."]).status().unwrap().success());
        command = sandbox.program(sandbox.path("prithee"));
        command.args(PLAY).uid(65534);
    }
    let allow = |mode| fs::set_permissions(sandbox.path("saves"), Permissions::from_mode(mode)).unwrap();
    allow(0o555);
    let played = outcome_of(command, "save other\ntranscript\nrestore\n");
    allow(0o755);
    assert_eq!((played.code, played.out.matches("saves: Permission denied").count()), (0, 2), "{}", played.out);
    assert_has(&played.out, "Yard");
}

#[test]
fn games_that_save_at_once_and_are_killed_leave_a_whole_save_and_no_litter() {
    let sandbox = Sandbox::new();
    sandbox.run(PLAY, "north\nsave\n");
    thread::scope(|scope| {
        for game in 0..4 {
            let (mut child, lines) = start(sandbox.command(PLAY));
            scope.spawn(move || {
                let mut outcomes = lines.filter(|line| line.to_lowercase().contains("saved"));
                let mut send = |text: &str| child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
                send(&format!("north\n{}", "save\nyes\n".repeat(10)));
                assert!(outcomes.by_ref().take(10).all(|line| !line.contains("not saved")));
                // Nearly all of a game's time now goes on saving, so the kill is likely to land within a save.
                send(&"save\nyes\n".repeat(1000));
                thread::sleep(std::time::Duration::from_millis(7 * game));
                child.kill().and_then(|()| child.wait()).unwrap();
            });
        }
    });
    assert_has(&sandbox.run(PLAY, "restore\nsave\nyes\n").out, "Yard");
    assert_eq!(sandbox.files(), ["hall.story", "saves/save-game.json"]);
}

#[test]
fn a_line_that_never_ends_is_refused_before_it_does() {
    let sandbox = Sandbox::new();
    for (flag, refusal) in [("--echo", "too long"), ("--json", "32 MB")] {
        let mut command = sandbox.command(&["play", "hall.story", flag]);
        let mut child = command.stdin(File::open("/dev/zero").unwrap()).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let is_refused = lines.any(|line| line.contains(refusal));
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!(is_refused);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_path_need_not_be_text_but_a_line_must() {
    let sandbox = Sandbox::new();
    let name = OsStr::from_bytes(b"caf\xE9.story");
    fs::write(sandbox.path("").join(name), HALL).unwrap();
    for (before, code) in [("play", 0), ("check --json", 0), ("map", 0), ("new", 1), ("parse hall.story", 2)] {
        let mut command = sandbox.command(&words(before));
        command.arg(name);
        assert_eq!(outcome_of(command, "").code, code, "{before}");
    }
}

#[test]
fn no_control_character_of_a_story_a_name_a_save_or_a_line_is_printed() {
    const ODD: &str = "\u{1b}]0;x\u{7}\u{9b}2J\u{7f}";
    let sandbox = Sandbox::new();
    let (good, bad, script) = (format!("a{ODD}.story"), format!("b{ODD}.story"), format!("a{ODD}.regtest"));
    let source = format!("story \"T{ODD}\"\nroom hall \"H{ODD}\"\n  \"D{ODD}\"\n  thing cake \"c{ODD}ake\"\n");
    sandbox.write(&good, source + &format!("after take cake\n  win \"W{ODD}\"\n"));
    sandbox.write(&bad, format!("room hall {ODD}\n"));
    sandbox.write(&script, format!("* n{ODD}\n> x {ODD}\nmissing{ODD}\n"));
    sandbox.write(&format!("saves/save-{ODD}.json"), "");
    let foreign = serde_json::json!({ "prithee_save": 1, "title": ODD, "checksum": "", "game": {} });
    sandbox.write("saves/save-foreign.json", foreign.to_string());
    let input = format!("x {ODD}\nrestore\nrestore foreign\n/show {ODD}\n{{\"\u{9b}\": 1}}\ntake all\n");
    for line in [
        "play --echo --debug --saves saves GOOD",
        "play --json GOOD",
        "play --json BAD",
        "play --set ODD=ODD GOOD",
        "play ODD",
        "check GOOD",
        "check BAD",
        "check --json BAD",
        "test GOOD --coverage",
        "test GOOD --only ODD",
        "explain GOOD ODD",
        "map GOOD",
        "solve GOOD",
        "parse GOOD ODD",
        "vocab GOOD",
        "vocab GOOD ODD",
        "publish GOOD --cover ODD",
        "new ODD",
        "ODD",
    ] {
        let line = line.replace("GOOD", &good).replace("BAD", &bad).replace("ODD", ODD);
        // Without this, escapes would be stripped because the output is no terminal.
        let outcome = sandbox.run_with(&[("CLICOLOR_FORCE", "1")], &words(&line), &input);
        let shown = (outcome.out + &outcome.err).replace("\u{1b}[", "");
        assert!(!shown.contains(|letter: char| letter.is_control() && letter != '\n'), "{line:?}: {shown:?}");
        // What is left of the odd text shows that it reached the output. The solver's script quotes none of it.
        assert!(shown.to_lowercase().contains("2j") || line.starts_with("solve"), "{line:?}: {shown:?}");
    }
}
