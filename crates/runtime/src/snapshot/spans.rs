//! The saved form of text that has spans.

use prithee_model::{DirectionId, Piece, SmolStr, Style, Tag, Text, ThingId};
use prithee_story::{Story, is_file_name};
use serde::{Deserialize, Serialize};

/// Some words, the start of a span, or the end of the innermost one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedPiece {
    Words(String),
    Style(Style),
    /// With whether it is qualified.
    Thing(SmolStr, bool),
    Topic(SmolStr),
    Exit(SmolStr),
    Command(String),
    Picture(String),
    Named(String),
    StandIn,
    Options,
    End,
}

pub(super) fn save(story: &Story, text: &Text, key: impl Fn(ThingId) -> SmolStr) -> Vec<SavedPiece> {
    let saved = |piece| match piece {
        Piece::Words(words) => SavedPiece::Words(words.into()),
        Piece::Open(Tag::Style(style)) => SavedPiece::Style(style),
        Piece::Open(Tag::Thing { id, is_qualified }) => SavedPiece::Thing(key(id), is_qualified),
        Piece::Open(Tag::Topic(id)) => SavedPiece::Topic(key(id)),
        Piece::Open(Tag::Exit(way)) => SavedPiece::Exit(story.program.directions[way.index()].key.clone()),
        Piece::Open(Tag::Command(line)) => SavedPiece::Command(line.to_string()),
        Piece::Open(Tag::Picture(name)) => SavedPiece::Picture(name.to_string()),
        Piece::Open(Tag::Named(name)) => SavedPiece::Named(name.to_string()),
        // Only the engine's own replies have the last three, and no story can keep one of those.
        Piece::Open(Tag::StandIn | Tag::Map | Tag::Screen(_) | Tag::Sound(_)) => SavedPiece::StandIn,
        Piece::Open(Tag::Options) => SavedPiece::Options,
        Piece::Close => SavedPiece::End,
    };
    text.pieces().map(saved).collect()
}

/// Words that name what the story no longer has keep their style, and lose only their id.
pub(super) fn restore(story: &Story, pieces: &[SavedPiece], find: &dyn Fn(&str) -> Option<ThingId>) -> Text {
    let way = |key: &str| story.program.directions.iter().position(|it| it.key == key).map(DirectionId::at);
    let harmless = |words: &str| Text::plain(words).to_string().into();
    let restored = pieces.iter().map(|piece| {
        Piece::Open(match piece {
            SavedPiece::Words(words) => return Piece::Words(words),
            SavedPiece::End => return Piece::Close,
            SavedPiece::Style(style) => Tag::Style(*style),
            &SavedPiece::Thing(ref key, is_qualified) => {
                find(key).map_or(Style::Thing.into(), |id| Tag::Thing { id, is_qualified })
            }
            SavedPiece::Topic(key) => find(key).map_or(Style::Thing.into(), Tag::Topic),
            SavedPiece::Exit(key) => way(key).map_or(Style::Exit.into(), Tag::Exit),
            SavedPiece::Command(line) => Tag::Command(harmless(line)),
            SavedPiece::Picture(name) if is_file_name(name) => Tag::Picture(harmless(name)),
            SavedPiece::Picture(_) => Style::Note.into(),
            SavedPiece::Named(name) => Tag::Named(harmless(name)),
            SavedPiece::StandIn => Tag::StandIn,
            SavedPiece::Options => Tag::Options,
        })
    });
    restored.collect()
}

impl SavedPiece {
    /// The same, by the names that things and directions have now.
    pub(super) fn renamed(&self, thing: impl Fn(&SmolStr) -> SmolStr, way: impl Fn(&SmolStr) -> SmolStr) -> Self {
        match self {
            Self::Thing(key, is_qualified) => Self::Thing(thing(key), *is_qualified),
            Self::Topic(key) => Self::Topic(thing(key)),
            Self::Exit(key) => Self::Exit(way(key)),
            _ => self.clone(),
        }
    }
}
