//! How a story presents itself: its title, the page's labels, and its dress.

use std::collections::BTreeMap;

use prithee::{Game, Story};
use serde::Serialize;

use crate::dressing::Dress;

/// The messages that the page's script shows, without their `web_`.
const LABELS: &str = "story status prompt placeholder placeholder_answer send exits completions options cancel cover \
    menu close speak theme theme_auto theme_light theme_dark export_save export_transcript import new_game \
    new_game_sure import_sure import_yes go_back saves export loading needs_script failed no_storage no_voice bad_import quit errors disconnected \
    sound go_on warnings \
    map here \
    try \
    things carried other_verbs nothing_at_hand \
    more welcome size size_small size_normal size_large size_largest";

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Face {
    pub title: String,
    pub language: String,
    pub labels: BTreeMap<&'static str, String>,
    /// The address of each picture and sound.
    pub media: BTreeMap<String, String>,
    #[serde(flatten)]
    dress: Dress,
}

impl Face {
    pub fn new(story: &Story, dress: Dress) -> Self {
        let game = Game::new(story, 0);
        let label = |id| (id, game.last_turn().message(&format!("web_{id}"), &[]));
        let labels = LABELS.split_whitespace().map(label).collect();
        Self { title: story.title().into(), language: story.language().into(), labels, media: BTreeMap::new(), dress }
    }
}
