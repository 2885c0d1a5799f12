//! What scripts and transcripts have in common: inputs, and how the game is set up.

use prithee::{Game, Settings, Story};
use prithee_syntax::{is_quote, plain_spaces};

/// A line of a script or transcript that cannot be understood.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {reason}")]
pub struct ScriptError {
    /// Counted from 1.
    pub line: usize,
    pub reason: String,
}

/// What follows a `>`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Line(String),
    /// It starts with `/`, and goes to the game only if it is no debug command.
    Debug(String),
    /// The open question runs out of time, or the next real-time event comes.
    Timer,
    /// So many milliseconds pass.
    Elapse(u64),
    /// The Escape key, which cancels the open question.
    Escape,
}

impl Input {
    pub fn parse(written: &str) -> Result<Self, String> {
        match tagged(written.trim()) {
            None if written.trim().starts_with('/') => Ok(Self::Debug(written.trim().into())),
            None => Ok(Self::Line(written.trim().into())),
            Some(("line", typed)) => Ok(Self::Line(typed.into())),
            Some(("char", key)) => Self::of_key(key),
            Some(("timer", "")) => Ok(Self::Timer),
            Some(("timer", time)) => milliseconds(time).map(Self::Elapse).ok_or_else(|| {
                format!("`{time}` is no length of time; give a number of seconds, as in `>{{timer}} 2.5`")
            }),
            Some((tag, _)) => Err(format!(
                "a story takes no `{{{tag}}}` input; to type those very words, write `>{{line}} {{{tag}}}`"
            )),
        }
    }

    /// A story reads whole lines, so a key is a line of the character that it types, if any.
    fn of_key(key: &str) -> Result<Self, String> {
        const ESCAPE: char = '\u{1B}';
        const SILENT: [&str; 13] = [
            "", "space", "return", "tab", "delete", "left", "right", "up", "down", "pageup", "pagedown", "home", "end",
        ];
        let name = key.to_lowercase();
        let letter = match name.strip_prefix("0x") {
            _ if SILENT.contains(&name.as_str()) || (1..=12).any(|number| name == format!("func{number}")) => Some(' '),
            _ if name == "escape" => Some(ESCAPE),
            _ if key.chars().count() == 1 => key.chars().next(),
            Some(digits) => u32::from_str_radix(digits, 16).ok().and_then(char::from_u32),
            None => name.parse().ok().and_then(char::from_u32),
        };
        match letter {
            None => Err(format!("`{key}` is no key; give one character, its code, or a name such as `space`")),
            Some(ESCAPE) => Ok(Self::Escape),
            Some(letter) if letter.is_control() || letter == ' ' => Ok(Self::Line(String::new())),
            Some(letter) => Ok(Self::Line(letter.into())),
        }
    }
}

impl std::fmt::Display for Input {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Line(typed) if tagged(typed.trim()).is_some() || typed.trim().starts_with('/') => {
                write!(out, ">{{line}} {}", typed.trim())
            }
            Self::Line(typed) | Self::Debug(typed) => out.write_str(format!("> {}", typed.trim()).trim_end()),
            Self::Timer => out.write_str(">{timer}"),
            Self::Elapse(time) => write!(out, ">{{timer}} {}", *time as f64 / 1000.0),
            Self::Escape => out.write_str(">{char} escape"),
        }
    }
}

fn milliseconds(written: &str) -> Option<u64> {
    let seconds: f64 = written.trim_end_matches("seconds").trim_end_matches("second").trim().parse().ok()?;
    (seconds.is_finite() && seconds >= 0.0).then(|| (seconds * 1000.0).round() as u64)
}

/// The text with plain spaces, quotes and dots in place of any that a word processor put in. Tests compare text in this
/// form.
pub(super) fn as_typed(text: &str) -> String {
    let single = |letter| matches!(letter, '‘' | '’' | '‚');
    plain_spaces(text).replace(is_quote, "\"").replace(single, "'").replace('…', "...")
}

/// The `tag` and the `rest` of `{tag} rest`.
pub(super) fn tagged(text: &str) -> Option<(&str, &str)> {
    let (tag, rest) = text.strip_prefix('{')?.split_once('}')?;
    tag.chars().all(|letter| letter.is_ascii_lowercase() || letter == '_').then(|| (tag, rest.trim()))
}

/// The key and the value of `** key: value`.
pub(super) fn option(line: &str) -> Option<(&str, &str)> {
    line.strip_prefix("**")?.split_once(':').map(|(key, value)| (key.trim(), value.trim()))
}

/// The name and value of `NAME=VALUE`, if [`Settings::set`] accepts them.
pub fn setting(written: &str) -> Result<(String, String), String> {
    let (name, value) = written.split_once('=').ok_or("write it as NAME=VALUE, such as learning=off")?;
    Settings::default().set(name.trim(), value.trim()).map_err(|error| error.to_string())?;
    Ok((name.trim().into(), value.trim().into()))
}

/// How a game starts. It displays as the option lines that say so.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub seed: u64,
    /// Names and values that [`Settings::set`] accepts.
    pub settings: Vec<(String, String)>,
}

impl Setup {
    /// Applies an option, and tells whether it is one of these.
    pub(super) fn read(&mut self, key: &str, value: &str) -> Result<bool, String> {
        match key {
            "seed" => self.seed = value.parse().map_err(|_| format!("a seed is a whole number, not `{value}`"))?,
            "set" => self.settings.push(setting(value)?),
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub(super) fn start(&self, story: &Story) -> Game {
        let mut settings = story.settings();
        for (name, value) in &self.settings {
            // Each was checked when it was read.
            let _ = settings.set(name, value);
        }
        Game::with_settings(story, self.seed, settings)
    }
}

impl std::fmt::Display for Setup {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if self.seed != 0 {
            writeln!(out, "** seed: {}", self.seed)?;
        }
        self.settings.iter().try_for_each(|(name, value)| writeln!(out, "** set: {name}={value}"))
    }
}
