//! What led to a turn, as a transcript needs to know it.

use prithee_engine::{HostCommand, HostOutcome, Lasting};
use serde::{Deserialize, Serialize};

/// What a player can do. None names a query by id, so that it can be done again after the story is edited.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Move"))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PlayerInput {
    /// Types a line.
    Input(String),
    /// Picks an option, by its words if it has moved.
    Choose {
        /// Its position.
        index: usize,
        /// Its words.
        label: String,
    },
    /// Gives up the active query.
    Cancel(bool),
    /// Lets it run out.
    Timeout(bool),
    /// Lets so many milliseconds pass.
    Elapse(u64),
    /// Writes to the story, calls it or tries an action, as only a host can. Only a transcript holds one.
    #[doc(hidden)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    Order(Box<HostCommand>),
    /// Goes on from a save.
    Restore(String),
}

impl PlayerInput {
    /// What the player is shown to have typed for it.
    pub(crate) fn typed(&self) -> Option<&str> {
        match self {
            Self::Input(words) | Self::Choose { label: words, .. } => Some(words),
            Self::Cancel(_) | Self::Timeout(_) | Self::Elapse(_) | Self::Order(_) | Self::Restore(_) => None,
        }
    }
}

/// What led to a game's latest turn.
#[derive(Clone, Debug)]
pub(crate) enum Cause {
    /// The game began, with these lasting variables.
    Opening(Lasting),
    Move {
        made: PlayerInput,
        /// How each save, restore or transcript that it asked for went.
        host_replies: Vec<HostOutcome>,
    },
    /// Something that a transcript cannot do again, so it must hold a save. A line may have been typed as well.
    Unrepeatable(Option<String>),
}

impl From<PlayerInput> for Cause {
    fn from(made: PlayerInput) -> Self {
        Self::Move { made, host_replies: Vec::new() }
    }
}

impl Cause {
    pub fn typed(&self) -> Option<&str> {
        match self {
            Self::Opening(_) => None,
            Self::Move { made, .. } => made.typed(),
            Self::Unrepeatable(typed) => typed.as_deref(),
        }
    }

    pub fn unrepeatable(&self) -> Self {
        Self::Unrepeatable(self.typed().map(str::to_owned))
    }

    pub fn is_time_passing(&self) -> bool {
        matches!(self, Self::Move { made: PlayerInput::Elapse(_), .. })
    }

    pub fn note_host_reply(&mut self, reply: &HostOutcome) {
        if let Self::Move { host_replies, .. } = self {
            host_replies.push(reply.clone());
        }
    }
}
