//! A folder that is a command's working folder and its home.

use std::ffi::OsStr;
use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub const HALL: &str = include_str!("hall.story");

pub struct Sandbox(TempDir);

pub struct Outcome {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    /// With `hall.story` in it.
    pub fn new() -> Self {
        let sandbox = Self(tempfile::tempdir().unwrap());
        sandbox.write("hall.story", HALL);
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Every file in it, sorted.
    pub fn files(&self) -> Vec<String> {
        fn within(path: &Path) -> Vec<PathBuf> {
            let Ok(entries) = path.read_dir() else { return vec![path.to_owned()] };
            entries.flat_map(|entry| within(&entry.unwrap().path())).collect()
        }
        let name = |path: &PathBuf| path.strip_prefix(self.0.path()).unwrap().to_str().unwrap().replace('\\', "/");
        let mut names: Vec<_> = within(self.0.path()).iter().map(name).collect();
        names.sort();
        names
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_prithee"));
        command.args(args);
        command
    }

    pub fn program(&self, name: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(name);
        command.current_dir(self.0.path()).env("HOME", self.path("home")).env("TERM", "xterm");
        for name in ["XDG_DATA_HOME", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "PRITHEE_SPEECH", "PRITHEE_PACKAGES"] {
            command.env_remove(name);
        }
        command
    }

    pub fn run(&self, args: &[&str], input: impl AsRef<[u8]>) -> Outcome {
        self.run_with(&[], args, input)
    }

    pub fn run_with(&self, variables: &[(&str, &str)], args: &[&str], input: impl AsRef<[u8]>) -> Outcome {
        let mut command = self.command(args);
        command.envs(variables.iter().copied());
        outcome_of(command, input)
    }

    /// The replies in piped play of `hall.story`, without the opening.
    pub fn play(&self, flags: &[&str], input: impl AsRef<[u8]>) -> Vec<String> {
        let outcome = self.run(&[&["play", "hall.story"], flags].concat(), input);
        assert_eq!((outcome.code, outcome.err.as_str()), (0, ""));
        outcome.out.split_terminator("\n>\n").skip(1).map(|reply| reply.trim_end().to_owned()).collect()
    }

    /// The replies in JSON play of `hall.story`, without the opening.
    pub fn exchange_bytes(&self, input: impl AsRef<[u8]>) -> Vec<Value> {
        let outcome = self.run(&["play", "--json", "--saves", "saves", "hall.story"], input);
        assert_eq!((outcome.code, outcome.err.as_str()), (0, ""));
        outcome.out.lines().skip(1).map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn exchange<const N: usize>(&self, requests: [Value; N]) -> [Value; N] {
        self.exchange_bytes(requests.map(|request| format!("{request}\n")).concat()).try_into().unwrap()
    }
}

pub fn outcome_of(mut command: Command, input: impl AsRef<[u8]>) -> Outcome {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_ref()).unwrap();
    stdin.rewind().unwrap();
    let output = command.stdin(stdin).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { code: output.status.code().unwrap_or_else(|| panic!("{}: {err}", output.status)), out, err }
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}
