//! What a span of text says of its words, and how a platform is told of it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{DirectionId, ThingId};

/// How a run of text is set apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Style {
    /// Stressed words.
    Emphasis,
    /// Strongly stressed words.
    Strong,
    /// A title or a room's name.
    Heading,
    /// A remark by the parser, such as an implicit action or a repair.
    Note,
    /// The name of a thing, which can be typed.
    Thing,
    /// The name of a direction, which can be typed.
    Exit,
}

/// Something for a platform to do at a point in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Screen {
    /// Wait for a key before showing the rest.
    Pause,
    /// Clear the screen.
    Clear,
}

/// How the words of a span look, or what they stand for.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Tag {
    Style(Style),
    /// A thing's name. If it is qualified, it has the state words that tell it from its namesakes.
    Thing {
        id: ThingId,
        is_qualified: bool,
    },
    Topic(ThingId),
    Exit(DirectionId),
    /// The words offer this line to be typed.
    Command(Arc<String>),
    /// The words stand in for the picture of this name.
    Picture(Arc<String>),
    /// One of the story's styles.
    Named(Arc<String>),
    /// Words that only a platform without links or pictures shows, around those of a link or a picture.
    StandIn,
    /// The words tell what the map shows.
    Map,
    /// These two have no words.
    Screen(Screen),
    Sound(Arc<String>),
    /// The list of a question's options, from the line break after its prompt.
    Options,
}

impl Tag {
    /// The thing or topic that it names.
    pub fn thing(&self) -> Option<ThingId> {
        if let Self::Thing { id, .. } | Self::Topic(id) = *self { Some(id) } else { None }
    }

    pub fn style(&self) -> Option<Style> {
        match self {
            Self::Style(style) => Some(*style),
            Self::Thing { .. } | Self::Topic(_) => Some(Style::Thing),
            Self::Exit(_) => Some(Style::Exit),
            _ => None,
        }
    }
}

impl From<Style> for Tag {
    fn from(style: Style) -> Self {
        Self::Style(style)
    }
}

/// A stretch of text with one set of styles and one meaning. Ids are those of the story's source.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Run<'a> {
    /// The words. Line breaks are `\n`; no other control character occurs.
    pub text: &'a str,
    /// The styles in force, outermost first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub styles: Vec<Style>,
    /// The id of the thing or room that the words name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub thing: Option<String>,
    /// The id of the topic that they name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub topic: Option<String>,
    /// The id of the direction that they name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exit: Option<String>,
    /// A line that they offer to be typed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<String>,
    /// The name of a picture that they stand in for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    /// The story's own styles that are in force, outermost first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub named_styles: Vec<String>,
    /// Whether they only explain a link or a picture, so that a platform which shows those can leave them out.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub stands_in: bool,
    /// Whether they tell what the map shows, so that a platform can draw it instead.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub lists_map: bool,
    /// What to do at this point. The run has no words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub screen: Option<Screen>,
    /// The name of a sound to play at this point. The run has no words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sound: Option<String>,
    /// Whether they list the options of a query, which a platform with buttons can leave out.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub lists_options: bool,
}

impl<'a> Run<'a> {
    pub(crate) fn new(text: &'a str, tags: &[Tag], id: impl Fn(&Tag) -> Option<String>) -> Self {
        let mut run = Self { text, styles: tags.iter().filter_map(Tag::style).collect(), ..Self::default() };
        for tag in tags {
            match tag {
                Tag::Style(_) => {}
                Tag::Thing { .. } => run.thing = id(tag),
                Tag::Topic(_) => run.topic = id(tag),
                Tag::Exit(_) => run.exit = id(tag),
                Tag::Command(line) => (run.command, run.stands_in) = (Some(line.to_string()), false),
                Tag::Picture(name) => (run.picture, run.stands_in) = (Some(name.to_string()), false),
                Tag::Named(name) => run.named_styles.push(name.to_string()),
                Tag::StandIn => run.stands_in = true,
                Tag::Map => run.lists_map = true,
                Tag::Screen(screen) => run.screen = Some(*screen),
                Tag::Sound(name) => run.sound = Some(name.to_string()),
                Tag::Options => run.lists_options = true,
            }
        }
        run
    }
}
