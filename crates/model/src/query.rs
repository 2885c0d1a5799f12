//! A question put to the player. It is plain data, in the shape that the JSON protocol shows.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Names one query within one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct QueryId(pub u64);

/// Who is asking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum QuerySource {
    /// The engine, as for QUIT.
    System,
    /// The parser, to finish a command.
    Disambiguation,
    /// A character.
    Npc,
    /// A device or puzzle.
    Mechanic,
    /// The story's narrator.
    #[default]
    Narrative,
}

/// What kind of answer is wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum QueryType {
    /// Yes (option 0) or no (option 1).
    YesNo,
    /// One of the options.
    MultipleChoice,
    /// Any words.
    #[default]
    FreeText,
    /// A whole number.
    Numeric,
    /// One or more things among the candidates.
    Disambiguation,
}

/// A question for the player.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(!remote))]
#[serde(remote = "Self")]
#[non_exhaustive]
pub struct Query {
    /// What `choose`, `cancel` and `timeout` name it by.
    pub id: QueryId,
    /// Who is asking.
    pub source: QuerySource,
    /// What kind of answer is wanted.
    #[serde(rename = "type")]
    pub kind: QueryType,
    /// The id of the message, or of the story's question.
    pub message_id: String,
    /// The message's arguments, as words.
    pub params: BTreeMap<String, String>,
    /// The question, worded. If it is `listed`, its options follow.
    pub message: String,
    /// The question alone: the start of `message`, without any list of options.
    #[serde(default)]
    pub prompt: String,
    /// The options, worded, with their hints.
    pub options: Vec<String>,
    /// A query of higher priority suspends one of lower.
    pub priority: i32,
    /// How long the platform should wait before it reports a timeout.
    pub timeout_ms: Option<u64>,
    /// Whether a new command may end it.
    pub interruptible: bool,
    /// For disambiguation, the thing behind each option.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub candidates: Vec<Candidate>,
    /// For a long list, the headings that the options go under.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<OptionGroup>,
    /// Whether an option's position picks it. It does not where names contain numbers.
    pub numbered: bool,
    /// Whether `message` already lists the options, one to a line.
    pub listed: bool,
}

impl Serialize for Query {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

/// Earlier saves have no `prompt`. Their messages end with a line for each option and heading, if they list them.
impl<'de> Deserialize<'de> for Query {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut query = Self::deserialize(deserializer)?;
        if query.prompt.is_empty() {
            let items = query.options.iter().chain(query.groups.iter().map(|group| &group.heading));
            let lines: usize = items.filter(|_| query.listed).map(|item| item.split('\n').count()).sum();
            query.prompt = query.message.rsplitn(lines + 1, '\n').last().unwrap_or_default().into();
        }
        Ok(query)
    }
}

/// A thing offered by a disambiguation query.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Candidate {
    /// The thing's id in the story's source.
    pub id: String,
    /// Its printed name.
    pub name: String,
    /// Its name with what tells it from the other options.
    pub description: String,
    /// Where `description` has a hint after the name, how many of its characters come before that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hint_position: Option<usize>,
    /// What else a platform might show or sort by.
    pub metadata: CandidateMetadata,
}

/// Facts about a candidate.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CandidateMetadata {
    /// How many holders lie between it and the actor: 0 when carried.
    pub distance: u32,
    /// The turn on which a command last named it.
    pub last_used: Option<u32>,
    /// The state words that are true of it.
    pub states: Vec<String>,
    /// What tells it from the other options, if its name does not.
    pub hint: Option<String>,
    /// How many identical things the option stands for.
    pub count: usize,
    /// What the options are ordered by.
    pub score: f64,
}

/// Some of a query's options, under a heading.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct OptionGroup {
    /// The heading, worded.
    pub heading: String,
    /// Positions in the query's `options`.
    pub options: Vec<usize>,
}
