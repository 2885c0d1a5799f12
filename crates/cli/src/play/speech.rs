//! Reads a game aloud through the system's speech program.

use std::env;
use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;

use anyhow::{Context, bail};
use prithee::{Host, HostReply, HostRequest, Turn};

use crate::report::warn;

/// Names a program, with any arguments, that speaks its standard input.
const VARIABLE: &str = "PRITHEE_SPEECH";
const WINDOWS_SCRIPT: &str = "[Console]::InputEncoding = [Text.Encoding]::UTF8; Add-Type -AssemblyName System.Speech; \
    (New-Object System.Speech.Synthesis.SpeechSynthesizer).Speak([Console]::In.ReadToEnd())";

/// A host that reads out each turn, and leaves all else to another.
pub struct Speaker<H> {
    host: H,
    /// Nothing once it has failed.
    command: Option<Command>,
    speaking: Option<Child>,
    /// A person who types the next line has heard enough. Piped lines wait their turn.
    interrupts: bool,
    /// Until the first turn. An offer to resume follows it at once, and must not take its place.
    opening: Option<String>,
}

impl<H> Speaker<H> {
    /// Starts by reading the opening.
    pub fn new(host: H, language: &str, opening: Turn, interrupts: bool) -> anyhow::Result<Self> {
        let mut command = program(language)?;
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let opening = opening.spoken();
        let first = start(&mut command, &opening);
        let first =
            first.with_context(|| format!("cannot run the speech program {}", command.get_program().display()))?;
        Ok(Self { host, command: Some(command), speaking: Some(first), interrupts, opening: Some(opening) })
    }

    /// Waits for the last reply to be read, or cuts it short.
    fn finish(&mut self) {
        let Some(mut child) = self.speaking.take() else { return };
        let is_cut = self.interrupts && matches!(child.try_wait(), Ok(None)) && child.kill().is_ok();
        match child.wait() {
            Ok(status) if status.success() || is_cut => {}
            Ok(status) => self.give_up(&status.to_string()),
            Err(error) => self.give_up(&error.to_string()),
        }
    }

    fn give_up(&mut self, reason: &str) {
        if let Some(command) = self.command.take() {
            warn(&format!("speech has stopped, as {} failed: {reason}", command.get_program().display()));
        }
    }
}

impl<H: Host> Host for Speaker<H> {
    fn serve(&mut self, request: &HostRequest) -> HostReply {
        self.host.serve(request)
    }

    fn record(&mut self, typed: Option<&str>, turn: Turn<'_>) {
        self.host.record(typed, turn);
        if turn.is_timed() {
            if turn.text().is_empty() {
                return;
            }
            // An event that the player did not ask for waits until the last reply has been heard.
            self.speaking.iter_mut().for_each(|child| drop(child.wait()));
            self.opening = None;
        }
        self.finish();
        let unheard = self.opening.take().filter(|_| typed.is_none());
        let text = unheard.into_iter().chain([turn.spoken()]).collect::<Vec<_>>().join("\n");
        match self.command.as_mut().map(|command| start(command, &text)).transpose() {
            Ok(child) => self.speaking = child,
            Err(error) => self.give_up(&error.to_string()),
        }
    }
}

impl<H> Drop for Speaker<H> {
    fn drop(&mut self) {
        self.finish();
    }
}

/// The text goes by standard input, where it can never be taken for an option.
fn start(command: &mut Command, text: &str) -> std::io::Result<Child> {
    // espeak and say both obey commands in double square brackets.
    let text = text.replace(['[', ']'], " ") + "\n";
    let mut child = command.spawn()?;
    if let Some(mut input) = child.stdin.take() {
        // A long reply must not hold up the game. A program that will not read it fails, and that is reported.
        thread::Builder::new().spawn(move || input.write_all(text.as_bytes()))?;
    }
    Ok(child)
}

fn program(language: &str) -> anyhow::Result<Command> {
    let chosen = env::var(VARIABLE).unwrap_or_default();
    let espeak = |name| vec![name, "-v", language, "--stdin"];
    let known = [
        espeak("espeak-ng"),
        espeak("espeak"),
        vec!["say"],
        vec!["powershell", "-NoProfile", "-Command", WINDOWS_SCRIPT],
    ];
    let words = match chosen.trim() {
        "" => known.into_iter().find(|words| is_installed(words[0])).unwrap_or_default(),
        program if Path::new(program).is_file() => vec![program],
        chosen => chosen.split_whitespace().collect(),
    };
    let [name, arguments @ ..] = &words[..] else {
        bail!(
            "--speak needs a speech program: install espeak-ng, or set {VARIABLE} to one that speaks its standard input"
        )
    };
    let mut command = Command::new(name);
    command.args(arguments);
    Ok(command)
}

fn is_installed(name: &str) -> bool {
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).any(|folder| folder.join(&file).is_file())
}
