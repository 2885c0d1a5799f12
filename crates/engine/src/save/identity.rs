//! Whose a save is, and what it says of itself without being restored.

use std::collections::BTreeMap;

use prithee_model::{Ending, Message, SmolStr};
use prithee_story::{Fingerprint, Story, sketch};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::format::{Envelope, read_envelope};

/// What tells a story from others.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    pub title: String,
    pub ifid: Option<String>,
    /// How many rooms and things it has, and a sketch of their ids.
    #[serde(default)]
    pub cast: (usize, SmolStr),
    /// Stands for the place of its source, where that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub home: Option<String>,
}

impl Identity {
    pub fn of(story: &Story) -> Self {
        let (about, cast) = (&story.program.about, story.cast());
        Self {
            title: about.title.clone(),
            ifid: about.ifid.clone(),
            cast: (cast.count, cast.sketch.clone()),
            home: None,
        }
    }

    /// Whether another is an edition of this story. An IFID settles that, unless it has been copied to a story that
    /// has nothing else in common. Without one, the rooms and things must be largely the same.
    pub fn includes(&self, other: &Self, story: &Story) -> bool {
        let (overlap, has_title) = (story.cast().overlap(&other.cast.1, other.cast.0), self.title == other.title);
        if let Some((own, theirs)) = self.ifid.as_ref().zip(other.ifid.as_ref()) {
            return own.eq_ignore_ascii_case(theirs) && (has_title || overlap > 0.0);
        }
        match (has_title, self.home.as_ref().zip(other.home.as_ref()).map(|(own, theirs)| own == theirs)) {
            (true, Some(true)) => overlap > 0.0,
            (true, None) => overlap >= 0.5,
            (true, Some(false)) | (false, Some(true)) => overlap > 0.5,
            (false, _) => false,
        }
    }
}

/// How far a saved game has come.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub room: String,
    pub score: i64,
    pub turns: u32,
    pub ending: Option<Ending>,
}

/// What whoever keeps a save writes on it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct KeeperNote {
    /// In milliseconds since 1970.
    pub written: u64,
    /// The name of the autosave that this one replaces.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub follows: Option<String>,
    /// It holds nothing that a player could miss: a game that has not begun, or a named save that was only restored.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_spare: bool,
}

/// The outside of a save.
#[derive(Clone, Debug, PartialEq)]
pub struct SaveHeader {
    pub identity: Identity,
    pub summary: Option<Summary>,
    pub label: Option<KeeperNote>,
}

impl SaveHeader {
    /// Gives the reason if it is no save that this version can read.
    pub fn read(save: &str, story: &Story) -> Result<Self, Message> {
        read_envelope(save).map(|envelope| Self::of(envelope, story))
    }

    pub(super) fn of(envelope: Envelope, story: &Story) -> Self {
        let Envelope { title, ifid, cast, home, summary, label, game, .. } = envelope;
        let outline = cast.is_none().then(|| serde_json::from_str::<Outline>(game.get()).ok()).flatten();
        let cast = cast.or_else(|| outline.as_ref().map(Outline::cast)).unwrap_or_default();
        let summary = summary.or_else(|| outline.map(|outline| outline.summary(story)));
        Self { identity: Identity { title, ifid, cast, home }, summary, label }
    }
}

/// As much of a game of format 1 as makes up for the header that it lacks.
#[derive(Deserialize)]
struct Outline {
    world: WorldOutline,
}

#[derive(Deserialize)]
struct WorldOutline {
    turn: u32,
    ending: Option<Ending>,
    things: BTreeMap<SmolStr, ThingOutline>,
    variables: VariablesOutline,
}

#[derive(Deserialize)]
struct ThingOutline {
    seen: Option<(IgnoredAny, SmolStr)>,
}

#[derive(Deserialize)]
struct VariablesOutline {
    score: Option<NumberOutline>,
}

#[derive(Deserialize)]
struct NumberOutline {
    number: Option<i64>,
}

impl Outline {
    fn cast(&self) -> (usize, SmolStr) {
        let marks: std::collections::BTreeSet<_> =
            self.world.things.keys().filter_map(|key| Fingerprint::mark_of(key)).collect();
        (marks.len(), sketch(marks, 100))
    }

    fn summary(self, story: &Story) -> Summary {
        let WorldOutline { turn, ending, mut things, variables } = self.world;
        let key = things.remove("player").and_then(|player| player.seen).map(|seen| seen.1).unwrap_or_default();
        let room = story.thing(&story.start, &key).map_or(&key, |room| &story.name(&story.start, room).text);
        Summary {
            room: room.to_string(),
            score: variables.score.and_then(|it| it.number).unwrap_or(0),
            turns: turn,
            ending,
        }
    }
}
