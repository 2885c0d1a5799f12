//! How the parser converses. A story, a host or a player may set these.

use serde::{Deserialize, Serialize};

/// How a question offers its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Prompts {
    /// Within the sentence.
    Sentence,
    /// As a numbered list.
    Numbered,
}

/// How the parser converses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// Whether the player's choices order later options, and settle them once steady.
    pub learning: bool,
    /// How a question offers its options.
    pub prompts: Prompts,
    /// Above this many options, they are grouped under headings.
    pub grouping: usize,
    /// Whether a new command may end one of the parser's questions.
    pub interruption: bool,
    /// Whether slips are mended.
    pub repairs: bool,
    /// Whether a line that does not resolve as typed is read loosely.
    pub guesses: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            learning: true,
            prompts: Prompts::Sentence,
            grouping: 6,
            interruption: true,
            repairs: true,
            guesses: true,
        }
    }
}

/// A setting that does not exist, or a value that it cannot have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SettingError {
    /// No setting has this name.
    #[error("there is no setting `{0}`; the settings are {all}", all = Settings::NAMES.join(", "))]
    Name(String),
    /// The setting cannot have this value.
    #[error("`{name}` must be {expected}, not `{value}`")]
    Value {
        /// The setting.
        name: String,
        /// What was given.
        value: String,
        /// What it takes.
        expected: &'static str,
    },
}

impl Settings {
    /// The name of every setting.
    pub const NAMES: &[&str] = &["learning", "prompts", "grouping", "interruption", "repairs", "guesses"];

    /// Sets one by name, as in `set("learning", "off")`.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), SettingError> {
        let wrong = |expected| SettingError::Value { name: name.into(), value: value.into(), expected };
        let switch = || match value {
            "on" => Ok(true),
            "off" => Ok(false),
            _ => Err(wrong("`on` or `off`")),
        };
        match (name, value) {
            ("learning", _) => self.learning = switch()?,
            ("interruption", _) => self.interruption = switch()?,
            ("repairs", _) => self.repairs = switch()?,
            ("guesses", _) => self.guesses = switch()?,
            ("prompts", "sentence") => self.prompts = Prompts::Sentence,
            ("prompts", "numbered") => self.prompts = Prompts::Numbered,
            ("prompts", _) => return Err(wrong("`sentence` or `numbered`")),
            ("grouping", _) => self.grouping = value.parse().map_err(|_| wrong("a whole number"))?,
            _ => return Err(SettingError::Name(name.into())),
        }
        Ok(())
    }
}
